"""Sources as people write them: the same case, or a finding at the line that is wrong."""

import json
from unicodedata import normalize

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import casewright
from casewright.source.files import Files
from casewright.source.limits import Allowance, Unreadable
from casewright.source.tree import unlocated, walk
from casewright.source.yaml.reader import read_yaml
from casewright.workspace.loading import load
from tests.support import BAKERY, edited, make_link


def meaning(path, encoding=None):
    loaded = load(path, Files(encoding))
    assert loaded.findings == ()
    return loaded.case.source.model.as_source(path.parent)


@pytest.mark.parametrize(
    "changes",
    [
        {"start: 6:00": "START: 06.00 Uhr", "end: 8:00": "End: 8:00 a.m.", "7:00: 8": "7h00: '08'"},
        {"minutes: 15": "minutes: 15 Min.", "minutes: 30": "minutes: 0:30", "card: 4": 'card: "04"'},
        {"kind: investigation": "Kind: Investigation", "format: 1": "---\nformat: '1'", "glove]}\n": "glove]}\n---\n"},
        {"finale: 9": "\xa0finale: 9", "text: The oven": "text:\n      \u3000\u3000The oven"},
        {"draw: 2": "draw: [2], reveals: [], leads: {}, title: , notes: "},
        {"text: The oven door hangs open.": "text: |\n      The oven door\n      hangs open."},
        {"text: The oven door hangs open.": "text: >\n      The oven door\n      hangs open.\n    title: ~"},
        {"{label: Ask the milkman,": "{<<: {label: Ask the milkman, card: 9},"},
        {"finale: 9": "finale: &last 9 #the last card", "  9: {": "  *last : {"},
    ],
)
def test_other_spellings_give_the_same_case(write, changes):
    assert meaning(write(edited(BAKERY, changes))) == meaning(write(BAKERY))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-8"])
@pytest.mark.parametrize("newline", ["\r\n", "\r"])
def test_saved_by_another_editor(write, encoding, newline):
    source = edited(BAKERY, {"Burnt": "Brûlé"})
    assert meaning(write(source.replace("\n", newline).encode(encoding))) == meaning(write(source))


def test_a_legacy_code_page_is_never_guessed(write, findings):
    source = edited(BAKERY, {"red bicycle": "vélo"})
    (finding,) = findings(source.encode("cp1252"))
    assert (finding["rule"], finding["line"], finding["column"]) == ("syntax", 16, 23)
    assert "--encoding" in finding["help"]
    assert meaning(write(source.encode("cp1252")), encoding="windows-1252") == meaning(write(source))


def test_json_may_hold_what_yaml_may_not(write):
    case = {**meaning(write(BAKERY)), "title": "Loaf \U0001f35e \\ud83c \x7f", "author": None}
    for is_escaped in (True, False):
        path = write(json.dumps(case, ensure_ascii=is_escaped, indent="\t"), "case.json")
        assert meaning(path)["title"] == case["title"]


def test_words_that_yaml_would_type_stay_words(write):
    case = meaning(write(edited(BAKERY, {"Ask the milkman": "no", "The rival.": "null", "The Burnt Loaf": "7:30"})))
    assert (case["title"], case["cards"]["2"]["leads"][0]["label"], case["questions"]["who"]["answer"]) == (
        "7:30",
        "no",
        "null",
    )


def test_names_match_after_composing_and_folding(findings):
    assert (
        findings(
            edited(BAKERY, {"reveals: token": "reveals: Schlüssel", "requires: token": "requires: SCHLU\u0308ßEL"})
        )
        == []
    )


