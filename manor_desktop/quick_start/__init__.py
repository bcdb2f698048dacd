"""What a launch need not wait for in the libraries. It changes their speed and nothing else."""

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def importing() -> Iterator[None]:
    """Importing makes no garbage, and msgspec needs `typing_extensions` only on older Pythons."""
    modules: dict[str, object] = vars(sys)["modules"]
    collecting = gc.isenabled() and "msgspec" not in modules
    barred = modules.setdefault("typing_extensions", None) is None
    if collecting:
        gc.disable()
    try:
        yield
    finally:
        if barred:
            del modules["typing_extensions"]
        if collecting:
            # Or the collector would at once walk all that was imported.
            gc.freeze()
            gc.enable()
