"""Where the program starts."""

import io
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from manor_desktop import quick_start


def main(arguments: Sequence[str] | None = None) -> int:
    for name in ("stdout", "stderr"):
        # A program without a console has neither, and a locale may lack a name's letters.
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, Path(os.devnull).open("w", encoding="utf-8"))  # noqa: SIM115
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    with quick_start.importing():
        from manor_desktop import commands
    return commands.run(arguments)