@pytest.mark.parametrize(
    ("old", "new", "rule", "line", "words"),
    [
        ("The oven door", "Sign: the door", "syntax", 12, "text: |"),
        ("The oven door", "*The* door", "syntax", 12, "text: |"),
        ("The oven door", '"Fire!" The door', "syntax", 12, "text: |"),
        ("The oven door", "!Fire The door", "syntax", 12, "text: |"),
        ("The oven door", "[[4]] says the door", "syntax", 12, "text: |"),
        ("The oven door", '"The door', "syntax", 12, "text: |"),
        ("The oven door", "!!! The door", "syntax", 12, "text: |"),
        ("The oven door", "- The door", "syntax", 12, "text: |"),
        ("hangs open.", "says:", "syntax", 12, "text: |"),
        ("hangs open.", "has\n      a sign: closed", "syntax", 13, "text: |"),
        ("The oven door", "\n      *The* door", "syntax", 13, "text: |"),
        ("{text: He saw", "{\n    text: He says: I saw", "syntax", 17, "text: |\n  He says: I saw a red bicycle."),
        ("format: 1", "format:\xa01", "syntax", 1, "no-break"),
        ("format: 1", "```yaml\nformat: 1", "syntax", 1, "Markdown"),
        ("finale: 9", "finale: 9\nstart: token", "dangling-reference", 9, "is a clue"),
        ("red bicycle.", "bicycle #4.", "syntax", 16, "quotes"),
        ("    leads:", "\tleads:", "syntax", 13, "tab"),
        ("red bicycle", "red\x1b bicycle", "syntax", 16, "U+001B"),
        ("finale: 9", "finale: 9\n---\nnotes: more", "syntax", 10, "second document"),
        ("until: 6:30", "untl: 6:30", "invalid-field", 14, "`until`"),
        ("until: 6:30", "until:6:30", "invalid-field", 14, "space after the colon"),
        ("until: 6:30", "until: ", "invalid-field", 14, "blank"),
        ("label: Ask", "lable: Ask", "invalid-field", 14, "`label`"),
        ("minutes: 15", "minuts: 15", "invalid-field", 14, "`minutes`"),
        (", minutes: 15", "", "invalid-field", 14, "`minutes` is missing"),
        ("timeline:", "timelime:", "invalid-field", 4, "`timeline`"),
        ("red bicycle", "red, rusty bicycle", "invalid-field", 16, "comma"),
        ("reveals: glove", "reveals: 'glove, flour'", "invalid-field", 17, "[glove, flour]"),
        ("reveals: glove", "reveal: glove", "invalid-field", 17, "`reveals`"),
        ("draw: 2", "draw: ", "invalid-field", 10, "blank"),
        ("requires: token", "requires: {not: token}", "invalid-field", 15, "`not alarm`"),
        ("requires: token", "requires: [token, {any: []}]", "invalid-field", 15, "empty"),
        ("requires: token", "requires: {all: token, any: token}", "invalid-field", 15, "either"),
        ("needs:", "points: -1, needs:", "invalid-field", 21, "0 or more"),
        ("needs:", "points: 12345678901, needs:", "invalid-field", 21, "too large"),
        ("minutes: 15", "minutes: 99999h", "bad-time", 14, "too long"),
        ("    leads:", "\u2003\u2003\u2003\u2003leads:", "syntax", 13, "U+2003"),
        ("  end: 8:00", "\u3000\u3000end: 8:00", "syntax", 6, "special space"),
        ("  end: 8:00", "  \u200bend: 8:00", "syntax", 6, "U+200B"),
        ("      - {label: Ask", "    \xa0\xa0- {label: Ask", "syntax", 14, "no-break"),
        ("reveals: glove", "reveals: gl\xadove", "invalid-field", 17, "soft hyphen"),
        ("until: 6:30", "cost: 6", "invalid-field", 14, "The fields here are"),
        ("draw: 2", "draw: 2, gives: token", "invalid-field", 10, "`reveals`"),
        ("needs:", "bonus: maybe, needs:", "invalid-field", 21, "`yes`"),
        ("draw: 2", "draw: 2, ignore: dead-led", "invalid-field", 10, "`dead-lead`"),
        ("draw: 2", "draw: 2, image: ../cake.png", "invalid-field", 10, "outside"),
        ("draw: 2", "draw: 2, image: 'C:\\cake.png'", "invalid-field", 10, "outside"),
        ("firebug.", "firebug., assumes: token", "invalid-field", 19, "finale"),
        ("format: 1", "format: 2", "invalid-field", 1, "upgrade"),
        ("investigation", "investigaton", "invalid-field", 2, "`investigation`"),
        ("  9: {", "  04:\n  9: {", "duplicate-id", 19, "case.yaml:16:3"),
        ("{7:00: 8}", "{7:00: 8, 07.00: 4}", "duplicate-id", 7, "twice"),
        ("reveals: glove", "reveals: [glove, 4]", "duplicate-id", 17, "case.yaml:16:3"),
        ("until: 6:30", "until: 6:40", "bad-time", 14, "6:30 or 6:45"),
        ("until: 6:30", "until: 9:00", "bad-time", 14, "not on the timeline"),
        ("until: 6:30", "until: 6.3", "bad-time", 14, "not a time"),
        ("until: 6:30", "from: 7:00, until: 6:30", "bad-time", 14, "Swap"),
        ("minutes: 15", "minutes: 20", "bad-time", 14, "15 or 30"),
        ("end: 8:00", "end: 2:00", "bad-time", 6, "2:00 pm"),
        ("end: 8:00", "end: 6:00", "bad-time", 6, "ends when it starts"),
        ("end: 8:00", "end: 8:00\n  step: 0", "bad-time", 7, "0 minutes"),
        ("7:00: 8", "6:00: 8", "bad-time", 7, "first space"),
        ("finale: 9", "finale: 9\nstart: 3", "dangling-reference", 9, "no card `3`"),
    ],
)
def test_one_slip_gives_one_finding_and_an_invalid_case(write, old, new, rule, line, words):
    result = casewright.check(write(edited(BAKERY, {old: new})))
    assert [(each.rule, each.location.line) for each in result.findings] == [(rule, line)]
    assert words in f"{result.findings[0].message} {result.findings[0].help}"
    assert result.verdict == "invalid"


