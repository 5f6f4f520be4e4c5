"""Documents and handouts, read back from the PDF."""

import io
import itertools
import json
import re
from collections import Counter

import pytest
from PIL import Image

from casewright.render.tabletop import saved_object
from casewright.source.model.documents import STYLES
from tests.fonts import block_font
from tests.printed import case_with, glyphs_by_card, job_of, letters, page_texts, squashed, text_of

# Each mark is a word of one letter that occurs nowhere else, so that its place can be found in any script.
PATTERN = "# {0}\n{1}\n{2} **{3}** ~~{4}~~\n\n- {5}\n- {6}\n\n| {7} | {8} |\n|---|--:|\n| {9} | {10} |\n\n> {11}"
ALPHABETS = {"en": "ABCDEFGHJKLM", "he": "אבגדהוזחטיכל", "ja": "一二三四五六七八九十百千"}


def document(text, style="letter", **more):
    return {"document": {"style": style, "text": text, **more}}


def numbered_words(count):
    return [f"w{number}x" for number in range(count)]


@pytest.mark.parametrize("language", ALPHABETS)
def test_every_style_keeps_lines_lists_and_tables(write, language):
    marks = ALPHABETS[language]
    write(block_font(ALPHABETS["ja"]), "blocks.ttf")
    cards = [document(PATTERN.format(*marks), style) for style in STYLES]
    job = job_of(case_with(write, cards, language=language, print={"fonts": {"text": "blocks.ttf"}}), "1-7")
    assert job.findings() == []
    onward = -1 if language == "he" else 1
    for glyphs in glyphs_by_card(job.pdf())[:7]:
        assert Counter(each["text"] for each in glyphs if each["text"] in marks) == Counter(marks)
        at = [next(each for each in glyphs if each["text"] == mark) for mark in marks]
        rows = [[0], [1], [2, 3, 4], [5], [6], [7, 8], [9, 10], [11]]
        for above, below in itertools.pairwise(rows):
            assert at[below[0]]["y"] - at[above[0]]["y"] > 2
        for before, after in (pair for row in rows for pair in itertools.pairwise(row)):
            assert at[before]["y"] == pytest.approx(at[after]["y"], abs=0.1)
            assert (at[after]["x"] - at[before]["x"]) * onward > 0
        assert at[8]["x1"] == pytest.approx(at[10]["x1"], abs=0.5)
        assert (at[1]["x"] - 63.5 / 2) * onward < -15
        assert text_of(glyphs).count("•") == 2


@pytest.mark.parametrize("theme", ["classic", "ink-saving"])
def test_styles_differ_in_typeface_and_in_paper(write, theme):
    job = job_of(case_with(write, [document("Q", style) for style in STYLES]), "1-7", theme=theme)
    fonts = {each["fontname"][7:] for glyphs in glyphs_by_card(job.pdf()) for each in glyphs if each["text"] == "Q"}
    assert len(fonts) == 7
    assert not any("Libertinus" in font for font in fonts)
    faces = [Image.open(io.BytesIO(each.front)).convert("RGB") for each in job.printer.card_pictures(60)]
    for one, other in itertools.combinations((face.crop((0, 35, 150, 210)).tobytes() for face in faces), 2):
        assert sum(abs(a - b) > 20 for a, b in zip(one, other, strict=True)) > 0.02 * len(one)


def test_what_is_code_to_typst_or_to_a_browser_stays_text(write):
    lines = ['#read("x") $y$ @z', "<b>a</b> &amp; <!-- c", "[d](e) ![f](g.png)", "<http://h.example> // i"]
    text = "\n".join(lines) + f"\n\n| {lines[0]} |\n|-|\n| {lines[1]} |\n\n# {lines[2]}"
    job = job_of(case_with(write, [document(text, style) for style in STYLES]), "1-7")
    pdf = job.pdf()
    for glyphs in glyphs_by_card(pdf)[:7]:
        assert [text_of(glyphs).count(squashed(line)) for line in lines] == [2, 2, 2, 1]
    assert b"/URI" not in pdf


