"""Who at the table may look at which Séance questions."""

from collections.abc import Collection

from manor_desktop.rules.ouija import TableView

# In place of a player's number: not a new pair of questions, but a look at those already sent.
RECALL = -1


def in_the_open(view: TableView) -> bool:
    """Whether no question need be hidden: by the house rule, or with one person at the table."""
    if view.house.open_seance:
        return True
    people = sum(not each.computer for each in view.players)
    return people == 1 or (people > 1 and len(view.investigators) == 1)


def has_sent(view: TableView, on_phones: Collection[int]) -> bool:
    """Whether any person at the table has sent the Spirit a question."""
    people = [at for at, each in enumerate(view.players) if not (each.computer or at in on_phones)]
    passed = bool(view.choosing) and any(at not in view.choosing for at in people)
    return bool(people and view.seances) or passed
