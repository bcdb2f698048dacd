"""The commands and their flags. Qt is imported only by those that need a window."""

import argparse
import gc
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from manor_desktop import __version__
from manor_desktop.cards import Library, built_in
from manor_desktop.match import GAMES, Match, saved_game
from manor_desktop.match.game import LEVEL, Company
from manor_desktop.quick_start.pyside import import_pyside
from manor_desktop.rules import Refusal
from manor_desktop.rules.core import Party


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"manor-desktop: {' '.join(message.splitlines())}\n")


def _parser() -> _Parser:
    parser = _Parser(
        prog="manor-desktop",
        usage="%(prog)s [options] [FILE]\n       %(prog)s replay FILE\n"
        "       %(prog)s simulate GAME --games N [options]\n"
        "       %(prog)s pack import SOURCE [--grid COLUMNSxROWS]\n"
        "       %(prog)s pack check [PACK] [--json]",
        description="Opens the app, or a saved game. "
        "`replay` prints what the table has seen of one. "
        "`simulate` has computers play in every seat.",
        allow_abbrev=False,
    )
    parser.add_argument("words", nargs="*", help=argparse.SUPPRESS)
    parser.add_argument("--version", action="version", version=__version__)
    parser.add_argument(
        "--data-dir", type=Path, metavar="DIR", help="keep saves, settings and the log here"
    )
    parser.add_argument("--game", choices=list(GAMES), help="skip the menus and start this game")
    parser.add_argument("--players", type=int, metavar="N", help="people, the Ghost included (4)")
    levels = dict.fromkeys(level for game in GAMES.values() for level in game.levels() if level)
    parser.add_argument("--difficulty", choices=list(levels))
    parser.add_argument(
        "--phones", nargs="?", const="", metavar="ADDRESS", help="turn phones on, and show the code"
    )
    parser.add_argument("--games", type=int, metavar="N", help="how many games to simulate")
    parser.add_argument("--grid", metavar="COLUMNSxROWS", help="cut each imported page into cards")
    parser.add_argument("--json", action="store_true", help="print a pack's counts as JSON")
    parser.add_argument("--seed", type=int, metavar="S", help="make chance repeatable")
    parser.add_argument(
        "--self-test", action="store_true", help="play both games through the real widgets"
    )
    parser.add_argument(
        "--screenshots", type=Path, metavar="DIR", help="save the self-test's pictures here"
    )
    return parser


def _quick_setup(options: argparse.Namespace, computers: bool = False) -> Party:
    game, people = GAMES[options.game], 4 if options.players is None else options.players
    if people not in game.people:
        raise Refusal(
            "--players: {game} is for {least} to {most} people, not {n}",
            game=game.name,
            least=game.people[0],
            most=game.people[-1],
            n=people,
        )
    chosen = {LEVEL: options.difficulty} if options.difficulty else {}
    company = Company(game.default_names(people), tuple(range(people)) if computers else ())
    return Match(game.set_up(built_in(), company, chosen)).setup


def _packs(options: argparse.Namespace) -> Path:
    if options.data_dir:
        return Path(options.data_dir, "packs")
    from manor_desktop.ui.system.folders import data_folder

    return data_folder() / "packs"


def _pack(options: argparse.Namespace) -> int:
    from manor_desktop import pack_commands

    match options.words[1:]:
        case ["import", source]:
            pack_commands.run_import(Path(source), _packs(options), options.grid)
        case ["check", *name] if len(name) < 2:
            pack_commands.run_check(next(iter(name), None), _packs(options), options.json)
        case _:
            raise Refusal("say `pack import FOLDER` or `pack check [PACK]`")
    return 0


def _replay(path: Path, library: Library) -> int:
    from manor_desktop.match.transcript import transcript

    try:
        game = saved_game.read(path, library)
    except saved_game.BadSave as fault:
        raise Refusal("{path}: {fault}", path=path, fault=fault) from fault
    print(*transcript(game.match, library), sep="\n")
    return 0


def _simulate(options: argparse.Namespace) -> int:
    import json

    from manor_desktop.match.computers import simulate

    if len(options.words) != 2 or options.words[1] not in GAMES:
        raise Refusal("simulate takes one GAME: {games}", games=" or ".join(GAMES))
    if options.games is None or options.games < 1:
        raise Refusal("simulate needs --games N, with N at least 1")
    options.game = options.words[1]
    setup = _quick_setup(options, computers=True)
    wins = simulate(setup, built_in(), options.games, options.seed)
    print(json.dumps({"games": options.games, "wins": sum(wins), "wins_by_turn": wins}))
    return 0


def _run(options: argparse.Namespace) -> int:
    words: list[str] = options.words
    if options.phones is not None and (
        options.self_test or words[:1] in (["replay"], ["pack"], ["simulate"])
    ):
        raise Refusal("--phones goes only with the app")
    if options.grid is not None and words[:2] != ["pack", "import"]:
        raise Refusal("--grid needs pack import")
    if words[:1] == ["replay"]:
        if len(words) != 2:
            raise Refusal("replay takes one FILE")
        return _replay(Path(words[1]), Library(()).stock(_packs(options)))
    if words[:1] == ["pack"]:
        return _pack(options)
    if words[:1] == ["simulate"]:
        return _simulate(options)
    if options.games is not None:
        raise Refusal("--games needs simulate")
    if len(words) > 1:
        raise Refusal("unknown command: {words}", words=" ".join(words))
    if sum(map(bool, (words, options.game, options.self_test))) > 1:
        raise Refusal("give only one of FILE, --game and --self-test")
    for flag, needs in (
        ("players", "game"),
        ("difficulty", "game"),
        ("seed", "game"),
        ("screenshots", "self_test"),
    ):
        if getattr(options, flag) is not None and not getattr(options, needs):
            raise Refusal("--{flag} needs --{needs}", flag=flag, needs=needs.replace("_", "-"))
    if words and not os.path.lexists(words[0]):
        raise Refusal("{path}: no such file", path=words[0])
    if options.data_dir and options.data_dir.is_file():
        raise Refusal("--data-dir: {path} is a file, not a folder", path=options.data_dir)
    if options.phones:
        from manor_desktop.phones.addresses import check

        check(options.phones)
    setup = _quick_setup(options) if options.game else None
    if sys.platform == "linux" and not {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"} & set(
        os.environ
    ):
        if not options.self_test:
            raise Refusal("there is no display to open a window on (DISPLAY is not set)")
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    if options.self_test:
        import_pyside()
        from manor_desktop.selftest import self_test

        return self_test(options.screenshots)
    # Starting makes many objects and no garbage. After that, the app collects it itself.
    gc.disable()
    import_pyside()
    from manor_desktop.ui import launch

    return launch.run(
        options.data_dir,
        Path(words[0]).absolute() if words else None,
        setup,
        options.seed,
        options.phones,
    )


def run(arguments: Sequence[str] | None) -> int:
    parser = _parser()
    try:
        return _run(parser.parse_intermixed_args(arguments))
    except Refusal as refusal:
        parser.error(str(refusal))
