"""The questions that set-up asks about Tajemnicze Domostwo, and the words for their answers."""

from collections.abc import Mapping

from manor_desktop.match.game import LEVEL, Alternative, Option, yes_or_no
from manor_desktop.rules.domostwo import Difficulty, HouseRules, NewHands, laid_count
from manor_desktop.rules.domostwo.setup import MOST_LAID
from manor_desktop.words import sentences, tr, trn
from manor_desktop.words.common import difficulty_name


def _cards(count: int) -> str:
    return trn("{n} card of each kind.", "{n} cards of each kind.", count)


def _hands(allowed: NewHands) -> str:
    return {
        NewHands.DAILY: tr("A new hand once a day."),
        NewHands.THREE: tr("The Ghost gets three new hands a game."),
        NewHands.ONE: tr("The Ghost gets one new hand a game."),
        NewHands.NONE: tr("The Ghost gets no new hand."),
    }[allowed]


def level(people: int, house: HouseRules | None = None) -> Option:
    levels, house = [], house or HouseRules()
    for each, hands in zip(Difficulty, NewHands, strict=True):
        first = tr("Best for a first game.") if each is Difficulty.EASY else ""
        cards = house.cards or laid_count(people, each)
        detail = sentences(_cards(cards), _hands(house.new_hands or hands), first)
        levels.append(Alternative(each.value, difficulty_name(each), detail))
    return Option(LEVEL, tr("How hard?"), tuple(levels))


def house_rules(people: int) -> tuple[Option, ...]:
    usual, none = Alternative("level", tr("By level")), Alternative("0", tr("None"))
    counts = range(laid_count(people, Difficulty.EASY) - (people > 2), MOST_LAID + 1)
    hands = tr("One a day"), tr("Three"), tr("One"), tr("None")
    return (
        Option(
            "cards",
            tr("Cards of each kind"),
            (usual, *(Alternative(str(n), str(n)) for n in counts)),
            tr("Fewer make it easier."),
        ),
        Option(
            "hands",
            tr("New hands"),
            (usual, *map(Alternative, map(str, NewHands), hands)),
            tr("How often the Ghost may start afresh."),
        ),
        yes_or_no(
            "characters-first", tr("Characters first"), tr("Seek who, then where, then what.")
        ),
        Option(
            "timer",
            tr("A sand timer"),
            (
                none,
                *(Alternative(str(60 * n), trn("{n} minute", "{n} minutes", n)) for n in (1, 2, 4)),
            ),
            tr("For each day's guessing. A late pawn misses its guess."),
        ),
        Option(
            "suspects",
            tr("Extra suspects"),
            (none, Alternative("2", tr("Two")), Alternative("4", tr("Up to four"))),
            tr("More Characters to choose from in the finale."),
        ),
        yes_or_no("one-accusation", tr("A single accusation"), tr("If it is wrong, you all lose.")),
    )


def chosen_rules(people: int, options: Mapping[str, str]) -> HouseRules:
    cards, hands, first, timer, suspects, once = (
        each.chosen(options) for each in house_rules(people)
    )
    return HouseRules(
        None if cards == "level" else int(cards),
        None if hands == "level" else NewHands(hands),
        first == "yes",
        int(timer),
        int(suspects),
        once == "yes",
    )


def as_options(house: HouseRules) -> dict[str, str]:
    return {
        "cards": str(house.cards or "level"),
        "hands": str(house.new_hands or "level"),
        "characters-first": "yes" if house.characters_first else "no",
        "timer": str(house.timer),
        "suspects": str(house.extra_suspects),
        "one-accusation": "yes" if house.one_accusation else "no",
    }


def in_words(house: HouseRules) -> list[str]:
    timer = trn(
        "You have {n} second from the day's last Dream. Then only the pawns that are placed count.",
        "You have {n} seconds from the day's last Dream. Then only the pawns that are placed "
        "count.",
        house.timer,
    )
    suspects = trn(
        "{n} more suspect joins the finale, and may be the culprit.",
        "Up to {n} more suspects join the finale, and any may be the culprit.",
        house.extra_suspects,
    )
    rules = (
        _cards(house.cards) if house.cards else "",
        _hands(house.new_hands) if house.new_hands else "",
        tr("Seek the Character first, and the Item last.") * house.characters_first,
        timer * bool(house.timer),
        suspects * bool(house.extra_suspects),
        tr("There is one accusation, and a wrong one loses.") * house.one_accusation,
    )
    return list(filter(None, rules))
