"""Whole Twine files, from `import` to `check`."""

import html

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from casewright.games.investigation.formats.twine.outline import CardIds
from casewright.source import limits
from casewright.source.files import DISK
from casewright.source.limits import Unreadable
from casewright.source.names import is_name
from casewright.source.tree import match_key
from casewright.source.yaml.writer import write_yaml
from casewright.workflows.converting import read_story
from casewright.workspace.loading import load

PASSAGES = {
    "The Shed": "A ''spade'' & a \"lamp\". [[Dig->The Bed]]",
    "The Bed": '<<include "A Box">>',
    "A Box": "It is <i>empty</i>.",
}
TWEE = ':: StoryTitle\nThe Allotment\n\n:: StoryData\n{"format": "SugarCube", "start": "The Shed"}\n\n' + "".join(
    f':: {name} [damp] {{"position": "1,1"}}\n{text}\n\n' for name, text in PASSAGES.items()
)
STORY_DATA = '<tw-storydata name="The Allotment" startnode="1" format="SugarCube" hidden>{}</tw-storydata>'.format(
    "".join(
        f'<tw-passagedata pid="{number}" name="{name}" tags="damp">{html.escape(text)}</tw-passagedata>'
        for number, (name, text) in enumerate(PASSAGES.items(), 1)
    )
)
SOURCE = {
    "format": 1,
    "kind": "investigation",
    "title": "The Allotment",
    "start": "the-shed",
    "cards": {
        "the-shed": {
            "title": "The Shed",
            "text": 'A **spade** & a "lamp". Dig',
            "leads": [{"label": "Dig", "card": "the-bed"}],
        },
        "the-bed": {"title": "The Bed", "draw": ["a-box"]},
        "a-box": {"title": "A Box", "text": "It is *empty*."},
    },
}


@pytest.fixture
def errors(cli, write, tmp_path):
    def after_import(story):
        assert cli("import", write(story, "story.twee"), "-o", tmp_path / "case.yaml", "--force").code == 0
        findings = cli("check", tmp_path, "--format", "json").json["cases"][0]["findings"]
        return [(each["rule"], each["subject"]) for each in findings if each["severity"] == "error"]

    return after_import


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("story.twee", TWEE),
        ("STORY.TW", "\ufeff" + TWEE.replace("\n", "\r\n")),
        ("story.twee", TWEE.replace(":: ", "::").replace(" [damp] ", "[damp]").encode("utf-16")),
        ("story.html", STORY_DATA),
        ("story.html", f'<!DOCTYPE html><script>"<tw-storydata name=no>"</script><body>{STORY_DATA}<script>a<b'),
    ],
)
def test_every_way_to_save_a_story_gives_the_same_case(write, name, content):
    assert read_story(write(content, name), DISK) == (SOURCE, [])


def test_a_sound_story_has_no_error_and_a_broken_link_survives(errors):
    assert errors(TWEE) == []
    assert errors(TWEE.replace(":: A Box", ":: A box")) == [
        ("dangling-reference", "card:the-bed"),
        ("unreachable-card", "card:a-box"),
    ]


def test_what_the_format_shows_by_itself_is_no_card_but_its_links_count(write, errors):
    story = TWEE + (
        ":: StoryAuthor\n//Anon//\n:: StoryMenu\n[[Help]]\n:: Help\n<<hint>><<door 'Gate'>>\n:: Look [stylesheet]\n"
        ':: Tools [widget]\n<<widget "hint">>[[Hint]]<<hint>><</widget>><<widget door>><<goto _args[0]>><</widget>>\n'
        ":: Hint\n<<include StoryMenu>>\n:: Gate\n:: Code [script]\nx = [[1]]\n"
    )
    source, remarks = read_story(write(story, "story.twee"), DISK)
    assert list(source["cards"]) == ["the-shed", "the-bed", "a-box", "help", "hint", "gate"]
    assert [lead["card"] for lead in source["cards"]["help"]["leads"]] == ["hint", "gate"]
    assert source["author"] == "*Anon*"
    assert remarks[-1] == "Not made into cards: “StoryMenu”, “Look”, “Tools” and “Code”."
    assert errors(story) == []


def test_only_a_story_without_story_data_has_positions_after_its_names(write):
    source, _ = read_story(write(TWEE + ":: Plot <3,4>\n", "story.twee"), DISK)
    assert source["cards"]["plot-3-4"] == {"title": "Plot <3,4>"}
    source, _ = read_story(write(":: Start <3.5, -4>\n:: Bed <7>\n", "old.tw"), DISK)
    assert [card["title"] for card in source["cards"].values()] == ["Start", "Bed <7>"]


def test_a_story_without_a_card_is_refused(cli, write, tmp_path):
    run = cli("import", write(":: StoryTitle\nFallow\n", "story.twee"), "-o", tmp_path / "case.yaml")
    assert (run.code, "no passage that could be a card" in run.err) == (1, True)


def test_a_header_may_escape_its_brackets_and_a_body_its_colons(write):
    source, _ = read_story(
        write(":: Start <10,20>\n\\:: said [[Go->a {b}]]\n:: a \\{b\\} [tag]\n", "my story.tw"), DISK
    )
    assert source["title"] == "my story"
    assert source["cards"] == {
        "start": {"title": "Start", "text": ":: said Go", "leads": [{"label": "Go", "card": "a-b"}]},
        "a-b": {"title": "a {b}"},
    }


