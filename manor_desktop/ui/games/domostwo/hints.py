"""Hints for a first game: a line, and the widget that it speaks of."""

from PySide6.QtWidgets import QWidget

from manor_desktop.rules.domostwo import Phase
from manor_desktop.ui.games.domostwo.choosing import Choosing
from manor_desktop.ui.games.domostwo.close_look import CloseLook
from manor_desktop.ui.games.domostwo.culprit import Culprit
from manor_desktop.ui.games.domostwo.dreaming import Dreaming
from manor_desktop.ui.games.domostwo.reconstruction import Reconstruction
from manor_desktop.ui.play.scene import Hint
from manor_desktop.words import sentences, tr


def hint(scene: QWidget | None) -> Hint:
    if isinstance(scene, Reconstruction):
        return _stage_one(scene)
    if isinstance(scene, Culprit):
        if scene.view.phase is Phase.SHARED_DREAM:
            return tr(
                "One of the Characters you found is the culprit. Name them by Sunday to win."
            ), None
        return tr(
            "The Ghost had to show its whole hand. A Dream that does not fit can clear a suspect."
        ), scene.clue
    if isinstance(scene, CloseLook):
        return tr(
            "Look for what the Dreams share with one card. Click a Dream to set it beside one."
        ), None
    if isinstance(scene, Choosing):
        return tr(
            "You are the Ghost: you know the answers and may not speak. For a first game, have "
            "the sets dealt."
        ), None
    if isinstance(scene, Dreaming):
        if not scene.view.table.gift_due:
            return tr(
                "Say nothing, even when they are about to be wrong. The signs will tell them."
            ), None
        if scene.view.secrets.culprit:
            return tr(
                "Whatever you leave out is shown as not fitting, so do not leave out a card that "
                "suggests the culprit."
            ), scene.hand
        return tr(
            "Find a Dream that shares a thing, colour, shape or mood with the large card, and "
            "not with its rivals."
        ), scene.hand
    return "", None


def _stage_one(scene: Reconstruction) -> Hint:
    view = scene.view
    if view.signs_ready:
        return tr(
            "The signs tell who is right. Right moves you on to the next kind of card; wrong "
            "brings more Dreams."
        ), scene.main
    for board in view.boards:
        if board.served and not board.pawn and not board.computer:
            if any(
                guess.colour == board.colour and guess.day == view.day - 1 and not guess.right
                for guess in view.guesses
            ):
                text = tr(
                    "All your Dreams mean the same card. What do they share? Click your board to "
                    "see them large."
                )
                return text, scene.boards[board.colour]
            text = tr("Dreams hint at your secret card by a thing, a colour, a shape or a mood.")
            lone = sum(other.name == board.name for other in view.boards) > 1
            advice = tr("You play both colours.") if lone else tr("Click a board to see it large.")
            return sentences(text, advice), scene.boards[board.colour].dreams
    return tr(
        "Each of you must find a secret Item, Location and Character, with one guess a day. Then "
        "name the culprit by Sunday."
    ), scene.calendar
