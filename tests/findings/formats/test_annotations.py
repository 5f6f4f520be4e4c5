"""SARIF, JUnit and GitHub's annotations, each read back by a reader that is not ours."""

import re
from dataclasses import replace
from urllib.parse import unquote

import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from junitparser import Failure, JUnitXml
from sarif_pydantic import Sarif

from casewright.findings.finding import CheckResult, Location
from casewright.findings.formats.ci import write_github, write_junit, write_sarif
from casewright.workspace.catalogue import RULES
from tests.support import BAKERY, edited

BROKEN = edited(BAKERY, {"until: 6:30": "from: 8:00", "  9: {text: Name the firebug.}": "  9:\n    text: Suspect #1"})
FORGERY = "100%0A\n::error file=x::forged\r::stop-commands::a\u2028::notice::b ##[error]c,title=d\x00\x1b\uffff<&]]>"
TEXTS = st.text(st.sampled_from('%0A:,=#[]<>&"\r\n\x00\x85\u2028\ufffe\ud800 aé'), min_size=1)


@pytest.fixture
def check(cli, write, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda format, *flags, source=BROKEN: cli(
        "check", write(source, "my case/a,b.yaml"), "--format", format, *flags
    )


def result_with(text):
    finding = RULES["dead-lead"].at(Location(f"{text}.yaml"), text, text, text)
    return CheckResult(f"{text}.yaml", "investigation", "solvable", (finding,), text)


def commands(log):
    """What a runner would obey: `::name properties::data` at the start of a line, else `##[name]` within it."""
    for line in log.splitlines():
        if match := re.match(r"\s*::([\w-]+) ?(.*?)::(.*)", line):
            properties = dict(each.split("=", 1) for each in match[2].split(",") if each)
            yield match[1], {name: unquote(value) for name, value in properties.items()}, unquote(match[3])
        elif "##[" in line:
            yield "legacy", {}, line


def test_annotations_are_the_findings(check):
    findings = check("json").json["cases"][0]["findings"]
    run = check("github")
    assert run.code == 1
    for finding, (level, properties, data) in zip(findings, commands(run.out), strict=True):
        assert (level, properties["title"]) == (finding["severity"], finding["rule"])
        assert (properties["file"], int(properties["line"])) == ("my case/a,b.yaml", finding["line"])
        assert data.startswith(f"{finding['message']}\n{finding['help']}")


def test_a_later_case_s_cause_comes_before_any_consequence():
    cause = result_with("first").findings[0]
    first = replace(result_with("first"), findings=(cause, replace(cause, message="so", caused_by=cause.as_cause)))
    messages = [data.split("\n")[0] for _, _, data in commands(write_github([first, result_with("second")]))]
    assert messages == ["first", "second", "so"]


def test_a_case_s_text_cannot_forge_an_annotation(check):
    source = edited(BROKEN, {"Ask the milkman": r'"5%0A\n::error::forged\r::warning::too"'})
    found = list(commands(check("github", source=source).out))
    assert len(found) == len(check("json", source=source).json["cases"][0]["findings"])
    assert "5%0A ::error::forged ::warning::too" in found[0][2]


@given(TEXTS)
@example(FORGERY)
def test_no_text_or_path_can_forge_an_annotation(text):
    ((level, properties, _),) = commands(write_github([result_with(text)]))
    assert (level, properties["title"]) == ("error", "dead-lead")
    assert list(properties) == ["file", "line", "col", "endColumn", "title"]


def test_sarif_has_what_code_scanning_needs(check):
    findings = check("json").json["cases"][0]["findings"]
    (run,) = Sarif.model_validate_json(check("sarif").out).runs
    rules = run.tool.driver.rules
    assert [rule.id for rule in rules] == list(RULES)
    assert all(rule.short_description.text and 0 < len(rule.full_description.text) <= 1024 for rule in rules)
    for finding, result in zip(findings, run.results, strict=True):
        place = result.locations[0].physical_location
        assert result.rule_id == rules[result.rule_index].id == finding["rule"]
        assert (result.level, place.artifact_location.uri) == (finding["severity"], "my%20case/a%2Cb.yaml")
        assert (place.region.start_line, place.region.start_column) == (finding["line"], finding["column"])
        assert place.region.end_column > place.region.start_column


def test_fingerprints_are_distinct_and_survive_moved_lines(check):
    before, after = (
        [each["partialFingerprints"]["casewrightFinding/v1"] for each in run.json["runs"][0]["results"]]
        for run in (check("sarif"), check("sarif", source="# A comment.\n" + BROKEN))
    )
    assert before == after
    assert len(set(before)) == len(before) > 1


def test_sarif_of_a_sound_case_has_no_results(check):
    assert Sarif.model_validate_json(check("sarif", source=BAKERY).out).runs[0].results == []


@pytest.mark.parametrize(("flags", "failing"), [([], {"error"}), (["--strict"], {"error", "warning"})])
def test_junit_fails_what_fails_the_command(check, flags, failing):
    findings = check("json").json["cases"][0]["findings"]
    report = JUnitXml.fromstring(check("junit", *flags).out.encode())
    (suite,) = report
    failures = [outcome.type for test in suite for outcome in test.result if isinstance(outcome, Failure)]
    assert failures == [each["rule"] for each in findings if each["severity"] in failing]
    assert (report.failures, report.tests) == (len(failures), len(findings) + 1)


def test_junit_of_a_sound_case_has_a_test_that_passes(check):
    ((test,),) = JUnitXml.fromstring(check("junit", source=BAKERY).out.encode())
    assert test.is_passed


@given(TEXTS)
@example(FORGERY)
def test_junit_is_well_formed_whatever_the_text(text):
    assert JUnitXml.fromstring(write_junit([result_with(text)]).encode()).failures == 1


def test_sarif_makes_no_link_of_a_case_s_text():
    (run,) = Sarif.model_validate_json(write_sarif([result_with("[here](elsewhere)")], RULES)).runs
    assert "](" not in run.results[0].message.text
