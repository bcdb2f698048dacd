"""The twelve cases, easiest first. Their keys are in saved games and in the progress file."""

from collections.abc import Mapping

from manor_desktop.cards.card import FIRST_DECK, MIDNIGHT, SHIPPED
from manor_desktop.match.casebook.case import Case, Part
from manor_desktop.match.game import LEVEL
from manor_desktop.words import tr


def _case(
    key: str,
    title: str,
    game: str,
    options: Mapping[str, str],
    *,
    opening: str,
    twist: str,
    ending: str,
    packs: tuple[str, ...] = (FIRST_DECK,),
    themes: str = "",
) -> Case:
    part = Part(game, f"{key}-opening", opening, twist, options, packs, frozenset(themes.split()))
    return Case(key, title, (part,), ending, f"{key}-ending")


def cases() -> tuple[Case, ...]:
    return (
        _case(
            "cold-tea",
            tr("The Tea Went Cold"),
            "domostwo",
            {LEVEL: "easy", "characters-first": "yes"},
            opening=tr(
                "Great-aunt Hortense was blamed for what happened to the vicar, and died of the "
                "embarrassment. She has not let a pot of tea stay warm since.\n\n"
                "She is vague about objects and hopeless with rooms, but she has never forgotten "
                "a face. She means to begin with those."
            ),
            twist=tr("Seek the Character first, and the Item last."),
            ending=tr(
                "It was {who}, and Hortense always said so, although never aloud or "
                "beforehand.\n\n"
                "The portrait is turned to the wall. The tea is hot for the first time in sixty "
                "years, and turns out to be dreadful."
            ),
        ),
        _case(
            "small-knocks",
            tr("Small Knocks"),
            "ouija",
            {LEVEL: "easy", "count": "yes"},
            opening=tr(
                "The thing in the nursery is new to haunting, and anxious to do well. It says "
                "boo, then asks whether that was all right.\n\n"
                "It has forgotten who it was. But it has found the abacus, and will be delighted "
                "to mark your work."
            ),
            twist=tr("Each NO tells how many cards were right."),
            ending=tr(
                "“{obituary}”\n\n"
                "Four out of four. It awards itself a gold star, folds its sheet along the "
                "creases and is gone."
            ),
        ),
        _case(
            "last-train",
            tr("The Last Train"),
            "domostwo",
            {LEVEL: "easy", "timer": "120"},
            opening=tr(
                "Mr Pemberley-Budge cannot board the train to the hereafter until his name is "
                "cleared. He has now missed it 31,000 nights running.\n\n"
                "It stops for two minutes. He would be obliged if you did not dither."
            ),
            twist=tr("A sand timer gives you two minutes a day."),
            ending=tr(
                "“{who}!” you shout along the platform, and the guard raises his flag.\n\n"
                "Mr Pemberley-Budge leaves at last, in a window seat. His luggage has gone to the "
                "other place, and he has written to complain."
            ),
        ),
        _case(
            "wet-footprints",
            tr("Wet Footprints"),
            "ouija",
            {LEVEL: "normal"},
            opening=tr(
                "Every night, wet footprints climb the stairs. The manor is forty miles from the "
                "sea, yet the housekeeper has twice been pinched by a crab.\n\n"
                "She has put sheets over the good furniture, and would like a name to send the "
                "bill to."
            ),
            twist=tr("Every card smells of water, weather or far-off places."),
            ending=tr(
                "“{obituary}”\n\n"
                "The Spirit sails on the morning tide. The housekeeper has added one bath to the "
                "bill."
            ),
            themes="water sea rain travel fish weather foreign wind cold",
        ),
        _case(
            "night-shift",
            tr("The Night Shift"),
            "domostwo",
            {LEVEL: "normal"},
            opening=tr(
                "Old Grimsditch was the watchman, and nothing ever happened on his watch, except "
                "once. They said he had been asleep. He has refused to sleep since, even when "
                "buried.\n\n"
                "His dreams have had ninety years to ripen, and they are not the pretty kind."
            ),
            twist=tr("Played with the Midnight deck."),
            ending=tr(
                "Grimsditch writes it in his book. “Time: late. Place: {where}. Object: {what}. "
                "Person: {who}. Otherwise quiet.”\n\n"
                "Then he takes off his boots. The snoring is far worse than the haunting ever was."
            ),
            packs=(MIDNIGHT,),
        ),
        _case(
            "curtain-call",
            tr("Curtain Call"),
            "ouija",
            {LEVEL: "normal", "open": "yes"},
            opening=tr(
                "The Spirit in the manor's little theatre has been dying every evening since it "
                "died, with a matinée on Thursdays.\n\n"
                "It is sure that it was somebody. It cannot whisper, and will not answer any "
                "question that has not been heard at the back."
            ),
            twist=tr("The answered question is shown, and every card is a show-off."),
            ending=tr(
                "“{obituary}”\n\n"
                "It had hoped for a longer notice. It takes eleven curtain calls, and has to be "
                "helped into the next world with a hook."
            ),
            themes="theatre music fame dance circus comedy party noise art magic beauty",
        ),
        _case(
            "gatecrashers",
            tr("The Gatecrashers"),
            "domostwo",
            {LEVEL: "normal", "cards": "9", "suspects": "4"},
            opening=tr(
                "Twelve guests were asked to the masked ball, and Thripp the butler took nineteen "
                "hats. When the worst happened, everyone agreed that the butler did it. It saved "
                "time.\n\n"
                "Thripp has kept the hats. He would like to return one of them personally."
            ),
            twist=tr("Nine cards of each kind, and uninvited suspects in the finale."),
            ending=tr(
                "“{who},” Thripp announces, in the voice that he keeps for people who were not "
                "invited.\n\n"
                "He hands over the hat. He has been sitting on it since 1887."
            ),
            packs=SHIPPED,
        ),
        _case(
            "dust-sheets",
            tr("Closed for the Winter"),
            "ouija",
            {LEVEL: "hard", "count": "yes"},
            opening=tr(
                "The family has gone south, and everything worth pointing at is under a dust "
                "sheet. The inventory lists ninety sheets. You count ninety-one.\n\n"
                "The odd one is very shy, and will have to make do with whatever was not worth "
                "covering."
            ),
            twist=tr("Most good hints are covered, but each NO counts your right cards."),
            ending=tr(
                "“{obituary}”\n\n"
                "It blushes, which on a sheet looks like a laundry accident. In spring it goes "
                "out with the washing, and does not come in again."
            ),
        ),
        _case(
            "one-match",
            tr("One Match"),
            "domostwo",
            {LEVEL: "hard", "suspects": "2", "one-accusation": "yes"},
            opening=tr(
                "The late Miss Fusel made fireworks, and kept the stock in the cellar. She has "
                "lured the suspects down there, and will show you the guilty face by the light of "
                "her last match.\n\n"
                "She asks you to be right first time, and not to lean on the barrels."
            ),
            twist=tr("Midnight, extra suspects, and a single accusation."),
            ending=tr(
                "The match flares on the face of {who}. In the excitement, nobody remembers to "
                "blow it out.\n\n"
                "No one is hurt, and it is agreed in three counties to be Miss Fusel's finest "
                "work."
            ),
            packs=(MIDNIGHT,),
        ),
        _case(
            "menagerie",
            tr("The Menagerie"),
            "ouija",
            {LEVEL: "hard"},
            opening=tr(
                "Every animal on the estate has come into the glasshouse to stare at one chair. "
                "Now and then a biscuit rises from it.\n\n"
                "They all know perfectly well who it is. The parrot could tell you, but has been "
                "advised to say nothing."
            ),
            twist=tr("Every card is beastly, and most good hints are covered."),
            ending=tr(
                "“{obituary}”\n\n"
                "The Spirit takes them all for one last walk. The tortoise is expected back in "
                "March."
            ),
            themes="animals birds farm cats dogs horses insects wild fish jungle hunting",
        ),
        _case(
            "thirteenth-stroke",
            tr("The Thirteenth Stroke"),
            "domostwo",
            {LEVEL: "very-hard", "timer": "60"},
            opening=tr(
                "On the night of the crime the tower clock struck thirteen, and in that extra "
                "hour everybody had an alibi but the clock-winder.\n\n"
                "He has been holding back the hammer ever since. He can manage about a minute at "
                "a time, and his arms are not what they were, or where."
            ),
            twist=tr("Both decks, no new hands, and one minute a day."),
            ending=tr(
                "It was {who} who stole an hour and did murder in it.\n\n"
                "The clock-winder lets go. The clock strikes everything that it owes, and is "
                "still going at the time of writing."
            ),
            packs=SHIPPED,
        ),
        Case(
            "longest-night",
            tr("The Longest Night"),
            (
                Part(
                    "ouija",
                    "longest-night-opening",
                    tr(
                        "There is one grave in the churchyard with nothing written on it. The "
                        "mason was paid in advance.\n\n"
                        "Each midwinter, whoever lies there comes up to the manor to ask two "
                        "questions. Tonight you have until the candle is half gone for the first: "
                        "who was I?"
                    ),
                    tr("Part one: find out who it was, from bare arms alone."),
                    {LEVEL: "very-hard"},
                ),
                Part(
                    "domostwo",
                    "longest-night-interlude",
                    tr(
                        "“{obituary}”\n\n"
                        "So said the newspaper. But {name} has had a long time to think, and no "
                        "longer believes that it was an accident. Somebody arranged it. Somebody "
                        "is listening at the door.\n\n"
                        "You feel suddenly sleepy. It will be a week of dreams before morning."
                    ),
                    tr("Part two: find out who did it. Midnight, with extra suspects."),
                    {LEVEL: "very-hard", "suspects": "4"},
                    (MIDNIGHT,),
                ),
            ),
            tr(
                "It was {who} who arranged the little accident. It was planned in {where}, and "
                "{what} did the rest.\n\n"
                "By sunrise the stone has a name on it: {name}. Underneath, in smaller letters, "
                "it says “I told you so”. The manor is quiet at last, and you find that you "
                "cannot sleep a wink."
            ),
            "longest-night-ending",
        ),
    )
