"""Says in a writer's words why YAML did not parse."""

import json
import re

import yaml

from casewright.findings.finding import Location
from casewright.findings.source_rules import SYNTAX
from casewright.findings.wording import counted
from casewright.source.limits import Unreadable, too_deep
from casewright.source.text_files import TextFile, YamlFile

_WIDE = "\xa0\u1680\u2000-\u200a\u202f\u205f\u3000"
_NO_WIDTH = "\u200b\u2060\ufeff"
ODD_START = re.compile(f"-?[{_WIDE}{_NO_WIDTH}]")
_FIELD = r"\s*(?:- +)?([\w-]+): +(\S.*)"
_PROSE_INSIDE_BRACES = r"\b([\w-]+): +([*\"'@`%!&][^}]*|[^,{}\[\]]*(?:: | #|\[\[)[^}]*)"
_ODD_GAP = r" *(?:- +)?[\w-]+:[^\S \t]"
_NEXT_FIELD = r", +[\w-]+: "
_NEGATED = (
    r"(?i)(?:\b(?:requires|needs|assumes|if|introduced|all|any): +(?:[\[(][^\]}]*?)?|^ *- +)"
    r"! ?([\w-]+)(?= *(?:$|[,\]})#]|and |or ))"
)
_OPEN_LIST = (
    r"(?<![\w-])(?!(?:text|title|label|ask|answer):)"
    r"([\w-]+: +\[ *(?:[\w./*-]+ *, *)*[\w./*-]+)(?= *(?:,? *$|[})#]|, +[\w-]+: ))"
)
_GENERAL_HELP = "Check the indentation, and that every quote and bracket on this line and those above it is closed."


def syntax(place: Location, message: str, help: str | None = None) -> Unreadable:
    line = place.excerpt or ""
    help = help or _negation_help(line) or _bracket_help(line) or _block_help(line) or _GENERAL_HELP
    return Unreadable(SYNTAX.at(place, "case", message, help))


def odd_indent(file: TextFile, lines: list[int]) -> Unreadable:
    """For lines that are indented with what a web page or an input method puts in place of spaces."""
    odd = re.search(f"[{_WIDE}{_NO_WIDTH}]", file.lines[lines[0] - 1])
    assert odd is not None
    message = f"This line is indented with a no-break or other special space (U+{ord(odd[0]):04X})."
    others = f", here and on {counted(len(set(lines)) - 1, 'more line')}" if len(set(lines)) > 1 else ""
    return syntax(file.locate(lines[0], odd.start() + 1, 1), message, f"Indent with ordinary spaces{others}.")


def with_plain_indent(file: TextFile, odd_lines: list[int], width: int) -> YamlFile:
    """The file as it looks where an ideographic or an em space is as wide as so many ordinary ones."""

    def plain(indent: re.Match[str]) -> str:
        seen = re.sub(f"[{_NO_WIDTH}]", "", indent[0])
        return re.sub(f"[{_WIDE}]", " ", re.sub("[\u2001\u2003\u3000]", " " * width, seen))

    lines = list(file.lines)
    for number in odd_lines:
        lines[number - 1] = re.sub(f"^[- {_WIDE}{_NO_WIDTH}]+", plain, lines[number - 1])
    return YamlFile(file.name, "\n".join(lines))


def json_error(file: TextFile) -> Unreadable | None:
    """JSON's own parser knows better what is wrong with JSON."""
    try:
        json.loads(file.text, parse_int=str)
    except json.JSONDecodeError as error:
        help = "Check the commas, quotes and brackets here and just above. JSON has no comments."
        return syntax(file.locate(error.lineno, error.colno, 1), f"This is not valid JSON: {error.msg}.", help)
    except RecursionError:
        return too_deep(Location(file.name))
    return None


