"""`--self-test`: both games played to their ends through the real widgets."""

import sys
import tempfile
import traceback
from pathlib import Path

from manor_desktop.rules import Refusal
from manor_desktop.selftest.alone import import_photo, play_alone, solve_a_case
from manor_desktop.selftest.domostwo import play_domostwo
from manor_desktop.selftest.hands import Hands, expect
from manor_desktop.selftest.ouija import play_ouija
from manor_desktop.selftest.phone import seat_a_phone
from manor_desktop.ui.app import App
from manor_desktop.ui.launch import start_qt
from manor_desktop.ui.widgets.pictures import decode, decor


def self_test(screenshots: Path | None) -> int:
    if screenshots:
        try:
            screenshots.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise Refusal(
                "--screenshots: {path}: {reason}", path=screenshots, reason=error.strerror
            ) from error
    start_qt()
    faults: list[BaseException] = []
    # Qt swallows an error that a slot raises; this is the only place where it shows.
    sys.excepthook = lambda kind, error, trace: faults.append(error)
    with tempfile.TemporaryDirectory() as scratch:
        app = App(Path(scratch))
        app.settings.reduced_motion = True
        try:
            # A picture that cannot be read shows blank, which no later step would notice.
            expect(not decode(decor("home")).isNull(), "Qt's plugin for WebP")
            for name, play in (
                ("domostwo", play_domostwo),
                ("ouija", play_ouija),
                ("domostwo", play_alone),
                ("domostwo", solve_a_case),
                ("domostwo", import_photo),
                ("ouija", seat_a_phone),
            ):
                play(Hands(app, screenshots, name))
        except Exception as error:
            faults.append(error)
        app.quit()
    report = "".join(line for fault in faults for line in traceback.format_exception(fault))
    report += "self-test failed" if faults else "self-test passed"
    print(report)
    if screenshots:
        # A build without a console has no other way to say what went wrong.
        (screenshots / "self-test.txt").write_text(report + "\n", encoding="utf-8")
    return int(bool(faults))
