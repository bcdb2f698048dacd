"""The words that Ouija Manor's screens share."""

from manor_desktop.rules.ouija import TableView
from manor_desktop.words import tr
from manor_desktop.words.ouija import figure_name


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
