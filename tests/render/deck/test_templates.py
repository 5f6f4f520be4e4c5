"""A designer's template prints the cards, and is held to the game."""

import io
import sys
from pathlib import Path

import pypdfium2
import pytest
from PIL import Image

from casewright.findings.rule import lineup
from casewright.render.deck.design import built_in_design
from casewright.workflows.printing import print_job
from casewright.workspace.loading import load
from tests.printed import case_with, job_of, page_texts, squashed
from tests.support import make_link

POSTER = (Path(__file__).parents[3] / "docs/templates/poster.typ").read_text("utf-8")
PLAIN = "*#card.title* (#card.number) #parbreak() #card.text #card.document #v(1fr) #card.foot"
WORDS = "#card.text #card.document "
OVER = (
    "place(top, image(width: 100%, height: 100%, bytes(`<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 2 3'>"
    "<rect x='{}000' width='2' height='3'/></svg>`.text)))"
)
"""A picture over the whole face: black for 0, and clear for 1."""
LEADS = [{"label": f"Try door {door}", "card": 2, "minutes": 15, "until": "9:30"} for door in "ABC"]
CARDS = [
    {"title": "Hall", "text": "Three doors.", "draw": 2, "leads": LEADS, "x-mood": "grim"},
    {"document": {"style": "note", "text": "Gone out."}, "ends": True},
]


@pytest.fixture
def case(write):
    def with_front(front, more="", cards=CARDS, **fields):
        write(front if "#let front" in front else f"{more}\n#let front(card) = [\n{front}\n]\n", "card.typ")
        timeline = {"start": "9:00", "end": "10:00"}
        return case_with(write, cards, print={"template": "card.typ"}, timeline=timeline, **fields)

    return with_front


def found(path):
    return [(each.rule, each.subject) for each in job_of(path).findings()]


def pixels(job):
    return [page.render().to_pil().tobytes() for page in pypdfium2.PdfDocument(job.pdf())]


@pytest.mark.parametrize(
    "front",
    [
        PLAIN,
        POSTER,
        "#card.title #card.inside",
        "#block(height: 30mm, card.title) #card.inside #block(height: 5mm)[Ours]",
        PLAIN + "#" + OVER.format(1),
        "#rotate(2deg, block(width: 90%, fill: white)[#card.text #card.document]) #place(bottom, card.foot)",
        WORDS + "#card.effects #for lead in card.leads [#lead.label, #lead.terms, #lead.cost: #lead.number \\ ]",
    ],
    ids=range(7),
)
def test_a_sound_template_prints_all_of_each_card(case, front):
    job = job_of(case(front), "1,2")
    assert job.findings() == []
    printed = squashed(page_texts(job.pdf())[0])
    assert all(words in printed for words in ("Threedoors.", "TrydoorC", "Goneout."))


@pytest.mark.parametrize(
    ("front", "card", "told"),
    [
        ("#card.document #card.foot", 1, "leaves out the text"),
        ("#card.text #card.foot", 2, "leaves out the document"),
        (WORDS + "#if card.number == 1 { card.foot }", 2, "leaves out the effect"),
        (WORDS + "#card.effects #for lead in card.leads.slice(0, calc.min(card.leads.len(), 2)) { lead.row }", 1, "C”"),
        (WORDS + "#card.effects #for it in card.leads [#it.label #it.number #it.cost \\ ]", 1, "out the terms of"),
        ("#hide[#card.text] #card.document #card.foot", 1, "leaves out the text"),
        ("#place(dx: 70mm, card.text) #card.document #card.foot", 1, "sets the text beyond the edge"),
        ("#box(height: 1mm, clip: true, card.text) #card.document #card.foot", 1, "clips the text"),
        ("#block(height: 55mm, radius: 49%, clip: true, card.text) #card.document #card.foot", 1, "clips the text"),
        ("#text(size: 2pt, card.text) #card.document #card.foot", 1, "too small to read"),
        (PLAIN + "#if card.number == 1 { place(bottom, rect(width: 100%, height: 5mm, fill: red)) }", 1, "covers"),
        ("#block(fill: black, card.text) #card.document #card.foot", 1, "lets the text vanish"),
        ("#scale(x: -100%, card.text) #card.document #card.foot", 1, "mirrors the text"),
        ('#[#show regex("[a-z]"): none; #card.text] #card.document #card.foot', 1, "leaves out the text"),
        ("#show box: it => if card.number == 2 { it }\n" + PLAIN, 1, "the number of the lead"),
        ("#card.inside #if card.number == 1 {" + OVER.format(0) + "}", 1, "covers the text"),
        ("#if card.number == 1 { move(dx: 30mm, card.inside) } else { card.inside }", 1, "beyond the edge"),
    ],
)
def test_what_a_template_loses_is_named(case, front, card, told):
    (finding,) = (each for each in job_of(case(front)).findings() if each.rule == "lost-on-card")
    assert finding.subject == f"card:{card}"
    assert told in finding.message


