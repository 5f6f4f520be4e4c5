"""Every rule's own example."""

import pytest

from casewright.workspace.catalogue import RULES


@pytest.mark.parametrize("rule", RULES.values(), ids=RULES)
def test_the_example_breaks_the_rule(rule, write, findings):
    for name, text in rule.example_files.items():
        write(text, name)
    found = [each for each in findings(rule.example, *rule.flags) if each["rule"] == rule.name]
    assert {each["severity"] for each in found} == {rule.severity}
    assert all(each["message"] and each["help"] and each["line"] >= 1 for each in found)


def test_explain_prints_a_rule_and_mends_its_name(cli):
    assert RULES["dead-lead"].example.strip() in cli("explain", "dead-lead").out
    run = cli("explain", "deadlead")
    assert (run.code, "`dead-lead`" in run.err) == (2, True)
