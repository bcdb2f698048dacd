"""Running commands, and installing Debian's packages."""

import os
import shutil
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent

QT_LIBRARIES = (
    *("libegl1", "libgl1", "libdbus-1-3", "libfontconfig1", "libxkbcommon-x11-0"),
    *("libxcb-cursor0", "libxcb-icccm4", "libxcb-keysyms1", "libxcb-shape0", "libxcb-image0"),
    *("libxcb-render-util0", "libglib2.0-0", "fonts-dejavu-core"),
)
X_SERVER = ("xvfb", "openbox", "xdotool", "x11-xserver-utils", "x11-xkb-utils")
# Its italic lacks scripts that its upright has, as on many a player's computer.
TEST_FONTS = ("fonts-dejavu-extra",)


def run(*command: str | Path, env: dict[str, str] | None = None, echo: bool = True) -> None:
    if echo:
        print(
            "$",
            *(str(word).encode("ascii", "backslashreplace").decode() for word in command),
            flush=True,
        )
    if code := subprocess.run(command, cwd=ROOT, env=os.environ | (env or {})).returncode:
        sys.exit(code)


def missing_packages(wanted: Sequence[str]) -> list[str]:
    """Renamed packages count, through what they provide. Off Debian, nothing is missing."""
    if not (shutil.which("dpkg-query") and shutil.which("apt-get")):
        return []
    query = ["dpkg-query", "-W", "-f", "${db:Status-Abbrev} ${Package} ${Provides}\\n"]
    lines = (
        subprocess.run(query, capture_output=True, text=True).stdout.replace(",", " ").splitlines()
    )
    present = {word for line in lines if line.startswith("ii") for word in line.split()}
    return [package for package in wanted if package not in present]


def install_packages(*wanted: str) -> None:
    if not (missing := missing_packages(wanted)):
        return
    install = ["apt-get", "install", "-y", "--no-install-recommends", *missing]
    as_root: list[str] = []
    if sys.platform != "win32" and os.geteuid() != 0:
        as_root = ["sudo", "-n"]
        if (
            not shutil.which("sudo")
            or subprocess.run([*as_root, "true"], capture_output=True).returncode
        ):
            sys.exit(f"Run this first: sudo apt-get update && sudo {' '.join(install)}")
    run(*as_root, "apt-get", "update", "-qq")
    run(*as_root, *install, "-qq", env={"DEBIAN_FRONTEND": "noninteractive"})
