"""A picture goes out with what it shows, and nothing else."""

# ruff: noqa: E501

import base64
import io
import random
import re

import pytest
from PIL import Image, ImageChops, ImageCms, ImageStat, PngImagePlugin
from pypdf import PdfReader

from casewright.render.pictures import Unusable, prepared, repacked
from casewright.render.svg import cleaned
from casewright.render.typesetting import TypstDocument, pngs
from tests.printed import case_with, job_of

GRAIN = Image.frombytes("RGB", (6, 4), random.Random(1).randbytes(72)).resize((600, 400))
BOX = '<rect x="5" y="5" width="30" height="20" fill="teal"/>'
WORD = '<text x="5" y="50">SECRET</text>'


def tagged(format, orientation=1):
    exif, text, file = Image.Exif(), PngImagePlugin.PngInfo(), io.BytesIO()
    exif.update({0x010F: "SECRET", 0x0112: orientation})
    text.add_text("Author", "SECRET")
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    GRAIN.save(file, format, exif=exif, comment=b"SECRET", xmp=b"<x>SECRET</x>", pnginfo=text, icc_profile=profile)
    return file.getvalue() + b"SECRET"


def address(content, sort="image/jpeg"):
    return f"data:{sort};base64,{base64.b64encode(content).decode()}"


def svg(inside, attributes=""):
    spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" xmlns:pen="urn:pen"'
    return f'<svg {spaces} width="90" height="60" viewBox="0 0 90 60" {attributes}>{inside}</svg>'.encode()


def unpacked(content):
    """With all that its data addresses hold."""
    return content + b"".join(unpacked(base64.b64decode(each)) for each in re.findall(rb"base64,([\w+/=]+)", content))


def difference(one, other):
    one, other = (Image.open(io.BytesIO(each)).convert("RGB") for each in (one, other))
    return max(ImageStat.Stat(ImageChops.difference(one, other)).mean)


@pytest.mark.parametrize("format", ["JPEG", "PNG", "WEBP", "TIFF", "GIF"])
def test_a_picture_keeps_its_look_and_loses_its_tags(format):
    content = tagged(format)
    _, plain = repacked(content)
    assert (b"SECRET" in plain, difference(content, plain) < 2) == (False, True)


def test_erased_pixels_lose_their_colour():
    picture, file = GRAIN.convert("RGBA"), io.BytesIO()
    picture.putalpha(Image.new("L", (1, 1), 9).crop((0, 0, 600, 400)))
    picture.save(file, "PNG")
    plain = prepared(file.getvalue(), 600)
    assert plain.getpixel((0, 0)) == picture.getpixel((0, 0))
    assert len(plain.crop((9, 9, 600, 400)).getcolors()) == 1


def test_a_deck_holds_no_tag_and_no_hidden_word(write):
    write(tagged("JPEG"), "yard.jpg")
    write(svg(f'<image width="90" height="60" href="{address(tagged("JPEG"))}"/><g opacity="0">{WORD}</g>'), "plan.svg")
    pdf = job_of(case_with(write, [{"image": "yard.jpg"}, {"image": "plan.svg"}]), "1-2").pdf()
    page = PdfReader(io.BytesIO(pdf)).pages[0]
    assert b"\xff\xd8\xff" in pdf
    assert b"SECRET" not in pdf + page.extract_text().encode()


def test_a_photo_within_a_drawing_is_turned_upright():
    clean = cleaned(svg(f'<image href="{address(tagged("JPEG", 6))}"/>'))
    assert Image.open(io.BytesIO(unpacked(clean)[len(clean) :])).size == (400, 600)


