"""Writes a case for Tabletop Simulator."""

from pathlib import Path

from casewright.render.tabletop import saved_object
from casewright.workflows.convert.converted import Converted
from casewright.workflows.files import Output, write_files
from casewright.workflows.print.deck import PrintJob, untouched_outputs


def export_tabletop(job: PrintJob, destination: Path, *, draft: bool = False, force: bool = False) -> Converted:
    """Writes the saved object, and its pictures into a folder beside it, from which those of an earlier export go."""
    case, folder = job.case, destination.with_name(f"{destination.stem}-pictures")
    # The game knows no relative path.
    saved = saved_object(job.press, lambda name: (folder.resolve() / name).as_uri(), draft=draft)
    pictures = (Output(folder / name, png, "tabletop game") for name, png in saved.pictures.items())
    others = (path for path in sorted(folder.glob("*.png")) if path.name not in saved.pictures)
    stale = untouched_outputs(others, "tabletop game", case)
    write_files(
        [Output(destination, saved.text, "tabletop game"), *pictures], made_from=case, force=force, remove=stale
    )
    return Converted([destination, folder], [])
