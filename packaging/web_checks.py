"""Installs the browsers for the phones' tests, and lints and type-checks the phones' page."""

import os
import shutil
import sys

from system import ROOT, install_packages, run

PAGE = ROOT / "manor_desktop" / "phones" / "page"
TOOLS = ROOT / "build" / "web"
_PINS = ("typescript@7.1.2", "@biomejs/biome@2.6.11")
_PACKAGES = ("chromium", "webkit2gtk-driver", "iproute2", "util-linux")
_STRICTLY = ("--allowJs", "--checkJs", "--noEmit", "--strict", "--target", "es2022")


def _skip(what: str, reason: object) -> None:
    if "CI" in os.environ:
        sys.exit(f"{what} cannot be skipped in CI. {reason}")
    print(f"Skipping {what}. {reason}", flush=True)


def check_page() -> None:
    try:
        install_packages(*_PACKAGES, *(() if shutil.which("npm") else ("npm",)))
    except SystemExit as reason:
        _skip("the tests whose browser is missing", reason)
    if not (npm := shutil.which("npm")):
        _skip("the checks of the phones' page", "npm is not installed.")
        return
    if not (done := TOOLS / " ".join(_PINS).replace("/", "-")).exists():
        run(npm, "install", "--silent", "--no-audit", "--no-fund", "--prefix", TOOLS, *_PINS)
        done.touch()
    programs = TOOLS / "node_modules" / ".bin"
    # That rule objects to any two rules for buttons, even if they set different things.
    lint = "lint", "--error-on-warnings", "--skip=style/noDescendingSpecificity"
    run(programs / "biome", *lint, PAGE)
    run(programs / "tsc", *_STRICTLY, *sorted(PAGE.glob("*.js")))
