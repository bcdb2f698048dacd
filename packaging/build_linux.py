"""The Linux bundle. Its self-test has no network but loopback."""

import platform
import shutil
import subprocess
import sys

from bundle import BUILD, DIST, VERSION, freezing, icon, self_test
from system import ROOT, install_packages, run


def cut_off() -> list[str]:
    """A command prefix that gives a program an empty network namespace."""
    for prefix in (["unshare", "-n"], ["unshare", "-rn"], ["sudo", "-n", "unshare", "-n"]):
        if (
            shutil.which(prefix[0])
            and not subprocess.run([*prefix, "true"], capture_output=True).returncode
        ):
            return prefix
    sys.exit("The self-test must run without a network, and `unshare -rn` is not allowed here.")


def main() -> None:
    install_packages("binutils", "iproute2")
    run(sys.executable, *freezing("linux"))
    folder = BUILD / "linux" / "dist" / "manor-desktop"
    shutil.copytree(ROOT / "packaging" / "linux", folder, dirs_exist_ok=True)
    icon(folder / "manor-desktop.png")
    with_loopback = ["sh", "-c", 'PATH="$PATH:/usr/sbin" ip link set lo up && exec "$@"', "sh"]
    program = [
        *cut_off(),
        *with_loopback,
        "env",
        "QT_QPA_PLATFORM=offscreen",
        str(folder / "manor-desktop"),
    ]
    self_test("linux", lambda pictures: run(*program, "--self-test", "--screenshots", pictures))
    name = DIST / f"ManorDesktop-{VERSION}-linux-{platform.machine()}"
    print(shutil.make_archive(str(name), "gztar", folder.parent, folder.name))


if __name__ == "__main__":
    main()
