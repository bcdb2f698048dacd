"""Who gets which seat, and that no phone sees or does what is not its own."""

import json
import socket
import subprocess
import sys

import msgspec
import pytest
from msgspec.structs import replace

from manor_desktop.cli import main
from manor_desktop.phones import guard
from manor_desktop.phones.guests import GuestBook, Seats
from manor_desktop.rules import Seat, TakeSeat, ouija
from manor_desktop.selftest.phone import Client
from manor_desktop.ui.phones.doorbell import Doorbell
from manor_desktop.ui.phones.page import PhonesPage
from tests.games import domostwo_match, ouija_match, play, submit
from tests.ui import test_reveals
from tests.ui.eyes import shown
from tests.ui.test_secrecy import MOMENTS, at, dealt_afresh, seat


def with_phones(hands):
    hands.app.phones.use("127.0.0.1")
    hands.table.shut_overlays()
    return hands


def cards(screen):
    return [card for tab in screen.tabs for part in tab.parts for card in part.cards]


def labelled(screen, label):
    buttons = [*screen.buttons, *(button for card in cards(screen) for button in card.buttons)]
    return next(button.on for button in buttons if button.label == label)


@pytest.fixture
def hands(launch):
    return with_phones(launch(play(domostwo_match(4, "normal"), lambda view: view.gift_due)))


def all_sent(hands, name):
    client = Client(hands).join(name)
    screen = client.screen()
    _, pictures = hands.app.phones.desk.server._showings[client.cookie.partition("=")[2]]
    return msgspec.json.encode(screen), pictures


@pytest.mark.parametrize("moment", MOMENTS)
def test_dealing_the_secrets_afresh_changes_no_byte_for_an_investigator(launch, moment):
    match, sent = at(moment), []
    twin = dealt_afresh(match)
    if match.rules is ouija:
        # Ann's own questions are no secret from her.
        old, new = match._state, twin._state
        twin._state = replace(
            new, pairs=old.pairs[:1] + new.pairs[1:], passed=old.passed[:1] + new.passed[1:]
        )
    for each in (match, twin):
        hands = with_phones(seat(launch, each))
        sent.append((all_sent(hands, "Ann"), all_sent(hands, "Gus")))
    assert sent[0][0] == sent[1][0]
    assert sent[0][1] != sent[1][1], "the Ghost's phone shows the difference"


@pytest.mark.parametrize("make", [test_reveals.right_accusation, test_reveals.right_easel])
def test_a_phone_does_not_give_a_result_away_before_the_table(launch, make):
    (match, move), sent = make(), []
    for each in (dealt_afresh(match), match):
        hands = with_phones(seat(launch, each))
        client = Client(hands).join("Ann")
        submit(hands.app.running, move)
        sent.append(client.screen())
    assert sent[0] == sent[1]
    hands.table.shut_overlays()
    hands.table.shut_overlays()
    assert client.screen().title == "You win!"


def test_nor_while_the_curtain_holds_the_table_back(launch):
    match, move = test_reveals.right_accusation()
    hands = with_phones(launch(match, one_monitor=True))
    client = Client(hands).join("Ann")
    hands.app.monitors.set_curtain(True)
    submit(hands.app.running, move)
    assert (hands.table.overlays, client.screen().tabs[0].parts[0].title) == (
        [],
        "Look at the table",
    )


def test_the_code_alone_gives_no_seat_and_no_picture(hands):
    ghost, stranger = Client(hands).join("Gus"), Client(hands)
    secret = ghost.screen()
    stranger.claim("Gus")
    assert cards(stranger.screen()) == []
    assert ghost.ask(cards(secret)[-1].picture)[0].status == 200
    assert stranger.ask(cards(secret)[-1].picture)[0].status == 404
    stranger.tap(labelled(secret, "New hand"), secret.seen)
    assert hands.view().exchanges_left == 3
    assert "will see every secret" in shown(hands.table)
    hands.click(hands.table.findChild(Doorbell).no)
    assert (stranger.screen().notice, ghost.screen()) == ("The table said no.", secret)


def test_a_phone_that_asked_during_set_up_can_be_let_in_after_the_start(launch):
    hands = with_phones(launch())
    page = hands.app.set_up("domostwo")
    hands.pause()
    (client := Client(hands)).claim("Red")
    hands.click(page.start)
    hands.table.shut_overlays()
    assert cards(client.screen()) == []
    hands.click(hands.table.findChild(Doorbell).yes)
    assert cards(client.screen())


