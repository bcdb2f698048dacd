"""Away from loopback, where a browser allows less; and in WebKit, the engine of iPhones."""

import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from glob import glob
from random import Random

import pytest
from selenium import webdriver
from selenium.common import WebDriverException
from selenium.webdriver.support.wait import WebDriverWait

from manor_desktop.rules import Seat, Verdict, ouija
from manor_desktop.ui.phones.doorbell import Doorbell
from tests.end_to_end.desk import x_server
from tests.games import move, ouija_match, submit


def test_a_phone_across_a_network_is_back_after_a_reload_a_cut_link_and_a_killed_app(needs):
    needs("chromium", "ip", "unshare", "nsenter")
    command = ["unshare", "-rn", sys.executable, "-m", "tests.phones.own_network"]
    done = subprocess.run(command, capture_output=True, text=True, timeout=200)
    assert done.returncode == 0, done.stderr
    assert list(json.loads(done.stdout)) == ["reload", "cut link", "closed", "killed"]


@pytest.mark.filterwarnings("ignore:setting remote_server_addr:DeprecationWarning")
def test_a_short_game_in_webkit(launch, needs, monkeypatch):
    needs("WebKitWebDriver", "Xvfb")
    monkeypatch.setenv("SE_OFFLINE", "true")
    hands = launch(ouija_match(2))
    hands.app.phones.use("127.0.0.1")
    hands.table.shut_overlays()
    options = webdriver.WebKitGTKOptions()
    (options.binary_location,) = glob("/usr/lib/*/webkit2gtk-4.1/MiniBrowser")  # noqa: PTH207
    options.add_argument("--automation")

    def aside(work, *arguments):
        hands.until((future := thread.submit(work, *arguments)).done, "WebKit")
        return future.result()

    def click(path):
        def attempt(driver):
            element = driver.find_elements("xpath", path)[-1]
            return element.is_enabled() and (element.click() or True)

        patient = WebDriverWait(driver, 20, 0.1, (WebDriverException, IndexError))
        aside(patient.until, attempt)

    def press(label, confirm=False):
        click(f"//button[.='{label}']")
        if confirm:
            click(f"//dialog[@class='question']//button[.='{label}']")

    def reach(phase):
        hands.until(lambda: hands.view().phase is phase or hands.view().ghost_to_act, phase)
        while hands.view().ghost_to_act:
            submit(hands.app.running, move(hands.app.running.saved.match, Random(1)))
        hands.table.shut_overlays()

    with x_server(1) as env, ThreadPoolExecutor(1) as thread:
        service = webdriver.WebKitGTKService("/usr/bin/WebKitWebDriver", env=env)
        with webdriver.WebKitGTK(options=options, service=service) as driver:
            driver.set_window_size(480, 760)
            aside(driver.get, f"http://{hands.app.phones.desk.server.short_address}")
            press("Ann")
            hands.click(hands.table.findChild(Doorbell).yes)
            press("The Medium", confirm=True)
            click("//*[@data-card='attic']/button")
            press("Put the figure here")
            press("Summon the Spirit", confirm=True)
            reach(ouija.Phase.SEANCE)
            press("Send this one", confirm=True)
            reach(ouija.Phase.HYPOTHESIS)
            for card in set(hands.view(Seat.GHOST).secrets.solution) - set(hands.view().rows[0]):
                click(f"//section[@class='words']//*[@data-card='{card}']/button")
                press("Put it on the easel")
                hands.until(lambda card=card: card in hands.view().rows[0], "the swap")
                hands.pause(200)
            press("Ask the Spirit", confirm=True)
            hands.until(lambda: hands.view().verdict, "the verdict")
    assert hands.view().verdict is Verdict.WON
