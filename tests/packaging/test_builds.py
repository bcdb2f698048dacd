"""What can be checked of the builds without making them."""

import os
import plistlib
import runpy
import struct
import subprocess
import sys
import zipfile
from pathlib import Path
from unittest.mock import MagicMock

import pytest
from PIL import Image

import build_macos
import bundle
import licences
import oldest_mac
import system


@pytest.mark.parametrize(
    ("file", "used"),
    [
        (r"PySide6\plugins\platforms\qwindows.dll", True),
        ("PySide6/Qt/plugins/platforms/libqcocoa.dylib", True),
        ("PySide6/Qt/plugins/imageformats/libqjpeg.so", True),
        ("PySide6/plugins/imageformats/qwebp.dll", True),
        ("PySide6/Qt/lib/libicuuc.so.73", True),
        ("PySide6/Qt/lib/QtDBus.framework/Versions/A/QtDBus", True),
        (r"PySide6\opengl32sw.dll", False),
        ("icuuc.dll", False),
        ("PySide6/Qt/lib/QtNetwork.framework/Versions/A/QtNetwork", False),
    ],
)
def test_what_is_left_out(file, used):
    assert bundle.is_used(file) == used


def test_the_spec_describes_a_proper_mac_bundle(monkeypatch, tmp_path):
    tools = {name: MagicMock() for name in ("Analysis", "PYZ", "EXE", "COLLECT", "BUNDLE")}
    monkeypatch.setitem(sys.modules, "PyInstaller.utils.hooks", MagicMock())
    monkeypatch.setattr("licences.gather", lambda modules, binaries: "")
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setattr(sys, "path", list(sys.path))
    folder = system.ROOT / "packaging"
    runpy.run_path(
        folder / "manor-desktop.spec", {"SPECPATH": str(folder), "workpath": tmp_path, **tools}
    )
    made = tools["BUNDLE"].call_args.kwargs
    with Image.open(made["icon"]) as icon:
        assert (icon.format, icon.size) == ("ICNS", (1024, 1024))
    info = plistlib.loads(plistlib.dumps(made["info_plist"]))
    (declared,), (opened,) = info["UTExportedTypeDeclarations"], info["CFBundleDocumentTypes"]
    assert opened["LSItemContentTypes"] == [declared["UTTypeIdentifier"]]
    assert declared["UTTypeTagSpecification"]["public.filename-extension"] == ["manor"]
    assert plistlib.loads((folder / "macos" / "entitlements.plist").read_bytes())


@pytest.mark.parametrize("signed", [False, True])
def test_a_mac_build_is_notarised_only_with_credentials(monkeypatch, tmp_path, signed):
    commands = []

    def run(*command, echo=True):
        commands.append(" ".join(map(str, command[:2])))
        assert not (echo and "hush" in command), "the password is not printed"
        (tmp_path / "macos" / "volume").mkdir(parents=True, exist_ok=True)

    for name, value in {
        "run": run,
        "self_test": lambda *_: commands.append("self-test"),
        "BUILD": tmp_path,
        "DIST": tmp_path,
    }.items():
        monkeypatch.setattr(build_macos, name, value)
    monkeypatch.setattr("platform.system", lambda: "Darwin")
    for name in ("MACOS_SIGNING_IDENTITY", "APPLE_ID", "APPLE_TEAM_ID", "APPLE_PASSWORD"):
        monkeypatch.setenv(name, ("hush" if name == "APPLE_PASSWORD" else "x") * signed)
    build_macos.main()
    signing = ["codesign --timestamp", "xcrun notarytool", "xcrun stapler"] * signed
    assert commands[2:] == ["codesign --verify", "self-test", "hdiutil create", *signing]


def test_without_the_right_to_install_the_line_that_does_is_printed(monkeypatch):
    monkeypatch.setattr(system, "missing_packages", lambda wanted: ["libegl1"])
    monkeypatch.setattr(os, "geteuid", lambda: 1000)
    monkeypatch.setattr("shutil.which", lambda name: None)
    with pytest.raises(SystemExit, match=r"sudo apt-get install .* libegl1$"):
        system.install_packages("libegl1", "libgl1")


def test_the_wheel_plays_outside_the_checkout(tmp_path):
    pip = [sys.executable, "-m", "pip", "install", "-q", "--no-deps", "--no-build-isolation"]
    subprocess.run([*pip, "--target", tmp_path / "site", system.ROOT], check=True)
    assert not list(tmp_path.rglob("*.svg"))
    # Python's own sockets are watched here; the Linux bundle's test has only loopback.
    program = (
        "import sys, manor_desktop.files as files; from manor_desktop.cli import main\n"
        "assert 'site' in files.RESOURCES.parts\n"
        "sys.addaudithook(lambda event, a: event == 'socket.connect' and a[0].family != 1 and "
        "a[1][0] != '127.0.0.1' and "
        "print('online'))\n"
        "sys.exit(main(['--self-test', '--screenshots', 'shots']))"
    )
    env = os.environ | {"PYTHONPATH": str(tmp_path / "site"), "QT_QPA_PLATFORM": "offscreen"}
    done = subprocess.run(
        [sys.executable, "-c", program], cwd=tmp_path, env=env, capture_output=True, text=True
    )
    assert (done.returncode, done.stdout) == (0, "self-test passed\n"), done.stderr
    names = {path.name for path in Path(tmp_path, "shots").iterdir()}
    assert {
        "domostwo-day1-ghost.png",
        "domostwo-won-table.png",
        "ouija-aiming-ghost.png",
        "ouija-won-table.png",
    } <= names


def test_a_busy_disk_image_is_tried_again(monkeypatch):
    def busy_twice(*command):
        tries.append(command)
        if len(tries) < 3:
            sys.exit(1)

    tries = []
    monkeypatch.setattr(build_macos, "run", busy_twice)
    monkeypatch.setattr("time.sleep", lambda seconds: None)
    build_macos._make_image(Path("volume"), Path("image"))
    assert len(tries) == 3


@pytest.mark.parametrize(
    ("major", "minor", "passes"), [(15, 0, True), (15, 1, False), (26, 0, False)]
)
def test_a_binary_that_needs_a_newer_mac_than_is_claimed_fails_the_check(
    tmp_path, major, minor, passes
):
    heading = struct.pack("<8I", 0xFEEDFACF, 0x0100000C, 0, 6, 1, 24, 0, 0)
    build_version = struct.pack("<6I", 0x32, 24, 1, major << 16 | minor << 8, 0, 0)
    with zipfile.ZipFile(wheel := tmp_path / "some-macosx_11_0.whl", "w") as archive:
        archive.writestr("no-extension", heading + build_version)
        archive.writestr("README", "text")
    if passes:
        oldest_mac.check([wheel])
    else:
        with pytest.raises(SystemExit, match=r"installing\.md, the bundle"):
            oldest_mac.check([wheel])
    assert list(oldest_mac.needs(wheel)) == [((major, minor), f"{wheel.name}: no-extension")]


def test_the_libraries_within_the_windows_heif_wheel_get_their_notices(monkeypatch):
    monkeypatch.setattr(licences, "_standard", lambda *names: " ".join(names))
    names = (
        "libx265-217-2e.dll libheif-4b.dll libstdc++-6-5a.dll libwinpthread-1-7d.dll Qt6Core.dll"
    )
    notices = dict(licences.within_wheels(map(Path, names.split())))
    assert list(notices) == [
        "x265",
        "libheif and libde265",
        "libgcc and libstdc++",
        "libwinpthread",
    ]
    assert notices["x265"].endswith("GPL-2.0")