def test_one_run_reports_faults_of_every_stage_under_the_right_subject(findings):
    changes = {
        "label: Ask the milkman, ": "",
        "minutes: 30": "minutes: 20",
        "  9: {": "  8:\n  9: {",
        "glove]": "glov]",
    }
    assert [(each["rule"], each["subject"], each["line"]) for each in findings(edited(BAKERY, changes))] == [
        ("invalid-field", "lead:2.1", 14),
        ("bad-time", "lead:2.2", 15),
        ("duplicate-id", "card:8", 19),
        ("dangling-reference", "question:who", 22),
    ]


@pytest.mark.parametrize("slip", [{"format: 1": "format: x"}, {"The Burnt Loaf": ""}, {"label: Open": "lable: Open"}])
def test_a_required_field_that_is_faulty_hides_no_other_fault(findings, slip):
    found = findings(edited(BAKERY, {**slip, "minutes: 30": "minutes: 20"}))
    assert [each["rule"] for each in found] == ["invalid-field", "bad-time"]


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ('  1:\n    text: "Hush," she said.', 'goes on after the closing "'),
        ("  1:\n    text: A\n   2: {}", "does not line up"),
        ("  1:\n    leads:\n      - label: A\n      card: 2", "does not line up"),
    ],
)
def test_the_commonest_slips_are_told_in_plain_words(findings, lines, cause):
    (finding,) = findings(f"format: 1\nkind: investigation\ncards:\n{lines}\n")
    assert (finding["line"], cause in finding["message"]) == (4 + lines.count("\n"), True)


def test_broken_json_is_explained_as_json(write):
    (finding,) = load(write('{"format": 1,\n"kind": "lineup"\n"title": "Loaf"}', "case.json")).findings
    assert (finding.location.line, "not valid JSON" in finding.message) == (3, True)


@pytest.mark.parametrize(
    ("text", "is_cut"),
    [
        ("Oven #2 is open.", True),
        ("#2 is open.", True),
        ("Open. # Soon", False),
        ("Oven # 2", True),
        ("Oven no. # 2", True),
        ("# 2 is open.", True),
        ("Press the # key.", True),
        ("Press #", True),
        ("Open oven\n      # 2 now.", True),
        ("Oven  # 2 would be better", False),
        ("“Open?” # Soon", False),
        ("# Soon", False),
        ("The oven # for now", False),
        ("The oven # Ask Ann first.", False),
        ("'Oven #2'", False),
        ("Open oven\n      #2 now.", True),
        ("Open.\n    #draw: 4", False),
    ],
)
def test_cut_text(findings, text, is_cut):
    found = findings(edited(BAKERY, {"The oven door hangs open.": text}))
    assert [(each["rule"], each["line"]) for each in found] == [("cut-text", 12)] * is_cut


def test_a_code_can_be_cut_too(findings):
    source = BAKERY.replace("cards:", "x-first: &shelf Shelf #9\ncards:", 1)
    assert [each["rule"] for each in findings(edited(source, {"label: Open": "code: *shelf, label: Open"}))] == [
        "cut-text"
    ]


