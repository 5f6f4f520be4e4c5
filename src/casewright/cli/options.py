"""The arguments and options that commands share, so that each means one thing everywhere."""

import math
from collections.abc import Callable, Sequence
from functools import partial, wraps
from pathlib import Path
from typing import Any, TypeVar

import click
from click.core import ParameterSource

from casewright.findings.errors import UsageError
from casewright.findings.wording import listed
from casewright.games.deadline import DEFAULT_SECONDS
from casewright.source.files import Files
from casewright.workspace.workspace import Workspace

PATH = click.Path(path_type=Path)
PAGE = (".html", ".htm")
Command = TypeVar("Command", bound=Callable[..., Any])


def _seconds(_context: click.Context, _parameter: click.Parameter, value: float) -> float:
    if math.isnan(value) or value < 0:
        raise click.BadParameter("give a number of seconds, 0 or more.")
    return value


timeout = click.option(
    "--timeout",
    type=float,
    default=DEFAULT_SECONDS,
    show_default=True,
    metavar="SECONDS",
    callback=_seconds,
    help="How long the analysis of one case may take.",
)
encoding = click.option(
    "--encoding",
    "files",
    metavar="NAME",
    callback=lambda _context, _option, name: Files(name),
    help="The code page of files that are not UTF-8.",
)
language = click.option("--language", metavar="CODE", help="Use the case's translation into this language.")
force = click.option("--force", is_flag=True, help="Replace a file even if that loses what someone has written in it.")
diff = click.option("--diff", is_flag=True, help="Show the change, and write nothing.")
strict = click.option("--strict", is_flag=True, help="Fail on warnings too.")
notes = click.option("--notes", is_flag=True, help="Also report notes, which take longer to prove.")


def case(command: Callable[..., Any], *, for_players: bool = False) -> Any:
    """The argument CASE and `--encoding`. The command gets a `Workspace` in place of them, and of `language`."""

    @click.argument("path", metavar="CASE", type=PATH)
    @encoding
    @wraps(command)
    def opening(path: Path, files: Files, language: str | None = None, **rest: Any) -> Any:
        return command(Workspace(path, files, language, for_players=for_players), **rest)

    return language(opening) if for_players else opening


case_for_players = partial(case, for_players=True)


def format(*more: str) -> Callable[[Command], Command]:
    choices = click.Choice(("text", "json", *more))
    return click.option("--format", type=choices, default="text", show_default=True, help="How to write the result.")


def output(metavar: str, help: str, *, required: bool = True) -> Callable[[Command], Command]:
    """With `--force`."""
    where = click.option("-o", "--output", type=PATH, required=required, metavar=metavar, help=help)
    return lambda command: where(force(command))


def seed(help: str) -> Callable[[Command], Command]:
    seeds = click.IntRange(0, 999_999)
    return click.option("--seed", type=seeds, default=1, show_default=True, metavar="NUMBER", help=help)


def was_given(name: str) -> bool:
    """Whether the user set this option, though perhaps to its default."""
    return click.get_current_context().get_parameter_source(name) is not ParameterSource.DEFAULT


def ending_of(output: Path, endings: Sequence[str], advice: str = "") -> str:
    if output.suffix.lower() not in endings:
        raise UsageError(f"{output} must end in {listed(endings, 'or')}. {advice}".strip())
    return output.suffix.lower()
