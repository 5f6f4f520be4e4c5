"""Types, fits, backs, balance, direction and the safe margin."""

import io
import itertools

import pdfplumber
import pypdfium2
import pytest
from PIL import Image, ImageChops

from casewright.findings.rule import lineup
from tests.fonts import block_font
from tests.printed import MM, case_with, glyphs_by_card, job_of, page_texts, squashed, text_of

RED, GREEN = (200, 0, 0), (0, 120, 0)
CAPTIONS = {"en": "Dawn", "he": "שחר", "ja": "夜明"}


def flat(colour, size=(1800, 1200)):
    file = io.BytesIO()
    Image.new("RGB", size, colour).save(file, "PNG")
    return file.getvalue()


def opened(png):
    return Image.open(io.BytesIO(png)).convert("RGB")


def other_than(picture, colour):
    """The box around every pixel of another colour."""
    return ImageChops.difference(picture, Image.new("RGB", picture.size, colour)).getbbox()


def extent_of(picture, colour, dpi):
    """The width and height, in millimetres, of all that has this colour."""
    mask = ImageChops.difference(picture, Image.new("RGB", picture.size, colour)).convert("L").point(lambda v: v < 2)
    left, top, right, bottom = mask.getbbox()
    return (right - left) / dpi * 25.4, (bottom - top) / dpi * 25.4


@pytest.mark.parametrize("language", CAPTIONS)
def test_each_fit_takes_its_room_and_prints_its_caption(write, language):
    caption = CAPTIONS[language]
    write(flat(RED, (2100, 1400)), "view.png")
    write(block_font(CAPTIONS["ja"]), "blocks.ttf")
    cards = [{"image": {"file": "view.png", "fit": fit, "caption": caption}} for fit in ("contain", "cover", "full")]
    job = job_of(case_with(write, cards, language=language, print={"fonts": {"text": "blocks.ttf"}}), "1-3")
    assert job.findings() == []
    assert [sorted(text_of(glyphs)) for glyphs in glyphs_by_card(job.pdf())[:3]] == [
        sorted(caption + number) for number in "123"
    ]
    contain, cover, full = (extent_of(opened(each.front), RED, 100) for each in job.printer.card_pictures(100))
    assert contain == pytest.approx((53.5, 35.7), abs=0.8)
    assert cover[0] == pytest.approx(53.5, abs=0.8)
    assert cover[1] > 60
    assert full == pytest.approx((63.5, 88.9), abs=0.5)


def test_a_picture_on_a_card_with_no_text_takes_all_the_room(write):
    write(flat(RED, (800, 1600)), "tall.png")
    job = job_of(case_with(write, [{"image": "tall.png"}, {"image": "tall.png", "text": "A mast."}]))
    alone, with_text = (extent_of(opened(each.front), RED, 100)[1] for each in job.printer.card_pictures(100))
    assert alone > 68
    assert with_text == pytest.approx(53.5, abs=0.8)


def test_a_cropped_picture_is_judged_by_the_part_that_shows(write):
    write(flat(RED, (700, 350)), "wide.png")
    cards = [{"image": {"file": "wide.png", "fit": fit}} for fit in ("contain", "cover", "full")]
    found = job_of(case_with(write, cards)).findings()
    assert [(each.rule, each.subject) for each in found] == [("low-resolution", "card:2"), ("low-resolution", "card:3")]


def test_a_full_picture_bleeds_outward_but_not_onto_its_neighbour(write):
    write(flat(RED), "view.png")
    job = job_of(case_with(write, [{"image": {"file": "view.png", "fit": "full"}}, {}]), "1-2")
    page = pypdfium2.PdfDocument(job.pdf())[0].render(scale=10 * MM).to_pil().convert("RGB")
    left = (2100 - 3 * 635) // 2
    assert [page.getpixel((x, 500)) == RED for x in (left - 10, left + 630, left + 640)] == [True, True, False]


def test_backs_show_their_picture_or_their_types_behind_the_number(write):
    write(flat(RED), "all.png")
    write(flat(GREEN), "own.png")
    types = {"Witness": {"name": "Witness", "back": "own.png"}, "lie": {"name": "Lie"}}
    path = case_with(write, [{}, {"type": "witness"}, {"type": "lie"}], types=types, print={"back": "all.png"})
    job = job_of(path, "1-3")
    assert [opened(each.back).getpixel((1, 1)) for each in job.printer.card_pictures(40, bleed=3)] == [RED, GREEN, RED]
    assert [text_of(glyphs) for glyphs in glyphs_by_card(job.pdf(), 1)[:3]] == ["3", "Witness2", "1"]


