"""What the three builds share: names, what is left out, and the frozen build's self-test."""

import re
import shutil
import sys
from collections.abc import Callable
from pathlib import Path

from PIL import Image

from system import ROOT

NAME = "Manor Desktop"
VERSION = re.findall(r'__version__ = "(.+)"', (ROOT / "manor_desktop" / "__init__.py").read_text())[
    0
]
BUILD, DIST = ROOT / "build", ROOT / "dist"

_UNUSED = re.compile(
    r"opengl32sw|Qt6?(Qml|Quick|Pdf|Network|Svg|VirtualKeyboard|Wayland|Wl|EglFS|EglFs)|/translations/"
    r"|/plugins/(tls|networkinformation|iconengines|generic|egldevice|wayland|xcbgl|platformthemes)"
    r"|/plugins/platforms/(lib)?q(eglfs|linuxfb|minimal|vkkhr|vnc|wayland|direct2d)"
    r"|/plugins/imageformats/(?!(lib)?q(jpeg|webp))|/icu[^/]*\.dll$|^icu[^/]*\.dll$|^(api-ms-win|ucrtbase)"
    r"|^lib(gtk|gdk|cairo|pango|atk|atspi|epoxy)"
)

INFO_PLIST = {
    "CFBundleDisplayName": NAME,
    "CFBundleVersion": VERSION,
    "LSMinimumSystemVersion": "15.0",
    "LSApplicationCategoryType": "public.app-category.board-games",
    "NSLocalNetworkUsageDescription": "So that players can take their seats on their phones.",
    "NSHighResolutionCapable": True,
    "NSPrincipalClass": "NSApplication",
    "CFBundleDocumentTypes": [
        {
            "CFBundleTypeName": "Manor Desktop saved game",
            "CFBundleTypeRole": "Editor",
            "LSHandlerRank": "Owner",
            "LSItemContentTypes": ["org.manordesktop.game"],
        }
    ],
    "UTExportedTypeDeclarations": [
        {
            "UTTypeIdentifier": "org.manordesktop.game",
            "UTTypeDescription": "Manor Desktop saved game",
            "UTTypeConformsTo": ["public.data"],
            "UTTypeTagSpecification": {"public.filename-extension": ["manor"]},
        }
    ],
}


def is_used(destination: str) -> bool:
    return not _UNUSED.search(destination.replace("\\", "/"))


def icon(path: Path) -> Path:
    """In the format that the name's ending asks for."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with Image.open(ROOT / "resources" / "decor" / "icon.webp") as image:
        (image.resize((512, 512)) if path.suffix == ".png" else image).save(path)
    return path


def self_test(system: str, launch: Callable[[Path], object]) -> None:
    """`launch` runs the build's self-test, with its pictures going to the folder given."""
    folder = BUILD / f"self-test-{system}"
    shutil.rmtree(folder, ignore_errors=True)
    try:
        launch(folder)
    finally:
        report = folder / "self-test.txt"
        text = (
            report.read_text(encoding="utf-8")
            if report.exists()
            else "the self-test left no report"
        )
        print(text)
    if text.strip() != "self-test passed":
        sys.exit(1)


def freezing(system: str) -> list[str]:
    """Python's arguments that freeze the app into build/SYSTEM/dist."""
    folders = ["--workpath", f"build/{system}/work", "--distpath", f"build/{system}/dist"]
    return [
        "-m",
        "PyInstaller",
        "-y",
        "--log-level",
        "WARN",
        *folders,
        "packaging/manor-desktop.spec",
    ]