def test_a_token_acts_only_for_its_own_seat(launch):
    hands = with_phones(launch(play(domostwo_match(), lambda view: view.signs_ready)))
    ann, bea, gus = (Client(hands).join(name) for name in ("Ann", "Bea", "Gus"))
    before, screen = hands.view(), ann.screen()
    for other in (bea, gus):
        other.tap(labelled(screen, "Put the pawn here"), screen.seen)
        assert (hands.view(), "moved on" in other.screen().notice) == (before, True)
    in_hand = next(c for c in cards(gus.screen()) if c.key == hands.view(Seat.GHOST).hand[0])
    assert [ann.ask(url)[0].status for url in (in_hand.picture, in_hand.large)] == [404, 404]
    assert not any(card.point for card in cards(gus.screen()))
    ann.tap(labelled(screen, "Put the pawn here"), screen.seen)
    assert hands.view().boards[0].pawn != before.boards[0].pawn


def test_taking_the_ghosts_seat_is_announced_and_ends_the_last_token(hands):
    first = Client(hands).join("Gus")
    secret = first.screen()
    Client(hands).join("Gus")
    assert "now holds the secrets" in shown(hands.table)
    assert (cards(first.screen()), first.ask(cards(secret)[0].picture)[0].status) == ([], 404)
    first.tap(labelled(secret, "New hand"), secret.seen)
    assert hands.view().exchanges_left == 3
    first.claim("Ann")
    assert "has shown the secrets" in first.screen().notice


def test_a_retried_tap_counts_once(hands):
    ghost = Client(hands).join("Gus")
    screen = ghost.screen()
    pick = next(card for card in cards(screen) if card.on)
    for _ in range(2):
        ghost.tap(pick.on, screen.seen, serial="pick")
    assert [card.key for card in cards(ghost.screen()) if card.lit] == [pick.key]
    for serial in ("hand", "hand", "after a crash"):
        ghost.tap(labelled(screen, "New hand"), screen.seen, serial=serial)
    assert hands.view().exchanges_left == 2


@pytest.mark.parametrize("one_monitor", [False, True])
def test_a_dead_phones_seat_goes_on_at_the_table_until_it_is_back(launch, one_monitor):
    match = play(domostwo_match(), lambda view: view.boards[0].served and view.gift_due)
    hands = with_phones(launch(match, one_monitor))
    clients, page = [Client(hands).join(name) for name in ("Gus", "Ann")], hands.table.page

    def at_the_table():
        ghost = page.hand_over if one_monitor else hands.ghost
        return ghost.isVisible(), page.pawns["red"].isEnabled()

    assert at_the_table() == (False, False)
    for phone in hands.app.phones.desk.reception.phones.values():
        phone.heard -= 60
    hands.app.phones.desk.refresh()
    assert (at_the_table(), hands.ghost.veiled) == ((True, True), True)
    assert all(cards(client.screen()) for client in clients + clients)
    assert at_the_table() == (False, False)
    hands.app.open_phones()
    hands.click(hands.see(PhonesPage).take_back[1])
    assert (at_the_table(), cards(clients[1].screen())) == ((False, True), [])


def test_a_latecomer_takes_the_computers_seat_and_a_seat_given_away_loses_its_phone(hands):
    ann, late = Client(hands).join("ann"), Client(hands)
    late.claim("Zoe")
    assert "No seat is free" in late.screen().notice
    hands.app.running.decide(TakeSeat(1, "Cog", computer=True))
    assert cards(ann.screen()) == []
    assert late.join("Zoe").screen().title == "Monday · Zoe"


def test_a_resumed_game_has_its_phones_back_and_another_game_opens_no_socket(launch):
    hands = with_phones(launch(ouija_match()))
    client, path = Client(hands).join("Ann"), hands.app.running.saved.path
    screen = client.screen()
    assert launch(domostwo_match()).app.phones.desk is None
    client._hands = hands = launch()
    hands.app.open(path)
    assert client.screen() == screen
    hands.app.phones.desk.turn_off()
    with pytest.raises(ConnectionRefusedError):
        client.screen()
    (hands := launch()).app.open(path)
    assert hands.app.phones.desk is None


