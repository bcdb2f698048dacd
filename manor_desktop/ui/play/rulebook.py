"""The rules, a page for each phase, with pictures and this edition's rulings."""

from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from manor_desktop.house.rooms import room
from manor_desktop.house.standing import spot_for
from manor_desktop.rules import domostwo, ouija
from manor_desktop.ui.games.ouija.pose_picture import PosePicture
from manor_desktop.ui.models.cards import Entry
from manor_desktop.ui.widgets import theme
from manor_desktop.ui.widgets.base import discard
from manor_desktop.ui.widgets.card_grid import CardGrid
from manor_desktop.ui.widgets.controls import Button, Key, Text
from manor_desktop.ui.widgets.surface import Overlay
from manor_desktop.words import game_name, tr


@dataclass
class Leaf:
    title: str
    rules: str
    rulings: str
    # Two rows of cards, each under its caption. With none, the first is a pose in the bedroom.
    pictures: tuple[tuple[str, list[Entry]], tuple[str, list[Entry]]]


def _cards(*names: str, right: int | None = None) -> list[Entry]:
    return [
        Entry(name, sign=None if right is None else index == right)
        for index, name in enumerate(names)
    ]


def _domostwo() -> list[Leaf]:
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
                    _cards("items/shears", "locations/observatory", "characters/botanist"),
                ),
                (
                    tr("The Ghost speaks only in Dreams"),
                    _cards("dreams/whale", "dreams/teacup", "dreams/deep-door"),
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
                (tr("This Dream…"), _cards("dreams/clock-owl")),
                (tr("…could mean the watch"), _cards(*items, right=0)),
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
                    _cards("dreams/giraffe-lamp", "dreams/key-rain"),
                ),
                (tr("Here, the rain"), _cards(*items, right=1)),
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
                (tr("The clue"), _cards("dreams/boot-ark", "dreams/bottle-storm")),
                (
                    tr("The suspects"),
                    _cards("characters/cook", "characters/captain", "characters/judge", right=1),
                ),
            ),
        ),
    ]


def _ouija() -> list[Leaf]:
    who = "who/quill", "who/plimsoll", "who/witch"
    return [
        Leaf(
            tr("The obituaries"),
            tr(
                "One of you is the Spirit, who may not speak. Its obituary is four cards: who it "
                "was, what it was known for, how it died and what it left.\n\n"
                "The true cards are shuffled among false ones and dealt face up, to the "
                "Investigators and to the easel. Read them aloud and each choose a miniature. "
                "You have three turns to get all four onto the easel."
            ),
            tr(
                "With 2 people there are three cards of each deck, and the Investigator has one "
                "miniature and one Séance draw, or by the house rule two of each."
            ),
            (
                (tr("Who, and known for what"), _cards("who/plimsoll", "known/hollywood")),
                (tr("The end, and the will"), _cards("died/piano", "left/goldfish-heir")),
            ),
        ),
        Leaf(
            tr("Position and Possession"),
            tr(
                "Put each miniature in a room of its own. Then, one at a time, the Spirit moves "
                "each within its room, aims its arm at a clue, and knocks.\n\n"
                "A clue may hint at a card's words or at its picture. Examine each, and talk it "
                "over."
            ),
            tr(
                "The manor has twelve rooms on three floors. The Spirit picks the order. The "
                "table sees a pose only from the knock on, and it is then final. Nobody is told "
                "what the Spirit meant to point at."
            ),
            (
                (tr("Glasses on the bed…"), []),
                (tr("…could mean the man in glasses"), _cards(*who, right=0)),
            ),
        ),
        Leaf(
            tr("The séance"),
            tr(
                "Each Investigator looks at two Séance cards in private, passes one to the "
                "Spirit face down and discards the other face up.\n\n"
                "The Spirit answers just one, with the planchette. You see the answer, but its "
                "question stays face down."
            ),
            tr(
                "Each card fixes the form of its answer. The discards appear together, and the "
                "Spirit's appear after the answer; then anyone may say what they passed. "
                "Answered cards stay out when the deck is reshuffled, and are turned over at the "
                "end."
            ),
            (
                (
                    tr("Pass one, discard the other"),
                    _cards("seances/who-hat", "seances/died-loud", right=0),
                ),
                (
                    tr("A NO would leave only one of these"),
                    _cards("who/quill", "who/witch", right=0),
                ),
            ),
        ),
        Leaf(
            tr("Hypothesis and check"),
            tr(
                "Swap your cards with those on the easel as often as you like. Then ask the "
                "Spirit whether this was its fate.\n\n"
                "If all four are right the answer is YES, and you all win. A NO does not tell "
                "which were wrong, and starts a new turn. The third NO loses."
            ),
            tr(
                "A card swaps only with the easel's card of the same deck. The program judges. "
                "Poses are cleared each turn but can be looked up, and a miniature may return to "
                "the same room. At the end the solution is shown."
            ),
            (
                (tr("On the easel"), _cards("died/piano")),
                (tr("Either can take its place"), _cards("died/shark", "died/kite")),
            ),
        ),
    ]


