"""Gathers the licences of all that a frozen build carries."""

import json
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path

from system import ROOT

_QT = """Qt and PySide6 {version} are used under the GNU Lesser General Public License, version 3,
which follows with the General Public License that it extends. They are unmodified shared libraries
in this program's folder, and you may replace them. Their source code is at https://download.qt.io,
and the notices of the third-party code within Qt at https://doc.qt.io/qt-6/licenses-used-in-qt.html.
"""
Notice = tuple[str, str]


def _text(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace")


def _qt() -> Notice:
    # The wheels carry no licence text.
    texts = Path(str(metadata.distribution("spdx").locate_file("spdx/data")))
    preface = _QT.format(version=metadata.version("PySide6-Essentials"))
    return "Qt and PySide6", "\n".join(
        (preface, _text(texts / "LGPL-3.0.txt"), _text(texts / "GPL-3.0.txt"))
    )


def _python() -> Notice:
    folders = (sysconfig.get_path("stdlib"), sys.base_prefix)
    found = (path for folder in folders for path in sorted(Path(folder).glob("LICENSE*.txt")))
    return f"Python {sys.version.split()[0]}", _text(next(found))


def _packages(modules: Iterable[str]) -> Iterator[Notice]:
    owners = metadata.packages_distributions()
    names = {name for module in modules for name in owners.get(module.partition(".")[0], ())}
    for name in sorted(names | {"pyinstaller", "cffi"}):
        if name.lower().startswith(("pyside6", "shiboken6", "manor")):
            continue
        package = metadata.distribution(name)
        files = [
            f
            for f in package.files or ()
            if ".dist-info" in f.parts[0] and f.name.upper().startswith(("LICEN", "COPYING"))
        ]
        text = "\n".join(_text(Path(str(file.locate()))) for file in files)
        yield (
            f"{name} {package.version}",
            text
            or f"Licence: {package.metadata['License-Expression'] or package.metadata['License']}",
        )


def _system_libraries(binaries: Iterable[Path]) -> Iterator[Notice]:
    """Those that came from Debian or from conda-forge."""
    names = {path.name for path in binaries if "site-packages" not in path.parts}
    if shutil.which("dpkg-query"):
        found = subprocess.run(
            ["dpkg-query", "-S", *(f"*/{name}" for name in names)], capture_output=True, text=True
        )
        for package in sorted({line.partition(":")[0] for line in found.stdout.splitlines()}):
            if (notice := Path("/usr/share/doc", package, "copyright")).exists():
                yield package, _text(notice)
    for record in sorted(Path(sys.base_prefix).glob("conda-meta/*.json")):
        package = json.loads(_text(record))
        if names & {Path(file).name for file in package["files"]}:
            texts = Path(package["extracted_package_dir"], "info", "licenses").rglob("*.[tT]xt")
            others = Path(package["extracted_package_dir"], "info", "licenses").glob(
                "[LC][IO][CP]*[A-Z]"
            )
            yield (
                package["name"],
                "\n".join((package["license"], *map(_text, sorted({*texts, *others})))),
            )


def gather(modules: Iterable[str], binaries: Iterable[Path]) -> str:
    notices = [
        ("Manor Desktop", _text(ROOT / "LICENSE")),
        _qt(),
        _python(),
        *_packages(modules),
        *_system_libraries(binaries),
    ]
    return "\n\n".join(f"===== {title} =====\n\n{text}" for title, text in notices)
