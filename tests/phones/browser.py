"""Phones in Chromium, played by touch. The app's own thread keeps running meanwhile."""

import os
import shutil
from concurrent.futures import ThreadPoolExecutor
from functools import wraps
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

FLAGS = [
    *("--disable-background-networking", "--disable-component-update", "--disable-sync"),
    *("--no-first-run", "--disable-quic", "--no-proxy-server"),
]
UPRIGHT, SIDEWAYS = {"width": 360, "height": 660}, {"width": 740, "height": 340}


class Chromium:
    """Playwright has a thread of its own."""

    def __init__(self, program=None):
        self._program = program or shutil.which("chromium")

    def __enter__(self):
        self.thread = ThreadPoolExecutor(1)
        self._playwright = self.thread.submit(lambda: sync_playwright().start()).result()
        self.browser = self.thread.submit(
            self._playwright.chromium.launch, executable_path=self._program, args=FLAGS
        ).result()
        return self

    def __exit__(self, *fault):
        self.thread.submit(self.browser.close).result()
        self.thread.submit(self._playwright.stop).result()
        self.thread.shutdown()


def in_browser(method):
    @wraps(method)
    def run(self, *arguments, **named):
        future = self._chromium.thread.submit(method, self, *arguments, **named)
        self.hands.until(future.done, method.__name__)
        return future.result()

    return run


class Handset:
    """`faults` are its script errors, breaches of the security policy and missing files."""

    def __init__(self, chromium, hands, sideways=False):
        self._chromium, self.hands, self.faults, self.loaded = chromium, hands, [], []
        self._sideways = sideways
        self._open(f"http://{hands.app.phones.desk.server.short_address}")

    @in_browser
    def _open(self, url):
        self._context = self._chromium.browser.new_context(
            viewport=SIDEWAYS if self._sideways else UPRIGHT,
            has_touch=True,
            is_mobile=True,
            device_scale_factor=2 if "SCREENSHOTS" in os.environ else 1,
        )
        page = self.page = self._context.new_page()
        page.set_default_timeout(8_000)
        page.on("pageerror", lambda error: self.faults.append(str(error)))
        page.on("console", lambda said: "Policy" in said.text and self.faults.append(said.text))
        page.on("response", lambda r: self.loaded.append(int(r.headers.get("content-length", 0))))
        self._touch = self._context.new_cdp_session(page)
        page.goto(url)

    @in_browser
    def close(self):
        self._context.close()

    @in_browser
    def do(self, action):
        return action(self.page)

    def join(self, seat):
        """By its button, or by typing a name."""
        self.see("Who are you?")
        if self.do(lambda page: page.get_by_role("button", name=seat).count()):
            self.press(seat, exact=False)
        else:
            self.do(lambda page: page.get_by_label("Your name").fill(seat))
            self.press("Join")
        self.see("Ask the table")
        self.look("waiting")
        self.hands.table.look.clicks.forget()
        self.hands.click(self.hands.table.floating[-1].yes)
        self.do(lambda page: expect(page.get_by_text("Ask the table")).to_have_count(0))
        return self

    @in_browser
    def see(self, words):
        self.page.get_by_text(words).first.wait_for()

    def _layer(self):
        dialogs = self.page.locator("dialog[open]")
        return dialogs.last if dialogs.count() else self.page

    @in_browser
    def press(self, label, exact=True):
        self._layer().get_by_role("button", name=label, exact=exact).first.tap()

    def confirm(self, label):
        self.press(label)
        self.look("question")
        self.press(label)

    @in_browser
    def card(self, key, within="main"):
        self.page.locator(f'{within} [data-card="{key}"] .face').first.tap(
            position={"x": 12, "y": 40}
        )

    @in_browser
    def fingers(self, selector, *steps, wait=0):
        """Each step is where the fingers are, in shares of that element."""
        box = self.page.locator(selector).first.bounding_box()
        for index, step in enumerate(steps):
            points = [
                {"x": box["x"] + x * box["width"], "y": box["y"] + y * box["height"], "id": finger}
                for finger, (x, y) in enumerate(step)
            ]
            kind = "touchMove" if index else "touchStart"
            self._touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
            self.page.wait_for_timeout(wait or 40)
        self._touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    def lift_veil(self):
        self.see("Hold to lift the veil")
        self.look("veil")
        self.fingers(".hold", [(0.5, 0.5)], wait=900)
        self.see("Draw the veil")

    @in_browser
    def look(self, step):
        """Nothing may be wider than the phone. SCREENSHOTS=DIR keeps the first of each step."""
        page = self.page
        spills = "e => e.scrollWidth > e.clientWidth + 1"
        if any(page.locator(name).evaluate(spills) for name in ("html", "main")):
            self.faults.append(f"{step} is too wide")
        if folder := os.environ.get("SCREENSHOTS"):
            path = Path(folder, f"phone-{step}{'-sideways' * self._sideways}.png")
            if not path.exists():
                page.wait_for_timeout(2500 if "room" in step or "clue" in step else 500)
                page.screenshot(path=path)