def test_a_value_behind_an_alias_keeps_the_place_where_it_was_written(findings):
    source = edited(BAKERY, {"finale: 9": "finale: 9\nx-late: &late 6:40", "until: 6:30": "until: *late"})
    assert [(each["subject"], each["line"]) for each in findings(source)] == [("lead:2.1", 9)]


class TestIncludes:
    MAIN = edited(BAKERY, {"  4: {text: He saw a red bicycle., reveals: bicycle}\n": ""}) + "include: '**/*.yaml'\n"

    def test_a_finding_names_the_included_file(self, write, findings):
        write("cards:\n  4: {reveals: bicycle, draw: 5}", "more/cards.yaml")
        write("not: [yaml", "more/.#cards.yaml")
        (finding,) = findings(self.MAIN)
        assert (finding["file"].endswith("/more/cards.yaml"), finding["line"], finding["column"]) == (True, 2, 31)

    def test_a_card_in_two_files_stands_at_the_later_in_natural_order(self, write, findings):
        for name in ("part10.yaml", "part9.yaml"):
            write("cards: {4: {reveals: bicycle}}", name)
        (finding,) = findings(self.MAIN)
        assert (finding["file"].endswith("part10.yaml"), "part9.yaml:1:9" in finding["message"]) == (True, True)

    def test_a_broken_file_hides_no_other_fault_and_makes_none_up(self, write, findings):
        write("cards: {4: [", "cards.yaml")
        found = findings(edited(self.MAIN, {"minutes: 30": "minutes: 20"}))
        assert sorted(each["rule"] for each in found) == ["bad-time", "syntax"]

    @pytest.mark.parametrize("litter", ["~$more.yaml", "more.yaml~", "#more.yaml#", "Thumbs.db", "__MACOSX/a.yaml"])
    def test_what_programs_leave_behind_is_passed_over(self, write, findings, litter):
        write("cards: {4: {reveals: bicycle}}", "parts/more.yaml")
        write(b"\x03Ann\0\xff", f"parts/{litter}")
        assert findings(self.MAIN.replace("**/*.yaml", "parts/**")) == []

    @pytest.mark.parametrize("pattern", ["**/*.yaml", "**/**/**/more.yaml", "*/" * 31 + "more.yaml"])
    def test_links_that_loop_are_entered_once(self, write, findings, pattern):
        folder = write("cards: {4: {reveals: bicycle}}", "parts/more.yaml").parent
        for name, target in (("up", ".."), ("a", "."), ("b", "."), ("c", ".")):
            make_link(folder / name, target)
        assert findings(self.MAIN.replace("**/*.yaml", pattern)) == []

    @pytest.mark.parametrize(("stored", "typed"), [("NFD", "NFC"), ("NFC", "NFD")])
    @pytest.mark.parametrize("pattern", ["Räume/Küche.yaml", "Rä*/K?che.yaml"])
    def test_an_accent_matches_in_either_form(self, write, findings, stored, typed, pattern):
        write("cards: {4: {reveals: bicycle}}", normalize(stored, "Räume/Küche.yaml"))
        assert findings(self.MAIN.replace("**/*.yaml", normalize(typed, pattern))) == []

    @pytest.mark.parametrize("pattern", ["../outside.yaml", "link.yaml", "missing/*.yaml"])
    def test_a_glob_must_match_inside_the_folder(self, write, pattern):
        outside = write("cards: {5: }", "outside.yaml")
        path = write(f"{BAKERY}include: {pattern}", "inner/case.yaml")
        make_link(path.parent / "link.yaml", outside)
        assert [(each.rule, each.location.line) for each in load(path).findings] == [("invalid-field", 22)]


