"""The names of things in Ouija Manor."""

from collections.abc import Collection

from manor_desktop.rules.ouija import SYMBOLS, Figure, TableView
from manor_desktop.words.translation import tr, trn


def figure_name(figure: Figure) -> str:
    names = tr("The Medium"), tr("The Detective"), tr("The Professor"), tr("The Reporter")
    return names[list(Figure).index(figure)]


def answer_words(answer: str) -> str:
    names = {"yes": tr("YES"), "no": tr("NO")}
    symbols = (
        *(tr("Sun"), tr("Moon"), tr("Heart"), tr("Skull"), tr("Crown"), tr("Anchor")),
        *(tr("Flame"), tr("Drop"), tr("Leaf"), tr("Paw"), tr("Coin"), tr("Wheel")),
    )
    return (names | dict(zip(SYMBOLS, symbols, strict=True))).get(answer, answer)


def thing_name(name: str, sheets: Collection[str]) -> str:
    return tr("a dust sheet") if name in sheets else tr(name)


def how_many_right(view: TableView, turn: int) -> str:
    """Of that turn's refused easel, if the house rule tells it."""
    if turn >= len(view.counts):
        return ""
    if not (count := view.counts[turn]):
        return tr("None of these is right.")
    return trn("{n} of these is right.", "{n} of these are right.", count)


def knock_warning(view: TableView) -> str:
    if view.bare_arms:
        return tr("The table will see only the arm, with no beam or ring. It is final.")
    return tr("The table will see this pose, and it is final.")


def sending_note(view: TableView) -> str:
    if view.house.open_seance:
        return tr("It goes to the Spirit. The other is discarded.")
    return tr("It goes to the Spirit face down. The other is discarded face up.")


def turn_name(turn: int) -> str:
    return (tr("First turn"), tr("Second turn"), tr("Last turn"))[turn]


def holder(view: TableView, row: int) -> str:
    """Whose obituary a row is."""
    if not row:
        return tr("The easel")
    if len(view.investigators) == 1:
        return f"{view.investigators[0]} {row}"
    return view.investigators[row - 1]


def called(view: TableView, player: int) -> str:
    """A name, with its figure where one person has two."""
    name, figure = view.players[player].name, view.players[player].figure
    if figure and len(view.players) > len(view.investigators):
        return tr("{name} ({figure})", name=name, figure=figure_name(figure))
    return name
