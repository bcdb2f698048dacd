"""The Windows installer, natively or through Wine. It is installed, tested and uninstalled."""

import os
import shutil
import sys
import time
from collections.abc import Callable
from pathlib import Path

from PIL import Image

import wine
from bundle import BUILD, DIST, VERSION, freezing, icon, self_test
from system import ROOT, run

WORK = BUILD / "windows"
INSTALLER = DIST / f"ManorDesktop-{VERSION}-Setup.exe"
_NATIVE_CHECKS = ("-m", "tests.end_to_end.on_windows")
LARGEST = 100_000_000


def native_makensis() -> str:
    def find() -> str | None:
        folders = (
            Path(os.environ.get(name, ""), "NSIS") for name in ("ProgramFiles(x86)", "ProgramFiles")
        )
        return shutil.which(
            "makensis", path=os.pathsep.join((os.environ["PATH"], *map(str, folders)))
        )

    if not find():
        if shutil.which("choco"):
            run("choco", "install", "-y", "nsis")
        else:
            run("winget", "install", "-e", "--id", "NSIS.NSIS", "--accept-source-agreements")
    return find() or sys.exit("NSIS could not be installed.")


def pack(makensis: str, *defines: str) -> None:
    with Image.open(ROOT / "resources" / "decor" / "home.webp") as home:
        tower = (home.width * 0.62, 0, home.width * 0.62 + home.height * 164 / 314, home.height)
        home.convert("RGB").resize((328, 628), box=tower).save(WORK / "banner.bmp")
    DIST.mkdir(exist_ok=True)
    facts = {
        "SOURCE": WORK / "dist" / "ManorDesktop",
        "ICON": icon(WORK / "icon.ico"),
        "BANNER": WORK / "banner.bmp",
        "OUT": INSTALLER,
        "VERSION": VERSION,
    }
    run(
        makensis,
        "-V2",
        *defines,
        *(f"-D{name}={value}" for name, value in facts.items()),
        "packaging/windows/setup.nsi",
    )
    if (size := INSTALLER.stat().st_size) > LARGEST:
        sys.exit(f"The installer is {size / 1e6:.0f} MB, over the limit of {LARGEST / 1e6:.0f} MB.")


def try_out(launch: Callable[..., None], spell: Callable[[Path], str]) -> None:
    """In an awkward folder, and over an earlier install that left a file of its own."""
    folder = WORK / "Zażółć gęślą" / "Manor Desktop"
    # NSIS reads the rest of the line as the folder, and takes no quotes round it.
    install = (INSTALLER, "/S", *f"/D={spell(folder)}".split(" "))
    launch(*install)
    (obsolete := folder / "_internal" / "obsolete.dll").touch()
    launch(*install)
    if obsolete.exists():
        sys.exit("Installing over an earlier version left its files behind.")
    self_test(
        "windows",
        lambda pictures: launch(
            folder / "ManorDesktop.exe", "--self-test", "--screenshots", spell(pictures)
        ),
    )
    launch(folder / "Uninstall.exe", "/S")
    # The uninstaller carries on in a copy of itself.
    for _ in range(60):
        if not folder.exists():
            return
        time.sleep(1)
    sys.exit(f"Uninstalling left {folder} behind.")


def main() -> None:
    try:
        if os.name == "nt":
            run(sys.executable, *_NATIVE_CHECKS)
            run(sys.executable, *freezing("windows"))
            pack(native_makensis())
            try_out(run, str)
        else:
            with wine.windows():
                os.environ["WINEPATH"] = ";".join(
                    map(wine.windows_path, (wine.PYTHON, wine.PYTHON / "Library/bin"))
                )
                wine.wine(wine.PYTHON / "python.exe", *_NATIVE_CHECKS)
                wine.wine(wine.PYTHON / "python.exe", *freezing("windows"))
                # The installed copy must find nothing of the build's Python.
                del os.environ["WINEPATH"]
                # Wine without its 32-bit half runs only a 64-bit installer.
                pack("makensis", "-DTARGET=amd64-unicode")
                try_out(wine.wine, wine.windows_path)
    except BaseException:
        INSTALLER.unlink(missing_ok=True)
        raise
    print(f"{INSTALLER} ({INSTALLER.stat().st_size / 1e6:.0f} MB)")


if __name__ == "__main__":
    main()
