"""A phone's last screen."""

from manor_desktop.phones.offers import Offers
from manor_desktop.phones.screen import Card, Part, Screen, Tab
from manor_desktop.rules import Verdict
from manor_desktop.words import tr
from manor_desktop.words.common import outcome


def last_screen(
    verdict: Verdict | None, when: str, secrets: tuple[Part, ...], offers: Offers
) -> Screen:
    won = verdict is Verdict.WON
    title, sky = outcome(won), "dawn" if won else "storm"
    name = tr("Dawn over the manor") if won else tr("A storm over the manor")
    picture = Part(cards=(Card(sky, name, offers.decor(sky), offers.decor(sky)),), shape="sky")
    status = tr("{when}. The whole story is on the table's screen.", when=when)
    return Screen(title, status, (Tab("", (picture, *secrets)),), moment="over")
