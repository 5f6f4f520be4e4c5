"""Writes the files that are made from the code: schemas, two pages of the manual, and `reports/`."""

import contextlib
import io
import tempfile
from collections.abc import Iterator
from pathlib import Path

import click
import pypdfium2

from casewright.cli.main import GROUPS, casewright, main
from casewright.findings.rule import rule_page
from casewright.workflows.schemas import all_schemas
from casewright.workspace.catalogue import CHAPTERS, RULES, chapter

ROOT = Path(__file__).parent.parent
_MADE = "<!-- Made by `python -m scripts.regenerate`. Edit the code, not this page. -->"
# The README's pictures: a case, and the page of its deck, counted from 1.
_SHEETS = {"falling-star": 17, "low-water": 5, "final-cut": 5}
_SHEET_DPI = 100
# The bytes are the same only if no proof is cut short, however busy the machine is.
_SECONDS = "900"


def texts() -> dict[str, str]:
    """By path, each generated text file."""
    schemas = {f"schemas/{name}": text for name, text in all_schemas().items()}
    return {**schemas, "docs/rules.md": "\n".join(_rules()), "docs/commands.md": "\n".join(_commands())}


def _rules() -> Iterator[str]:
    yield f"# Rules\n\n{_MADE}\n"
    yield "`casewright explain RULE` prints a rule's page. Errors fail a check, warnings fail it under `--strict`, and"
    yield "notes are sought only with `--notes`. [`ignore`](format.md#ignoring-a-finding) hides a finding.\n"
    yield "| Rule | Severity | Means |\n|---|---|---|"
    for rule in RULES.values():
        yield f"| [`{rule.name}`](#{rule.name}) | {rule.severity} | {rule.summary} |"
    yield ""
    for title in CHAPTERS:
        yield f"## {title}\n"
        yield from (rule_page(rule, 120) for rule in chapter(title))


def _commands() -> Iterator[str]:
    yield f"# Commands\n\n{_MADE}\n"
    yield "A `CASE` is a YAML or JSON file, a folder with a `case.yaml`, a workbook or a compiled case. Exit codes and"
    yield "JSON output are in [scripting.md](scripting.md).\n"
    top = click.Context(casewright, info_name="casewright", terminal_width=110, **casewright.context_settings)
    for title, names in GROUPS.items():
        yield f"## {title}\n"
        for name in names:
            command = casewright.get_command(top, name)
            yield f"### {name}\n\n```\n{command.get_help(click.Context(command, top, name))}\n```\n"


def built(case: Path) -> dict[str, bytes]:
    """By name, what `build` makes of a case. It is built inside `reports/`, since `case.json` holds relative paths."""
    with tempfile.TemporaryDirectory(dir=ROOT / "reports", prefix=".") as folder, contextlib.chdir(ROOT):
        if main(["build", case.relative_to(ROOT).as_posix(), "--strict", "--timeout", _SECONDS, "-o", folder]):
            raise SystemExit(f"{case.name} is not clean")
        return {path.name: path.read_bytes() for path in Path(folder).iterdir()}


def cases() -> list[Path]:
    return sorted(path.parent for path in ROOT.glob("cases/*/case.yaml"))


def _sheet(deck: bytes, page: int) -> bytes:
    picture = io.BytesIO()
    pypdfium2.PdfDocument(deck)[page - 1].render(scale=_SHEET_DPI / 72).to_pil().save(picture, "PNG", optimize=True)
    return picture.getvalue()


def regenerate() -> None:
    files = {path: text.encode() for path, text in texts().items()}
    (ROOT / "reports").mkdir(exist_ok=True)
    for case in cases():
        outputs = built(case)
        if case.name in _SHEETS:
            outputs["sheet.png"] = _sheet(outputs["deck.pdf"], _SHEETS[case.name])
        files |= {f"reports/{case.name}/{name}": data for name, data in outputs.items()}
    for path, data in files.items():
        (ROOT / path).parent.mkdir(exist_ok=True)
        (ROOT / path).write_bytes(data)


if __name__ == "__main__":
    regenerate()
