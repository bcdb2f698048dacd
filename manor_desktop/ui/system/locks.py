"""Keeping two running copies of the app out of each other's files."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import QLockFile


def _lock_beside(path: Path) -> QLockFile:
    real = Path(os.path.realpath(path))
    return QLockFile(str(real.with_name(f".{real.name}.lock")))


def _can_write_beside(path: Path) -> bool:
    """By trying, since Windows answers `os.access` without looking at permissions."""
    try:
        tempfile.TemporaryFile(dir=Path(os.path.realpath(path)).parent).close()
    except OSError:
        return False
    return True


def hold(path: Path) -> QLockFile | None:
    """None only if another running copy has the file. A read-only folder is no bar."""
    lock = _lock_beside(path)
    lock.setStaleLockTime(0)
    # Qt removes a lock only if no living process holds it.
    if lock.tryLock(0) or (lock.removeStaleLockFile() and lock.tryLock(0)):
        return lock
    taken = lock.error() == QLockFile.LockError.LockFailedError and _can_write_beside(path)
    return None if taken else lock


@contextmanager
def editing(path: Path) -> Iterator[None]:
    """For the moment that it takes to read a file, change it and write it back."""
    lock = _lock_beside(path)
    lock.tryLock(2000)
    try:
        yield
    finally:
        lock.unlock()
