"""Finding the shipped resources, and writing files so that a crash leaves the old or the new."""

import json
import os
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

import msgspec


def _resources() -> Path:
    package = Path(__file__).parent
    # A wheel carries them inside the package; a checkout keeps them beside it.
    inside = package / "resources"
    return inside if inside.is_dir() else package.parent / "resources"


RESOURCES = _resources()
# The longer side, in pixels, of the small copies that let a table be dealt at once.
THUMBNAIL = 410


def thumbnail_place(picture: Path, resources: Path = RESOURCES) -> Path:
    return resources / "thumbnails" / picture.relative_to(resources)


def own_thumbnail(picture: Path) -> Path:
    """Where the small copy of a player's picture goes."""
    return picture.with_name(f".{picture.stem}.small")


def thumbnail(picture: Path) -> Path:
    """The small copy of a picture, or else the picture itself."""
    if picture.is_relative_to(RESOURCES):
        return copy if (copy := thumbnail_place(picture)).exists() else picture
    with suppress(OSError):
        # A picture that someone has replaced by hand is newer than its copy.
        if (copy := own_thumbnail(picture)).stat().st_mtime >= picture.stat().st_mtime:
            return copy
    return picture


def names_in(folder: Path, ending: str) -> list[str]:
    """Of the files with that ending that are not hidden. Raises OSError."""
    names = os.listdir(folder)  # noqa: PTH208 - thousands of paths are slow to make
    if os.name == "nt":
        return [name for name in names if name.lower().endswith(ending) and name[0] != "."]
    return [name for name in names if name.endswith(ending) and name[0] != "."]


_ACCESS_DENIED, _SHARING_VIOLATION = 5, 32
# What msgspec raises for bytes that are not the JSON asked for.
UNREADABLE = (msgspec.DecodeError, UnicodeError, RecursionError)


def text_of(content: bytes) -> str:
    """A JSON file's text, in whichever form of Unicode an editor saved it."""
    return content.decode(json.detect_encoding(content))


def rename(source: Path, target: Path) -> None:
    """In place of any file there. On Windows, a virus scanner holds new files for a moment."""
    for pause in (0.01, 0.02, 0.05, 0.1, 0.2, 0.3, 0.4):
        try:
            source.replace(target)
            return
        except OSError as error:
            if getattr(error, "winerror", None) not in (_ACCESS_DENIED, _SHARING_VIOLATION):
                raise
        time.sleep(pause)
    source.replace(target)


@contextmanager
def replacing(path: Path) -> Iterator[IO[bytes]]:
    # Through a symbolic link, so that the link stays one.
    path = Path(os.path.realpath(path))
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{os.urandom(8).hex()}.tmp")
    try:
        with draft.open("wb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        rename(draft, path)
    finally:
        draft.unlink(missing_ok=True)


def write_atomically(path: Path, content: bytes) -> None:
    with replacing(path) as file:
        file.write(content)
