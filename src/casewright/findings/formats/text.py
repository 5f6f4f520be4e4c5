"""Results for a reader: the source line, a caret, the cause and a hint. click strips the colour off a terminal."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from click import style

from casewright.findings.finding import (
    SEVERITIES,
    CheckResult,
    Finding,
    Location,
    Task,
    mistakes_and_tasks,
    under_their_causes,
)
from casewright.findings.source_rules import UNDECIDED
from casewright.findings.wording import counted, listed, one_line, printable, terminal_width

_COLOURS = {"error": "red", "warning": "yellow", "note": "cyan", "solvable": "green", "unknown": "yellow"}
_EXCERPT_WIDTH = 110
_MOST_CONSEQUENCES = 8
_MOST_REPAIRS = 6
_MOST_UNDECIDED = 10
_MOST_UNTRANSLATED = 3
_UNTRANSLATED = {"missing-translation": "are not translated", "outdated-translation": "have an outdated translation"}


def write(results: Sequence[CheckResult]) -> str:
    return "".join(write_findings(result.findings) + _verdict_line(result) for result in results)


def write_findings(findings: Sequence[Finding]) -> str:
    findings, tasks = mistakes_and_tasks(findings)
    unsaid = [each for each in findings if each.rule == UNDECIDED.name][_MOST_UNDECIDED:]
    hidden = set(map(id, unsaid))
    groups = under_their_causes(each for each in counting_untranslated(findings) if id(each) not in hidden)
    rest = f"Time also ran out on {len(unsaid):,} more; `--format json` lists them.\n\n" if unsaid else ""
    return "".join("\n".join(_block(*group)) + "\n\n" for group in groups) + rest + _to_write(tasks)


def _to_write(tasks: list[Task]) -> str:
    lines = [style("Still to write:", bold=True)]
    for task in tasks:
        every = [finding for findings in task.findings.values() for finding in findings]
        following = sum(finding.gap is None for finding in every)
        so = f", and {counted(following, 'consequence')}" if following else ""
        place = f"{task.first.severity}[{task.first.rule}]{so}, {task.first.location}"
        lines.append(f"  - {one_line(task.words)}  {style(one_line(f'({place})'), dim=True)}")
    return "\n".join(lines) + "\n\n" if tasks else ""


def counting_untranslated(findings: Sequence[Finding]) -> Iterator[Finding]:
    """For a reader: where many texts lack a translation for one reason, the first stands for all, with their count."""
    left = Counter((each.rule, each.help) for each in findings if each.rule in _UNTRANSLATED)
    many = {kind for kind, count in left.items() if count > _MOST_UNTRANSLATED}
    for finding in findings:
        if (kind := (finding.rule, finding.help)) not in many:
            yield finding
        elif count := left.pop(kind, 0):
            message = f"{count:,} texts {_UNTRANSLATED[finding.rule]}, so players get the original."
            help = f"{finding.help} `check --format json` lists them."
            yield replace(finding, message=message, help=help, location=replace(finding.location, excerpt=None))


def tally(result: CheckResult) -> str:
    """Such as "1 error and 2 warnings". Blank without findings."""
    return listed([counted(result.count(level), level) for level in SEVERITIES if result.count(level)])


def _verdict_line(result: CheckResult) -> str:
    verdict = style(result.verdict, fg=_COLOURS.get(result.verdict, "red"), bold=True)
    remark = f" {printable(result.remark)}" if result.remark else ""
    return f"{one_line(result.path)}: {verdict}, {tally(result) or 'no findings'}.{remark}\n"


def _block(finding: Finding, consequences: list[Finding]) -> Iterator[str]:
    colour, place = _COLOURS[finding.severity], finding.location
    label = place.cell or str(place.line)
    margin = " " * len(label)

    def aside(word: str, text: str) -> str:
        indented = printable(text).replace("\n", "\n" + margin + " " * (len(word) + 5))
        return f"{margin} {_dim('=')} {style(word, bold=True)}: {indented}"

    heading = style(f"{finding.severity}[{finding.rule}]", fg=colour, bold=True)
    yield f"{heading}: {style(one_line(finding.message), bold=True)}"
    yield f"{margin}{_dim('-->')} {one_line(str(place))}"
    if place.excerpt and not place.excerpt.isspace():
        line, before, marked = _excerpt(place, place.excerpt)
        yield f"{margin} {_dim('|')}"
        yield f"{_dim(label + ' |')} {line}"
        yield f"{margin} {_dim('|')} {' ' * before}{style('^' * marked, fg=colour, bold=True)}"
    yield aside("help", finding.help)
    yield from (aside("repair", one_line(text)) for text in _repairs(finding))
    # The verdict's own finding is never the one that a long list leaves out.
    ordered = sorted(consequences, key=lambda each: each.subject == "case")
    shown = ordered if len(ordered) <= _MOST_CONSEQUENCES else [*ordered[: _MOST_CONSEQUENCES - 2], ordered[-1]]
    for consequence in shown:
        yield aside("so", one_line(f"{consequence.message} [{consequence.rule}, {consequence.location}]"))
        if consequence.repairs != finding.repairs:
            yield from (aside("repair", one_line(text)) for text in _repairs(consequence))
    if len(shown) < len(ordered):
        yield aside("so", f"{len(ordered) - len(shown):,} more findings follow; `--format json` lists them.")


def _repairs(finding: Finding) -> Iterator[str]:
    if finding.repairs == "unknown":
        yield "Time ran out before the repairs were proved."
    elif finding.repairs == ():
        yield finding.why_no_repair
    elif finding.repairs:
        for repair in finding.repairs[:_MOST_REPAIRS]:
            change = f"{repair.field}: {repair.before} → {repair.field}: {repair.value}"
            yield f"{change}  [{repair.subject}, {repair.location}]"
        if len(finding.repairs) > _MOST_REPAIRS:
            yield f"{len(finding.repairs) - _MOST_REPAIRS:,} more would do; `--format json` lists them."


def _excerpt(place: Location, text: str) -> tuple[str, int, int]:
    """The part of the line to show, and the terminal columns before and under the caret."""
    start, width = (0, len(text)) if place.cell else (place.column - 1, place.width)
    # A whole case may stand on one line.
    skipped = max(0, start - _EXCERPT_WIDTH)
    line, start = text[skipped : start + 2 * _EXCERPT_WIDTH], start - skipped
    line = printable(line).replace("\t", " ").replace("\n", " ").rstrip()
    if start > _EXCERPT_WIDTH - 20 and len(text) > _EXCERPT_WIDTH:
        line, start = "…" + line[start - 50 :], 51
    if len(line) > _EXCERPT_WIDTH:
        line = line[:_EXCERPT_WIDTH] + "…"
    return line, terminal_width(line[:start]), max(1, terminal_width(line[start : start + width]))


def _dim(text: str) -> str:
    return style(text, fg="blue", bold=True)
