"""`diff`, between files and between revisions."""

import shutil

import pytest

from casewright.workflows.comparing.formats import Markdown
from tests.support import BAKERY, edited
from tests.workflows.repository import commit, git

TIGHT = edited(BAKERY, {"end: 8:00": "end: 7:15"})
SLOWER = edited(BAKERY, {"card: 6, minutes: 30": "card: 6, minutes: 45"})
PICTURED = edited(BAKERY, {"Name the firebug.": "Name the firebug., image: art/fire.svg"})
SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="{}" height="9"/>'
NOTHING = {"cards": [], "removed": [], "sheets": []}


@pytest.fixture
def diff(cli, write):
    def run(old, new, format="json", *flags):
        return cli("diff", write(old, "old/case.yaml"), write(new, "new/case.yaml"), "--format", format, *flags)

    return run


def rules(findings):
    return [finding["rule"] for finding in findings]


def test_figures_and_the_card_that_changed(diff):
    change = diff(BAKERY, SLOWER).json
    assert [(change[side]["slack"], change[side]["best_score"]) for side in ("old", "new")] == [(30, 1), (15, 1)]
    assert (change["gained"], change["lost"], change["reprint"]["cards"]) == ([], [], ["2"])


def test_what_is_gained_one_way_is_lost_the_other(diff):
    worse, better = diff(BAKERY, TIGHT), diff(TIGHT, BAKERY)
    assert (worse.code, worse.json["old"]["verdict"], worse.json["new"]["verdict"]) == (0, "solvable", "unsolvable")
    assert "unsolvable" in rules(worse.json["gained"])
    assert rules(worse.json["gained"]) == rules(better.json["lost"])
    assert worse.json["lost"] == better.json["gained"] == worse.json["reprint"]["cards"] == []
    assert worse.json["reprint"]["sheets"]


def test_what_is_not_printed_changes_nothing(diff):
    change = diff(TIGHT, "# Moved.\nnotes: Mine.\nprint: {paper: letter}\n" + TIGHT.replace("token,", "TOKEN,")).json
    assert (change["gained"], change["lost"], change["reprint"]) == ([], [], NOTHING)


def test_the_new_one_of_two_like_findings_is_named(diff):
    change = diff(BAKERY.replace("draw: 2", "draw: [2, zulu]"), BAKERY.replace("draw: 2", "draw: [2, zulu, alfa]")).json
    (gained,) = change["gained"]
    assert "alfa" in gained["message"]


@pytest.mark.parametrize(
    ("changes", "cards", "removed"),
    [
        ({"  4: {": "  5: {", "card: 4": "card: 5"}, ["2", "5"], ["4"]),
        ({"Who lit it?": "Whose work?"}, ["9"], []),
        ({"The Burnt Loaf": "Toast"}, ["1", "2", "4", "6", "8", "9"], []),
        ({"finale: 9": "finale: 9\nprint: {size: tarot}"}, ["1", "2", "4", "6", "8", "9"], []),
    ],
)
def test_cards_that_an_edit_elsewhere_changes(diff, changes, cards, removed):
    reprint = diff(BAKERY, edited(BAKERY, changes)).json["reprint"]
    assert (reprint["cards"], reprint["removed"]) == (cards, removed)


def test_an_invalid_case_mends_nothing(diff):
    run = diff(TIGHT, "{")
    assert (run.code, rules(run.json["gained"]), run.json["lost"], run.json["reprint"]) == (1, ["syntax"], None, None)
    assert "cards were not compared" in diff(TIGHT, "{", "text").out


def test_running_out_of_time_is_said(diff):
    run = diff(BAKERY, SLOWER, "text", "--timeout", "0")
    assert run.code == 3
    assert "Time ran out" in run.out
    assert "No finding was gained or lost" not in run.out


def test_line_ups(cli, diff, tmp_path):
    cli("init", tmp_path, "--kind", "lineup")
    pack = (tmp_path / "case.yaml").read_text("utf-8")
    changed = edited(pack, {"props: [gloves, flask]": "props: []"})
    change = diff(pack, changed).json
    assert "alibi-only" in rules(change["gained"])
    assert len(change["reprint"]["cards"]) == 1
    text = diff(pack, changed, "text").out
    assert "Worst alibis" in text
    assert "The Fading Star" in text


def test_markdown(diff):
    page = diff(BAKERY, SLOWER, "markdown").out
    assert "| Verdict | solvable | solvable |  |\n" in page
    assert "| Slack | 30 min | 15 min | changed |\n" in page
    assert "**1 card to reprint**\n\n- 2\n" in page


def test_a_case_s_text_is_no_markup():
    line = Markdown().line("<b>|`x` [a](b) @all #1 https://a\n# *big*")
    assert line == r"\<b\>\|\`x\` \[a\](b) @&#8288;all \#&#8288;1 https:&#8288;//a \#&#8288; \*big\*"


