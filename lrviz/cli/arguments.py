"""The commands and their options."""

import argparse
import codecs
from collections.abc import Callable, Sequence
from itertools import groupby
from pathlib import Path
from typing import Literal, NoReturn

from lrviz import __version__
from lrviz.base.errors import Refusal
from lrviz.base.numbers import parse_number
from lrviz.base.spec import Spec
from lrviz.data.notation import NOTATIONS
from lrviz.files.tables import Columns
from lrviz.files.tables.options import Reading
from lrviz.state.options import Options
from lrviz.state.scene import CONTROLS, THRESHOLD
from lrviz.training.pace import Pace
from lrviz.training.settings import SPECS

_OTHER_COMMANDS = """other commands:
  lrviz fit FILE             train without a window, and report the result
  lrviz predict WEIGHTS FILE print a probability and a class for each row
  lrviz check FILE STEPS     judge the steps of your own gradient descent
  lrviz install-launcher     add lrviz to the Linux menu, and open .lrviz files with it
  lrviz remove-launcher      take that back
Each has its own --help."""

_INSTALL = "Add lrviz to this user's Linux menu, and open .lrviz files with it."
_REMOVE = "Take lrviz out of this user's Linux menu and file manager."


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise Refusal(f"{message} (see {self.prog} --help).")


def parse(argv: Sequence[str]) -> argparse.Namespace:
    commands: dict[str, Callable[[], _Parser]] = {
        "fit": _fit,
        "predict": _predict,
        "check": _check,
        "install-launcher": lambda: _Parser("lrviz install-launcher", description=_INSTALL),
        "remove-launcher": lambda: _Parser("lrviz remove-launcher", description=_REMOVE),
    }
    command = argv[0] if argv and argv[0] in commands else None
    parser = commands[command]() if command else _window()
    arguments = parser.parse_args(argv[1:] if command else argv)
    arguments.command = command
    return arguments


def options_in(arguments: argparse.Namespace) -> Options:
    given = {name: getattr(arguments, name) for name in SPECS}
    settings = {name: SPECS[name].parse(text) for name, text in given.items() if text is not None}
    text = arguments.decision_threshold
    threshold = None if text is None else THRESHOLD.parse(text)
    pace = getattr(arguments, "pace", None)  # only the window has one
    notation = NOTATIONS.get(arguments.notation)
    return Options(settings, threshold, arguments.start, pace, notation)


def columns_in(arguments: argparse.Namespace) -> Columns:
    return Columns(
        x=tuple(arguments.x),
        label=arguments.label,
        positive=arguments.positive,
        negative=arguments.negative,
        categorical=tuple(arguments.categorical),
        drop=tuple(arguments.drop),
        count=arguments.count,
        reading=reading_in(arguments),
    )


def reading_in(arguments: argparse.Namespace) -> Reading:
    return Reading(arguments.sheet, arguments.header, arguments.decimal, arguments.encoding)


