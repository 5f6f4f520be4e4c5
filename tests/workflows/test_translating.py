"""`translate`, and cases read through their translation."""

import re
import shutil
from dataclasses import replace

import pytest
from babel.messages.pofile import read_po as babel_read_po
from hypothesis import given
from hypothesis import strategies as st

from casewright.source.model.fields import texts
from casewright.source.translation.po_file import Entry, read_po, write_po
from casewright.workspace.loading import load
from tests.support import FIRST_CASE, edited

BACK = "      - {label: Back, card: yard}\n"
ALSO_BACK = "      - {label: Back, card: coat}\n"
CASE = f"""\
format: 1
kind: investigation
title: The Coat
start: hall
cards:
  hall:
    text: The coat is torn. See [[coat]].
    leads:
{BACK}{ALSO_BACK}\
  yard: &empty {{text: Nothing.}}
  coat: *empty
questions:
  who: {{ask: "Who?", answer: The dog., needs: coat}}
"""
GERMAN = {
    "title": "Der Mantel",
    "cards/hall/text": "Der Mantel ist zerrissen. Siehe [[coat]].",
    "cards/hall/leads/to yard/label": "Zurück",
    "cards/hall/leads/to coat/label": "Rücken",
    "cards/yard/text": "Niemand.",
    "cards/coat/text": "Nichts.",
    "questions/who/ask": "Wer?",
    "questions/who/answer": "Der Hund.",
}
LINEUP = """\
format: 1
kind: lineup
title: Cut
props:
  hat:
  key: {name: Key}
set: {rows: hat, columns: key}
deal: 1
film: 1
suspects:
  diva: {name: Diva, props: [hat, key]}
scenes:
  1: {shot: C, marks: {how: "--. ..-"}}
  2: {shot: C, marks: {how: "-."}}
puzzles:
  how: {ask: "How?", answer: gun, code: morse}
extras:
  idea: {title: Retake}
"""


class Folder:
    """A case with a German translation, as a designer and a translator work on it."""

    def __init__(self, cli, write, source, translations):
        self.cli, self.write = cli, write
        self.path = write(source)
        self.po = self.path.with_name("case.de.po")
        self.update()
        self.translate(translations)

    def update(self):
        return self.cli("translate", self.path, "--language", "de")

    def translate(self, translations):
        po = read_po(self.po)
        entries = [replace(each, translation=translations.get(each.place, each.translation)) for each in po.entries]
        self.write(write_po(entries, "de", po.header), self.po.name)
        self.update()

    def edit_po(self, changes):
        self.write(edited(self.po.read_text("utf-8"), changes), self.po.name)

    def entry(self, place):
        return next(each for each in read_po(self.po).entries if each.place == place)

    @property
    def model(self):
        return load(self.path, language="de").case.source.model

    @property
    def findings(self):
        return [(each.rule, each.subject) for each in load(self.path, language="de").findings]

    def check(self):
        return self.cli("check", self.path, "--language", "de", "--format", "json").json["cases"][0]["findings"]


@pytest.fixture
def folder(cli, write):
    return Folder(cli, write, CASE, GERMAN)


def test_only_the_words_change(folder):
    english, german = load(folder.path).case, load(folder.path, language="DE").case
    assert [text for _, text in texts(german.source.model)] == list(GERMAN.values())
    assert (english.source.model.language, german.source.model.language) == ("en", "de")
    assert (repr(german.compiled.machine), german.numbers) == (repr(english.compiled.machine), english.numbers)
    assert folder.findings == []


def test_updating_keeps_comments_and_header_and_changes_nothing_else(folder):
    folder.edit_po({'msgctxt "title"': '# Or „Die Jacke“?\nmsgctxt "title"', '"MIME': '"X-Editor: any\\n"\n"MIME'})
    before = folder.po.read_bytes()
    assert folder.update().out == "8 texts: 8 translated, 0 outdated, 0 missing.\n"
    assert folder.po.read_bytes() == before


@pytest.mark.parametrize("update", [False, True])
def test_reordered_leads_keep_their_own_translations(folder, write, update):
    write(edited(CASE, {BACK + ALSO_BACK: ALSO_BACK + BACK}))
    assert not update or folder.update().code == 0
    assert [(lead.card, lead.label) for lead in folder.model.cards["hall"].leads] == [
        ("coat", "Rücken"),
        ("yard", "Zurück"),
    ]
    assert folder.findings == []


