"""`init`."""

import json

import pytest
import yaml

from casewright.workspace.loading import KINDS


@pytest.mark.parametrize("kind", KINDS)
def test_a_new_case_is_clean_and_bound_to_its_schema(cli, tmp_path, kind):
    folder = tmp_path / "new/my case"
    assert cli("init", folder, "--kind", kind).code == 0
    (case,) = cli("check", folder, "--strict", "--print", "--format", "json").json["cases"]
    assert (case["kind"], case["verdict"], case["findings"]) == (kind, "solvable", [])
    binding = (folder / "case.yaml").read_text("utf-8").splitlines()[0]
    schema = folder / binding.removeprefix("# yaml-language-server: $schema=")
    assert json.loads(schema.read_text("utf-8")) == cli("schema", kind).json
    assert not (folder / ".github").exists()


def test_a_case_is_never_replaced(cli, write, tmp_path):
    case = write("mine")
    assert cli("init", tmp_path).code == 2
    assert (list(tmp_path.iterdir()), case.read_text("utf-8")) == ([case], "mine")


def test_the_workflow_goes_to_the_repository_s_root_once(cli, write, tmp_path):
    (tmp_path / ".git").mkdir()
    cli("init", tmp_path / "cases/a", "--workflow")
    workflow = tmp_path / ".github/workflows/casewright.yml"
    assert yaml.safe_load(workflow.read_text("utf-8"))["jobs"]["cases"]["steps"][-1]["with"] == {"strict": True}
    workflow.write_text("mine")
    run = cli("init", tmp_path / "cases/b", "--workflow")
    assert (run.code, workflow.read_text("utf-8")) == (0, "mine")
    assert "Kept" in run.err


def test_the_workflow_names_casewright_in_its_own_text_since_a_fork_gets_no_variables(cli, tmp_path):
    assert cli("init", tmp_path, "--action", "quay-games/casewright@v1.2").code == 0
    workflow = yaml.safe_load((tmp_path / ".github/workflows/casewright.yml").read_text("utf-8"))
    assert workflow["env"] == {
        "CASEWRIGHT_REPOSITORY": "${{ vars.CASEWRIGHT_REPOSITORY || 'quay-games/casewright' }}",
        "CASEWRIGHT_REF": "${{ vars.CASEWRIGHT_REF || 'v1.2' }}",
    }
    assert "vars." not in json.dumps(workflow["jobs"])


def test_a_wrong_repository_writes_nothing(cli, tmp_path):
    assert cli("init", tmp_path, "--action", "it's mine").code == 2
    assert not list(tmp_path.iterdir())


def test_force_starts_anew(cli, write, tmp_path):
    case = write("mine")
    assert cli("init", tmp_path, "--force").code == 0
    assert "kind: investigation" in case.read_text("utf-8")
