"""Sheets, PDFs, and folders straight from a phone, a file server or a scanner."""

import io
import json
import struct
import zipfile
from collections import Counter
from random import Random

import pillow_heif
import pytest
from PIL import Image, ImageDraw, ImageStat

from manor_desktop.cards import Labels, Library, built_in, cutting, originals
from manor_desktop.cards.importing import import_pack
from manor_desktop.cards.pack import KINDS, Pack
from manor_desktop.cards.pages import develop
from manor_desktop.cards.shipped import both_decks
from manor_desktop.cli import main
from manor_desktop.files import thumbnail
from manor_desktop.match import GAMES, Match
from manor_desktop.match.computers import simulate
from manor_desktop.match.game import Company
from manor_desktop.rules import Refusal, Seat
from manor_desktop.rules.ouija import DECKS, Form
from tests.cards.test_importing import BLUE, RED, colour_at, flag, made, saved


def sheet(columns, rows, cards, margin=0, gap=0, size=(200, 300)):
    """Of the first deck's Dreams, on white."""
    wide, tall = (
        n * (side + gap) - gap + 2 * margin for n, side in zip((columns, rows), size, strict=True)
    )
    page = Image.new("RGB", (wide + margin, tall), "white")
    for at, card in enumerate(built_in().of_kind("dreams")[:cards]):
        with Image.open(thumbnail(built_in()[card].picture)) as picture:
            place = (
                at % columns * (size[0] + gap) + margin,
                at // columns * (size[1] + gap) + margin,
            )
            page.paste(picture.resize(size), place)
    return page


def pages(form, *pictures, **options):
    return saved(pictures[0], form, save_all=True, append_images=pictures[1:], **options)


def reasons(listed):
    return {name.removeprefix("Holiday/"): str(reason) for name, reason in listed}


@pytest.mark.parametrize(
    ("columns", "rows", "cards", "margin", "gap"),
    [(10, 7, 70, 0, 0), (10, 7, 64, 0, 0), (3, 2, 6, 30, 24), (3, 3, 8, 60, 0), (4, 1, 4, 20, 10)],
)
def test_a_sheet_is_noticed_and_its_grid_guessed(run, columns, rows, cards, margin, gap):
    page = sheet(columns, rows, cards, margin, gap)
    grid = cutting.guess(page)
    assert (grid[0].count, grid[1].count) == (columns, rows)
    cells = list(cutting.cards_of(page, cutting.boxes(grid)))
    assert [cell.size for cell in cells] == [pytest.approx((200, 300), abs=5)] * cards
    assert run({"deck.png": saved(page), "one.png": saved(flag())}).sheets == ["dreams/deck"]


def test_hardly_any_single_card_looks_like_a_sheet():
    def fools(card):
        with Image.open(thumbnail(card.picture)) as picture:
            return cutting.looks_like_a_sheet(picture)

    # The spider's web has two straight threads through its middle.
    assert {card.id for card in both_decks().values() if card.kind in KINDS and fools(card)} <= {
        "items/spider"
    }


def test_the_grid_flag_cuts_every_page_and_drops_blank_cells(tmp_path, capsys):
    (pdf := tmp_path / "Print.pdf").write_bytes(
        pages("PDF", sheet(3, 3, 9, 30, 20), sheet(3, 3, 4, 30, 20), resolution=200)
    )
    command = ["--data-dir", str(tmp_path), "pack", "import", str(pdf)]
    for extra, count in (([], 2), (["--grid", "3x3"], 13)):
        main([*command, *extra])
        assert f"imported {count} " in capsys.readouterr().out
    for card in Pack(tmp_path / "packs" / "Pictures-2").cards():
        with Image.open(card.picture) as picture:
            assert picture.width / picture.height == pytest.approx(2 / 3, abs=0.02)
    for bad in ("3", "0x2", "21x1", "3x3x3", ""):
        with pytest.raises(SystemExit, match="2"):
            main([*command, "--grid", bad])


