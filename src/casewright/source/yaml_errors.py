"""Says in a writer's words why YAML did not parse."""

import re

import yaml

from casewright.findings.catalogue.source import SYNTAX
from casewright.findings.finding import Location
from casewright.source.limits import Unreadable, too_deep
from casewright.source.tree import TextFile

_FIELD = re.compile(r"\s*(?:- +)?([\w-]+): +(\S.*)")
_PROSE_INSIDE_BRACES = re.compile(r"\b([\w-]+): +([*\"'@`%!&][^}]*|[^,{}\[\]]*(?:: | #|\[\[)[^}]*)")
_GENERAL_HELP = "Check the indentation, and that every quote and bracket on this line and those above it is closed."


def syntax(place: Location, message: str, help: str | None = None) -> Unreadable:
    return Unreadable(SYNTAX.at(place, "case", message, help or _block_help(place.excerpt or "") or _GENERAL_HELP))


def parser_error(file: TextFile, error: yaml.YAMLError) -> Unreadable:
    if isinstance(error, yaml.reader.ReaderError):
        return _control_character(file, error)
    assert isinstance(error, yaml.MarkedYAMLError)
    problem, mark = error.problem or "", error.problem_mark
    # A quote, bracket or key that never ends is noticed far below the line that is wrong.
    unended = "end of stream" in problem or "expected ','" in problem or "expected ':'" in problem
    if error.context_mark and (unended or not mark):
        mark = error.context_mark
    place = file.locate(mark.line + 1, mark.column + 1, 1) if mark else Location(file.name)
    line = place.excerpt or ""
    indent = line[: len(line) - len(line.lstrip())]
    if "nesting depth" in f"{problem} {error.context}":
        return too_deep(place)
    if opened := _runaway_quote(file, error.problem_mark.line + 1 if error.problem_mark else place.line):
        return syntax(opened, "This quotation mark is not closed, so the text swallows the lines below it.")
    if indent.strip(" "):
        what = "a tab" if "\t" in indent else "a no-break or other special space"
        return syntax(place, f"This line is indented with {what}.", "Indent with ordinary spaces.")
    if "mapping values are not allowed" in problem and line.count(":") > 1:
        return syntax(place, "This text holds `: `, which YAML reads as the start of another field.")
    if "alias" in (error.context or ""):
        return syntax(place, "This text starts with `*`, which YAML reads as an alias.")
    if "expected ','" in problem:
        return syntax(place, "What is in this bracket does not end where it should.")
    if "expected ':'" in problem:
        help = "Write `name: value`, with a space after the colon, or indent the line if it continues a text."
        return syntax(place, "This line is neither a field nor part of one.", help)
    return syntax(place, f"This is not valid YAML: {problem}.")


def _runaway_quote(file: TextFile, line: int) -> Location | None:
    """Where a quoted text begins that runs on until a quotation mark on this line."""
    for mark in "\"'":
        above = next((at for at in range(min(line, len(file.lines)) - 1, 0, -1) if mark in file.lines[at - 1]), None)
        if above and mark in "".join(file.lines[line - 1 : line]):
            text = file.lines[above - 1]
            if text.count(mark) == 1 and text.partition(mark)[0].endswith(": "):
                return file.locate(above, text.index(mark) + 1, 1)
    return None


def _control_character(file: TextFile, error: yaml.reader.ReaderError) -> Unreadable:
    before = file.text.encode()[: error.position].decode(errors="ignore").split("\n")
    place = Location(file.name, len(before), len(before[-1]) + 1)
    message = f"This is not plain text: it holds the control character U+{error.character:04X}."
    return syntax(place, message, "Remove it, and save the file as UTF-8 text.")


def _block_help(line: str) -> str | None:
    """Shows the line as a `|` block, if it looks like prose that YAML took for structure."""
    match = _FIELD.fullmatch(line)
    if match and match[2][0] != "{" and (": " in match[2] or match[2][0] in "*\"'@`%!&[>|"):
        return f"Put prose in a `|` block:\n{match[1]}: |\n  {match[2][:200]}"
    if "{" in line and (match := _PROSE_INSIDE_BRACES.search(line[line.index("{") :][:500])):
        return f"Put the prose in quotes or, without the braces, in a `|` block:\n{match[1]}: |\n  {match[2][:200]}"
    return None