def test_two_leads_to_one_card_may_change_places(cli, write):
    run, walk = "      - {label: Run, card: yard}\n", "      - {label: Walk, card: yard}\n"
    labels = {"cards/hall/leads/to yard/label": "Rennen", "cards/hall/leads/to yard/label (2)": "Gehen"}
    folder = Folder(cli, write, edited(CASE, {BACK: run + walk}), GERMAN | labels)
    write(edited(CASE, {BACK: walk + run}))
    assert [lead.label for lead in folder.model.cards["hall"].leads] == ["Gehen", "Rennen", "Rücken"]


def test_a_renamed_card_keeps_its_translation_unless_an_equal_text_casts_doubt(folder, write):
    write(CASE.replace("hall", "lobby"))
    folder.update()
    assert folder.model.cards["lobby"].text == GERMAN["cards/hall/text"]
    assert folder.findings == [("outdated-translation", "lead:lobby.1"), ("outdated-translation", "lead:lobby.2")]


def test_an_edited_text_keeps_its_translation_for_review_but_does_not_print_it(folder, write):
    write(edited(CASE, {"The dog.": "The cat."}))
    for _ in range(3):
        assert folder.findings == [("outdated-translation", "question:who")]
        assert folder.model.questions["who"].answer == "The cat."
        folder.update()
    assert '#, fuzzy\n#| msgid "The dog."\n' in folder.po.read_text("utf-8")
    folder.edit_po({"#, fuzzy\n": "", "Der Hund.": "Die Katze."})
    assert (folder.findings, folder.model.questions["who"].answer) == ([], "Die Katze.")


def test_a_text_that_is_removed_and_brought_back_finds_its_translation(folder, write):
    write(CASE.partition("questions:")[0])
    folder.update()
    assert folder.entry("questions/who/ask").is_obsolete
    write(CASE)
    assert folder.update().out == "8 texts: 8 translated, 0 outdated, 0 missing.\n"


def test_a_missing_text_is_shown_where_it_can_be_mended(folder, write):
    folder.translate({"title": " "})
    write(CASE + "solution: It was hungry.\n")
    assert [(each["rule"], each["severity"], each["file"], each["line"]) for each in folder.check()] == [
        ("missing-translation", "warning", folder.po.as_posix(), folder.entry("title").line),
        ("missing-translation", "warning", folder.path.as_posix(), CASE.count("\n") + 1),
    ]
    assert folder.model.title == "The Coat"


@pytest.mark.parametrize(
    ("text", "rules"),
    [
        ("Siehe [[ COAT ]], ja, [[coat]].", []),
        ("Siehe Karte 3.", ["reference-mismatch"]),
        ("Siehe [[coat]] und [[yard]].", ["reference-mismatch"]),
        ("Siehe [[Mantel]].", ["dangling-reference", "reference-mismatch"]),
    ],
)
def test_a_translation_must_name_the_same_cards(folder, text, rules):
    folder.translate({"cards/hall/text": text})
    found = sorted((each["rule"], each["severity"], each["file"], each["line"]) for each in folder.check())
    assert found == [(rule, "error", folder.po.as_posix(), folder.entry("cards/hall/text").line) for rule in rules]


def test_text_that_now_overflows_is_an_error_in_the_po_file(folder):
    folder.translate({"cards/yard/text": "Hier ist wirklich niemand. " * 150})
    found = [(each["severity"], each["subject"], each["file"]) for each in folder.check()]
    assert found == [("error", "card:yard", folder.po.as_posix())]


