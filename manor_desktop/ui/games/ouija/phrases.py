"""The words that Ouija Manor's screens share."""

from manor_desktop.rules.ouija import SYMBOLS, Figure, TableView
from manor_desktop.words import tr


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


def lone(view: TableView) -> bool:
    """Whether just one person sits at the table, from whom no question need be hidden."""
    people = sum(not each.computer for each in view.players)
    return people == 1 or (people > 1 and len(view.investigators) == 1)


def plan_name(place: str) -> str | None:
    """For a room whose title is too wide for the plan: shorter, or with a place to break."""
    return {
        "hall": tr("Hall"),
        "conservatory": tr("Conser\u00advatory"),
        "workshop": tr("Work\u00adshop"),
        "bathroom": tr("Bath\u00adroom"),
        "bedroom": tr("Bed\u00adroom"),
        "laboratory": tr("Labora\u00adtory"),
    }.get(place)