@pytest.mark.parametrize(
    ("story", "remark"),
    [
        (":: Start\n<<set $a to 1>>", "read as SugarCube"),
        (":: Start\n(set: $a to 1)", "read as Harlowe"),
        (":: Start\na: 1\n--\nHi", "read as Chapbook"),
        (':: StoryData\n{"format": "Paloma"}\n:: Start\n<% s.a = 1 %>', "“Paloma” is not a known format"),
        (":: StoryData\n{start: Gate}\n:: Start", "story.twee:1:1: StoryData is not a JSON object"),
        (":: Gate\n:: Yard", "the case starts at “Gate”"),
        ("Draft 2\n:: Start", "before the first passage"),
        (":: Start\n[[A]]\n:: A\n:: A", "story.twee:3:1: A later passage is also called “A”"),
    ],
)
def test_whatever_is_assumed_is_said(write, story, remark):
    assert remark in "\n".join(read_story(write(story, "story.twee"), DISK)[1])


def test_only_the_first_story_of_an_archive_is_read(write):
    source, remarks = read_story(write(STORY_DATA + STORY_DATA.replace("Shed", "Hut"), "archive.html"), DISK)
    assert (source, remarks) == (SOURCE, ["This archive holds 2 stories. Only the first was read."])


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.twee", "", "no passage"),
        ("a.twee", ":: Start\n:: [tag]\n", "a.twee:2:1"),
        ("a.twee", ":: Caf\xe9".encode("latin-1"), "not UTF-8"),
        ("a.html", "<p>Hello", "no Twine 2 story"),
        ("a.html", "<tw-storydata></tw-storydata>", "no passage"),
        ("a.html", STORY_DATA[:-40], "breaks off"),
        ("a.html", "<tw-storydata>&#" + "1" * 5000 + ";<p>", "error[syntax]"),
        ("a.html", "<![x]>", "error[syntax]"),
    ],
)
def test_a_file_that_holds_no_story_is_refused_by_name(cli, write, tmp_path, name, content, message):
    run = cli("import", write(content, name), "-o", tmp_path / "case.yaml")
    assert (run.code, message in run.err, (tmp_path / "case.yaml").exists()) == (1, True, False)


@pytest.mark.parametrize(
    ("story", "limit"),
    [
        ("".join(f":: {number}\n" for number in range(21)), "20 cards"),
        (":: Start\n" + "[[a]]" * 31, "30 leads"),
        (":: Start\n" + "".join(f"<<link '{number}' 'a'>>" for number in range(31)), "30 leads"),
        (":: Start\n" + "*a" * 401, "400 lines"),
        (":: W [widget]\n<<widget w>>" + "<<goto a>>" * 30 + "".join(f"\n:: {n}\n<<w>>" for n in range(20)), "values"),
        (":: StoryData\n" + "[" * 100_000, "nesting"),
    ],
    ids=["cards", "links", "macros", "marks", "widgets", "nesting"],
)
def test_the_limits_hold(write, monkeypatch, story, limit):
    for name, most in {"MOST_CARDS": 20, "MOST_LEADS": 30, "MOST_VALUES": 400}.items():
        monkeypatch.setattr(limits, name, most)
    with pytest.raises(Unreadable) as refusal:
        read_story(write(story, "story.twee"), DISK)
    assert (refusal.value.finding.rule, limit in refusal.value.finding.message) == ("limit-exceeded", True)


@pytest.mark.parametrize(
    ("format", "text", "printed"),
    [
        ("Chapbook", '{a \\"}' * 10_000, '{a "}' * 10_000),
        ("Harlowe", "[[Go->" + "\u0301\u0323" * 200_000 + "]] on", "Go on"),
        ("Harlowe", "(a: " * 10_000, "(a: " * 9_999 + "(a:"),
        ("SugarCube", "<<a /* <!-- " * 10_000, "<<a /\\* <!— " * 9_999 + "<<a /\\* <!—"),
    ],
    ids=["escaped-quotes", "accents", "open-macros", "open-comments"],
)
def test_markup_that_never_ends_is_read_in_one_pass(write, format, text, printed):
    """Each of these takes minutes if its end is sought anew from every start."""
    source, _ = read_story(write(f':: StoryData\n{{"format": "{format}"}}\n:: Start\n{text}', "story.twee"), DISK)
    assert source["cards"]["start"]["text"].replace("--", "—") == printed


@given(st.lists(st.text("aA7 0h3.-_!éÉßẞİ\u0301😀", max_size=5), unique=True), st.text("aA7 ", max_size=3))
def test_ids_are_valid_and_distinct(names, missing):
    ids = CardIds(names)
    assert [ids.of_target(name) for name in names] == ids.cards
    every = ids.cards if ids.is_card(missing) else [*ids.cards, ids.of_target(missing)]
    assert all(map(is_name, every))
    assert len(set(map(match_key, every))) == len(every)


TOKENS = [
    *"[]()<>{}|*_\\\"'`#$ a7\n\x00\u2028",
    *("[[", "]]", "->", "''", "//", "<<", ">>", "<<link ", "<<goto ", "<</link>>", "(link:", "(goto:", "(print:"),
    *("<%=", "%>", "{link to:", "--\n", "&#91;", "<b>", "\n:: a", "\n:: StoryAuthor\n"),
]


@settings(max_examples=150)
@given(st.sampled_from(["Harlowe", "SugarCube", "Chapbook", "Snowman"]), st.lists(st.sampled_from(TOKENS)))
def test_any_markup_gives_a_valid_case_whose_only_faults_are_broken_links(tmp_path_factory, format, tokens):
    story = tmp_path_factory.getbasetemp() / "any.twee"
    story.write_bytes(f':: StoryData\n{{"format": "{format}"}}\n:: Start\n{"".join(tokens)}'.encode())
    story.with_suffix(".yaml").write_bytes(write_yaml(read_story(story, DISK)[0]).encode())
    loaded = load(story.with_suffix(".yaml"))
    assert loaded.case
    assert all(" card: " in each.location.excerpt or "draw" in each.location.excerpt for each in loaded.findings)
