import zipfile

import pytest

from manor_desktop.cards.importing import import_pack


@pytest.fixture
def run(tmp_path):
    def run(files, archive=False, **options):
        source = tmp_path / ("Holiday.zip" if archive else "Holiday")
        if archive:
            with zipfile.ZipFile(source, "w", zipfile.ZIP_DEFLATED) as zipped:
                for name, content in files.items():
                    zipped.writestr(name, content)
        for name, content in () if archive else files.items():
            (source / name).parent.mkdir(parents=True, exist_ok=True)
            (source / name).write_bytes(content)
        return import_pack([source], tmp_path / "packs", **options)

    return run
