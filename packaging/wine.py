"""A Windows Python under Wine, made from conda-forge's and PyPI's Windows packages."""

import hashlib
import os
import re
import shutil
import subprocess
import sys
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from bundle import BUILD
from system import ROOT, install_packages, run

HOME = BUILD / "wine"
PYTHON = HOME / "python"
PREFIX = HOME / "prefix"
# pip judges markers by the machine it runs on, so what Windows alone needs is named here.
_EXTRAS = ("pyinstaller", "spdx", "pefile", "pywin32-ctypes")


def windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


def wine(*command: str | Path) -> None:
    """Its output goes through a pipe: straight into a file, a frozen program fails to start."""
    print("$ wine", *command, flush=True)
    with subprocess.Popen(
        ["wine", *command],
        cwd=ROOT,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    ) as process:
        print(process.communicate(timeout=1800)[0].decode(errors="replace"), end="", flush=True)
    if process.returncode:
        sys.exit(process.returncode)


def _fetch(name: str, *packages: str) -> Path:
    if not shutil.which("micromamba"):
        sys.exit(
            "Install micromamba first (https://mamba.readthedocs.io): it fetches Python for "
            "Windows."
        )
    run(
        "micromamba",
        "create",
        "-qy",
        "-p",
        HOME / name,
        "--platform",
        "win-64",
        "--override-channels",
        "-c",
        "conda-forge",
        *packages,
    )
    return HOME / name


def _lend_icu() -> None:
    """Qt needs Windows' own ICU, which Wine lacks. This stand-in is never shipped."""
    libraries = _fetch("icu", "--no-deps", "icu") / "Library" / "bin"
    system = PREFIX / "drive_c" / "windows" / "system32"
    version = next(path.stem.removeprefix("icuuc") for path in libraries.glob("icuuc[0-9]*.dll"))
    imports = subprocess.check_output(
        ["objdump", "-p", PYTHON / "Lib/site-packages/PySide6/Qt6Core.dll"], text=True
    )
    names = sorted(set(re.findall(r"\b(?:ucnv|UCNV)_\w+", imports)))
    forwards = "".join(f"{name} = icuuc{version}.{name}_{version}\n" for name in names)
    (HOME / "icuuc.def").write_text(f"LIBRARY icuuc.dll\nEXPORTS\n{forwards}")
    run(
        "x86_64-w64-mingw32-ld",
        "--shared",
        "-e",
        "0",
        "-o",
        system / "icuuc.dll",
        HOME / "icuuc.def",
    )
    for library in (f"icuuc{version}.dll", f"icudt{version}.dll"):
        shutil.copy(libraries / library, system)
    # Qt stumbles over Wine's colour profile.
    for profile in system.glob("spool/drivers/color/*.icm"):
        profile.unlink()


def _prepare() -> None:
    needs = [
        *tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"],
        *_EXTRAS,
    ]
    done = (
        HOME
        / hashlib.sha256(repr(needs).encode() + (ROOT / "constraints.txt").read_bytes()).hexdigest()
    )
    if done.exists():
        return
    shutil.rmtree(HOME, ignore_errors=True)
    HOME.mkdir(parents=True)
    # PyInstaller hangs under Wine 8 on later Pythons.
    _fetch(PYTHON.name, "python=3.11")
    for leftover in ("lib", "bin"):
        shutil.rmtree(PYTHON / leftover, ignore_errors=True)
    target = [
        "--platform",
        "win_amd64",
        "--python-version",
        "3.11",
        "--only-binary=:all:",
        "--no-compile",
    ]
    run(
        sys.executable,
        "-m",
        "pip",
        "install",
        "-q",
        *target,
        "--target",
        PYTHON / "Lib/site-packages",
        "-c",
        "constraints.txt",
        *needs,
    )
    wine("wineboot", "-i")
    wine("winecfg", "-v", "win10")
    _lend_icu()
    done.touch()


@contextmanager
def windows() -> Iterator[None]:
    """Wine, ready, on an X server of its own."""
    install_packages(
        "wine", "wine64", "fonts-wine", "nsis", "binutils", "binutils-mingw-w64-x86-64", "xvfb"
    )
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1920x1080x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        assert server.stdout is not None
        os.environ.pop("QT_QPA_PLATFORM", None)
        os.environ.update(
            DISPLAY=f":{int(server.stdout.readline())}",
            LC_ALL="C.UTF-8",
            WINEPREFIX=str(PREFIX),
            WINEARCH="win64",
            WINEDEBUG="-all",
            WINEDLLOVERRIDES="mscoree,mshtml=;winemenubuilder.exe,winedbg.exe=d",
        )
        try:
            _prepare()
            yield
        finally:
            subprocess.run(["wineserver", "-k"])
            server.terminate()
