import json
import os
import tempfile
from pathlib import Path
from unittest.mock import patch

import pytest

from manor_desktop.match import registry
from manor_desktop.match.saves_folder import new_game
from manor_desktop.selftest.hands import Hands
from manor_desktop.ui.app import App
from manor_desktop.ui.launch import Application
from manor_desktop.ui.play import registry as screens
from tests.third_game import ColdScreens, ColdSpot

# Two monitors of different scale; each is 1366×768 to the app. Either may come up as the primary.
SCREENS = [
    {"name": "tv", "x": 0, "width": 1366, "height": 768, "logicalDpi": 96},
    {"name": "laptop", "x": 1366, "width": 2049, "height": 1152, "logicalDpi": 144},
]


def pytest_configure(config):
    folder = tempfile.TemporaryDirectory()
    config.add_cleanup(folder.cleanup)
    screens = [{"y": 0, "logicalBaseDpi": 96, "dpr": 1, **screen} for screen in SCREENS]
    Path(folder.name, "screens.json").write_text(json.dumps({"screens": screens}))
    os.environ["QT_QPA_PLATFORM"] = f"offscreen:configfile={folder.name}/screens.json"


@pytest.fixture(autouse=True)
def no_real_data(monkeypatch, tmp_path):
    """A command without --data-dir must not find the packs of whoever runs the tests."""
    monkeypatch.setattr("manor_desktop.ui.system.folders.data_folder", lambda: tmp_path / "usual")


@pytest.fixture
def third_game():
    with patch.dict(registry._games), patch.dict(screens._loaders):
        registry.register(game := ColdSpot())
        screens.register_screens(game.name, ColdScreens)
        yield game


@pytest.fixture(scope="session")
def qapp_cls():
    return Application


@pytest.fixture
def launch(qtbot, tmp_path, monkeypatch):
    """Starts the app, optionally on a match, and gives the hands that play it."""
    running = []
    # Whoever turns phones on, a monkey included, serves only on loopback.
    monkeypatch.setattr("manor_desktop.ui.phones.page.addresses", lambda: ["127.0.0.1"])

    def close():
        while running:
            hands = running.pop()
            hands.app.quit()
            for each in (hands.table, hands.ghost, hands.app):
                each.deleteLater()
            hands.pause()

    def start(match=None, one_monitor=False, motion=False, data=tmp_path):
        close()
        app = App(data)
        app.settings.reduced_motion, app.settings.one_monitor = not motion, one_monitor
        app.monitors.place()
        running.append(hands := Hands(app))
        hands.pause()
        if match:
            game = new_game(data / "saves", match)
            game.write()
            app.open(game.path)
            hands.pause()
        return hands

    yield start
    close()
