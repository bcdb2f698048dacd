import os
import shutil

import pytest


def need(*programs):
    """The test command installs them. Only where it may not are their tests skipped."""
    if missing := [name for name in programs if not shutil.which(name)]:
        assert "CI" not in os.environ, f"not installed: {missing}"
        pytest.skip(f"not installed: {missing}")


@pytest.fixture(scope="session")
def needs():
    return need


@pytest.fixture(scope="module")
def chromium():
    need("chromium")
    from tests.phones.browser import Chromium

    with Chromium() as browser:
        yield browser
