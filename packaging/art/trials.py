"""Sheets for blind readers, under neutral names. docs/art.md gives the method.

Usage: trials.py STEP FOLDER SEED [DECK]
STEP is read, glance, ghost, guess, score, poses, computer-ghost or computer-guess.
DECK is first, midnight or mixed. `glance` is `read` at half the size.
The answers go to standard output, and never into FOLDER.
"""

import json
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from random import Random

from PIL import Image, ImageDraw, ImageFont

from manor_desktop.bots.domostwo import beliefs, best_gift
from manor_desktop.cards import Card, Library
from manor_desktop.cards.shipped import both_decks, first_deck, midnight
from manor_desktop.rules.domostwo import HAND, KINDS
from manor_desktop.ui.widgets.theme import FONTS

CANDIDATES = "ABCDEF"
DECKS: dict[str, Callable[[], dict[str, Card]]] = {
    "first": first_deck,
    "midnight": midnight,
    "mixed": both_decks,
}
MIXED_DEALS = 48


@dataclass
class Deal:
    target: str
    candidates: list[str]
    hand: list[str]


def deals(library: Library, seed: int) -> list[Deal]:
    """Every Item, Location and Character is the target twice. Of both decks, only some are."""
    random, dealt = Random(seed), []
    for kind in KINDS * 2:
        for target in library.of_kind(kind):
            rivals = [card for card in library.of_kind(kind) if card != target]
            candidates = [target, *random.sample(rivals, len(CANDIDATES) - 1)]
            random.shuffle(candidates)
            dealt.append(Deal(target, candidates, random.sample(library.of_kind("dreams"), HAND)))
    random.shuffle(dealt)
    return dealt[:MIXED_DEALS] if len(library) == len(both_decks()) else dealt


@cache
def thumbnail(card: str, height: int) -> Image.Image:
    with Image.open(both_decks()[card].picture) as image:
        return image.resize((image.width * height // image.height, height))


def draw_sheet(path: Path, rows: Sequence[tuple[int, Sequence[tuple[str, str]]]]) -> None:
    """Each row is a height and its captioned cards; a long row wraps."""
    page = Image.new("RGB", (1340, 1400), "#222")
    pen, face = ImageDraw.Draw(page), ImageFont.truetype(FONTS / "EBGaramond[wght].ttf", 28)
    y = 0
    for height, cards in rows:
        x = 8
        for caption, card in cards:
            small = thumbnail(card, height)
            if x + small.width > page.width:
                x, y = 8, y + height + 40
            pen.text((x, y), caption, "#ff0" if "TARGET" in caption else "#fff", face)
            page.paste(small, (x, y + 36))
            x += small.width + 8
        y += height + 40
    page.crop((0, 0, page.width, y)).save(path, compress_level=1)


def candidates_row(deal: Deal, marked: bool) -> tuple[int, list[tuple[str, str]]]:
    captions = [
        (letter + " TARGET" * (marked and card == deal.target), card)
        for letter, card in zip(CANDIDATES, deal.candidates, strict=True)
    ]
    return {"items": 212, "locations": 230}.get(both_decks()[deal.target].kind, 318), captions


def answers(folder: Path, name: str) -> dict[int, str]:
    """Readers write JSON objects from a sheet's number to their answer."""
    files = sorted(folder.glob(f"{name}*.json"))
    return {int(n): str(a) for file in files for n, a in json.loads(file.read_text()).items()}


def sheets_to_read(folder: Path, seed: int, library: Library, height: int) -> None:
    number = 0
    for kind, per_sheet in (("dreams", 8), ("characters", 8), ("locations", 4), ("items", 6)):
        pool = library.of_kind(kind)
        cards = Random(seed).sample(pool, len(pool))
        for first in range(0, len(cards), per_sheet):
            batch = list(enumerate(cards[first : first + per_sheet], start=number + 1))
            number += len(batch)
            draw_sheet(
                folder / f"{batch[0][0]:03}.png", [(height, [(str(n), c) for n, c in batch])]
            )
            print(*(f"{n} {card}" for n, card in batch), sep="\n")


def sheets_of_poses(folder: Path, seed: int) -> None:
    from PySide6.QtCore import QSize
    from PySide6.QtGui import QGuiApplication

    from manor_desktop.house.camera import inside
    from manor_desktop.house.rooms import ROOM_IDS, room
    from manor_desktop.house.standing import spot_for
    from manor_desktop.rules.ouija import Figure
    from manor_desktop.ui.games.ouija.dolls_house import render
    from manor_desktop.ui.games.ouija.scenery import Miniature
    from manor_desktop.ui.games.ouija.textures import Textures

    QGuiApplication(["trials", "-platform", "offscreen"])
    random, textures = Random(seed), Textures()
    things = [(room(name), thing) for name in ROOM_IDS for thing in room(name).things]
    for number, (place, thing) in enumerate(random.sample(things, 40), start=1):
        posed = Miniature(random.choice(list(Figure)), place, spot_for(place, thing.at), thing.at)
        textures.open(place)
        # The room as the table sees it after a knock, at 1920×1080.
        render(QSize(740, 848), inside(place), textures, [posed]).save(f"{folder}/{number:03}.png")
        print(number, place.id, thing.name)


def stand_in(step: str, folder: Path, seed: int, library: Library) -> None:
    """The computer takes one reader's place, and writes that reader's file."""
    gifts, written = answers(folder / "ghost", "gifts"), {}
    for number, deal in enumerate(deals(library, seed), start=1):
        if step == "computer-ghost":
            _, gift = best_gift(library, tuple(deal.hand), deal.target, deal.candidates)
            written[number] = "".join(str(deal.hand.index(card) + 1) for card in gift)
        else:
            chances = beliefs(
                library, deal.candidates, tuple(deal.hand[int(n) - 1] for n in gifts[number])
            )
            written[number] = CANDIDATES[
                deal.candidates.index(max(chances, key=chances.__getitem__))
            ]
    path = folder / ("ghost/gifts.json" if step == "computer-ghost" else "guess/guesses.json")
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(written))


def main(step: str, folder: Path, seed: int, deck: str = "first") -> None:
    library = Library(DECKS[deck]().values())
    if step.startswith("computer"):
        stand_in(step, folder, seed, library)
        return
    sheets = folder / step
    sheets.mkdir(parents=True, exist_ok=True)
    if step == "poses":
        sheets_of_poses(sheets, seed)
        return
    if step in ("read", "glance"):
        sheets_to_read(sheets, seed, library, 400 if step == "read" else 200)
        return
    gifts, guesses, right = (
        answers(folder / "ghost", "gifts"),
        answers(folder / "guess", "guesses"),
        0,
    )
    for number, deal in enumerate(deals(library, seed), start=1):
        path = sheets / f"{number:03}.png"
        gift = [deal.hand[int(digit) - 1] for digit in gifts.get(number, "")]
        if step == "ghost":
            hand = [(str(n), card) for n, card in enumerate(deal.hand, start=1)]
            draw_sheet(path, [candidates_row(deal, marked=True), (318, hand)])
        elif step == "guess":
            draw_sheet(
                path, [(380, [("Clue", card) for card in gift]), candidates_row(deal, False)]
            )
        else:
            guess = deal.candidates[CANDIDATES.index(guesses[number])]
            right += guess == deal.target
            print(number, "right" if guess == deal.target else "wrong", deal.target, guess, *gift)
    if step == "score":
        print(f"{right} of {len(guesses)} right")


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]), int(sys.argv[3]), *sys.argv[4:])
