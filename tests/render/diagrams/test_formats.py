"""A diagram says the same in every format, whatever its text holds."""

import html
import io
import re
from xml.etree import ElementTree

import pdfplumber
import pytest
from PIL import Image
from pygraphviz import AGraph

from casewright.findings.errors import UsageError
from casewright.render.diagrams import Drawing, Edge, Icon, Line, Look, Network, Node, Shape
from casewright.render.diagrams.formats import write_diagram

TRICKY = ["<script>", '"];', r"\N", "a\\", "&amp;", "<b>x</b>", "#35; `x`", "a|b --> c", "%%{x}%%", "*a* _b_", "$$x$$"]
NETWORK = Network(
    "<title>",
    r"\G",
    tuple(Node(f"card:{at}", text, lines=(Line(text),)) for at, text in enumerate(TRICKY)),
    tuple(Edge("card:0", f"card:{at}", Look("lead"), text) for at, text in enumerate(TRICKY)),
)
DOT_ICON = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1" fill="#0000ff"/></svg>'
)
GRID = Drawing("Set", "", 200, 60, (Icon(0, 0, 30, DOT_ICON), Shape(40, 0, 160, 60, fill="#f0a054")))


def texts_of(svg):
    return [element.text for element in ElementTree.fromstring(svg).iterfind(".//{*}text")]


def test_text_stays_literal_in_svg():
    texts = texts_of(write_diagram(NETWORK, ".svg", 60))
    assert [texts.count(text) for text in TRICKY] == [3] * len(TRICKY)
    assert {"<title>", r"\G", "lead"} <= set(texts)


def test_text_stays_literal_when_graphviz_draws_the_dot():
    graph = AGraph(string=write_diagram(NETWORK, ".dot", 60).decode())
    assert (graph.number_of_nodes(), graph.number_of_edges()) == (len(TRICKY), len(TRICKY))
    texts = texts_of(graph.draw(format="svg", prog="dot"))
    assert [texts.count(text) for text in TRICKY] == [3] * len(TRICKY)
    assert {"<title>", r"\G"} <= set(texts)


def test_text_stays_literal_in_mermaid():
    source = write_diagram(NETWORK, ".mmd", 60).decode()
    labels = re.findall(r'-->\|"(.*)"\| n', source)
    assert not any(set(label) & set('<>"|`\\%*_$&') for label in labels)
    assert [html.unescape(label.replace("#", "&#")) for label in labels] == TRICKY


def test_control_characters_do_not_break_the_xml():
    network = Network("a\x00b", "", (Node("x", "c\x1bd\uffff"),), ())
    assert texts_of(write_diagram(network, ".svg", 60)) == ["a\ufffdb", "c\ufffdd\ufffd"]


def test_a_pdf_is_one_page_of_real_text():
    with pdfplumber.open(io.BytesIO(write_diagram(NETWORK, ".pdf", 60))) as pdf:
        (page,) = pdf.pages
        assert "<script>" in page.extract_text()


def test_a_grid_shows_its_heat_and_its_icons():
    picture = Image.open(io.BytesIO(write_diagram(GRID, ".png", 60))).convert("RGB")
    assert {(240, 160, 84), (0, 0, 255)} <= {colour for _, colour in picture.getcolors(100_000)}


@pytest.mark.parametrize("suffix", [".png", ".pdf"])
def test_a_picture_that_takes_too_long_is_given_up(suffix):
    with pytest.raises(UsageError, match=r"Write \.svg"):
        write_diagram(Drawing("Late", "", 10, 10, ()), suffix, 0)


def test_a_long_png_is_scaled_down():
    picture = Image.open(io.BytesIO(write_diagram(Drawing("Long", "", 300_000, 100, ()), ".png", 60)))
    assert picture.width == 30_000


@pytest.mark.parametrize("suffix", [".dot", ".mmd"])
def test_a_chart_is_refused_by_the_notations_of_graphs(suffix):
    with pytest.raises(UsageError, match=r"Write \.svg"):
        write_diagram(GRID, suffix, 60)