def _window() -> _Parser:
    parser = _Parser(
        prog="lrviz",
        description="Watch logistic regression learn.",
        epilog=_OTHER_COMMANDS,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    add = parser.add_argument
    add("file", nargs="?", type=Path, metavar="FILE", help="a document, a table or weights")
    add("--version", action="version", version=f"lrviz {__version__}")
    add("--pace", type=_pace, metavar="N|auto|max", help="steps a second")
    add("--present", action="store_true", help="start in full screen, for a projector")
    _add_notation(parser)
    _add_reading(parser)
    _add_columns(parser)
    _add_training(parser)
    return parser


def _fit() -> _Parser:
    parser = _Parser(
        prog="lrviz fit",
        description="Train a logistic regression on a table, and report the result.",
    )
    add = parser.add_argument
    add("file", type=Path, metavar="FILE", help="a table")
    add("--json", action="store_true", help="report as JSON")
    add("--weights", type=Path, metavar="OUT", help="save the weights as JSON")
    add("--trace", type=Path, metavar="OUT", help="save every step as CSV")
    _add_notation(parser)
    _add_reading(parser)
    _add_columns(parser)
    _add_training(parser)
    return parser


def _predict() -> _Parser:
    parser = _Parser(
        prog="lrviz predict", description="Print a probability and a class for each row, as CSV."
    )
    parser.add_argument("weights", type=Path, metavar="WEIGHTS", help="a weights file")
    parser.add_argument("file", type=Path, metavar="FILE", help="a table")
    _add_features(parser)
    _add_reading(parser)
    return parser


def _check() -> _Parser:
    description = "Say whether the steps of your own gradient descent are right, and if not, why."
    parser = _Parser(prog="lrviz check", description=description)
    add = parser.add_argument
    add("file", type=Path, metavar="FILE", help="a table or a document")
    add("steps", type=Path, metavar="STEPS", help="a row of weights for each step, the start first")
    add("--json", action="store_true", help="report as JSON")
    _add_notation(parser)
    _add_reading(parser)
    _add_columns(parser)
    _add_training(parser)
    return parser


def _add_notation(parser: _Parser) -> None:
    help = "the letter for the weights; it changes symbols and their order, and no number"
    parser.add_argument("--notation", choices=NOTATIONS, metavar="|".join(NOTATIONS), help=help)


def _add_reading(parser: _Parser) -> None:
    add = parser.add_argument_group(
        "reading", "What is not given is judged from the file."
    ).add_argument
    add("--sheet", metavar="NAME", help="the workbook's sheet")
    add("--header", type=_header, metavar="LINE|none", help="the line of names, from 1")
    add("--decimal", choices=(".", ","), metavar=".|,", help="the decimal mark")
    add("--encoding", type=_encoding, metavar="NAME", help="such as utf-8, gbk or cp1250")


def _add_repeatable(parser: argparse._ActionsContainer, flag: str, metavar: str, help: str) -> None:
    help = f"{help}; once for each"
    parser.add_argument(flag, action="append", default=[], metavar=metavar, help=help)


def _add_features(parser: argparse._ActionsContainer) -> None:
    _add_repeatable(parser, "--x", "COL", "a feature column, by name or by number from 1")


def _add_columns(parser: _Parser) -> None:
    columns = parser.add_argument_group("columns")
    _add_features(columns)
    columns.add_argument("--label", metavar="COL", help="the column of classes")
    columns.add_argument("--positive", metavar="VALUE", help="the green class")
    columns.add_argument("--negative", metavar="VALUE", help="the red class; others are skipped")
    help = "a column of codes or kinds, and the value that the others are compared with"
    _add_repeatable(columns, "--categorical", "COL[=VALUE]", help)
    _add_repeatable(columns, "--drop", "COL", "a column to leave out")
    columns.add_argument("--count", metavar="COL", help="how many times each row counts")


def _add_training(parser: _Parser) -> None:
    training = parser.add_argument_group("training")
    for name, spec in CONTROLS.items():
        training.add_argument(
            f"--{name.replace('_', '-')}",
            metavar="NAME" if spec.headings else ("|".join(spec.choices) or "N"),
            help=" ".join(
                [
                    f"{spec.label}.",
                    spec.help,
                    *_choices_by_heading(spec),
                    f"Default: {spec.default}.",
                ]
            ),
        )
    help = "The starting weights, in the data's units, with the bias last. Default: zero."
    training.add_argument("--start", type=_weights, metavar="W1,W2,B", help=help)


def _choices_by_heading(spec: Spec) -> list[str]:
    groups = groupby(spec.headings, key=spec.headings.get)
    return [f"[{heading}] {', '.join(choices)}." for heading, choices in groups]


def _header(text: str) -> int | Literal["none"]:
    if text.lower() == "none":
        return "none"
    if not text.isdecimal() or not 0 < int(text) < 10**9:
        raise argparse.ArgumentTypeError("must be none or a line's number, from 1")
    return int(text)


def _encoding(text: str) -> str:
    try:
        "a".encode(text)  # which also fails for codecs like base64, that are not for text
    except (LookupError, ValueError):
        raise argparse.ArgumentTypeError("must be an encoding, such as utf-8 or cp1250") from None
    return codecs.lookup(text).name


def _pace(text: str) -> Pace:
    if text in ("auto", "max"):
        return "auto" if text == "auto" else "max"
    number = parse_number(text)
    if number is None or not 0 < number <= 1e9:
        raise argparse.ArgumentTypeError("must be auto, max or a number of steps a second")
    return number


def _weights(text: str) -> list[float]:
    numbers = [parse_number(part) for part in text.split(",")]
    if None in numbers:
        raise argparse.ArgumentTypeError("must be numbers with commas between them")
    return [number for number in numbers if number is not None]
