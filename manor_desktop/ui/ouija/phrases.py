"""The words that Ouija Manor's screens share."""

from manor_desktop.rules.ouija import SYMBOLS, Figure, TableView
from manor_desktop.ui.words import tr


def figure_name(figure: Figure) -> str:
    names = tr("the Medium"), tr("the Detective"), tr("the Professor"), tr("the Reporter")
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
    return view.investigators[min(row, len(view.investigators)) - 1] if row else tr("The easel")
