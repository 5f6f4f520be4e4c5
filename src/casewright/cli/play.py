"""`casewright play`."""

import io
import shutil
import sys
from contextlib import suppress
from pathlib import Path

import click

from casewright.cli import options
from casewright.cli.endings import PAGE, ending_of
from casewright.cli.loading import faithful_case
from casewright.cli.output import complain, show, show_written
from casewright.findings.errors import UsageError
from casewright.findings.wording import printable
from casewright.workflows.files import write_file
from casewright.workflows.loading.load import load

_WIDEST = 88


@click.command("play")
@options.case
@options.output("FILE.html", "Write the game as one page for playtesters, instead of playing here.", required=False)
@options.force
@options.seed("The same seed gives the same deal of a line-up.")
@click.option(
    "--hints", is_flag=True, help="After each move say whether the case can still be solved, and allow `hint`."
)
@options.timeout
@options.language
@options.encoding
def command(
    path: Path, output: Path | None, force: bool, seed: int, hints: bool, timeout: float, language: str | None
) -> None:
    """Play a case in the terminal, or write it as a page for a browser.

    Example: casewright play my-case -o game.html
    """
    from casewright.render.player.page import game_page
    from casewright.workflows.show.play import Console, Sitting

    if output and hints:
        raise UsageError("`--hints` works only in the terminal. Leave out `-o`, or `--hints`.")
    if output:
        ending_of(output, PAGE)
    case = faithful_case(load(path, language=language))
    if output:
        page = game_page(case.source.model, case.player(), seed)
        write_file(output, page.html, "game page", made_from=case, force=force)
        for picture in page.lost_pictures:
            complain(f"{picture} is left out, because it cannot be read as a picture.")
        show_written(output)
        return
    _prepare_input()
    console = Console(show, complain, _read, min(shutil.get_terminal_size().columns - 1, _WIDEST))
    is_chosen = options.was_given("seed")
    Sitting(case, console, seed=seed, is_seed_chosen=is_chosen, coach_seconds=timeout if hints else None).play()


def _prepare_input() -> None:
    if _is_typed():
        with suppress(ImportError):
            import readline  # noqa: F401 - gives `input` the arrow keys, where the system has it
    elif isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace")


def _is_typed() -> bool:
    return sys.stdin is not None and sys.stdin.isatty()


def _read(prompt: str) -> str:
    """Piped lines are shown as if typed, so that the output reads as a whole game."""
    if _is_typed():
        return input(prompt)
    if sys.stdin is None or not (line := sys.stdin.readline()):
        raise EOFError
    show(f"{prompt}{printable(line.strip())}\n")
    return line
