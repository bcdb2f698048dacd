"""The words that Ouija Manor's screens share."""

from manor_desktop.rules.ouija import TableView
from manor_desktop.words import tr
from manor_desktop.words.ouija import figure_name

# In place of a player's number: not a new pair of questions, but a look at those already sent.
RECALL = -1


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


def has_sent(view: TableView) -> bool:
    """Whether any person at the table has sent the Spirit a question."""
    people = [at for at, each in enumerate(view.players) if not each.computer]
    passed = bool(view.choosing) and any(at not in view.choosing for at in people)
    return bool(people and view.seances) or passed