@pytest.mark.skipif(not shutil.which("git"), reason="no git on PATH")
class TestRevisions:
    @pytest.fixture(autouse=True)
    def _history(self, write, tmp_path, monkeypatch):
        """A commit, a slower one, and a picture that is changed but not committed."""
        monkeypatch.chdir(tmp_path)
        write("* export-ignore\n", ".gitattributes")
        write(SVG.format(1), "my cases/ü/art/fire.svg")
        commit(write(PICTURED, "my cases/ü/case.yaml"), tmp_path)
        commit(write(PICTURED.replace("minutes: 30", "minutes: 45"), "my cases/ü/case.yaml"), tmp_path)
        write(SVG.format(2), "my cases/ü/art/fire.svg")

    @pytest.mark.parametrize(
        ("folder", "old", "new", "cards"),
        [
            (".", "HEAD", "my cases/ü", ["9"]),
            (".", "my cases/ü/case.yaml", "HEAD~1", ["2", "9"]),
            (".", "HEAD~1:my cases/ü", "HEAD", ["2"]),
            ("my cases", "HEAD~1:./ü/case.yaml", "HEAD:my cases/ü", ["2"]),
            ("my cases/ü", "HEAD~1", "HEAD", ["2"]),
        ],
    )
    def test_ways_to_name_them(self, cli, tmp_path, monkeypatch, folder, old, new, cards):
        status = git(tmp_path, "status", "--porcelain")
        monkeypatch.chdir(folder)
        assert cli("diff", old, new, "--format", "json").json["reprint"]["cards"] == cards
        assert git(tmp_path, "status", "--porcelain") == status

    def test_a_case_at_the_root_is_named_as_in_the_repository(self, cli, write, tmp_path):
        commit(write(TIGHT), tmp_path)
        change = cli("diff", "HEAD", write(BAKERY).parent, "--format", "json").json
        assert (change["old"]["path"], change["lost"][0]["file"]) == ("HEAD:case.yaml", "case.yaml")

    @pytest.mark.parametrize(
        ("old", "new", "message"),
        [
            ("nowhere", "my cases/ü", "“nowhere” is neither a path nor a git revision"),
            ("HEAD", "nowhere", "“nowhere” is neither a path nor a git revision"),
            ("--all", "my cases/ü", "neither a path nor a git revision"),
            ("HEAD:gone", "my cases/ü", "There is no gone in HEAD"),
            ("HEAD", "my cases", "There is no case.yaml in my cases"),
        ],
    )
    def test_slips(self, cli, old, new, message):
        run = cli("diff", "--", old, new)
        assert run.code == 2
        assert message in run.err


@pytest.mark.parametrize(
    ("changes", "lines"),
    [
        ({"The rival.": "The miller."}, ["questions › who › answer: The rival. → The miller."]),
        ({"{7:00: 8}": "{7:15: 8}"}, ["timeline › events › 7:00: removed", "timeline › events › 7:15: added"]),
        ({"needs: [bicycle, glove]": "needs: [bicycle, glove], points: 3"}, ["questions › who › points: added 3"]),
        ({"reveals: token": "reveals: [token, glove]"}, ["cards › 8 › reveals: [token] → [token, glove]"]),
        ({"leads:\n": "leads:\n      - {label: Shout, card: 4, minutes: 15}\n"}, ["cards › 2 › leads › 1: added {"]),
    ],
    ids=["answer", "event", "points", "clue", "lead"],
)
def test_each_change_to_the_source_is_named_and_no_other(diff, changes, lines):
    new = edited(BAKERY, changes)
    text = diff(BAKERY, new, "text").out
    assert [line for line in lines if f"- {line}" not in text] == []
    assert len(diff(BAKERY, new).json["changes"]) == len(lines)


def test_a_long_text_is_shown_where_it_differs(diff):
    old = edited(BAKERY, {"Name the firebug.": "Think. " * 40 + "Name the firebug."})
    assert "Think. Name the firebug. → …" in diff(old, old.replace("firebug", "culprit"), "text").out


def test_a_new_order_is_a_change(diff):
    cards = ["  ash: {text: Ash.}\n", "  soot: {text: Soot.}\n"]
    old, new = (edited(BAKERY, {"questions:": "".join(order) + "questions:"}) for order in (cards, cards[::-1]))
    assert [change["path"] for change in diff(old, new).json["changes"]] == [["cards", "(order)"]]


def test_a_number_that_the_lock_file_moves_is_a_change(diff, write):
    write("format: 1\nnumbers: {ash: 3}\n", "old/case.lock")
    write("format: 1\nnumbers: {ash: 5}\n", "new/case.lock")
    source = edited(BAKERY, {"questions:": "  ash: {text: Ash.}\nquestions:"})
    assert diff(source, source).json["changes"] == [{"path": ["cards", "ash", "(number)"], "old": 3, "new": 5}]


def test_comments_and_layout_are_no_change(diff):
    assert diff(BAKERY, "# Mine.\n" + BAKERY.replace("draw: 2", "DRAW: [2]")).json["changes"] == []


def test_the_line_ends_of_an_svg_are_no_reason_to_reprint(cli, write):
    svg = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9">\n<circle r="4"/>\n</svg>\n'
    source, cases = edited(BAKERY, {"reveals: glove": "reveals: glove, image: glove.svg"}), {}
    for name, picture in {"lf": svg, "crlf": svg.replace("\n", "\r\n"), "other": svg.replace('"4"', '"3"')}.items():
        write(picture, f"{name}/glove.svg")
        cases[name] = write(source, f"{name}/case.yaml")
    reprints = [cli("diff", cases["lf"], cases[name], "--format", "json").json["reprint"] for name in ("crlf", "other")]
    assert [len(each["cards"]) for each in reprints] == [0, 1]
