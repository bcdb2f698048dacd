"""Gathers the licences of all that a frozen build carries."""

import json
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator, Sequence
from importlib import metadata
from pathlib import Path

from system import ROOT

_QT = """Qt and PySide6 {version} are used under the GNU Lesser General Public License, version 3,
which follows with the General Public License that it extends. They are unmodified shared libraries
in this program's folder, and you may replace them. Their source code is at https://download.qt.io,
and the notices of the third-party code within Qt at https://doc.qt.io/qt-6/licenses-used-in-qt.html.
"""
_WHOLE = """Manor Desktop's own code is under the MIT licence. This build also holds x265, which is
under the GNU General Public License, version 2 or later, and libraries under version 3 of the
Lesser one. So the build as a whole is passed on under the GNU General Public License, version 3.
Its source code is published with it, and each library's is at the address in its notice.
"""
# The start of a library's file name, its title, what to say, and the standard texts that follow.
_WITHIN_WHEELS: tuple[tuple[str, str, str, tuple[str, ...]], ...] = (
    (
        r"libx265",
        "x265",
        "Copyright MulticoreWare, Inc. GNU General Public License, version 2 or later. "
        "The notice of pillow_heif gives its version and source.",
        ("GPL-2.0",),
    ),
    (
        r"lib(heif|de265)",
        "libheif and libde265",
        "Copyright struktur AG and Dirk Farin. GNU Lesser General Public License, version 3, "
        "printed under Qt. The notice of pillow_heif gives their versions and source.",
        (),
    ),
    (
        r"lib(gcc_s_seh|stdc\+\+-6)",
        "libgcc and libstdc++",
        "Copyright the Free Software Foundation. GNU General Public License, version 3, printed "
        "under Qt, with the GCC Runtime Library Exception 3.1 "
        "(https://www.gnu.org/licenses/gcc-exception-3.1.html). Source: https://gcc.gnu.org.",
        (),
    ),
    (
        r"libwinpthread",
        "libwinpthread",
        "Copyright 2011 the mingw-w64 project, under the MIT licence. Parts are copyright 2010 "
        "Lockless Inc., under the BSD licence. Source: https://www.mingw-w64.org.",
        ("MIT", "BSD-3-Clause"),
    ),
    (
        r"libicu",
        "ICU",
        "Copyright Unicode, Inc., IBM and others. Its terms, with those of its data, are at "
        "https://www.unicode.org/license.txt, and include the following.",
        ("ICU",),
    ),
    (
        r"(vcruntime|msvcp|concrt)\d",
        "Microsoft Visual C++ runtime",
        "Copyright Microsoft Corporation. These are among Visual Studio's distributable files.",
        (),
    ),
)
Notice = tuple[str, str]


def _text(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace")


def _standard(*names: str) -> str:
    """Several wheels carry no text of the licences that they name."""
    texts = Path(str(metadata.distribution("spdx").locate_file("spdx/data")))
    return "\n".join(_text(texts / f"{name}.txt") for name in names)


def _qt() -> Notice:
    preface = _QT.format(version=metadata.version("PySide6-Essentials"))
    return "Qt and PySide6", preface + _standard("LGPL-3.0", "GPL-3.0")


def within_wheels(binaries: Iterable[Path]) -> Iterator[Notice]:
    """Libraries that are in a wheel, but whose notice is not, or not whole."""
    names = [path.name for path in binaries]
    for pattern, title, preface, licences in _WITHIN_WHEELS:
        if any(re.match(pattern, name, re.IGNORECASE) for name in names):
            yield title, f"{preface}\n\n{_standard(*licences)}"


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
            if ".dist-info" in f.parts[0]
            and (f.name.upper().startswith(("LICEN", "COPYING")) or "licenses" in f.parts)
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


def gather(modules: Iterable[str], binaries: Sequence[Path]) -> str:
    notices = [
        ("Manor Desktop", _WHOLE + "\n" + _text(ROOT / "LICENSE")),
        _qt(),
        _python(),
        *_packages(modules),
        *within_wheels(binaries),
        *_system_libraries(binaries),
    ]
    return "\n\n".join(f"===== {title} =====\n\n{text}" for title, text in notices)