@pytest.mark.parametrize(
    "text",
    [
        "Ж" * 200,
        "# " + "Ж" * 60,
        "ЖЖЖ " * 50,
        "| ЖЖЖЖ | ЖЖЖЖЖ | ЖЖ |\n|-|-|-|\n| Ж Ж Ж Ж Ж Ж Ж Ж Ж | " + "Ж" * 5 + " | Ж |",
        "| Ж |\n|-|\n| " + "Ж" * 90 + " |",
        "> " * 7 + "ЖЖЖЖЖЖЖЖЖЖЖ ЖЖЖЖ",
        "```\nЖЖЖЖ    ЖЖЖЖЖЖЖЖ    ЖЖЖ\nЖ       Ж\n```",
    ],
    ids=["word", "heading", "words", "table", "cell", "quotes", "lined up"],
)
def test_a_document_shrinks_and_never_leaves_its_paper(write, text):
    job = job_of(case_with(write, [document(text, style) for style in STYLES]), "1-7")
    assert (job.findings(), job.printer.handouts) == ([], [])
    for glyphs in glyphs_by_card(job.pdf())[:7]:
        printed = [each for each in glyphs if "Ж" in each["text"]]
        assert len(printed) == text.count("Ж")
        assert all(7 < each["x"] < 57 and 12 < each["y"] < 83 and each["size"] > 6.99 for each in printed)


@pytest.mark.parametrize(
    ("count", "style", "page"), [(3, "note", True), (300, "telegram", False), (2500, "ledger", False)]
)
def test_a_handout_is_named_by_its_card_and_prints_whole(write, count, style, page):
    card = {"text": "She unfolds it.", **document(" ".join(numbered_words(count)), style, page=page)}
    job = job_of(case_with(write, [{}, card]), "2", layout="fronts")
    front, *pages = map(squashed, page_texts(job.pdf()))
    assert job.findings() == []
    assert "Sheunfoldsit.Handout2" in front
    assert "w0x" not in front
    assert pages[0].startswith("Handout2")
    assert re.findall(r"w[0-9]+x", "".join(pages)) == numbered_words(count)


@pytest.mark.parametrize("language", ALPHABETS)
def test_a_table_too_wide_for_its_card_is_handed_out_and_stays_on_its_page(write, language):
    letter = ALPHABETS[language][-1]
    row = "|" + f" {letter * 6} |" * 30
    write(block_font(letter), "blocks.ttf")
    cards = [document(f"{row}\n{'|-' * 30}|\n{row}", "ledger")]
    job = job_of(
        case_with(write, cards, language=language, print={"fonts": {"text": "blocks.ttf"}}), "1", layout="fronts"
    )
    printed = [each for each in letters(job.pdf(), 1) if each.text == letter]
    assert len(printed) == 360
    assert all(20 < each.x < 190 for each in printed)


def test_in_duplex_a_handout_lies_behind_a_cover_on_a_leaf_of_its_own(write):
    cards = [document(f"Secret{number}", page=True) for number in (1, 2)]
    pages = list(map(squashed, page_texts(job_of(case_with(write, cards, solution="The end.")).pdf())))
    for number in (1, 2):
        (place,) = (at for at, text in enumerate(pages) if f"Secret{number}" in text)
        assert place % 2 == 1
        assert pages[place - 1].startswith(f"Handout{number}Laythisaside")


def test_a_document_has_card_numbers_curly_quotes_and_its_glyphs_checked(write):
    cards = [document('"See [[cellar]]," she says. 漢')]
    path = case_with(write, cards, language="de", print={"quotes": "curly"})
    path.write_text(
        path.read_text("utf-8").replace('"cards": {', '"cards": {"cellar": {"text": "\\"*Ja*\\""},'), "utf-8"
    )
    job = job_of(path, "1-2")
    first, second = map(text_of, glyphs_by_card(job.pdf())[:2])
    assert "„See2,“shesays." in first
    assert "„Ja“" in second
    assert [(each.rule, each.subject) for each in job.findings()] == [("missing-glyph", "card:1")]


def test_a_handout_reaches_the_card_printer_and_the_tabletop(write, cli, tmp_path):
    path = case_with(write, [document("Burn this.", "note", page=True)])
    for name, flags in (("sheets.pdf", ()), ("handouts.pdf", ("--cards", "1"))):
        assert cli("deck", path, "-o", tmp_path / "faces", "--vendor", "gamecrafter", *flags).code == 0
        assert "Burnthis." in squashed("".join(page_texts((tmp_path / "faces" / name).read_bytes())))
    saved = saved_object(job_of(path).printer, str)
    (bag,) = (each for each in json.loads(saved.text)["ObjectStates"] if each["Name"] == "Bag")
    assert bag["Nickname"] == "Handout 1"
    assert bag["ContainedObjects"][0]["CustomImage"]["ImageURL"] in saved.pictures
