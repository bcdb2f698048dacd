"""Games of Ouija Manor against the computer Spirit, played by a blind reader turn by turn.

Usage: spirit_trials.py deal FOLDER SEED LEVEL PEOPLE GAMES | ask FOLDER | score FOLDER
`ask` judges the easels in FOLDER/easels.json, such as {"1": "ABCA"}, and pictures the next turn.
The games themselves are kept beside FOLDER, and never in it.
"""

import json
import sys
from collections import Counter
from datetime import datetime
from pathlib import Path
from random import Random

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QGuiApplication, QImage, QPainter

from manor_desktop.cards import built_in
from manor_desktop.match import Match, saved_game
from manor_desktop.match.computers import next_move
from manor_desktop.match.setups import ouija_setup
from manor_desktop.rules import Seat, Verdict, ouija
from manor_desktop.ui.games.ouija.pose_picture import still
from manor_desktop.ui.widgets import theme
from manor_desktop.ui.widgets.card_faces import draw_obituary
from manor_desktop.ui.widgets.pictures import decode

LETTERS, SIDE = "ABCDE", 660


def spirit_view(match: Match) -> ouija.SpiritView:
    view = match.view(Seat.GHOST)
    assert isinstance(view, ouija.SpiritView)
    return view


def piles(match: Match) -> list[list[str]]:
    return [sorted(pile) for pile in zip(*spirit_view(match).table.rows, strict=True)]


def blank(width: int, height: int) -> QImage:
    sheet = QImage(width, height, QImage.Format.Format_RGB32)
    sheet.fill(QColor("#222"))
    return sheet


def draw_cards(match: Match) -> QImage:
    sheet = blank(1500, 200 * len(piles(match)[0]))
    with QPainter(sheet) as painter:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        for row, cards in enumerate(zip(*piles(match), strict=True)):
            theme.write(painter, QRectF(0, row * 200, 40, 200), LETTERS[row], 36)
            for deck, card in enumerate(map(built_in().__getitem__, cards)):
                box = QRectF(44 + deck * 364, 4 + row * 200, 358, 192)
                draw_obituary(painter, box, card, decode(card.picture, 200), 1)
    return sheet


def draw_turn(match: Match) -> QImage:
    """The poses as the table sees them, and the answer with its question, as its giver tells."""
    view = spirit_view(match)
    table, question = view.table, built_in()[view.secrets.answered[-1]].labels
    sheet = blank(2 * SIDE, 60 + SIDE * ((len(table.posed) + 1) // 2))
    with QPainter(sheet) as painter:
        words = f"({question.about}) {question.text}  {table.seances[-1].answer}"
        theme.write(painter, QRectF(10, 4, 2 * SIDE - 20, 52), words, 32, align=theme.LEFT)
        for at, clue in enumerate(table.posed):
            picture = still(clue, SIDE - 6, 0.3 if clue.bare else 0.68, table.sheets)
            painter.drawImage(at % 2 * SIDE, 60 + at // 2 * SIDE, picture)
    return sheet


def play_a_turn(game: saved_game.SavedGame, folder: Path) -> None:
    """Computers choose the rooms and the questions."""
    match, random = game.match, Random(0)
    while not match.verdict and spirit_view(match).table.phase is not ouija.Phase.HYPOTHESIS:
        action = next_move(match, built_in(), random)
        assert action is not None
        match.act(match.rules.actor(action), action)
    if not match.verdict:
        turn = spirit_view(match).table.turn + 1
        draw_turn(match).save(f"{folder}/{game.path.stem}-turn{turn}.png")
    game.write()


def ask(game: saved_game.SavedGame, letters: str) -> None:
    match = game.match
    for pile, letter in zip(piles(match), letters, strict=True):
        if (card := pile[LETTERS.index(letter)]) not in spirit_view(match).table.rows[0]:
            match.act(Seat.TABLE, ouija.Swap(card))
    match.act(Seat.TABLE, ouija.Check())
    print(int(game.path.stem), "YES" if match.verdict is Verdict.WON else "NO")


def main(step: str, folder: Path, *more: str) -> None:
    kept = folder.with_name(f"{folder.name}-games")
    games = [saved_game.read(path, built_in()) for path in sorted(kept.glob("*.manor"))]
    if step == "deal":
        seed, level, people, count = int(more[0]), ouija.Difficulty(more[1]), *map(int, more[2:])
        setup = ouija_setup(built_in(), LETTERS[:people], False, tuple(range(people)), level)
        folder.mkdir(parents=True)
        for number in range(1, count + 1):
            match = Match(setup, Random(f"{seed} {level} {people} {number}")).settle()
            draw_cards(match).save(f"{folder}/{number:02}-cards.png")
            now = datetime.now().astimezone()
            play_a_turn(saved_game.SavedGame(kept / f"{number:02}.manor", match, now), folder)
    elif step == "ask":
        easels = {
            int(n): easel for n, easel in json.loads((folder / "easels.json").read_text()).items()
        }
        for game in games:
            if not game.match.verdict and int(game.path.stem) in easels:
                ask(game, easels[int(game.path.stem)])
                play_a_turn(game, folder)
        (folder / "easels.json").unlink()
    else:
        tables = [spirit_view(game.match).table for game in games]
        ends = (
            f"won on turn {t.turn + 1}" if t.verdict is Verdict.WON else t.verdict for t in tables
        )
        print(*sorted(Counter(map(str, ends)).items()))


if __name__ == "__main__":
    application = QGuiApplication(["trials", "-platform", "offscreen"])
    main(sys.argv[1], Path(sys.argv[2]), *sys.argv[3:])
