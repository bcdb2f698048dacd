"""The disk image for this Mac's processor. docs/development.md lists the signing variables."""

import os
import platform
import shutil
import sys
import time
from pathlib import Path

from bundle import BUILD, DIST, NAME, VERSION, freezing, self_test
from system import run

_NOTARY = {"--apple-id": "APPLE_ID", "--team-id": "APPLE_TEAM_ID", "--password": "APPLE_PASSWORD"}


def _make_image(volume: Path, image: Path) -> None:
    """hdiutil fails at times with “Resource busy”, while the system looks the new files over."""
    options = "-ov", "-format", "UDZO", "-volname", NAME, "-srcfolder"
    for pause in (5, 15, 45, 0):
        try:
            run("hdiutil", "create", *options, volume, image)
            return
        except SystemExit:
            if not pause:
                raise
            time.sleep(pause)


def main() -> None:
    if platform.system() != "Darwin":
        sys.exit("The macOS build needs a Mac: PyInstaller cannot cross-build.")
    run(sys.executable, *freezing("macos"))
    volume = BUILD / "macos" / "volume"
    shutil.rmtree(volume, ignore_errors=True)
    app = volume / f"{NAME}.app"
    # Unlike a plain copy, ditto keeps the symbolic links that the signature covers.
    run("ditto", BUILD / "macos" / "dist" / app.name, app)
    (volume / "Applications").symlink_to("/Applications")
    run("codesign", "--verify", "--deep", "--strict", app)
    program = app / "Contents" / "MacOS" / "ManorDesktop"
    self_test("macos", lambda pictures: run(program, "--self-test", "--screenshots", pictures))
    DIST.mkdir(exist_ok=True)
    processor = "AppleSilicon" if platform.machine() == "arm64" else "Intel"
    image = DIST / f"ManorDesktop-{VERSION}-{processor}.dmg"
    _make_image(volume, image)
    if identity := os.environ.get("MACOS_SIGNING_IDENTITY"):
        run("codesign", "--timestamp", "--sign", identity, image)
        if all(map(os.environ.get, _NOTARY.values())):
            login = [word for flag, name in _NOTARY.items() for word in (flag, os.environ[name])]
            run("xcrun", "notarytool", "submit", image, "--wait", *login, echo=False)
            run("xcrun", "stapler", "staple", image)


if __name__ == "__main__":
    main()