def parser_error(file: TextFile, error: yaml.YAMLError) -> Unreadable:
    if isinstance(error, yaml.reader.ReaderError):
        return _control_character(file, error)
    assert isinstance(error, yaml.MarkedYAMLError)
    problem, mark = error.problem or "", error.problem_mark
    # A quote, bracket or key that never ends is noticed far below the line that is wrong.
    unended = "end of stream" in problem or "expected ','" in problem or "expected ':'" in problem
    is_continued = bool(mark and mark.line and file.lines[mark.line - 1].rstrip().endswith((",", "{")))
    if mark and is_continued and (help := _help_inside_braces(file.locate(mark.line + 1, 1, 1).excerpt or "")):
        return syntax(file.locate(mark.line + 1, mark.column + 1, 1), "YAML cannot tell where this text ends.", help)
    if error.context_mark and (unended or not mark):
        mark = error.context_mark
    place = file.locate(mark.line + 1, mark.column + 1, 1) if mark else Location(file.name)
    line = place.excerpt or ""
    if "nesting depth" in f"{problem} {error.context}":
        return too_deep(place)
    if opened := _runaway_quote(file, error.problem_mark.line + 1 if error.problem_mark else place.line):
        return syntax(opened, "This quotation mark is not closed, so the text swallows the lines below it.")
    if pasted := _pasted_character(file, place):
        return pasted
    if "expected comment or line break" in problem and line.lstrip().startswith("|"):
        help = "Put `|` after the colon of its field, and indent all the lines of the text by the same amount."
        return syntax(place, "This row of a table is not inside a `|` block.", help)
    if "mapping values are not allowed" in problem and line.count(":") > 1:
        return syntax(place, "This text holds `: `, which YAML reads as the start of another field.")
    if "mapping values are not allowed" in problem:
        help = f"If it is a field, line it up with the others. {_in_a_block('text', line.strip())}"
        return syntax(place, "This line holds `: `, but is indented as if it continued the text above.", help)
    if "alias" in (error.context or ""):
        return syntax(place, "This text starts with `*`, which YAML reads as an alias.")
    if "expected ','" in problem:
        return syntax(place, "What is in this bracket does not end where it should.")
    if "expected ':'" in problem:
        help = "Write `name: value`, with a space after the colon, or indent the line if it continues a text."
        return syntax(place, "This line is neither a field nor part of one.", help)
    if "expected key" in problem or "expected '-'" in problem:
        before = line[: place.column - 1].strip()
        if before.endswith(('"', "'", "]", "}")):
            return syntax(place, f"This line goes on after the closing {before[-1]}, which YAML takes for its end.")
        if not before:
            help = "Indent it just as far as the others of its kind. In a list, each item starts with `- `."
            return syntax(place, "This line does not line up with those above it.", help)
    return syntax(place, f"This is not valid YAML: {problem}.")


def _pasted_character(file: TextFile, place: Location) -> Unreadable | None:
    """What came along from a web page, a chat or another editor."""
    line = place.excerpt or ""
    indent = line[: len(line) - len(line.lstrip())]
    if indent.strip(" "):
        what = "a tab" if "\t" in indent else "a no-break or other special space"
        return syntax(place, f"This line is indented with {what}.", "Indent with ordinary spaces.")
    for number in (place.line - 1, place.line):
        if 0 < number <= len(file.lines) and (gap := re.match(_ODD_GAP, file.lines[number - 1])):
            message = "A no-break or other special space follows this colon."
            return syntax(file.locate(number, gap.end(), 1), message, "Type an ordinary space in its place.")
    if line.startswith("```"):
        return syntax(place, "This is a Markdown fence, which is no part of YAML.", "Remove it, and its partner.")
    return None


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


def _negation_help(line: str) -> str | None:
    negated = re.search(_NEGATED, line[:500])
    return f"To say that something does not hold, write `not {negated[1]}`." if negated else None


def _bracket_help(line: str) -> str | None:
    """For a list of names that is left open. Prose that starts with a bracket has more than a word at a time."""
    match = re.search(_OPEN_LIST, line[:500])
    return f"Close the list: `{match[1].rstrip(', ')}]`." if match else None


def _block_help(line: str) -> str | None:
    """Shows the line as a `|` block, if it looks like prose that YAML took for structure."""
    match = re.fullmatch(_FIELD, line)
    if match and match[2][0] != "{" and (": " in f"{match[2]} " or match[2][0] in "*\"'@`%!&[>|-?"):
        return _in_a_block(match[1], match[2])
    if "{" in line:
        return _help_inside_braces(line[line.index("{") :])
    return _in_a_block("text", line.strip()) if line.lstrip().startswith(("*", '"')) else None


def _help_inside_braces(line: str) -> str | None:
    match = re.search(_PROSE_INSIDE_BRACES, line[:500])
    advice = "Put the prose in quotes or, without the braces,"
    return _in_a_block(match[1], re.split(_NEXT_FIELD, match[2])[0], advice) if match else None


def _in_a_block(key: str, prose: str, advice: str = "Put prose") -> str:
    return f"{advice} in a `|` block:\n{key}: |\n  {prose[:200]}"