@pytest.mark.parametrize("front", [PLAIN, POSTER, "#block(height: 45mm, card.text) #card.foot"], ids=range(3))
def test_a_long_text_shrinks_and_a_longer_one_overflows_and_continues_whole(case, front):
    cards = [{"text": " ".join(f"w{at}x" for at in range(count)), "draw": 1} for count in (130, 420)]
    job = job_of(case(front, cards=cards), "2", layout="fold")
    assert [(each.rule, each.subject) for each in job.findings()] == [("text-overflow", "card:2")]
    printed = squashed("".join(page_texts(job.pdf())))
    assert all(f"w{at}x" in printed for at in range(420))


def test_the_ejected_design_prints_the_same_cards(case, write, cli, tmp_path):
    path = case_with(write, CARDS, timeline={"start": "9:00", "end": "10:00"})
    before = pixels(job_of(path, "1,2"))
    assert cli("deck", path, "--eject", tmp_path / "start.typ").code == 0
    assert cli("deck", path, "--eject", tmp_path / "start.typ").code == 2
    job = job_of(case((tmp_path / "start.typ").read_text("utf-8")), "1,2")
    assert (job.findings(), pixels(job) == before, "#import" in built_in_design()) == ([], True, False)


@pytest.mark.parametrize(
    ("front", "more", "line", "told"),
    [
        ("#card.heading", "", 3, 'key "heading"'),
        ("#(1 +)", "", 3, "expected expression"),
        (PLAIN, '#import "@preview/frames:1.0.0": *', 1, "no package"),
        (PLAIN, "#let back(card) = card.inside", 1, 'key "inside"'),
        ('#image("art/none.png")', "", 3, "(searched at art/none.png)"),
        ('#read("out.txt")', "", 3, "file not found"),
        (PLAIN + "#footnote[a]", "", 3, "a footnote"),
        (PLAIN, '#let name = "@local/frames:1.0.0"; #import name as frames', 1, "no package"),
        ("// #let front", "", 1, "does not define"),
    ],
)
def test_a_mistake_is_found_at_its_line_and_a_draft_still_prints(case, tmp_path, front, more, line, told):
    make_link(tmp_path / "out.txt", __file__)
    job = job_of(case(front, more), "1")
    (finding,) = job.findings()
    assert (finding.rule, Path(finding.location.file), finding.location.line) == (
        "bad-template",
        tmp_path / "card.typ",
        line,
    )
    assert told in finding.message
    assert "Three doors." in page_texts(job.pdf(draft=True))[0]


def test_an_endless_template_is_a_finding(case):
    job = print_job(load(case("#for a in range(99999) { for b in range(99999) {} }")).case, seconds=3)
    assert [each.message for each in job.findings()] == ["The template did not finish within 3 seconds."]


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux limits memory")
def test_a_greedy_template_is_a_finding(case):
    assert "more memory" in job_of(case('#("x" * 2000000000).len()')).findings()[0].message


@pytest.mark.parametrize(("fit", "is_above"), [("cover", False), ("contain", True), ("stretch", False)])
def test_only_the_dark_part_of_a_picture_hides_what_lies_there(case, write, fit, is_above):
    picture, file = Image.new("RGBA", (50, 100), (255, 255, 255, 0 if is_above else 255)), io.BytesIO()
    picture.paste("#1d1b19", (0, 60, 50, 100))
    picture.save(file, "PNG")
    write(file.getvalue(), "frame.png")
    frame = f'#place(top, image("frame.png", width: 100%, height: 100%, fit: "{fit}"))'
    words = "#place(center + if card.number == 1 { top } else { bottom }, box(width: 12mm, card.text))"
    path = case(words + frame if is_above else frame + words, cards=[{"text": "Up."}, {"text": "Down."}])
    assert found(path) == [("lost-on-card", "card:2")]


@pytest.mark.parametrize("size", ["width: 200mm, height: 100mm", "height: 100mm, width: 354%", "width: 100% + 143.5mm"])
def test_a_picture_that_is_larger_than_the_room_covers_where_it_really_lies(case, write, size):
    """In a picture as small as the room, the blot would miss the words."""
    picture, file = Image.new("LA", (200, 100)), io.BytesIO()
    picture.paste((0, 255), (0, 0, 30, 100))
    picture.save(file, "PNG")
    write(file.getvalue(), "blot.png")
    words = "#place(dx: if card.number == 1 { 35mm } else { 15mm }, box(width: 12mm, card.text))"
    path = case(words + f'#place(image("blot.png", {size}, fit: "stretch"))', cards=[{"text": "Out."}, {"text": "In."}])
    assert found(path) == [("lost-on-card", "card:2")]