@pytest.mark.parametrize("theme", ["classic", "ink-saving"])
def test_types_are_named_and_told_apart_even_without_their_names(write, theme):
    types = {f"t{number}": {"name": "Kind", "colour": "#007800"} for number in range(14)}
    job = job_of(case_with(write, [{"type": name} for name in types], types=types), "1-14", theme=theme)
    assert all("Kind" in text_of(glyphs) for glyphs in glyphs_by_card(job.pdf()))
    headings = [opened(each.front).crop((0, 0, 150, 60)) for each in job.printer.card_pictures(100)]
    assert len({heading.tobytes() for heading in headings}) == 14
    assert (headings[0].getpixel((140, 25)) == GREEN) == (theme == "classic")


@pytest.mark.parametrize(
    ("size", "theme", "bleed"),
    [
        ("poker", "classic", 3.175),
        ("bridge", "ink-saving", 3.048),
        ("tarot", "ink-saving", 3.175),
        ("mini", "classic", 3.048),
    ],
)
def test_for_a_printer_all_but_bleed_stays_an_eighth_of_an_inch_inside_the_trim(write, size, theme, bleed):
    write(flat(RED), "view.png")
    lead = {"label": "Go", "card": 1}
    cards = [
        {"title": "Hall", "type": "room", "text": "Dust. " * 40, "leads": [lead]},
        {"title": "Quay", "image": {"file": "view.png", "fit": "full", "caption": "Dawn"}, "leads": [lead]},
    ]
    job = job_of(case_with(write, cards, types={"room": {"name": "Room", "colour": "#070"}}), size=size, theme=theme)
    least = (bleed + 3.175) / 25.4 * 300
    for each in job.printer.card_pictures(300, bleed=bleed):
        for face in map(opened, (each.front, each.back)):
            left, top, right, bottom = other_than(face, face.getpixel((2, 2)))
            assert least <= min(left, top, face.width - right, face.height - bottom) < least + 15


def test_a_short_text_grows_and_stands_in_the_middle_of_its_face(write):
    texts = ["Locked.", "Nobody has been here since the spring. " * 3, "Nobody has been here since the spring. " * 13]
    job = job_of(case_with(write, [{"text": text} for text in texts]), "1-3")
    bodies = [[each for each in glyphs if each["y"] > 12] for glyphs in glyphs_by_card(job.pdf())[:3]]
    assert [round(body[0]["size"]) for body in bodies] == [13, 13, 10]
    assert all(38 < (body[0]["y"] + body[-1]["y"]) / 2 < 66 for body in bodies)


@pytest.mark.parametrize(("language", "word"), [("ar", "باب"), ("yi", "טיר"), ("ckb", "باب")])
def test_a_right_to_left_card_is_mirrored(write, language, word):
    text = f"{word} {word} {word}\n{word}\nZ, then."
    card = {"title": word, "text": text, "leads": [{"label": word, "card": 1}]}
    job = job_of(case_with(write, [card], language=language), "1")
    glyphs = glyphs_by_card(job.pdf())[0]
    own = sorted((each for each in glyphs if not each["text"].isascii()), key=lambda each: round(each["y"]))
    starts = [max(each["x1"] for each in row) for _, row in itertools.groupby(own, lambda each: round(each["y"]))]
    assert job.findings() == []
    assert starts == pytest.approx([starts[0]] * 4, abs=0.5)
    assert [each["x"] < 12 for each in glyphs if each["text"] in "1Z"] == [True, True, True]


def test_english_rules_run_from_the_left_in_an_arabic_case(write):
    pdf = job_of(case_with(write, [{}], language="ar", title="باب"), layout="fronts").pdf()
    with pdfplumber.open(io.BytesIO(pdf)) as document:
        words = {each["text"]: each["x0"] * MM for each in document.pages[0].extract_words()}
    assert words["Stack"] < 25
    assert "aloud." in words


def test_emphasis_shows_in_a_font_of_one_weight(write):
    write(block_font("一二三"), "blocks.ttf")
    cards = [{"text": text} for text in ("一二三", "一**二**三", "一*二*三")]
    job = job_of(case_with(write, cards, language="zh", print={"fonts": {"text": "blocks.ttf"}}))
    assert len({opened(each.front).crop((0, 80, 375, 525)).tobytes() for each in job.printer.card_pictures(150)}) == 3


def test_a_twelve_hour_clock_shows_on_cards_board_and_rules(write):
    card = {"leads": [{"label": "Go", "card": 1, "minutes": 60, "until": "13:00"}]}
    path = case_with(write, [card], timeline={"start": "11:00", "end": "14:00", "step": 60}, print={"clock": 12})
    text = squashed("".join(page_texts(job_of(path, layout="fronts").pdf())))
    assert all(time in text for time in ("until1:00pm", "12:00pm", "on11:00am", "2:00pm"))
    assert "13:00" not in text
    assert "14:00" not in text


def test_a_line_ups_cards_take_the_back_and_its_smaller_pieces_do_not(write):
    write(flat(RED), "all.png")
    job = job_of(write(lineup("print: {back: all.png}")))
    backs = {each.card.shape: opened(each.back).getpixel((1, 1)) for each in job.printer.card_pictures(20)}
    assert {shape for shape, colour in backs.items() if colour == RED} == {"card"}
