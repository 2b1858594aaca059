"""The command line."""

import argparse
import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NoReturn, TypeVar, get_args

from game.config.address import Address, address_of
from game.config.graphics import Graphics
from game.config.house_rules import MAX_TIE_WINDOW_MS
from game.config.launch import GAMES, Launch
from game.config.strengths import STRENGTHS
from game.config.version import VERSION
from game.core.errors import UserError

N = TypeVar("N", int, float)

COMMANDS = {
    "play": "open the game at its title (the default)",
    "kiosk": "run unattended at an event, under a watchdog",
    "demo": "computer players play one match; with no display it runs unseen, in seconds",
    "check": "check a level, a deck, a sheet of questions, a language or a kiosk’s config",
    "controllers": "test controllers and set them up",
    "replay": "show a stored match again",
    "export": "write the results: CSV files, the cities’ pictures and a page to print",
    "add-to-menu": "put the game in a Linux desktop’s menu",
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UserError(f"{message}. See `link-night --help`.")


def parse(words: Sequence[str]) -> Launch:
    shared = _shared_options()
    parser = _Parser(
        prog="link-night",
        description="A couch party game for up to eight. Options go after the command.",
        parents=[shared],
        allow_abbrev=False,
    )
    chooser = parser.add_subparsers(dest="command", metavar="COMMAND")
    commands = {
        name: chooser.add_parser(
            name, help=does, description=does, parents=[shared], allow_abbrev=False
        )
        for name, does in COMMANDS.items()
    }
    commands["demo"].add_argument("--shots", type=_path, metavar="DIR", help="save screenshots")
    commands["check"].add_argument("file", type=_path, metavar="FILE")
    commands["check"].add_argument("--json", action="store_true", help="print what was read")
    kiosk = commands["kiosk"].add_argument
    kiosk("--config", type=_path, metavar="FILE", help="the event’s TOML file")
    kiosk("--no-watchdog", action="store_true", help="run in this process")
    commands["replay"].add_argument(
        "match", nargs="?", type=_number(int, 1, 2**62), metavar="MATCH", help="by default the last"
    )
    commands["export"].add_argument("folder", type=_path, metavar="DIR")
    if not {*COMMANDS, "-h", "--help"} & set(words) and words and words[0].startswith("-"):
        words = ["play", *words]  # or the value of a mistyped option would be taken for a command
    given = vars(parser.parse_args(words))
    return Launch(**{name: value for name, value in given.items() if value is not None})


def _shared_options() -> _Parser:
    options = _Parser(add_help=False, argument_default=argparse.SUPPRESS)
    add = options.add_argument
    add("--version", action="version", version=f"link-night {VERSION}")
    add("--game", choices=GAMES, help="go straight to this game’s lobby")
    add(
        "--seed",
        type=_number(int, -(2**63), 2**63 - 1),
        metavar="N",
        help="the same deal each time",
    )
    add("--level", metavar="NAME|FILE", help="Link City’s map")
    add("--places", type=_path, metavar="FILE", help="Link City’s deck of places")
    add("--questions", type=_path, metavar="FILE", help="the quiz’s questions, or built-in")
    add("--bots", type=_number(int, 0, 8), metavar="N", help="seat N computer players")
    add("--bot-strength", choices=STRENGTHS, help="how well they play")
    add("--tie-ms", type=_number(int, 0, MAX_TIE_WINDOW_MS), metavar="N", help="the tie window")
    add("--speed", type=_number(float, 0.01, 1000), metavar="X", help="run clocks X times as fast")
    add("--phones", action="store_true", help="let phones join")
    add("--phones-at", type=_address, metavar="HOST:PORT", help="the same, on that address only")
    add("--title", metavar="TEXT", help="your event’s name, for the screens and the results")
    add("--logo", type=_path, metavar="FILE", help="its logo: a PNG, JPEG or SVG")
    add("--language", type=str.lower, metavar="CODE", help="en, de, es, fr or one of your own")
    add("--windowed", action="store_true", help="play in a window")
    add("--graphics", choices=get_args(Graphics), help="draw with the graphics chip, or without")
    add("--mute", action="store_true", help="make no sound")
    add("--data-dir", type=_path, metavar="DIR", help="where everything is stored")
    add("--trace", type=_path, metavar="FILE", help="append what happens, as JSON lines")
    return options


def _path(text: str) -> Path:
    if not text:
        raise argparse.ArgumentTypeError("the name is empty")
    return Path(os.path.expanduser(text))  # noqa: PTH111 (Path's own raises on an unknown user)


def _address(text: str) -> Address:
    try:
        return address_of(text)
    except ValueError:
        example = "HOST:PORT, such as 192.168.1.20:7474"
        raise argparse.ArgumentTypeError(f"{text!r} is not {example}") from None


def _number(kind: type[N], least: N, most: N) -> Callable[[str], N]:
    def read(text: str) -> N:
        try:
            if least <= (number := kind(text)) <= most:
                return number
        except ValueError:
            pass
        sort = "a whole number" if kind is int else "a number"
        raise argparse.ArgumentTypeError(f"{text!r} is not {sort} from {least} to {most}")

    return read