DRAWINGS = [
    svg(
        f"{BOX}<!-- SECRET --><title>SECRET</title><metadata><pen:by>SECRET</pen:by></metadata><pen:pdf>SECRET</pen:pdf>"
    ),
    svg(f'<g id="SECRET" class="SECRET" data-name="SECRET" pen:label="SECRET">{BOX}</g>', 'content="SECRET"'),
    svg(f'{BOX}<g style="fill:red; display: none">{WORD}</g><script>SECRET</script>'),
    svg(
        f'<style>/* SECRET */.a{{display:none}} .b{{display:inline}}</style>{BOX}<g class="a"><g class="b">{WORD}</g></g>'
    ),
    svg(
        f'<style>#SECRET{{opacity:0}} g>.on{{display:inline}}</style><g id="SECRET">{WORD}</g><g><g class="on" display="none">{BOX}</g></g>'
    ),
    svg(f'<g visibility="hidden">{WORD}<g visibility="visible">{BOX}</g></g>'),
    svg(f'<g display="none">{WORD}<g id="b">{BOX}</g></g><use xlink:href="#b" x="20"/>'),
    svg(f'{BOX}<g id="SECRET" display="none">{WORD}</g><use href="#SECRET"/>'),
    svg(f'<defs><symbol id="s">{WORD}</symbol><symbol id="t">{BOX}</symbol></defs><use href="#t"/>'),
    svg(
        f'<style>rect{{fill:url("#g")}}</style><g display="none">{WORD}<linearGradient id="g"><stop stop-color="red"/></linearGradient></g>{BOX}'
    ),
    svg(
        f'<clipPath id="c"><circle r="20" opacity="0"/></clipPath><g clip-path="url(#c)">{BOX}</g><g opacity="0.0">{WORD}</g>'
    ),
    svg(
        '<path id="p" d="M5 40H90" display="none"/><text><textPath href="#p">Low <tspan display="none">SECRET</tspan>road</textPath></text>'
    ),
    svg('<text x="5" y="30">Mill <tspan visibility="hidden">SECRET</tspan></text>'),
    svg(f"<style>g:first-child{{display:none}}</style><g><g>{WORD}</g><g>{BOX}</g></g>"),
    svg(
        f'<switch><foreignObject requiredExtensions="urn:pen"><pen:x>SECRET</pen:x></foreignObject><a href="SECRET.html">{BOX}</a></switch>'
    ),
    svg(f'<style>@import "SECRET.css"; @font-face{{font-family:A;src:url(SECRET.ttf)}}</style>{BOX}'),
    svg(f'<image width="90" height="60" xlink:href="{address(tagged("PNG"), "image/png")}"/>'),
    svg(f'<image width="90" height="60" href="{address(svg(BOX + "<desc>SECRET</desc>"), "image/svg+xml")}"/>'),
    b'<!DOCTYPE svg [<!ENTITY by "SECRET"><!ENTITY w "30">]><?pen SECRET?>' + svg(BOX.replace("30", "&w;")),
]


@pytest.mark.parametrize("drawing", DRAWINGS, ids=range(len(DRAWINGS)))
def test_a_drawing_prints_as_before_without_what_it_hid(write, drawing):
    template = write(
        '#set page(width: auto, height: auto, margin: 0pt)\n#image("a.svg")\n#pagebreak()\n#image("b.svg")',
        "t/both.typ",
    )
    clean = cleaned(drawing)
    assert b"SECRET" in unpacked(drawing)
    assert b"SECRET" not in unpacked(clean)
    assert difference(*TypstDocument(template, None, {"a.svg": drawing, "b.svg": clean}).typeset(pngs(72))) < 0.05


def test_a_browser_shows_each_drawing_as_before(browser):
    moving = [
        svg(f'<g opacity="0"><set attributeName="opacity" to="1"/>{BOX}</g>'),
        svg(f"<style>rect{{display:none}} @media screen{{rect{{display:inline}}}}</style>{BOX}"),
        svg('<foreignObject width="90" height="60"><p xmlns="http://www.w3.org/1999/xhtml">Inn</p></foreignObject>'),
    ]
    page, shots = browser.new_page(viewport={"width": 500, "height": 400}), []
    for drawings in ([*DRAWINGS, *moving], map(cleaned, [*DRAWINGS, *moving])):
        page.set_content("".join(f'<img src="{address(each, "image/svg+xml")}">' for each in drawings))
        shots.append(page.screenshot())
    page.close()
    assert difference(*shots) < 0.005


@pytest.mark.parametrize("content", [b"<svg", svg("<g>" * 3000 + "</g>" * 3000)], ids=["cut", "deep"])
def test_what_cannot_be_cleaned_does_not_go_out(content):
    with pytest.raises(Unusable):
        cleaned(content)


@pytest.mark.parametrize(
    ("group", "paint", "is_kept"),
    [
        ("", 'fill="none"', False),
        ('stroke="red"', 'style="fill-opacity:0;stroke:none"', False),
        ("", 'font-size="0px"', False),
        ('stroke="red"', 'fill="none"', True),
        ("", 'fill="none" stroke="red"', True),
    ],
)
def test_letters_that_have_no_paint_go(group, paint, is_kept):
    drawing = svg(f'{BOX}<g {group}><text y="20" {paint}>Hush</text></g>')
    assert (b"Hush" in cleaned(drawing)) == is_kept