def test_between_games_a_phone_follows_its_name_but_never_into_the_secrets_unasked():
    def seats(game, *names):
        book.follow(Seats(game, "", "", names, ()))
        return {token: guest.seat for token, guest in book.guests.items()}

    book, first = GuestBook(game="1"), Seats("1", "", "", ("Gus", "Ann", "Bea"), ())
    for at_seat, token in enumerate("gab"):
        book.admit(token, at_seat, first)
    assert seats("2", "Gus", "Ann", "Bea") == {"g": 0, "a": 1, "b": 2}
    assert seats("", "Ann", "Bea", "Gus") == {"g": 2, "b": 1}
    assert seats("", "Ann", "Beatrice", "Gus") == {"g": 2, "b": 1}
    assert seats("3", "Gus", "Beatrice", "Ann") == {"b": 1}


@pytest.mark.parametrize(
    ("path", "body", "headers", "status"),
    [
        ("", None, {"Host": "evil.test"}, 403),
        ("tap", b"{}", {"Origin": "http://evil.test"}, 403),
        ("tap", b"{}", {"Origin": "null"}, 403),
        ("events", None, {"Cookie": ""}, 403),
        ("tap", b"{}", {"Cookie": "seat=" + "0" * 32}, 403),
        ("tap", b" " * 2000, {}, 413),
        ("tap", b"[" * 1000, {}, 400),
        ("tap", b"\xff", {}, 400),
        ("tap", b'{"on":"a","serial":"1","seen":0,"x":1e999}', {}, 400),
        ("tap", b'{"type":"exchange"}', {}, 400),
        ("types.js", None, {}, 404),
        ("pictures/..%2F..%2Fsettings.json", None, {}, 404),
        ("../wrong/", None, {}, 404),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_bad_request_is_refused_and_harms_nothing(hands, path, body, headers, status):
    client = Client(hands).join("Gus")
    before = client.screen()
    response, _ = client.ask(path, body, **headers)
    assert response.status == status
    assert response.headers["Content-Security-Policy"].startswith("default-src 'none'")
    assert client.screen() == before


def test_floods_and_too_many_connections_are_refused(hands, monkeypatch):
    client = Client(hands).join("Gus")
    before = client.screen()
    address, port = client.host.split(":")
    links = [
        socket.create_connection((address, int(port)), 5) for _ in range(guard.MOST_FROM_ONE + 9)
    ]
    assert links[-1].recv(1) == b""
    for link in links:
        link.close()
    hands.pause(100)
    with monkeypatch.context() as stopped:
        now = guard.time.monotonic()
        stopped.setattr(guard, "time", type("Clock", (), {"monotonic": lambda: now}))
        body = json.dumps({"on": "x", "serial": "1", "seen": 0}).encode()
        statuses = [client.ask("tap", body)[0].status for _ in range(130)]
    assert (statuses[0], statuses[-1]) == (204, 429)
    assert replace(client.screen(), notice="") == before


@pytest.mark.parametrize("address", ["0.0.0.0", "8.8.8.8", "localhost", "192.168.254.253", "::"])
def test_only_a_private_address_of_this_computer_is_taken(address, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["--phones", address])
    assert "not a private address of this computer" in capsys.readouterr().err


def test_with_phones_off_nothing_of_the_server_is_imported(tmp_path):
    script = """
import sys, pathlib
from manor_desktop.ui.launch import start_qt
from manor_desktop.ui.app import App
qt, app = start_qt(), App(pathlib.Path(sys.argv[1]))
app.set_up("ouija")
app.table.page.start.click()
print(bool(app.running), [name for name in sys.modules if "phones" in name or "aiohttp" in name])
app.quit()
"""
    said = subprocess.check_output([sys.executable, "-c", script, tmp_path], text=True)
    assert said.strip() == "True []"


def test_a_phone_that_saw_a_games_secrets_is_remembered_while_another_game_is_played(tmp_path):
    first, second = (Seats(game, "", "", ("Gus", "Ann"), ()) for game in "12")
    book = GuestBook(game="1")
    book.admit("seer", 0, first)
    book.dismiss(0)
    book.follow(second)
    assert book.haunted == set()
    book.write(tmp_path / "phones.json")
    book = GuestBook.read(tmp_path / "phones.json")
    book.follow(first)
    assert book.haunted == {"seer"}
