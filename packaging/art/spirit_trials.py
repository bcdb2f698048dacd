"""Games of Ouija Manor with the computer as Spirit, pictured for a blind reader.

Usage: spirit_trials.py FOLDER SEED. The answers go to standard output, and never into FOLDER.
"""

import sys
from pathlib import Path
from random import Random

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QGuiApplication, QImage, QPainter

from manor_desktop.cards import built_in
from manor_desktop.match import Match
from manor_desktop.match.computers import next_move
from manor_desktop.match.setups import ouija_setup
from manor_desktop.rules import Seat, ouija
from manor_desktop.ui.games.ouija.pose_picture import still
from manor_desktop.ui.widgets import theme
from manor_desktop.ui.widgets.card_faces import draw_obituary
from manor_desktop.ui.widgets.pictures import decode

GAMES = 20


def spirit_view(match: Match) -> ouija.SpiritView:
    view = match.view(Seat.GHOST)
    assert isinstance(view, ouija.SpiritView)
    return view


def three_turns(random: Random) -> Match:
    """Computers choose the rooms and questions. The easel is kept wrong throughout."""
    match = Match(ouija_setup(built_in(), ["A", "B", "C"], computers=(0, 1, 2)), random).settle()
    while not match.verdict:
        view = spirit_view(match)
        action = next_move(match, built_in(), random)
        if view.table.phase is ouija.Phase.HYPOTHESIS:
            right = view.table.rows[0] == view.secrets.solution
            action = ouija.Swap(view.table.rows[1][0]) if right else ouija.Check()
        assert action is not None
        match.act(match.rules.actor(action), action)
    return match


def draw(match: Match, stem: str) -> str:
    """Two sheets, and the right answer as a letter for each deck."""
    view, library = spirit_view(match), built_in()
    piles = [sorted(pile) for pile in zip(*view.table.rows, strict=True)]
    cards, clues = (QImage(1260, 860, QImage.Format.Format_RGB32) for _ in range(2))
    for sheet in (cards, clues):
        sheet.fill(QColor("#222"))
    with QPainter(cards) as painter:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        for row, letter in enumerate("ABC"):
            theme.write(painter, QRectF(0, row * 230, 40, 220), letter, 36)
            for deck, pile in enumerate(piles):
                card = library[pile[row]]
                draw_obituary(
                    painter,
                    QRectF(44 + deck * 304, 6 + row * 230, 296, 220),
                    card,
                    decode(card.picture, 200),
                    1,
                )
        for turn, (question, seance) in enumerate(
            zip(view.secrets.answered, view.table.seances, strict=True)
        ):
            labels = library[question].labels
            theme.write(
                painter,
                QRectF(20, 704 + 50 * turn, 1220, 48),
                f"({labels.about}) {labels.text}  {seance.answer}",
                30,
                align=theme.LEFT,
            )
    with QPainter(clues) as painter:
        for index, clue in enumerate(view.table.clues):
            painter.drawImage(index // 2 * 420, index % 2 * 430, still(clue, 416))
    cards.save(f"{stem}-cards.png")
    clues.save(f"{stem}-clues.png")
    return "".join(
        "ABC"[pile.index(card)] for pile, card in zip(piles, view.secrets.solution, strict=True)
    )


if __name__ == "__main__":
    application = QGuiApplication(["trials", "-platform", "offscreen"])
    folder, chance = Path(sys.argv[1]), Random(int(sys.argv[2]))
    folder.mkdir(parents=True, exist_ok=True)
    for number in range(1, GAMES + 1):
        print(number, draw(three_turns(chance), f"{folder}/{number:02}"))