@pytest.mark.parametrize(
    "body",
    [
        pytest.param(lambda: "cards: " + "[" * 100_000, id="nesting"),
        pytest.param(lambda: f"x-a: &a {'[' * 20}{']' * 20}\nx-b: {'[' * 20}*a{']' * 20}", id="nesting by alias"),
        pytest.param(
            lambda: "x-0: &0 a\n" + "".join(f"x-{n + 1}: &{n + 1} [*{n}, *{n}]\n" for n in range(21)), id="values"
        ),
        pytest.param(lambda: f"x-a: &a {'a' * 100_000}\nx-b: [{'*a, ' * 300}]", id="text by alias"),
        pytest.param(lambda: "cards:\n" + "".join(f"  {n}:\n" for n in range(1, 10_002)), id="cards"),
        pytest.param(lambda: f"x-a: &a {{card: 1}}\ncards: {{1: {{leads: [{'*a, ' * 50_001}]}}}}", id="leads"),
        pytest.param(lambda: "#" * 20_000_001, id="bytes"),
        pytest.param(lambda: "intro: a" + "\u0301\u0323" * 126, id="accents"),
    ],
)
def test_limits(findings, body):
    assert [each["rule"] for each in findings(f"format: 1\nkind: investigation\ntitle: Big\n{body()}")] == [
        "limit-exceeded"
    ]


@pytest.mark.parametrize("text", ["a: [b, {c: d, e: }]\nf: g", "[a-a-a-a, b, c, d, e, f]"])
def test_the_last_value_that_fits(text):
    assert len(list(walk(read_yaml("case.yaml", text, Allowance(values=7))))) == 7
    with pytest.raises(Unreadable):
        read_yaml("case.yaml", text, Allowance(values=6))


def test_far_too_many_cards_are_refused_before_the_end_of_the_file(findings):
    cards = "".join(f"  {n}:\n" for n in range(1, 60_000))
    assert [each["rule"] for each in findings(f"cards:\n{cards}never: [closed")] == ["limit-exceeded"]


def test_too_many_cards_in_all_are_refused_before_the_last_file(write, findings, monkeypatch):
    monkeypatch.setattr("casewright.source.limits.MOST_CARDS", 20)
    for part in range(1, 5):
        write(f"cards: {{{', '.join(f'c{part}-{n}: ' for n in range(10))}}}", f"parts/{part}.yaml")
    write("cards: " + "[" * 40, "parts/5.yaml")
    assert [each["message"] for each in findings(f"{BAKERY}include: parts/*")] == ["The source has more than 20 cards."]


json_values = st.recursive(
    st.text(), lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from("abc"), inner), max_leaves=8
)


@given(json_values, st.booleans())
def test_json_reads_as_the_standard_library_reads_it(value, is_escaped):
    assert unlocated(read_yaml("case.json", json.dumps(value, ensure_ascii=is_escaped))) == value


@settings(max_examples=300)
@given(st.text(":-[]{},#&*!|>'\"\\ \n\ta1<?é\u2028"))
def test_any_text_gives_a_located_tree_or_a_finding(text):
    try:
        places = [node.location for _, node in walk(read_yaml("case.yaml", text))]
    except Unreadable as error:
        places = [error.finding.location]
    assert all(1 <= place.line <= len(text) + 2 and place.column >= 1 for place in places)


def test_a_long_rule_of_symbols_is_ordinary_text(findings):
    assert findings(f"{BAKERY}intro: {'─' * 300}") == []


def test_a_list_of_faults_that_is_cut_short_says_so(findings):
    found = findings(BAKERY + "".join(f"stray-{number}: 1\n" for number in range(1005)))
    assert (len(found), found[0]["message"]) == (1001, "There are 5 more faulty fields than are listed.")


def test_a_flood_of_faults_is_listed_from_its_start(findings):
    found = findings(edited(BAKERY, {"reveals: glove": f"reveals: [glove{', a b' * 60_000}]"}))
    assert (len(found), found[0]["message"]) == (1001, "There are more faulty fields than are listed.")
    assert [each["column"] - found[1]["column"] for each in found[1:]] == list(range(0, 5000, 5))


def test_a_large_case_with_few_faults_has_just_those(findings):
    found = findings(edited(BAKERY, {"reveals: glove": f"reveals: [glove{', glove' * 60_000}, a b]"}))
    assert [each["message"] for each in found] == ["“a b” is not a name."]


@pytest.mark.parametrize("entry", ["k{}: a\n", "k{}: [{{a: b}}]\n", "k{}: a, b, c\n"])
def test_keys_do_not_count_as_values(entry):
    text = "".join(map(entry.format, range(20)))
    values = len(list(walk(read_yaml("case.yaml", text))))
    read_yaml("case.yaml", text, Allowance(values=values))
    with pytest.raises(Unreadable) as refusal:
        read_yaml("case.yaml", text, Allowance(values=values - 1))
    assert refusal.value.finding.location.line == 20


