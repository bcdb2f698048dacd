"""Filling a game's box from the library. The first name is the Ghost's."""

from collections.abc import Sequence

from manor_desktop.cards import Library
from manor_desktop.cards.likenesses import likeness
from manor_desktop.house.rooms import ROOM_IDS
from manor_desktop.rules import domostwo, ouija


def domostwo_setup(
    library: Library,
    names: Sequence[str],
    difficulty: domostwo.Difficulty,
    colours: Sequence[domostwo.Colour] = tuple(domostwo.Colour),
    computers: tuple[int, ...] = (),
) -> domostwo.Setup:
    playing = [names[1]] * 2 if len(names) == 2 else names[1:]
    return domostwo.Setup(
        len(names),
        difficulty,
        names[0],
        tuple(map(domostwo.Investigator, playing, colours)),
        library.of_kind("dreams"),
        library.of_kind("items"),
        library.of_kind("locations"),
        library.of_kind("characters"),
        computers,
    )


def ouija_setup(
    library: Library,
    names: Sequence[str],
    two_each: bool = False,
    computers: tuple[int, ...] = (),
    difficulty: ouija.Difficulty = ouija.Difficulty.EASY,
) -> ouija.Setup:
    questions = [
        ouija.Question(card.id, card.labels.form, card.labels.digits)
        for card in library.values()
        if card.labels.form
    ]
    decks = tuple(map(library.of_kind, ouija.DECKS))
    levelled = () if difficulty == ouija.Difficulty.EASY else decks
    return ouija.Setup(
        names[0],
        tuple(names[1:]),
        decks,
        tuple(questions),
        ROOM_IDS,
        two_each,
        computers,
        difficulty=difficulty,
        likenesses=tuple(likeness(library[card], difficulty) for deck in levelled for card in deck),
    )
