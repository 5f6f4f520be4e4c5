"""Phrases and tables that messages share."""

import pytest

from casewright.findings.wording import columns


@pytest.mark.parametrize(("name", "width"), [("书房", 4), ("น้ำแข็ง", 5), ("👩‍⚕️", 2), ("Cafe\u0301", 4)])
def test_a_table_is_straight_in_any_script(name, width):
    assert columns([[name, "1"], ["Library", "2"]]) == [f"{name}{' ' * (9 - width)}1", "Library  2"]
