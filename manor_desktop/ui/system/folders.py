"""The system's usual places."""

from pathlib import Path

from PySide6.QtCore import QCoreApplication, QStandardPaths

NAME = "Manor Desktop"


def data_folder() -> Path:
    QCoreApplication.setApplicationName(NAME)
    return Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.AppDataLocation))


def stories_folder() -> Path:
    return Path(
        QStandardPaths.writableLocation(QStandardPaths.StandardLocation.PicturesLocation), NAME
    )
