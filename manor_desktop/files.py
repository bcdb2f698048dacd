"""Finding the shipped resources, and writing files so that a crash leaves the old or the new."""

import importlib.resources
import os
import secrets
from pathlib import Path


def _resources() -> Path:
    package = Path(str(importlib.resources.files("manor_desktop")))
    # A wheel carries them inside the package; a checkout keeps them beside it.
    inside = package / "resources"
    return inside if inside.is_dir() else package.parent / "resources"


RESOURCES = _resources()


def write_atomically(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{secrets.token_hex(4)}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