def test_cutting_works_from_the_original_as_it_was_turned_or_says_that_it_could_not(run, tmp_path):
    run(dict.fromkeys(("a.jpg", "b.jpg"), saved(flag().resize((3600, 1800)), "JPEG")))
    pack = Pack(tmp_path / "packs" / "Holiday")
    first, second = pack.cards()
    pack.turn(first)
    top = [cutting.Box(0, 0.25, 1, 0.5)]
    assert originals.cut(pack, first, top, keep=False) == (1, False)
    with Image.open(pack.cards()[0].picture) as cell:
        assert (cell.size, colour_at(cell), colour_at(cell, 5, 1700)) == ((1800, 1800), RED, BLUE)
    (tmp_path / "Holiday" / "b.jpg").unlink()
    assert originals.crop(pack, second, cutting.filling((2, 1), 1)) == (1, True)
    with Image.open(second.picture) as cropped, Image.open(thumbnail(second.picture)) as small:
        assert (cropped.size, small.size) == ((1000, 1000), (410, 410))


def test_a_box_is_straightened():
    page = Image.new("RGB", (400, 400), "white")
    page.paste(flag().resize((200, 100)), (100, 150))
    cell = cutting.cut_out(page.rotate(-12), cutting.Box(0.25, 0.375, 0.5, 0.25, angle=12))
    assert [colour_at(cell, x, y) for x in (4, 195) for y in (4, 95)] == [RED, RED, BLUE, BLUE]


def test_pages_and_cells_count_against_the_limit(run, monkeypatch):
    monkeypatch.setattr("manor_desktop.cards.pack.MOST_PICTURES", 5)
    with pytest.raises(Refusal, match="2,000 pictures"):
        run({"a.tif": pages("TIFF", *[flag()] * 6)})
    with pytest.raises(Refusal, match="2,000 pictures"):
        run({"a.tif": saved(sheet(3, 2, 6))}, grid=(3, 2))


def test_a_pdf_that_cannot_be_used_is_listed_with_its_reason(run):
    plain = pages("PDF", flag())
    lock = b"/Encrypt << /Filter /Standard /V 1 /R 2 /P -1 /O <%s> /U <%s> >> /ID [<00> <00>] /Root"
    report = run(
        {
            "locked.pdf": plain.replace(b"/Root", lock % (b"ab" * 32, b"cd" * 32)),
            "torn.pdf": plain[:40],
            "vast.pdf": pages("PDF", flag(), resolution=0.01),
            "fine.pdf": plain,
        }
    )
    assert {name: reason[:17] for name, reason in reasons(report.skipped).items()} == {
        "locked.pdf": "It is locked with",
        "torn.pdf": "It is damaged: Fa",
        "vast.pdf": "The page is more ",
    }
    assert report.imported == 1


def test_every_page_of_a_tiff_and_the_main_picture_of_the_others(run, tmp_path):
    pillow_heif.register_heif_opener()
    big, other = flag().resize((2404, 1600)), Image.new("RGB", (60, 30), BLUE)
    report = run(
        {
            "scans.tif": pages("TIFF", flag(), other, flag()),
            "burst.heic": pages("HEIF", big, other),
            "moving.gif": pages("GIF", flag(), other),
            "saved-as.jpg": saved(flag(), "AVIF"),
        }
    )
    stems = ["burst", "moving", "saved-as", "scans 1", "scans 2", "scans 3"]
    assert (made(tmp_path), report.skipped) == ([f"Holiday/dreams/{s}.webp" for s in stems], [])
    assert list(reasons(report.remarks)) == ["burst.heic", "moving.gif"]
    for stem in stems:
        with Image.open(tmp_path / f"packs/Holiday/dreams/{stem}.webp") as picture:
            assert colour_at(picture) == (BLUE if stem == "scans 2" else RED)


