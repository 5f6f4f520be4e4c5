"""The marks in printed text."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from casewright.source.prose.text import ambiguous_stars, escape, paragraphs, plain, references, reflow
from casewright.source.yaml.reader import read_yaml
from tests.support import BAKERY, document_words, edited

marked_text = st.text("*\\[] a.\n", max_size=20)


def tagged(text):
    (runs,) = paragraphs(text, {"safe": "30"}.get)
    return "".join(f"<{'b' * run.bold}{'i' * run.italic}>{run.text}" for run in runs)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("a *b* c", "<>a <i>b<> c"),
        ("**a** and ***b***", "<b>a<> and <bi>b"),
        ("**a *b* c**", "<b>a <bi>b<b> c"),
        ("*a **b** c*", "<i>a <bi>b<i> c"),
        ("*“Stop!”* she said", "<i>“Stop!”<> she said"),
        ("2 * 3 * 4", "<>2 * 3 * 4"),
        ("a lone *star", "<>a lone *star"),
        ("*jo@x.org*, *@jo* or **Mail:** jo@x.org", "<i>jo@x.org<>, <i>@jo<> or <b>Mail:<> jo@x.org"),
        ("f*** off", "<>f*** off"),
        (r"\*a\* C:\new \\", "<>*a* C:\\new \\"),
        (r"see *[[ safe ]]*, not \[[safe]] or [[ ]]", "<>see <i>30<>, not [[safe]] or [[ ]]"),
        ("#read($x$) <b> _a_", "<>#read($x$) <b> _a_"),
        ("un*believ*able, *H*elp, he*l*p", "<>un<i>believ<>able, <i>H<>elp, he<i>l<>p"),
        (r"width*height*depth, width\*height\*depth", "<>width<i>height<>depth, width*height*depth"),
        ("Room **12**, at *9:30*, pages *3*-*4*", "<>Room <b>12<>, at <i>9:30<>, pages <i>3<>-<i>4"),
        ("well-*known words* and **a****b**", "<>well-<i>known words<> and <b>ab"),
        ("*…* and *— Yes*", "<i>…<> and <i>— Yes"),
        ("*The sum is 6*7*8 today*", "<i>The sum is 6*7*8 today"),
        ("彼は*「いいえ」*と言った。第**3**章", "<>彼は<i>「いいえ」<>と言った。第<b>3<>章"),
        ("그는 **“아니”**라고 했다", "<>그는 <b>“아니”<>라고 했다"),
    ],
)
def test_marks(text, expected):
    assert tagged(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "12*7 is not 6*14",
        "2*(3+4)*5 and (a+b)*(c+d)*2",
        "x*y*z",
        "*@mail.com or j*@x.org",
        "*@mail.com, j*n@x.org or jo@*.net",
        "j***@x.org or a*b*c@y.org",
        "4*side*side or mass*g*2",
        "(a+b)*c*d",
        "price*qty*(1+tax)",
        "rate*day+fee*week",
        "2**n**2",
        "2**8 or 2**9",
        "Born **/**/1923 at **:**",
        "Card ****1234 or 5678****",
        "Dial 020-*55* or 7**-1**",
        "d**n that s**t",
        "Mr B*** and Mrs C***",
        "Ames*, Bell* and Cole*.",
        "(*) marks a guest (*)",
        'Press "*" and then "*"',
    ],
)
def test_stars_that_mark_nothing_print_as_typed(text):
    assert tagged(text) == f"<>{text}"
    assert document_words(text) == text
    assert ambiguous_stars(text) is None


@pytest.mark.parametrize("field", ["text: '{}'", "document: {{style: note, text: '{}'}}"])
@pytest.mark.parametrize(
    ("text", "is_ambiguous"),
    [
        ("Take rate*hours*days.", True),
        ("The s*cr*t is out.", True),
        (r"Take rate\*hours\*days.", False),
        ("*Re*read it, he**l**p, *now*.", False),
        ("彼は*今*来た。그는*지금*왔다", False),
    ],
)
def test_stars_that_may_mark_or_multiply_are_an_error(findings, field, text, is_ambiguous):
    found = findings(edited(BAKERY, {"text: The oven door hangs open.": field.format(text)}))
    assert [(each["rule"], each["severity"]) for each in found] == [("ambiguous-mark", "error")] * is_ambiguous


def test_ignoring_that_error_keeps_the_emphasis(findings):
    assert not findings(edited(BAKERY, {"The oven door hangs open.": "In*cred*ible.\n    ignore: ambiguous-mark"}))


@pytest.mark.parametrize(
    ("block", "expected"),
    [
        ("鍵は机の\n上にある。\n**本当**\nだ", "鍵は机の上にある。**本当**だ"),
        ("他说\n“好”，\nAnn 也是 这样", "他说“好”，Ann 也是 这样"),
        ("ประตู\nล็อก", "ประตูล็อก"),
        ("문이\n잠겼다", "문이 잠겼다"),
        ("他叫\nAnn\nLee", "他叫 Ann Lee"),
        ("дверь —\n«заперта»", "дверь — «заперта»"),
    ],
)
def test_a_wrapped_line_gets_a_space_only_in_scripts_that_have_them(block, expected):
    assert reflow(block) == expected
    indented = block.replace("\n", "\n  ")
    for written in (indented, f'"{indented}"', f">-\n  {indented}"):
        assert read_yaml("case.yaml", f"text: {written}").text_of("text") == expected


def test_references_leave_out_escaped_ones():
    assert [each.name for each in references(r"[[7]], \[[8]] and [[ the safe ]]")] == ["7", "the safe"]


def test_in_a_block_only_a_blank_line_starts_a_paragraph():
    assert reflow("One\nline.\n \n\nTwo.\n") == "One line.\nTwo."


@settings(max_examples=300)
@given(marked_text)
def test_escaped_text_prints_as_it_is(text):
    assert plain(escape(text)) == "\n".join(line.strip() for line in text.split("\n") if line.strip())
    assert references(escape(text)) == []


@settings(max_examples=300)
@given(marked_text)
def test_marks_never_swallow_a_word(text):
    assert plain(text).count("a") == text.count("a")


@pytest.mark.parametrize(
    ("text", "doubtful"),
    [
        ("Signed W*LL**M.", "W*LL**M"),
        ("Dial *21*555#.", "*21*555"),
        ("体积=长*宽*高。", "长*宽*高"),
        ("这是*非常*重要的", None),
        ("un**believ**able, *21* of them", None),
    ],
)
def test_stars_that_may_be_meant_to_print_do_not_vanish_in_silence(text, doubtful):
    assert ambiguous_stars(text) == doubtful
