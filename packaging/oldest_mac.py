"""Fail if the manual or the bundle claims an older macOS than any pinned binary declares."""

import re
import sys
import tempfile
import tomllib
import zipfile
from collections.abc import Iterator
from pathlib import Path

from macholib import mach_o
from macholib.MachO import MachO

from bundle import BUILD, INFO_PLIST
from system import ROOT, run

Version = tuple[int, int]
_MACH_O = (b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe")


def declared(binary: Path) -> Iterator[Version]:
    """For each processor that it holds."""
    for header in MachO(str(binary), allow_unknown_load_commands=True).headers:
        for command, fields, _ in header.commands:
            if command.cmd in (mach_o.LC_BUILD_VERSION, mach_o.LC_VERSION_MIN_MACOSX):
                packed = fields.minos if command.cmd == mach_o.LC_BUILD_VERSION else fields.version
                yield int(packed) >> 16, int(packed) >> 8 & 0xFF


def needs(wheel: Path) -> Iterator[tuple[Version, str]]:
    with zipfile.ZipFile(wheel) as archive, tempfile.TemporaryDirectory() as scratch:
        for member in archive.infolist():
            with archive.open(member) as file:
                is_binary = file.read(4) in _MACH_O
            # A static library is never bundled.
            if is_binary and not member.filename.endswith(".a"):
                for version in declared(Path(archive.extract(member, scratch))):
                    yield version, f"{wheel.name}: {member.filename}"


def claims() -> Iterator[tuple[Version, str]]:
    major, minor = str(INFO_PLIST["LSMinimumSystemVersion"]).split(".")
    yield (int(major), int(minor)), "the bundle"
    for page in (ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))):
        for major, minor in re.findall(r"macOS (\d+)(?:\.(\d+))?", page.read_text("utf-8")):
            yield (int(major), int(minor or 0)), page.name


def check(wheels: list[Path]) -> None:
    found = [need for wheel in wheels for need in needs(wheel)]
    oldest, binary = max(found)
    print(f"{len(found)} binaries; the newest need is macOS {oldest[0]}.{oldest[1]}: {binary}")
    if wrong := sorted({where for version, where in claims() if version < oldest}):
        sys.exit(f"An older macOS is claimed by: {', '.join(wrong)}")


def main() -> None:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    BUILD.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(dir=BUILD) as folder:
        for processor in ("arm64", "x86_64"):
            # As the newest Mac would choose them, since a wheel's name may understate its need.
            target = ["--platform", f"macosx_26_0_{processor}", "--python-version", "3.11"]
            options = ["-q", "--only-binary=:all:", "-c", "constraints.txt", "-d", folder]
            wanted = [*project["dependencies"], "pyinstaller"]
            run(sys.executable, "-m", "pip", "download", *target, *options, *wanted)
        check(sorted(Path(folder).glob("*.whl")))


if __name__ == "__main__":
    main()
