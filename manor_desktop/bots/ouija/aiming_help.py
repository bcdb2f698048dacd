"""Help for a person who is the Spirit: where to stand, and what the table will make of it."""

from manor_desktop.bots.ouija.sight import taken_for
from manor_desktop.house.geometry import Point
from manor_desktop.house.picking import seen_at
from manor_desktop.house.rooms import Room, Thing
from manor_desktop.house.standing import Spot, free_spots, is_clear, spot_for
from manor_desktop.rules.ouija import Clue, Figure, Pose, TableView
from manor_desktop.words import sentences, tr
from manor_desktop.words.ouija import thing_name

# Another thing that is this likely is worth a warning.
_DOUBT = 0.25


def _chances(table: TableView, place: Room, pose: Pose) -> dict[Thing, float]:
    return taken_for(Clue(0, Figure.MEDIUM, place.id, pose, bare=True), table.sheets)


def place_for(table: TableView, place: Room, aim: Point) -> Spot:
    """For a bare arm, the usual place gives way to one from which less lies along its line."""
    usual, meant = spot_for(place, aim), seen_at(place, aim)
    if not (table.bare_arms and meant):
        return usual
    clearness = {
        spot: _chances(table, place, Pose(spot, aim)).get(meant, 0) + 0.15 * (spot == usual)
        for spot in (usual, *free_spots(place)[::2])
    }
    best = sorted(clearness, key=clearness.__getitem__, reverse=True)
    return next(spot for spot in best if spot == usual or is_clear(place, spot))


def pointing_at(table: TableView, place: Room, pose: Pose) -> str:
    if not (meant := seen_at(place, pose.aim)):
        return ""
    chances = _chances(table, place, pose) if table.bare_arms else {}
    others = [thing for thing, chance in chances.items() if thing != meant and chance > _DOUBT]
    return sentences(
        tr("Pointing at: {thing}", thing=thing_name(meant.name, table.sheets)),
        *(tr("(could look like: {thing})", thing=tr(other.name)) for other in others[:1]),
    )