def test_a_list_of_dangling_links_that_is_cut_short_says_so(findings, monkeypatch):
    monkeypatch.setattr("casewright.source.model.live.MOST_DANGLING", 2)
    found = findings(f"{BAKERY}intro: See [[a]], [[b]], [[c]] and [[d]].")
    assert [each["message"][:20] for each in found] == [
        "There is no card `a`",
        "There is no card `b`",
        "From here on, more `",
    ]


@pytest.mark.parametrize("four", ["４", "٤", "०४", "④"])
def test_digits_of_any_script_are_numbers(write, four):
    typed = {"  4: ": f"  {four}: ", "minutes: 30": "minutes: ３０", "until: 6:30": "until: ６：３０"}
    asked = "needs: [bicycle, glove]"
    plain = load(write(edited(BAKERY, {asked: "needs: 4 and time >= 6:30"}), "a.yaml")).case
    other = load(write(edited(BAKERY, typed | {asked: f"needs: {four} and time >= ６:３０"}), "b.yaml")).case
    assert (other.numbers, other.source.model.cards) == (plain.numbers, plain.source.model.cards)
    assert other.compiled.machine.questions == plain.compiled.machine.questions


@pytest.mark.parametrize("indent", ["  \u3000", "\u3000\u3000", "  \u2003", "  \xa0\xa0"])
def test_a_wide_space_in_an_indent_is_named(findings, indent):
    (found,) = findings(edited(BAKERY, {"    leads:": f"{indent}leads:"}))
    assert (found["line"], "special space" in found["message"]) == (13, True)


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("reveals: [soot, ash", "`reveals: [soot, ash]`"),
        ("draw: [4  # soon", "`draw: [4]`"),
        ("image: {file: a.png, x-tags: [dark, fit: cover}", "`x-tags: [dark]`"),
        ("assumes: !soot", "`not soot`"),
        ("assumes: [token, !soot]", "`not soot`"),
        ("draw: {card: 4, if: !soot}", "`not soot`"),
        ("title: [Later that day", "`|` block"),
        ("title: !Stop", "`|` block"),
    ],
)
def test_advice_fits_the_slip(findings, line, advice):
    (found,) = findings(edited(BAKERY, {"    leads:": f"    {line}\n    leads:"}))
    assert advice in found["help"]


@pytest.mark.parametrize(
    ("written", "rules"),
    [
        ("requires: nerve = 0 or 4", ["ambiguous-condition"]),
        ("requires: token and nerve != 3 and 4", ["ambiguous-condition"]),
        ("requires: (nerve = 0) or 4", []),
        ("requires: nerve = 0 and 4", []),
        ("requires: nerve >= 0 or 4", []),
        ("requires_text: if you dare", ["false-lock"]),
    ],
)
def test_a_lock_that_is_not_what_it_seems_is_an_error(findings, written, rules):
    found = findings(edited(BAKERY, {"finale: 9": "finale: 9\ntokens: {nerve: 0}", "requires: token": written}))
    errors = [each["rule"] for each in found if each["severity"] == "error" and each["subject"] == "lead:2.2"]
    assert errors == rules


@pytest.mark.parametrize(
    "command", [("deck", "a.pdf"), ("play", "a.html"), ("export", "a.xlsx"), ("export", "a.json"), ("build", "out")]
)
def test_cut_text_reaches_no_player(cli, write, tmp_path, command):
    case = write(edited(BAKERY, {"The oven door hangs open.": "Oven #2 is open."}))
    done = cli(command[0], case, "-o", tmp_path / command[1])
    assert (done.code, "error[cut-text]" in done.out + done.err) == (1, True)
    assert not [*tmp_path.glob("a*"), *tmp_path.glob("out/*.pdf")]


def test_a_cut_text_in_a_list_is_still_reported_once_compiled(cli, write, tmp_path):
    case = write(
        "format: 1\nkind: investigation\ntitle: T\ncards: {1: {text: A}}\n"
        "questions:\n  who:\n    ask: Who\n    answer: X\n    needs: 1\n    hints:\n      - See #4\n"
    )
    assert cli("compile", case, "-o", tmp_path / "out.json").code == 0
    assert "cut-text" in cli("check", tmp_path / "out.json").out
