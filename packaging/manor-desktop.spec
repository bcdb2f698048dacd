# One folder, no console, no UPX. Run through `dev.py installer SYSTEM`.
import os
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files

sys.path.insert(0, SPECPATH)

import bundle
import licences
from system import ROOT

SHIPPED = "manor_desktop/resources"
work = Path(workpath)
analysis = Analysis(
    [str(ROOT / "packaging" / "entry.py")],
    pathex=[str(ROOT)],
    datas=[
        *((str(ROOT / "resources" / name), f"{SHIPPED}/{name}") for name in ("cards", "cases", "decor", "packs", "rooms", "sounds", "thumbnails")),
        (str(ROOT / "manor_desktop" / "phones" / "page"), "manor_desktop/phones/page"),
        *collect_data_files("fontpkg_eb_garamond"),
    ],
    runtime_hooks=[str(ROOT / "packaging" / "before_qt.py")],
    hiddenimports=["_cffi_backend", "fontpkg_eb_garamond"],
    excludes=[
        *("PySide6.QtNetwork", "PySide6.QtDBus", "ssl", "_hashlib", "bz2", "lzma"),
        *("numpy", "tkinter", "setuptools", "unittest", "pydoc", "readline", "mypy", "pytest", "cffi"),
    ],
)
binaries = [entry for entry in analysis.binaries if bundle.is_used(entry[0])]
datas = [entry for entry in analysis.datas if bundle.is_used(entry[0])]
notices = licences.gather([name for name, *_ in analysis.pure], [Path(path) for _, path, _ in binaries])
(work / "LICENCES.txt").write_text(notices, encoding="utf-8")
datas.append((f"{SHIPPED}/LICENCES.txt", str(work / "LICENCES.txt"), "DATA"))

options = {}
if sys.platform == "win32":
    from PyInstaller.utils.win32 import versioninfo as info

    number = (*map(int, bundle.VERSION.split(".")), 0)
    facts = {
        "ProductName": bundle.NAME,
        "FileDescription": bundle.NAME,
        "ProductVersion": bundle.VERSION,
        "FileVersion": bundle.VERSION,
        "LegalCopyright": "MIT licence",
    }
    table = info.StringTable("040904B0", [info.StringStruct(*fact) for fact in facts.items()])
    parts = [info.StringFileInfo([table]), info.VarFileInfo([info.VarStruct("Translation", [1033, 1200])])]
    options["version"] = info.VSVersionInfo(info.FixedFileInfo(number, number), parts)
    options["icon"] = str(bundle.icon(work / "icon.ico"))
elif sys.platform == "darwin":
    # With no identity, PyInstaller signs ad hoc.
    options["codesign_identity"] = os.environ.get("MACOS_SIGNING_IDENTITY") or None
    if options["codesign_identity"]:
        options["entitlements_file"] = str(ROOT / "packaging" / "macos" / "entitlements.plist")

name = "manor-desktop" if sys.platform == "linux" else "ManorDesktop"
program = EXE(PYZ(analysis.pure), analysis.scripts, exclude_binaries=True, name=name, console=False, upx=False, **options)
folder = COLLECT(program, binaries, datas, name=name, upx=False)
if sys.platform == "darwin":
    BUNDLE(
        folder,
        name=f"{bundle.NAME}.app",
        icon=str(bundle.icon(work / "icon.icns")),
        bundle_identifier="org.manordesktop.ManorDesktop",
        version=bundle.VERSION,
        info_plist=bundle.INFO_PLIST,
    )
