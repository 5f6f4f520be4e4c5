"""Each recipe of the manual does what the manual says."""

import re

import pytest

from casewright.games.investigation.machine import play
from tests.games.investigation.support import compiled
from tests.support import ROOT, edited

PAGE = (ROOT / "docs/mechanics.md").read_text("utf-8")
INTRODUCTION, *RECIPES = PAGE.partition("\n## Recipes")[2].partition("\n## ")[0].split("\n### ")
OUTCOME = re.compile(r"Solved at (.+) by `(.+)`\. With `(.+)` for `(.+)`, `check` reports `(.+)`\.")


def yaml_in(text):
    return text.partition("```yaml\n")[2].partition("```")[0]


@pytest.mark.parametrize("recipe", RECIPES, ids=lambda recipe: recipe.splitlines()[0])
def test_a_recipe_is_clean_and_ends_as_stated(cli, write, findings, tmp_path, recipe):
    source, path = yaml_in(INTRODUCTION) + yaml_in(recipe), tmp_path / "compiled.json"
    finish, moves, new, old, rule = OUTCOME.search(recipe).groups()
    assert cli("compile", write(source), "-o", path).code == 0
    assert cli("check", path, "--strict").code == 0
    assert cli("solve", path, "--format", "json").json["finish"] == finish
    machine = compiled(source).machine
    end = play.replay(machine, moves.split()).end
    assert (play.is_solved(machine, end), machine.clock.time(end.now)) == (True, finish)
    assert rule in {each["rule"] for each in findings(edited(source, {old: new}))}