@pytest.mark.parametrize(
    "ground",
    [
        'image("frame.svg", width: 100%, height: 100%)',
        'rect(width: 100%, height: 100%, fill: gradient.linear(white, rgb("#1d1b19"), dir: ttb).sharp(2))',
        "rect(width: 100%, height: 100%, fill: if card.number == 1 { gradient.radial(white, yellow) } else { DARK })",
        "rect(width: 100%, height: 100%, fill: if card.number == 1 { CLEAR } else { DARK })",
    ],
    ids=range(4),
)
def test_nor_does_more_than_the_dark_part_of_a_drawing_or_a_gradient(case, write, ground):
    dark = "<rect y='6' width='7' height='4' fill='#1d1b19'/>"
    write(f"<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 7 10'>{dark}</svg>", "frame.svg")
    paints = "#let (DARK, CLEAR) = (255, 2).map(it => gradient.linear(rgb(20, 20, 20, it), rgb(30, 30, 30, it)))"
    words = "#place(center + if card.number == 1 { top } else { bottom }, card.text)"
    path = case(f"#place(top, {ground})" + words, paints, cards=[{"text": "Up."}, {"text": "Down."}])
    assert found(path) == [("lost-on-card", "card:2")]


def test_a_font_that_is_not_there_is_a_finding(case):
    assert found(case(f'#text(font: "Gill Sans")[{PLAIN}]')) == [("missing-font", "case")]


def test_letters_that_no_font_has_are_found_in_a_template_and_in_the_fields_that_it_reads(case):
    cards = [{"text": "Hall", "x-sign": "門", "x-remark": "漢"}]
    findings = job_of(case("#card.x-sign 字 #card.text", "// 語", cards)).findings()
    assert [(each.rule, each.subject, each.message[13]) for each in findings] == [
        ("missing-glyph", "card:1", "門"),
        ("missing-glyph", "case", "字"),
    ]


def test_faces_for_a_printer_are_checked_as_they_are_set_for_it(case, cli, tmp_path):
    path = case("#if not card.is-for-printer { card.inside }")
    assert found(path) == []
    assert "lost-on-card" in cli("deck", path, "-o", tmp_path / "faces", "--vendor", "gamecrafter").err


@pytest.mark.parametrize("rest", [WORDS + "#card.foot", "#card.inside"])
def test_a_title_and_a_number_are_missed_where_nothing_stands_in_for_them(case, rest):
    cards = [{"title": "Hall", "text": "Room 1 is empty.", "draw": 2}, {"title": "The cook lied"}]

    def lost(heading, layout):
        findings = job_of(case(heading + rest, cards=cards), layout=layout).findings()
        return [(each.subject, each.message.partition("leaves out ")[2]) for each in findings]

    assert lost("", "fold") == [("card:2", "the title.")]
    assert lost("#card.title ", "fronts") == [("card:1", "the number."), ("card:2", "the number.")]
    assert lost("#card.title No. #card.number ", "fronts") == []


def test_a_back_gets_the_number_that_it_leaves_out(case):
    for back in ("[Keep shut]", "[Keep shut #card.number]"):
        text = page_texts(job_of(case(PLAIN, f"#let back(card) = {back}"), "2").pdf())[1]
        assert squashed(text).startswith("Keepshut2Proofs")


def test_a_template_reads_its_parts_pictures_and_fields_and_they_go_with_a_workbook(case, write, cli, tmp_path):
    picture, exif = io.BytesIO(), Image.Exif()
    exif[0x013B] = "Taken at the quarry"
    Image.new("RGB", (9, 9)).save(picture, "JPEG", exif=exif)
    write(picture.getvalue(), "moods/grim.jpg")
    write('#let mood(name) = if name != none { image("/moods/" + name + ".jpg", width: 4mm) + name }', "lib/mood.typ")
    path = case("#mood(card.x-mood)" + PLAIN, '#import "lib/mood.typ": mood')
    pdf = job_of(path, "1,2").pdf()
    assert ("grim" in page_texts(pdf)[0], b"quarry" in pdf) == (True, False)
    assert cli("export", path, "-o", tmp_path / "away/case.xlsx").code == 0
    assert found(tmp_path / "away/case.xlsx") == []


def test_a_line_up_is_held_to_its_shots(write):
    path = write(lineup("print: {template: card.typ}"))
    write(POSTER, "card.typ")
    assert found(path) == []
    write("#let front(card) = [#card.picture #card.foot]", "card.typ")
    assert ("lost-on-card", "suspect:cook") in found(path)
    write("#let front(card) = [#card.title #card.picture #card.foot]", "card.typ")
    assert found(path) == [("lost-on-card", "scene:1")]
    write("#let front(card) = [#card.title #card.inside]", "card.typ")
    assert [each.message for each in job_of(path).findings()] == ["On this card, the template leaves out the number."]
