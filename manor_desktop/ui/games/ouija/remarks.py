"""What the computer Investigators say."""

from collections.abc import Sequence

from manor_desktop.bots.ouija.investigator import answered, favourite
from manor_desktop.bots.ouija.sight import pointed_at, taken_for
from manor_desktop.bots.ouija.spirit import hint, ruled_out, true_answer, word_begun
from manor_desktop.cards import Library
from manor_desktop.rules.ouija import DECKS, Chapter, Clue, Phase, PlayerView
from manor_desktop.words import listed, sentences, tr, trn
from manor_desktop.words.common import Reasons, because, quoted


def reading(
    clue: Clue, sheets: tuple[str, ...], cards: Sequence[str], library: Library
) -> tuple[str, str]:
    """The thing pointed at, and the title of the card that it most suggests."""
    chances = taken_for(clue, sheets)
    thing = max(chances, key=chances.__getitem__, default=pointed_at(clue))
    card = max(cards, key=lambda card: hint(library, thing, card))
    return thing.name, library[card].title


def why_answered(chapter: Chapter, library: Library) -> str:
    """What a computer Spirit meant by its answer."""
    question = library[chapter.question]
    card = chapter.solution[DECKS.index(question.labels.about)]
    if true_answer(library, card, question.id) != chapter.answer:
        return tr("“I had no true answer to give, so I shrugged.”")
    meant = tr("I was thinking of “{card}”.", card=library[card].title)
    word = word_begun(card, question.id)
    begun = tr("The letters stood for “{word}”.", word=word) if word else ""
    if not (others := ruled_out(library, question.id, chapter.answer, chapter.rows)):
        return sentences(meant, begun, tr("No question set my card apart from its rivals."))
    worth = trn(
        "I chose this question because its answer rules out {n} other card.",
        "I chose this question because its answer rules out {n} other cards.",
        others,
    )
    return sentences(meant, begun, worth)


def remark(views: Sequence[PlayerView], library: Library) -> str:
    if not views or not views[0].table.posed or views[0].table.verdict:
        return ""
    table, speaker = views[0].table, views[0].player
    if table.phase is not Phase.HYPOTHESIS:
        cards = [card for row in table.rows for card in row]
        thing, title = reading(table.posed[-1], table.sheets, cards, library)
        words = because(Reasons((thing,)), title)
        if not taken_for(table.posed[-1], table.sheets):
            words = tr("I can see nothing there but a dust sheet.")
    else:
        words = tr(
            "I would try {cards}.",
            cards=listed([library[card].title for card in favourite(views, library)]),
        )
        for view in views:
            if question := answered(view).get(table.turn):
                speaker = view.player
                words = sentences(
                    tr("That answered mine: {question}", question=library[question].text), words
                )
    return quoted(table.players[speaker].name, words)
