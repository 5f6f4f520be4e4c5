"""A baseline hides the old findings, and only those."""

import pytest

from tests.support import BAKERY, edited

LAST_LEAD = "card: 6, minutes: 30}\n"
DEAD = "      - {label: Sweep up, card: 7, minutes: 150}\n"
OLD = edited(BAKERY, {LAST_LEAD: LAST_LEAD + DEAD, "  8: {": "  7: {text: Only ash.}\n  8: {"})


@pytest.fixture
def gate(cli, write, tmp_path):
    """Checks a source against a baseline, which first holds the findings of `OLD`."""

    def check(source, *flags):
        run = cli("check", write(source), "--baseline", tmp_path / "known.json", "--format", "json", *flags)
        return run.code, [(each["rule"], each["subject"]) for each in run.json["cases"][0]["findings"]]

    assert cli("check", write(OLD)).code == 1
    assert check(OLD, "--update-baseline") == (0, [])
    return check


def test_it_survives_moved_lines_and_leads(gate):
    assert gate("# A comment.\n\n" + edited(OLD, {DEAD: "", "    leads:\n": "    leads:\n" + DEAD})) == (0, [])


def test_it_holds_in_any_working_folder(gate, cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    run = cli("check", ".", "--baseline", "known.json")
    assert run.code == 0
    assert "The baseline hides 2 findings." in run.out


def test_it_does_not_hold_for_another_case(gate, cli, write, tmp_path):
    assert cli("check", write(OLD, "copy.yaml"), "--baseline", tmp_path / "known.json").code == 1


def test_a_new_finding_in_an_old_one_s_place_shows(gate):
    other = "      - {label: Run after him, card: 4, minutes: 150}\n"
    assert gate(edited(OLD, {DEAD: other + DEAD})) == (1, [("dead-lead", "lead:2.3")])


def test_one_more_of_the_same_shows(gate):
    assert gate(edited(OLD, {DEAD: DEAD * 2})) == (1, [("dead-lead", "lead:2.3"), ("dead-lead", "lead:2.4")])


@pytest.mark.parametrize(
    ("source", "flags", "code", "rule"),
    [
        (edited(OLD, {"end: 8:00": "end: 7:15"}), [], 1, "unsolvable"),
        (OLD, ["--timeout", "0"], 3, "undecided"),
        (OLD + "{", [], 1, "syntax"),
    ],
)
def test_what_it_never_hides(gate, write, source, flags, code, rule):
    assert gate(source, "--update-baseline", *flags)[0] == code
    write(f'{{"format": 1, "findings": [{{"case": "case.yaml", "rule": "{rule}", "subject": "case"}}]}}', "known.json")
    assert (rule, "case") in gate(source, *flags)[1]


def test_an_update_forgets_what_was_mended(gate):
    gate(BAKERY, "--update-baseline")
    assert gate(OLD)[0] == 1


def test_an_update_keeps_what_it_could_not_look_for(gate, cli, write, tmp_path):
    gate(OLD + "{", "--update-baseline")
    cli("check", write(BAKERY, "other.yaml"), "--baseline", tmp_path / "known.json", "--update-baseline")
    assert gate(OLD) == (0, [])


def test_another_file_is_never_overwritten(cli, write):
    case = write(OLD)
    run = cli("check", case, "--baseline", case, "--update-baseline")
    assert (run.code, case.read_text("utf-8")) == (2, OLD)
    assert "is not a baseline" in run.err


def test_a_missing_baseline_is_wrong_usage(cli, write, tmp_path):
    assert cli("check", write(BAKERY), "--baseline", tmp_path / "known.json").code == 2
    assert cli("check", write(BAKERY), "--update-baseline").code == 2
