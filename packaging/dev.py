"""Set everything up, then:

play [ARGS] | test [PYTEST ARGS] | benchmark | bake | associate | words
oldest-mac | installer SYSTEM
"""

import hashlib
import importlib.util
import subprocess
import sys
import venv

from system import QT_LIBRARIES, ROOT, TEST_FONTS, X_SERVER, install_packages, run
from web_checks import check_page

VENV = ROOT / ".venv"
TOOLS = VENV / ("Scripts" if sys.platform == "win32" else "bin")
PYTHON = TOOLS / "python"


def set_up(extra: str = "") -> None:
    """Installs again only when the dependencies have changed."""
    pins = (ROOT / "pyproject.toml").read_bytes() + (ROOT / "constraints.txt").read_bytes()
    done = VENV / f"{extra or 'play'}-{hashlib.sha256(pins + bytes(ROOT)).hexdigest()[:16]}"
    if done.exists():
        return
    if not any(TOOLS.glob("pip*")):
        if importlib.util.find_spec("ensurepip") is None:
            install_packages("python3-venv")
        venv.create(VENV, with_pip=True, symlinks=sys.platform != "win32")
    run(
        PYTHON,
        "-m",
        "pip",
        "install",
        "-q",
        "-c",
        "constraints.txt",
        "-e",
        f".[{extra}]" if extra else ".",
    )
    done.touch()


def main(arguments: list[str]) -> None:
    match arguments:
        case ["play", *rest]:
            install_packages(*QT_LIBRARIES)
            set_up()
            sys.exit(subprocess.run([PYTHON, "-m", "manor_desktop", *rest]).returncode)
        case ["test", *rest]:
            install_packages(*QT_LIBRARIES, *X_SERVER, *TEST_FONTS)
            set_up("dev")
            run(TOOLS / "ruff", "check", ".")
            run(TOOLS / "ruff", "format", "--check", ".")
            run(TOOLS / "mypy")
            run(TOOLS / "lint-imports")
            check_page()
            run(PYTHON, "-m", "pytest", *rest)
        case ["bake", *rest]:
            set_up("dev")
            run(PYTHON, "packaging/art/bake.py", *rest)
        case ["oldest-mac"]:
            set_up("dev")
            run(PYTHON, "packaging/oldest_mac.py")
        case ["words"]:
            set_up("dev")
            run(PYTHON, "packaging/extract_words.py")
        case ["benchmark"]:
            install_packages(*QT_LIBRARIES)
            set_up()
            run(PYTHON, "-m", "tests.benchmarks.speed")
        case ["associate"]:
            set_up("meaning")
            run(PYTHON, "packaging/art/associate.py")
            run(PYTHON, "packaging/art/likenesses.py")
        case ["installer", ("windows" | "macos" | "linux") as system]:
            install_packages(*QT_LIBRARIES)
            set_up("freeze")
            run(PYTHON, f"packaging/build_{system}.py")
        case _:
            print(__doc__, "SYSTEM is windows, macos or linux.", file=sys.stderr)
            sys.exit(2)


if __name__ == "__main__":
    main(sys.argv[1:])