def leaf_for(view: domostwo.TableView | ouija.TableView) -> int:
    """The page for what is happening now. The second four are Ouija Manor's."""
    if isinstance(view, ouija.TableView):
        phase = ouija.Phase
        pages = {
            phase.INTRODUCTIONS: 4,
            phase.POSITION: 5,
            phase.POSSESSION: 5,
            phase.SEANCE: 6,
            phase.ANSWER: 6,
        }
        return pages.get(view.phase, 7)
    if view.phase is domostwo.Phase.RECONSTRUCTING:
        return 1 if view.gift_due else 2
    return 0 if view.phase is domostwo.Phase.CHOOSING_SETS else 3


class Rulebook(Overlay):
    def __init__(self, parent: QWidget, first: int = 0) -> None:
        super().__init__(parent)
        self._leaves = _domostwo() + _ouija()
        top = Qt.AlignmentFlag.AlignTop
        self._games = [
            Text(self, game_name(each), 34, self.look.scheme.accent) for each in (False, True)
        ]
        self._tabs = [
            Button(self, leaf.title, partial(self._turn_to, n), Key.Key_1 + n, size=27)
            for n, leaf in enumerate(self._leaves)
        ]
        self.close_button = Button(self, tr("Close"), self.shut, Key.Key_Backspace)
        self.title = Text(self, size=64, colour=self.look.scheme.accent)
        self._rules = Text(self, size=36, align=top)
        self._ruled = Text(self, tr("Rulings of this edition"), 30, self.look.scheme.accent)
        self._rulings = Text(self, size=29, align=top, italic=True)
        self._captions = [Text(self, size=28, align=theme.CENTRE, italic=True) for _ in range(2)]
        self._rows: list[QWidget] = []
        self._frame = QRectF()
        self._turn_to(first)

    def _turn_to(self, index: int) -> None:
        leaf = self._leaves[index]
        for number, tab in enumerate(self._tabs):
            tab.choose(number == index)
        for label, text in (
            (self.title, leaf.title),
            (self._rules, leaf.rules),
            (self._rulings, leaf.rulings),
        ):
            label.setText(text)
        for row in self._rows:
            discard(row)
        self._rows = [
            CardGrid(self, cards) if cards else PosePicture(self, _glasses())
            for _, cards in leaf.pictures
        ]
        for caption, (text, _) in zip(self._captions, leaf.pictures, strict=True):
            caption.setText(text)
        self.rearrange()
        for row in self._rows:
            row.show()

    def arrange(self, width: float, height: float) -> None:
        for game, label in enumerate(self._games):
            self.put(label, 24, 20 + 370 * game, 370, 56)
        for index, tab in enumerate(self._tabs):
            self.put(tab, 24, 80 + 72 * index + 82 * (index > 3), 370, 62)
        self.put(self.close_button, 24, height - 84, 370, 66)
        wide, half = width - 1130, height / 2
        self.put(self.title, 440, 14, wide, 96)
        self.put(self._rules, 440, 120, wide, height - 430)
        self._frame = self.pixels(426, height - 290, wide + 20, 272)
        self.put(self._ruled, 444, height - 282, wide - 16, 46)
        self.put(self._rulings, 444, height - 234, wide - 16, 208)
        for index, (caption, row) in enumerate(zip(self._captions, self._rows, strict=True)):
            self.put(caption, width - 650, 10 + half * index, 630, 44)
            self.put(row, width - 650, 58 + half * index, 630, half - 78)

    def draw(self, painter: QPainter, box: QRectF) -> None:
        super().draw(painter, box)
        theme.plate(painter, self._frame, 16 * self.look.unit, self.look.scheme.glow)


def _glasses() -> ouija.Clue:
    bedroom = room("bedroom")
    aim = next(thing.at for thing in bedroom.things if thing.name == "glasses")
    return ouija.Clue(0, ouija.Figure.REPORTER, bedroom.id, ouija.Pose(spot_for(bedroom, aim), aim))
