"""The rules of Tajemnicze Domostwo, a page for each phase, with this edition's rulings."""

from manor_desktop.rules.domostwo import Phase, TableView
from manor_desktop.ui.play.screens import Leaf, pictured
from manor_desktop.words import tr


def leaves() -> list[Leaf]:
    items = "items/pocket-watch", "items/umbrella", "items/fork"
    return [
        Leaf(
            tr("The secret sets"),
            tr(
                "One of you is the Ghost, who knows everything and may not speak. The others are "
                "Investigators. You all win or all lose.\n\n"
                "Items, Locations and Characters lie face up. For each Investigator the Ghost "
                "secretly fixes one of each. Find them all, and then the culprit, before Sunday "
                "ends."
            ),
            tr(
                "The Ghost may have the sets dealt. A lone Investigator plays two colours. On "
                "Hard, 6 people play with 10 cards of each kind and 7 people with 11."
            ),
            (
                (
                    tr("A secret set: what, where and who"),
                    pictured("items/shears", "locations/observatory", "characters/botanist"),
                ),
                (
                    tr("The Ghost speaks only in Dreams"),
                    pictured("dreams/whale", "dreams/teacup", "dreams/deep-door"),
                ),
            ),
        ),
        Leaf(
            tr("Dreams"),
            tr(
                "Each day the Ghost gives every Investigator, once and in any order, one or more "
                "Dreams from a hand of six. They hint at the card that this Investigator seeks: "
                "first the Item, then the Location, then the Character.\n\n"
                "The Ghost may take a whole new hand once a day on Easy, three times a game on "
                "Normal, once on Hard and never on Very Hard."
            ),
            tr(
                "A new hand can be taken in either stage, while a gift is still due; the table "
                "learns of it but does not see the cards. If the Dreams run out, the hand stays "
                "short, and with none left everyone counts as served."
            ),
            (
                (tr("This Dream…"), pictured("dreams/clock-owl")),
                (tr("…could mean the watch"), pictured(*items, right=0)),
            ),
        ),
        Leaf(
            tr("Guesses and signs"),
            tr(
                "Talk freely, even while the Ghost serves the others, and put each pawn on a "
                "card. When all are placed, ask for the signs.\n\n"
                "Right: you take the card, give up your Dreams and seek the next kind. Wrong: "
                "you keep your Dreams and get more tomorrow. Whoever has found all three helps "
                "the rest."
            ),
            tr(
                "A pawn can be placed once its owner has dreamt, and moved until the signs. "
                "Pawns may share a card. Wrong guesses stay marked, and may be repeated. A found "
                "Character lies with its finder. The program judges all guesses together."
            ),
            (
                (
                    tr("After a miss, look for what the Dreams share"),
                    pictured("dreams/giraffe-lamp", "dreams/key-rain"),
                ),
                (tr("Here, the rain"), pictured(*items, right=1)),
            ),
        ),
        Leaf(
            tr("The culprit"),
            tr(
                "From the day after everyone is done, only the found Characters remain, and one "
                "is drawn as the culprit.\n\n"
                "Each day the Ghost lays out one to six Dreams as the clue, and the rest of the "
                "hand apart, as not fitting. Agree on one Character. Name the culprit by Sunday "
                "and you all win."
            ),
            tr(
                "Earlier days' cards stay in view, and a cleared Character cannot be accused "
                "again. When too few days are left to win, the table is told and may stop. At "
                "the end every secret is shown. The table never sees what the Ghost only tries "
                "out."
            ),
            (
                (tr("The clue"), pictured("dreams/boot-ark", "dreams/bottle-storm")),
                (
                    tr("The suspects"),
                    pictured("characters/cook", "characters/captain", "characters/judge", right=1),
                ),
            ),
        ),
    ]


def leaf_for(view: TableView) -> int:
    if view.phase is Phase.RECONSTRUCTING:
        return 1 if view.gift_due else 2
    return 0 if view.phase is Phase.CHOOSING_SETS else 3
