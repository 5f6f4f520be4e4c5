"""Writes a case for Tabletop Simulator."""

from pathlib import Path

from casewright.games.interface import Case
from casewright.render.deck.press import Press
from casewright.render.tabletop import saved_object
from casewright.workflows.files import write_file


def write_tabletop(case: Case, destination: Path) -> list[Path]:
    """Writes the saved object, and its pictures into a folder beside it. Gives the paths of both."""
    folder = destination.with_name(f"{destination.stem}-pictures")
    # The game knows no relative path.
    saved = saved_object(Press(case.deck()), lambda name: (folder.resolve() / name).as_uri())
    write_file(destination, saved.text, made_from=case)
    for name, png in saved.pictures.items():
        write_file(folder / name, png, made_from=case)
    return [destination, folder]
