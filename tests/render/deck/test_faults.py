"""What cannot be printed is a finding, and what can is never lost."""

import io
import json
import re

import pdfplumber
import pytest
from PIL import Image, ImageFont

from tests.fonts import block_font
from tests.printed import MM, case_with, glyphs_by_card, job_of, letters, page_texts, squashed

HEAD = "format: 1\nkind: investigation\ntitle: Proofs\n"


def card(write, more="", **fields):
    return write(f"{HEAD}{more}cards:\n  1: {json.dumps(fields, ensure_ascii=False)}\n")


def picture(size, format="PNG"):
    content = io.BytesIO()
    Image.radial_gradient("L").resize(size).save(content, format)
    return content.getvalue()


def found(job):
    return [(each.rule, each.subject, each.location.line) for each in job.findings()]


def numbered_words(count):
    return [f"w{number}x" for number in range(count)]


def test_text_shrinks_to_the_floor_before_it_is_a_fault(write):
    job = job_of(card(write, text=" ".join(numbered_words(170))), "1")
    with pdfplumber.open(io.BytesIO(job.pdf())) as document:
        sizes = {round(each["size"], 2) for each in document.pages[0].chars if each["text"] == "x"}
    assert found(job) == []
    assert 7 <= min(sizes) <= max(sizes) < 10


@pytest.mark.parametrize("joint", [" ", ". ", "\n", " *and* "])
def test_too_much_text_is_reported_and_continues_whole(write, joint):
    job = job_of(card(write, text=joint.join(numbered_words(400))), layout="fronts")
    assert found(job) == [("text-overflow", "card:1", 5)]
    assert re.findall(r"w[0-9]+x", squashed("".join(page_texts(job.pdf())))) == numbered_words(400)
    assert min(each.fit.size for each in job.printer.fitted) >= 7


@pytest.mark.parametrize(
    "fields",
    [
        {"text": "Ж" * 300},
        {"text": "see-" + "Ж" * 90},
        {"title": "Ж" * 70},
        {"title": "ЖЖЖ " * 150, "text": "Ж"},
        {"leads": [{"label": "Ж" * 80, "card": 1}]},
        {"leads": [{"label": "ЖЖЖ " * 400, "card": 1}]},
    ],
)
def test_no_letter_leaves_its_card(write, fields):
    pdf = job_of(card(write, **fields), "1", layout="fronts").pdf()
    printed = [each for each in letters(pdf, 0) if each.text == "Ж"]
    left, top = (210 - 3 * 63.5) / 2, (297 - 3 * 88.9) / 2
    assert len(printed) == str(fields).count("Ж")
    assert all(4 < (each.x - left) % 63.5 < 59.5 and 3 < each.y - top < 86 for each in printed)


@pytest.mark.parametrize("text", ['#read("x")', "$x$ @ref <a> `b` = c", "// no /* remark", "a -- b ~ c_d_ ]"])
def test_what_is_code_to_typst_prints_as_it_is(write, text):
    job = job_of(card(write, title=text, text=text, leads=[{"label": text, "card": 1}]), "1")
    assert squashed(page_texts(job.pdf())[0]).count(squashed(text)) == 3


def test_a_missing_glyph_is_named_wherever_it_stands(write):
    job = job_of(card(write, "credits: Thanks 🕵\n", title="Ёж, ἀρχή, Åsa’s ½\u00a0€ → ☺", text="漢 and 漢"))
    assert found(job) == [("missing-glyph", "card:1", 6), ("missing-glyph", "case", 4)]
    assert job.findings()[0].message.startswith("No font has “漢” (U+6F22),")


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("absent.png", None),
        ("empty.png", b""),
        ("words.jpg", b"not a picture"),
        ("cut.png", picture((400, 400))[:300]),
        ("cut.jpg", picture((400, 400), "JPEG")[:900]),
        ("open.svg", b"<svg"),
        ("links.svg", b'<svg xmlns="http://www.w3.org/2000/svg"><image href="x.png" width="9" height="9"/></svg>'),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_broken_picture_is_a_finding_and_a_draft_still_prints(write, name, content):
    write(picture((900, 600)), "good.png")
    if content is not None:
        write(content, name)
    job = job_of(write(f"{HEAD}cards:\n  1: {{image: good.png}}\n  2: {{image: {name}, text: Still here.}}\n"), "2")
    assert found(job) == [("missing-image", "card:2", 6)]
    assert "Still here." in page_texts(job.pdf(draft=True))[0]