def test_a_line_up_translates_its_marks_and_the_ids_that_it_prints(cli, write):
    folder = Folder(cli, write, LINEUP, {"puzzles/how/answer": "Axt", "props/hat/name": "Hut"})
    assert folder.model.props["hat"].name == "Hut"
    assert [each["rule"] for each in folder.check() if each["severity"] == "error"] == ["puzzle-mismatch"]
    folder.translate({"scenes/1/marks/how": ".- -..- -", "scenes/2/marks/how": "/", "extras/idea/1/title": "Noch mal"})
    assert [each["rule"] for each in folder.check() if each["severity"] == "error"] == []
    assert folder.model.extras.idea[0].title == "Noch mal"


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.replace('msgstr "Wer?"', '  msgstr  ""\n  "We"\n"r?"  ').replace("\n\n", "\n").encode(),
        lambda text: (text + '\n#, fuzzy\n#~| msgid "Older"\n#~ msgid "Old"\n#~ msgstr "Alt"\n').encode(),
    ],
)
def test_a_file_saved_by_another_tool_reads_the_same(folder, saved):
    before = folder.model
    folder.po.write_bytes(saved(folder.po.read_text("utf-8")))
    assert (folder.model, folder.findings) == (before, [])


@pytest.mark.parametrize(
    ("line", "rule", "below"),
    [
        ('msgstr "Wer?', "syntax", 0),
        ("msgstr „Wer?“", "syntax", 0),
        ('msgstr "Wer "war" es?"', "syntax", 0),
        ('msgstr "Wer?"\nmsgstr "Wer nur?"', "syntax", 1),
        ('msgid_plural "Whos?"', "syntax", 0),
        ("<<<<<<< HEAD", "syntax", 0),
        ("", "syntax", 2),
        ('msgstr "Wer?"\nmsgctxt "questions/who/ask"\nmsgid "Who?"\nmsgstr "Wer nur?"', "duplicate-id", 3),
    ],
)
def test_a_broken_file_is_reported_at_its_line_and_never_replaced(folder, line, rule, below):
    number = folder.entry("questions/who/ask").line
    folder.edit_po({'msgstr "Wer?"': line})
    before = folder.po.read_bytes()
    assert [(each["rule"], each["line"]) for each in folder.check()] == [(rule, number + below)]
    assert (folder.update().code, folder.po.read_bytes()) == (1, before)


def test_a_legacy_code_page_is_not_guessed(folder):
    folder.po.write_bytes(folder.po.read_text("utf-8").encode("cp1252"))
    assert [(each["rule"], each["help"]) for each in folder.check()] == [("syntax", "Save the file as UTF-8.")]


@pytest.mark.parametrize(
    ("command", "language", "message"),
    [
        ("check", "fr", "translated into de. Start one with"),
        ("translate", "../de", "not a language code"),
        ("translate", "en", "written in `en` already"),
    ],
)
def test_a_language_that_will_not_do_is_wrong_usage(cli, folder, command, language, message):
    run = cli(command, folder.path, "--language", language)
    assert (run.code, message in run.err) == (2, True)


def test_the_cases_own_language_needs_no_file(folder):
    assert load(folder.path, language="en").case.source.model.title == "The Coat"


def test_no_output_replaces_the_translation(cli, folder):
    link = folder.path.with_name("game.html")
    link.hardlink_to(folder.po)
    assert "part of the case itself" in cli("play", folder.path, "--language", "de", "-o", link).err


WORDS = st.builds(str.__mul__, st.text('ab "\\\n\r\t#%{}ü\u2028\x85', min_size=1), st.sampled_from([1, 30]))


@given(WORDS, WORDS, st.booleans(), st.booleans())
def test_any_text_survives_the_file(tmp_path_factory, original, translation, is_fuzzy, is_obsolete):
    entry = Entry("cards/1/text", original, translation, is_fuzzy, is_obsolete)
    path = tmp_path_factory.getbasetemp() / "any.po"
    path.write_bytes(write_po([entry], "de", None).encode())
    assert [replace(each, line=1) for each in read_po(path).entries] == [entry]


def test_the_learning_case_is_whole_in_german(cli, tmp_path):
    copy = shutil.copytree(FIRST_CASE, tmp_path / "copy")
    assert cli("check", copy, "--language", "de", "--strict").code == 0
    cli("translate", copy, "--language", "de")
    # The room on a card changes with the templates.
    new, old = (re.sub(rb"#\. Card .*", b"", (folder / "case.de.po").read_bytes()) for folder in (copy, FIRST_CASE))
    assert new == old
    with (copy / "case.de.po").open("rb") as file:
        assert str(babel_read_po(file, abort_invalid=True).locale) == "de"
