"""A picture looks the same in every output, and an SVG tells what it would lose."""

import io
import random

import pdfplumber
import pytest
from PIL import Image

from casewright.render.pictures import prepared
from casewright.render.svg import examined
from tests.fonts import block_font
from tests.printed import case_with, job_of


def saved(picture, format, **options):
    file = io.BytesIO()
    picture.save(file, format, **options)
    return file.getvalue()


def svg(inside):
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 90 60">{inside}</svg>'.encode()


@pytest.mark.parametrize(
    ("mode", "value", "format"),
    [("I;16", 16448, "PNG"), ("I;16B", 16448, "TIFF"), ("I", 16448, "PPM"), ("F", 0.251, "TIFF"), ("L", 64, "BMP")],
)
def test_a_grey_of_any_depth_keeps_its_shade_on_screen_and_on_paper(write, mode, value, format):
    content = saved(Image.new(mode, (600, 600), value), format)
    write(content, "scan.png")
    face = next(job_of(case_with(write, [{"image": "scan.png"}])).printer.card_pictures(40)).front
    assert prepared(content, 50).getpixel((9, 9)) == 64
    assert Image.open(io.BytesIO(face)).convert("L").getpixel((50, 75)) == 64


def test_a_deep_grey_keeps_its_transparency():
    picture = Image.new("I;16", (2, 1), 300)
    picture.putpixel((1, 0), 301)
    small = prepared(saved(picture, "PNG", transparency=300), 9)
    assert [small.getpixel((x, 0))[3] for x in (0, 1)] == [0, 255]


@pytest.mark.parametrize(("format", "words"), [("JPEG", 0), ("JPEG", 70), ("PNG", 70), ("TIFF", 0)])
def test_a_photo_is_turned_upright_and_scaled_to_the_room_it_gets(write, format, words):
    grain = Image.frombytes("RGB", (8, 6), random.Random(0).randbytes(144)).resize(
        (2000, 1000), Image.Resampling.NEAREST
    )
    exif = Image.Exif()
    exif[0x112] = 8
    write(saved(grain, format, exif=exif), "photo.jpg")
    job = job_of(case_with(write, [{"image": "photo.jpg", "text": "Gravel. " * words}]), "1")
    with pdfplumber.open(io.BytesIO(job.pdf())) as document:
        (image,) = document.pages[0].images
    assert image["height"] == pytest.approx(2 * image["width"], rel=0.01)
    assert 445 < image["srcsize"][1] / image["height"] * 72 < 600


@pytest.mark.parametrize(
    ("inside", "lost"),
    [
        ("<text>Quay</text>", None),
        ("<foreignObject><p>Old <b>mill</b></p></foreignObject>", "HTML labels, such as “Old mill”"),
        ("<switch><foreignObject><p>Old mill</p></foreignObject><text>Old mill</text></switch>", None),
        ("<switch><foreignObject><p>Old mill</p></foreignObject><text>Old m...</text></switch>", "HTML labels"),
        ('<g style="display: none"><foreignObject><p>Draft</p></foreignObject></g>', None),
        ("<flowRoot><flowPara>Weir</flowPara></flowRoot>", "flowed text, such as “Weir”"),
        ("<flowRoot><flowPara/></flowRoot>", None),
        ('<use href="parts.svg#boat"/>', "takes from “parts.svg#boat”"),
        ('<use href="#boat"/>', None),
        ('<rect fill="var(--sea)"/>', "CSS variables"),
        ("<script>document.rootElement.appendChild(boat)</script>", "its script draws"),
        ("<script/>", None),
        ('<meshgradient id="m"/><rect fill="url(#m)"/>', "mesh gradients"),
        ("<defs><meshgradient/></defs>", None),
        ('<image href="data:image/svg+xml,%3Csvg%3E%3Ctext%3EInn%3C/text%3E%3C/svg%3E"/>', None),
        ('<image href="data:image/svg+xml,%3Csvg%3E%3CflowRoot%3EInn%3C/flowRoot%3E%3C/svg%3E"/>', "such as “Inn”"),
    ],
)
def test_what_a_drawing_would_lose_is_named(inside, lost):
    parts = [loss.part for loss in examined(svg(inside)).losses]
    assert [lost in part for part in parts] == [True] if lost else parts == []


@pytest.mark.parametrize("word", ["ห้อง", "அறை", "कमरा", "ہے", "小屋"])
def test_letters_that_no_font_can_set_are_found_in_text_and_in_drawings(write, word):
    write(svg(f'<text x="5" y="30" font-family="Arial"><tspan>{word}</tspan></text>'), "plan.svg")
    write(block_font(word), "blocks.ttf")
    cards = [{"text": word}, {"image": "plan.svg"}]
    found = job_of(case_with(write, cards)).findings()
    assert [(each.rule, each.subject) for each in found] == [("missing-glyph", "card:1"), ("missing-glyph", "card:2")]
    assert "plan.svg" in found[1].message
    job = job_of(case_with(write, cards, print={"fonts": {"text": "blocks.ttf"}}), "2")
    assert job.findings() == []
    with pdfplumber.open(io.BytesIO(job.pdf())) as document:
        assert any("Blocks" in each["fontname"] for each in document.pages[0].chars)