@pytest.mark.parametrize("format", ["PNG", "JPEG", "GIF", "WEBP", "BMP", "TIFF"])
def test_a_picture_prints_undistorted_whatever_its_ending(write, format):
    write(picture((900, 600), format), "view.png")
    job = job_of(card(write, image="view.png"), "1")
    with pdfplumber.open(io.BytesIO(job.pdf())) as document:
        (image,) = document.pages[0].images
    assert found(job) == []
    assert (image["width"] * MM, image["height"] * MM) == pytest.approx((53.5, 35.67), abs=0.05)


@pytest.mark.parametrize(("size", "findings"), [("poker", [("low-resolution", "card:1", 5)]), ("mini", [])])
def test_resolution_is_judged_at_the_printed_size(write, size, findings):
    write(picture((270, 180)), "view.png")
    assert found(job_of(card(write, image="view.png"), size=size)) == findings


def test_the_designers_font_and_colour_are_used(write):
    write(ImageFont.load_default(10).font_bytes, "fonts/own.ttf")
    settings = "print: {fonts: {title: fonts/own.ttf}, palette: {paper: '#F00'}}\n"
    job = job_of(card(write, settings, title="Q", text="Z"), "1")
    with pdfplumber.open(io.BytesIO(job.pdf())) as document:
        fonts = {each["text"]: each["fontname"] for each in document.pages[0].chars}
    front = Image.open(io.BytesIO(next(job.printer.card_pictures(50)).front)).convert("RGB")
    assert found(job) == []
    assert "Aileron" in fonts["Q"]
    assert "Libertinus" in fonts["Z"]
    assert front.getpixel((60, 140)) == (255, 0, 0)


def test_a_font_that_is_absent_or_no_font_is_a_finding(write):
    write("not a font", "junk.ttf")
    job = job_of(card(write, "print:\n  fonts:\n    text:\n      - junk.ttf\n      - absent.otf\n"))
    assert found(job) == [("missing-font", "case", 7), ("missing-font", "case", 8)]


def test_the_ink_saving_theme_saves_ink(write):
    def ink(theme):
        faces = next(job_of(card(write, title="A title", text="Words."), theme=theme).printer.card_pictures(60))
        greys = b"".join(Image.open(io.BytesIO(face)).convert("L").tobytes() for face in (faces.front, faces.back))
        return 1 - sum(greys) / len(greys) / 255

    assert ink("ink-saving") < 0.05 < 0.3 < ink("classic")


@pytest.mark.parametrize(
    ("fields", "count"), [({}, 1), ({"draw": 1}, 1), ({"title": "A glove"}, 0), ({"text": "Oh."}, 0)]
)
def test_a_card_that_reveals_a_clue_and_prints_nothing_is_a_note(write, fields, count):
    job = job_of(card(write, reveals="glove", **fields))
    assert job.findings() == []
    assert [each.rule for each in job.findings(notes=True)] == ["blank-card"] * count


@pytest.mark.parametrize("card", [{"title": "அறை"}, {"text": "அறை"}])
def test_a_font_for_titles_supplies_the_letters_that_only_it_has(write, card):
    write(block_font("அறை"), "heads.ttf")
    job = job_of(case_with(write, [card], print={"fonts": {"title": "heads.ttf"}}), "1")
    assert job.findings() == []
    assert sum("Blocks" in glyph["fontname"] for glyph in glyphs_by_card(job.pdf())[0]) == 3


@pytest.mark.parametrize(
    ("asked", "finale", "cause"),
    [(1, {"finale": 2}, None), (14, {"finale": 2}, "card 2 continues on"), (1, {}, "the questions take 1 card")],
)
def test_the_expected_number_of_cards_holds_on_paper(write, asked, finale, cause):
    question = {"ask": "Who was seen on the towpath that night?", "answer": "Bo", "needs": 1, "options": ["Al", "Bo"]}
    questions = {f"q{number}": question for number in range(asked)}
    path = case_with(write, [{"text": "Fog."}, {"text": "Dawn."}], questions=questions, expect={"cards": 2}, **finale)
    found = [(each.rule, cause in each.message) for each in job_of(path).findings()]
    assert found == ([("expectation", True)] if cause else [])
