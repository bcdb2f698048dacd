"""Hints for a first game: a line, and the widget that it speaks of."""

from PySide6.QtWidgets import QWidget

from manor_desktop.rules.ouija import TURNS, Phase
from manor_desktop.ui.games.ouija.hypothesis import Hypothesis
from manor_desktop.ui.games.ouija.introductions import Introductions
from manor_desktop.ui.games.ouija.investigation import Investigation
from manor_desktop.ui.games.ouija.notes import Notes
from manor_desktop.ui.games.ouija.peek import Peek
from manor_desktop.ui.games.ouija.spirit_screen import SpiritScreen
from manor_desktop.ui.play.scene import Hint
from manor_desktop.ui.widgets.theme import TABLE
from manor_desktop.words import tr


def hint(scene: QWidget | None) -> Hint:
    if isinstance(scene, Introductions):
        return tr(
            "One card in each column is true, whoever holds it. You have three turns to get all "
            "four onto the easel."
        ), None
    if isinstance(scene, Notes) and scene.look.scheme is TABLE:
        return tr("Click a room to look at its clue closely."), None
    if isinstance(scene, Peek) and not scene.open_seance:
        return tr(
            "Remember what you send: you will see the Spirit's answer, but not its question."
        ), None
    if isinstance(scene, Hypothesis):
        if scene.view.turn == TURNS - 1:
            return tr("This is the last turn: all four cards must be right."), scene.main
        if scene.view.house.told_count:
            return tr("A NO tells how many cards were right, but not which."), scene.main
        return tr(
            "A NO does not tell which cards were wrong. Each new turn brings more clues."
        ), scene.main
    if isinstance(scene, Investigation):
        hints: dict[Phase, Hint] = {
            Phase.POSITION: (
                tr(
                    "The Spirit can point only at what is in a figure's room, so choose rooms "
                    "that suit these cards."
                ),
                next((each for each in scene.figures.values() if each.active), None),
            ),
            Phase.POSSESSION: (
                tr(
                    "A figure may point at glasses because a portrait has glasses, or at a star "
                    "because a card speaks of fame."
                ),
                None,
            ),
            Phase.SEANCE: (
                tr(
                    "Click a figure to see its clue again. The Spirit will answer just one "
                    "of your questions."
                ),
                scene.main,
            ),
        }
        if scene.view.sheets:
            sheets = tr(
                "The Spirit can point only at what is in a figure's room, and not at what lies "
                "under a dust sheet."
            )
            hints[Phase.POSITION] = sheets, hints[Phase.POSITION][1]
        hidden = tr("You will see the answer, but not its question.")
        return hints.get(scene.view.phase, ("" if scene.view.house.open_seance else hidden, None))
    if isinstance(scene, SpiritScreen):
        if len(scene.view.questions) == 1:
            return tr("Answer so as to set your card apart from the others in its column."), None
        if scene.view.questions:
            return tr(
                "Answer the question that best sets your card apart from the others in its column."
            ), None
        if scene.view.table.phase is Phase.POSSESSION:
            return tr(
                "Point at something that suggests a card in the top row, by its words or its "
                "picture, and none below."
            ), scene.manor
        return tr(
            "You are the Spirit: you may not speak. Lead them to the four cards in the top row."
        ), None
    return "", None