@pytest.mark.parametrize("trailer", [b"", b"\xff\x17junk\xff\xc0" * 9 + b"SEFT"])
def test_a_jpeg_without_its_end_marker_is_whole_but_a_torn_one_is_not(trailer):
    jpeg = saved(sheet(2, 1, 2), "JPEG")
    assert develop(io.BytesIO(jpeg[:-2] + trailer)).size == (400, 300)
    with pytest.raises(Refusal, match="end is missing"):
        develop(io.BytesIO(jpeg[: len(jpeg) // 2] + trailer))


def test_deep_greys_keep_their_brightness_and_their_transparency():
    entries = {256: 2, 257: 1, 258: 12, 259: 1, 262: 1, 273: 8, 278: 1, 279: 3}
    tags = b"".join(struct.pack("<HHII", tag, 4, 1, value) for tag, value in entries.items())
    twelve = b"II*\0\x0c\0\0\0\x80\x08\x00\0" + struct.pack("<H", len(entries)) + tags + bytes(4)
    assert ImageStat.Stat(develop(io.BytesIO(twelve))).mean[0] == pytest.approx(128, abs=1)
    grey = Image.new("I;16", (20, 9), 32896)
    ImageDraw.Draw(grey).rectangle((0, 0, 9, 9), 65535)
    card = develop(io.BytesIO(saved(grey, transparency=65535)))
    assert (card.getpixel((2, 2)), colour_at(card, 15)) == ((246, 239, 224), (128,) * 3)


def test_a_raw_file_is_refused_rather_than_its_preview_taken(run):
    raw = saved(flag(), "TIFF", tiffinfo={50706: b"\1\4\0\0"})
    report = run({"shot.tif": raw, "other.NEF": saved(flag(), "TIFF")})
    assert set(reasons(report.skipped).values()) == {
        "It is a camera's raw file. Export it as JPEG first."
    }
    assert report.imported == 0


@pytest.mark.parametrize("archive", [False, True])
def test_hidden_folders_and_side_files_go_quietly_and_an_edit_replaces_its_original(
    run, tmp_path, archive
):
    png = saved(flag())
    hidden = [
        ".thumbnails/1.jpg",
        "@eaDir/1.jpg/THUMB.jpg",
        ".trashed-18-gone.jpg",
        ".Trashes/501/a.png",
    ]
    hidden += ["$RECYCLE.BIN/S-1/$R1.jpg", "#recycle/a.jpg", "IMG_0002.HEIC", "beach.jpg"]
    sides = [
        "IMG_0001.MOV",
        "IMG_0002.AAE",
        "IMG_0002.MOV",
        "IMG_0001.DNG",
        "beach.jpg.json",
        "x.xmp",
    ]
    kept = ["IMG_0001.HEIC", "IMG_E0002.HEIC", "beach-edited.jpg"]
    report = run(
        dict.fromkeys(hidden + kept, png) | dict.fromkeys([*sides, "film.mov"], b"?"), archive
    )
    assert made(tmp_path) == [f"Holiday/dreams/{name.partition('.')[0]}.webp" for name in kept]
    assert list(reasons(report.skipped)) == ["film.mov"]


def test_linked_folders_give_each_picture_once_in_counting_order(run, tmp_path):
    (outside := tmp_path / "outside").mkdir()
    (root := tmp_path / "Holiday").mkdir()
    flag().save(outside / "card 10.png")
    for name, target in (
        ("a", outside),
        ("b", outside),
        ("loop", root),
        ("a.png", root / "card 2.png"),
    ):
        (root / name).symlink_to(target)
    (outside / "back").symlink_to(root)
    assert run({"card 2.png": saved(flag()), "card 1.png": saved(flag())}).skipped == []
    titles = [card.title for card in Pack(tmp_path / "packs/Holiday").cards()]
    assert titles == ["card 1", "card 2", "card 10"]


@pytest.mark.parametrize("system", ["linux", "win32"])
def test_a_zip_in_an_old_code_page(tmp_path, monkeypatch, system):
    with zipfile.ZipFile(path := tmp_path / "Old.zip", "w") as archive:
        archive.writestr("xxxx.png", saved(flag()))
    path.write_bytes(path.read_bytes().replace(b"xxxx", "żółć".encode("cp852")))
    monkeypatch.setattr(
        "manor_desktop.cards.sources.OWN_CODE_PAGE", ["cp852"] * (system == "win32")
    )
    report = import_pack([path], tmp_path / "packs")
    named = made(tmp_path) == ["Old/dreams/żółć.webp"]
    told = "which alphabet" in str(report.remarks)
    assert (named, told) == (system == "win32", system != "win32")


@pytest.fixture
def friends(tmp_path):
    pack = Pack(tmp_path / "packs" / "Friends")
    for deck in DECKS:
        pack.write(deck, Labels("Mabel", text=f"Mabel, {deck}"), flag() if deck == "who" else None)
    pack.write("seances", Labels("Tea", text="Was there tea?", form=Form.YES_NO, about="died"))
    return pack


def test_an_exported_pack_keeps_its_faces_and_questions_but_not_where_they_came_from(
    friends, tmp_path
):
    friends.export(tmp_path / "Friends.zip")
    report = import_pack([tmp_path / "Friends.zip"], tmp_path / "theirs")
    theirs = Pack(tmp_path / "theirs" / "Friends").cards()
    assert (report.skipped, report.imported) == ([], 5)
    assert [(c.id, c.text, c.labels.form, c.picture.is_file()) for c in theirs] == [
        (c.id, c.text, c.labels.form, c.kind == "who") for c in friends.cards()
    ]
    with zipfile.ZipFile(tmp_path / "Friends.zip") as archive:
        assert archive.namelist() == ["pack.json", "who/Mabel.webp"]


def test_our_cards_are_always_dealt_anywhere_and_are_no_likelier_to_be_true(friends, tmp_path):
    library, company = (
        Library(()).stock(tmp_path / "packs"),
        Company(("a", "b", "c", "d"), (0, 1, 2, 3)),
    )
    box = library.box(["Friends"])
    with pytest.raises(Refusal, match="needs 4 “Who” cards, and has 1"):
        Match(GAMES["ouija"].set_up(box, company, {}))
    setup = GAMES["ouija"].set_up(box, company, {"ours": "always"})
    random, true, rows = Random(1), 0, Counter()
    for _ in range(400):
        view = Match(setup, random).settle().view(Seat.GHOST)
        ours = [at for at, row in enumerate(view.table.rows) for card in row if library[card].own]
        assert len(ours) == 4
        rows.update(ours)
        true += sum(library[card].own for card in view.secrets.solution)
    assert [n / 1600 for n in (true, *rows.values())] == [pytest.approx(0.25, abs=0.035)] * 5
    assert "Friends/seances/Tea" in setup.cards
    assert any(simulate(setup, library, 3, 1))


def test_an_entry_with_no_text_is_reported(friends, tmp_path, capsys):
    manifest = json.loads((path := friends.folder / "pack.json").read_bytes())
    manifest["cards"] |= {"died/mute": {"txet": "fell."}, "seances/bare": {"text": "Why?"}}
    path.write_text(json.dumps(manifest))
    main(["pack", "check", str(friends.folder)])
    skipped = import_pack([friends.folder], tmp_path / "again").skipped
    for said in (capsys.readouterr().err, str([str(reason) for _, reason in skipped])):
        assert "“died/mute” in pack.json has no “text”" in said
        assert "“seances/bare” in pack.json needs" in said


def test_a_pack_with_a_damaged_manifest_is_not_edited_in_any_way(run, tmp_path):
    run({"a.png": saved(sheet(2, 1, 2))})
    (tmp_path / "packs/Holiday/pack.json").write_bytes(b"{")
    pack = Pack(tmp_path / "packs/Holiday")
    (card,), whole = pack.cards(), cutting.Box(0, 0, 0.5, 1)
    before = {path: path.read_bytes() for path in pack.folder.rglob("*") if path.is_file()}
    for edit in (
        lambda: pack.turn(card),
        lambda: pack.sort(card, "items"),
        lambda: pack.write("who", Labels("a", text="a"), flag()),
        lambda: originals.crop(pack, card, whole),
        lambda: originals.cut(pack, card, [whole], keep=False),
    ):
        with pytest.raises(Refusal, match="damaged"):
            edit()
    assert {path: path.read_bytes() for path in pack.folder.rglob("*") if path.is_file()} == before


@pytest.mark.parametrize(("border", "size"), [(4, (392, 592)), (30, (400, 600))])
def test_a_sliver_of_paper_is_trimmed_but_a_cards_white_border_stays(border, size):
    page = Image.new("RGB", (400, 600), "white")
    picture = Image.linear_gradient("L").point(lambda value: value // 2).convert("RGB")
    page.paste(picture.resize((400 - 2 * border, 600 - 2 * border)), (border, border))
    (card,) = cutting.cards_of(page, [cutting.Box(0, 0, 1, 1)])
    assert card.size == size
