"""The rules of Ouija Manor, a page for each phase, with this edition's rulings."""

from manor_desktop.house.rooms import room
from manor_desktop.house.standing import spot_for
from manor_desktop.rules.ouija import Clue, Figure, Phase, Pose, TableView
from manor_desktop.ui.games.ouija.pose_picture import PosePicture
from manor_desktop.ui.play.screens import Leaf, pictured
from manor_desktop.words import tr


def leaves() -> list[Leaf]:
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
                (tr("Who, and known for what"), pictured("who/plimsoll", "known/hollywood")),
                (tr("The end, and the will"), pictured("died/piano", "left/goldfish-heir")),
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
                (tr("Glasses on the bed…"), lambda parent: PosePicture(parent, _glasses())),
                (tr("…could mean the man in glasses"), pictured(*who, right=0)),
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
                    pictured("seances/who-hat", "seances/died-loud", right=0),
                ),
                (
                    tr("A NO would leave only one of these"),
                    pictured("who/quill", "who/witch", right=0),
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
                (tr("On the easel"), pictured("died/piano")),
                (tr("Either can take its place"), pictured("died/shark", "died/kite")),
            ),
        ),
    ]


def _glasses() -> Clue:
    bedroom = room("bedroom")
    aim = next(thing.at for thing in bedroom.things if thing.name == "glasses")
    return Clue(0, Figure.REPORTER, bedroom.id, Pose(spot_for(bedroom, aim), aim))


def leaf_for(view: TableView) -> int:
    pages = {
        Phase.INTRODUCTIONS: 0,
        Phase.POSITION: 1,
        Phase.POSSESSION: 1,
        Phase.SEANCE: 2,
        Phase.ANSWER: 2,
    }
    return pages.get(view.phase, 3)
