"""The names of things in Ouija Manor."""

from manor_desktop.rules.ouija import SYMBOLS, Figure, TableView
from manor_desktop.words.translation import tr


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
