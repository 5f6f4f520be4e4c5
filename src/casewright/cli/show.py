"""The commands `graph`, `report` and `play`."""

import math
import shutil
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path

import click
import webencodings

from casewright.cli import options
from casewright.cli.options import PAGE, ending_of
from casewright.cli.output import (
    Exit,
    case_or_draft,
    complain,
    exit_after,
    faithful_case,
    show,
    show_findings,
    show_written,
    valid_case,
    working,
)
from casewright.findings.errors import UsageError
from casewright.findings.wording import printable
from casewright.workflows.outputs import write_file
from casewright.workspace.workspace import Workspace

_VIEWS = "leads, solution, evidence, timetable or map; for a line-up, clues or set. Default: the first."


@click.command("graph")
@options.output("FILE", "Where to write it: .svg, .png, .pdf, .dot for Graphviz or .mmd for Mermaid.")
@click.option("--view", metavar="NAME", help=_VIEWS)
@click.option("--around", metavar="NAME", help="Draw only the neighbourhood of this card, scene, prop or suspect.")
@options.timeout
@options.language
@options.case
def graph_command(
    workspace: Workspace, output: Path, force: bool, view: str | None, around: str | None, timeout: float
) -> Exit:
    """Draw the shape of a case, with its faults marked.

    Example: casewright graph my-case --view solution -o solution.svg
    """
    from casewright.render.diagrams.formats import SUFFIXES, write_diagram
    from casewright.render.typography import Typography
    from casewright.workflows.showing import diagram_of, diagram_request, font_advice, layout_seconds

    suffix = ending_of(output, SUFFIXES)
    case = case_or_draft(workspace)
    request = diagram_request(case, view, around)
    with working(timeout) as deadline:
        checked = workspace.check(deadline)
        diagram = diagram_of(case, request, checked.proof, deadline)
    show_findings(checked.result)
    lacking: list[str] = []
    with working(math.inf) as drawing:
        drawing.progress("Laying out the diagram")
        content = write_diagram(
            diagram, suffix, layout_seconds(deadline), Typography.of(case.source.model), lacking.extend
        )
    write_file(output, content, "graph", made_from=case, force=force)
    show_written(output)
    if lacking:
        complain(font_advice(lacking))
    return exit_after(case)


@click.command("report")
@options.output("FILE.html", "Where to write the report.")
@options.notes
@options.timeout
@options.language
@options.case
def report_command(workspace: Workspace, output: Path, force: bool, notes: bool, timeout: float) -> Exit:
    """Write one page with the verdict, the findings, a graph to explore and the balance.

    Example: casewright report my-case -o report.html
    """
    from casewright.workflows.showing import checked_for_page, report_html

    ending_of(output, PAGE)
    case = case_or_draft(workspace)
    with working(timeout) as deadline:
        checked = checked_for_page(workspace, deadline, notes=notes, repairs=True)
        page = report_html(case, checked, deadline)
    show_findings(checked.result)
    write_file(output, page, "report", made_from=case, force=force)
    show_written(output)
    return exit_after(case)


_WIDEST = 88


@click.command("play")
@options.output("FILE.html", "Write the game as one page for playtesters, instead of playing here.", required=False)
@options.seed("The same seed gives the same deal of a line-up.")
@click.option(
    "--hints", is_flag=True, help="After each move say whether the case can still be solved, and allow `hint`."
)
@options.timeout
@options.case_for_players
def play_command(
    workspace: Workspace, output: Path | None, force: bool, seed: int, hints: bool, timeout: float
) -> Exit:
    """Play a case in the terminal, or write it as a page for a browser.

    Example: casewright play my-case -o game.html
    """
    from casewright.render.player.page import game_page
    from casewright.workflows.playing import Console, TerminalGame

    if output and hints:
        raise UsageError("`--hints` works only in the terminal. Leave out `-o`, or `--hints`.")
    if output:
        ending_of(output, PAGE)
    if hints:
        valid_case(workspace)
    case = faithful_case(workspace)
    if output:
        page = game_page(case.source, case.player(), seed)
        write_file(output, page.html, "game page", made_from=case, force=force)
        for picture in page.lost_pictures:
            complain(f"{picture} is left out, because it cannot be read as a picture.")
        show_written(output)
        return exit_after(case)
    console = Console(show, complain, _reader(), min(shutil.get_terminal_size().columns - 1, _WIDEST))
    is_chosen = options.was_given("seed")
    TerminalGame(case, console, seed=seed, is_seed_chosen=is_chosen, hint_seconds=timeout if hints else None).play()
    return exit_after(case)


def _reader() -> Callable[[str], str]:
    if sys.stdin is not None and sys.stdin.isatty():
        with suppress(ImportError):
            import readline  # noqa: F401 - gives `input` the arrow keys, where the system has it
        return input
    return partial(_read_piped, _piped_lines())


def _piped_lines() -> Iterator[str]:
    rest = ""
    for text in webencodings.iter_decode(sys.stdin.buffer if sys.stdin else (), "utf-8")[0]:
        *lines, rest = (rest + text).split("\n")
        yield from lines
    yield from filter(None, [rest])


def _read_piped(lines: Iterator[str], prompt: str) -> str:
    """Piped lines are shown as if typed, so that the output reads as a whole game."""
    if (line := next(lines, None)) is None:
        raise EOFError
    show(f"{prompt}{printable(line.strip())}\n")
    return line
