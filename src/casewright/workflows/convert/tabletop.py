"""Writes a case for Tabletop Simulator."""

from pathlib import Path

from casewright.games.interface import Case
from casewright.render.deck.press import Press
from casewright.render.tabletop import saved_object
from casewright.workflows.convert.converted import Converted
from casewright.workflows.files import Output, write_files
from casewright.workflows.print.deck import print_findings
from casewright.workflows.prove.check import reported


def export_tabletop(case: Case, destination: Path, force: bool) -> Converted:
    """Writes the saved object, and its pictures into a folder beside it."""
    flaws = (each for each in reported(case, print_findings(case)) if each.severity == "error")
    remarks = [f"{flaw.location}: {flaw.message} [{flaw.rule}]" for flaw in flaws]
    folder = destination.with_name(f"{destination.stem}-pictures")
    # The game knows no relative path.
    saved = saved_object(Press(case.deck()), lambda name: (folder.resolve() / name).as_uri())
    pictures = (Output(folder / name, png, "tabletop game") for name, png in saved.pictures.items())
    write_files([Output(destination, saved.text, "tabletop game"), *pictures], made_from=case, force=force)
    return Converted([destination, folder], remarks)
