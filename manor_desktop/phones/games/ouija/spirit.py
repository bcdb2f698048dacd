"""The Spirit's phone: aiming, answering and the planchette."""

from dataclasses import replace
from math import dist

from manor_desktop.bots.ouija.aiming_help import place_for, pointing_at
from manor_desktop.house.rooms import room
from manor_desktop.house.shot import Shot
from manor_desktop.phones.games.ouija.pieces import clues_tab, ending, obituary, rooms_tab
from manor_desktop.phones.offers import Offers
from manor_desktop.phones.screen import Button, Pad, Part, Screen, Sign, Tab, Tap
from manor_desktop.rules.ouija import SYMBOLS, Answer, Figure, Knock, Pose, Question, SpiritView
from manor_desktop.rules.ouija.board import HEIGHT, PLACES, REST, WIDTH, Spelt, strokes
from manor_desktop.rules.ouija.gestures import LetGlide, Spelling, Steer
from manor_desktop.rules.ouija.moves import AnyPose
from manor_desktop.words import tr
from manor_desktop.words.common import form_name
from manor_desktop.words.ouija import answer_words, knock_warning, turn_name

# A fingertip is wider than a pointer, so it may be lifted this far from the sign.
_NEAR = 90


def screen(view: SpiritView, offers: Offers) -> Screen:
    table = view.table
    if isinstance(offers.performing, Spelling) and (
        board := _steering(view, offers.performing, offers)
    ):
        return board
    if table.verdict:
        return ending(table, offers)
    solution = view.secrets.solution
    rivals = ([c for c in pile if c not in solution] for pile in zip(*table.rows, strict=True))
    fate, *others = (
        Part(
            tr("Not this") if at else tr("Your fate"),
            "",
            tuple(
                obituary(table, c, offers, tr("on the easel") * (c in table.rows[0])) for c in cards
            ),
            "words",
        )
        for at, cards in enumerate((solution, *zip(*rivals, strict=True)))
    )
    work = [_aiming(view, m.figure, fate, offers) for m in offers.moves if isinstance(m, AnyPose)]
    status = tr("In each room, tap a thing that hints at your fate, and knock before you go on.")
    if view.questions:
        work, status = (
            [_answering(view, fate, offers)],
            tr("Tap the one question that you will answer, and then its answer."),
        )
    elif not work:
        status = tr("You may not speak. Lead them to the four cards of your fate.")
    cards = Tab(tr("Cards"), (fate, *others))
    tabs = (
        *work,
        cards,
        *(clues_tab(table, offers),) * bool(table.clues),
        rooms_tab(table, offers),
    )
    return Screen(turn_name(table.turn), status, tabs, (), f"{table.phase} {len(table.clues)}")


def _aiming(view: SpiritView, figure: Figure, fate: Part, offers: Offers) -> Tab:
    place = room(next(each.room or "" for each in view.table.players if each.figure == figure))
    shot, draft = Shot(place.id, 900, figure, sheets=view.table.sheets), offers.draft

    def aim(tap: Tap) -> None:
        if hit := shot.hit(tap.x, tap.y):
            draft[figure] = tuple(map(str, hit.at))

    text = ""
    knock: tuple[Button, ...] = ()
    if figure in draft:
        x, y, z = map(float, draft[figure])
        pose = Pose(place_for(view.table, place, (x, y, z)), (x, y, z))
        shot = replace(shot, stand=pose.stand, aim=pose.aim)
        text = pointing_at(view.table, place, pose)
        ask = knock_warning(view.table)
        knock = (offers.button(tr("Knock"), Knock(figure, pose), ask, True),)
    pad = Pad(tr(place.title), offers.picture(shot), offers.deed(("aim", figure), aim))
    return Tab(pad.name, (Part(text=text, pad=pad, shape="room"), fate), buttons=knock)


def _answering(view: SpiritView, fate: Part, offers: Offers) -> Tab:
    card, *signs = offers.draft.get("answer", ("",))
    chosen = next((each for each in view.questions if each.card == card), None)

    def choose(question: Question) -> str:
        return offers.edit("answer", question.card, lambda now: [question.card])

    cards = tuple(
        offers.card(each.card, note=form_name(each.form), lit=each is chosen, on=choose(each))
        for each in view.questions
    )
    questions = Part(cards=cards, shape="questions")
    if not chosen:
        return Tab(tr("The séance"), (questions, fate))
    answer = "".join(signs)

    def key(sign: str) -> Button:
        """A sign that cannot follow what is there starts afresh."""
        return Button(
            answer_words(sign),
            offers.edit(
                "answer",
                f"{card} {sign}",
                lambda now: (
                    [*now, sign] if chosen.admits("".join(now[1:]) + sign) else [card, sign]
                ),
            ),
            picture=offers.decor(f"symbol-{sign}") if sign in SYMBOLS else "",
        )

    keys = Part(
        answer_words(answer) or form_name(chosen.form),
        buttons=tuple(key(sign) for sign in PLACES if chosen.admits(sign)),
        shape="keys",
    )
    ask = tr("Answer “{answer}”?", answer=answer_words(answer))
    buttons = (
        Button(tr("Erase"), offers.edit("answer", "erase", lambda now: now[:-1] or now)),
        offers.button(tr("Answer"), Answer(card, answer), ask, True),
    )
    return Tab(tr("The séance"), (questions, keys, fate), buttons=buttons * bool(answer))


def _steering(view: SpiritView, so_far: Spelling, offers: Offers) -> Screen | None:
    signs = strokes(Spelt(so_far.turn, so_far.final).answer(view.table))
    if so_far.given >= len(signs) or so_far.gliding:
        return None
    goal, (x, y) = signs[so_far.given], PLACES[signs[so_far.given - 1]] if so_far.given else REST

    def steer(tap: Tap) -> Steer:
        at = tap.x * WIDTH, tap.y * HEIGHT
        rests = tap.lifted and dist(at, PLACES[goal]) < _NEAR
        return Steer(*(PLACES[goal] if rests else at), rests)

    marks = tuple(
        Sign(
            across / WIDTH,
            down / HEIGHT,
            "" if sign in SYMBOLS else answer_words(sign),
            offers.decor(f"symbol-{sign}") if sign in SYMBOLS else "",
            sign == goal,
        )
        for sign, (across, down) in PLACES.items()
    )
    pad = Pad(
        tr("The Ouija board"),
        offers.decor("ouija-board"),
        offers.deed("steer", steer),
        offers.decor("planchette"),
        x / WIDTH,
        y / HEIGHT,
        marks,
    )
    return Screen(
        "".join(map(answer_words, signs[: so_far.given])) or tr("They are watching."),
        tr("Move the planchette, and lift your finger on the ringed sign."),
        (Tab("", (Part(pad=pad, shape="board"),)),),
        (offers.button(tr("Let it glide"), LetGlide()),),
        "steering",
    )
