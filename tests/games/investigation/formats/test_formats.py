"""What each story format's markup becomes on a card."""

import pytest

from casewright.games.investigation.formats.twine.files import read_twee
from casewright.games.investigation.formats.twine.outline import outline
from casewright.source.prose.text import plain, references

FORMATS = ("Harlowe", "SugarCube", "Chapbook", "Snowman")


def imported(format, text):
    story = f':: StoryData\n{{"format": "{format}"}}\n:: Start\n{text}\n:: Attic\n:: Coal Hole\n'
    source, remarks = outline(read_twee("story.twee", story))
    return source["cards"]["start"], remarks


def ways(format, text):
    """Leads as "label>card", then draws as "+card"."""
    card, _ = imported(format, text)
    leads = [f"{lead['label']}>{lead['card']}" for lead in card.get("leads", ())]
    return leads + [f"+{name}" for name in card.get("draw", ())]


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("[[Attic]]", ["Attic>attic"]),
        ("[[Up->Attic]] [[Coal Hole<-Down]] [[Climb|Attic]]", ["Up>attic", "Down>coal-hole", "Climb>attic"]),
        ("[[ Up -> Attic ]]", ["Up>attic"]),
        ("[[Up|Attic][$seen[1] to true]]", ["Up>attic"]),
        ("[[Up->Attic]] and [[Up->Attic]]", ["Up>attic"]),
        ("[[->Attic]]", ["Attic>attic"]),
        ("[[<b>Up</b>->Attic]]", ["Up>attic"]),
        ("[[Up->attic]]", ["Up>attic-2"]),
        ("[[Read->https://example.org/a]]", []),
        ("<!-- [[Attic]] -->", []),
        ("if x <y then [[Up->Attic]]", ["Up>attic"]),
        ('<a data-passage="Attic" class="x">Up</a>', ["Up>attic"]),
        ("[[StoryData]]", []),
    ],
)
def test_plain_links_mean_the_same_in_every_format(format, text, expected):
    assert ways(format, text) == expected


@pytest.mark.parametrize(
    ("link", "harlowe", "sugarcube", "chapbook"),
    [
        ("[[a->b->Attic]]", "a->b>attic", "a>b-attic", "a>b-attic"),
        ("[[a->b|Attic]]", "a>b-attic", "a>b-attic", "a->b>attic"),
        ("[[Attic<-a|b]]", "a|b>attic", "a|b>attic", "Attic<-a>b"),
        ("[[Attic<-a->b]]", "Attic<-a>b", "a->b>attic", "Attic<-a>b"),
        ('[["a|b"->Attic]]', '"a|b">attic', '"a|b">attic', '"a>b-attic'),
    ],
)
def test_each_format_splits_a_link_in_its_own_way(link, harlowe, sugarcube, chapbook):
    assert [ways(format, link) for format in FORMATS] == [[harlowe], [sugarcube], [chapbook], [chapbook]]


@pytest.mark.parametrize("format", FORMATS)
def test_a_link_that_a_space_breaks_is_remarked_on(format):
    is_remarked = any("“Coal Hole” differs" in remark for remark in imported(format, "[[Coal Hole <-Down]]")[1])
    assert is_remarked == (format != "SugarCube")


@pytest.mark.parametrize(
    "code",
    [
        """<<script>>$('#a').wiki("<<include 'Attic'>>");<</script>>""",
        """<<script>>new Wikifier(null, `<<if $a>><<silently>><<goto "Attic">>`)<</script>>""",
        """<<run $.wikiPassage("Attic")>>""",
        """<<set _later to '<<link "Attic" "Attic">><</link>>'>>""",
        """<b onclick="$.wiki('<<goto Attic>>')"></b>""",
    ],
)
def test_macros_that_a_script_runs_are_followed(code):
    card, _ = imported("SugarCube", f'{code}Dust.<<goto "Coal Hole">>')
    assert (card["text"], card["draw"][-1]) == ("Dust.", "coal-hole")
    assert "attic" in [*card["draw"], *(lead["card"] for lead in card.get("leads", ()))]


def test_a_jump_that_a_script_puts_together_is_named():
    _, remarks = imported("SugarCube", """<<run $.wiki('<<goto "' + $room + '">>')>>""")
    assert "is an expression, and was not followed" in "".join(remarks)


@pytest.mark.parametrize(
    ("format", "text", "expected"),
    [
        ("SugarCube", '<<include "Attic">><<display [[Coal Hole]]>>', ["+attic", "+coal-hole"]),
        ("SugarCube", "<<include Attic Stairs>>", ["+attic"]),
        ("SugarCube", "<<goto 'Attic'>>", ["+attic"]),
        (
            "SugarCube",
            '<<if $a > 1>><<goto "Attic">><<else>><<goto "Coal Hole">><</if>>',
            ["Attic>attic", "Coal Hole>coal-hole"],
        ),
        ("SugarCube", '<<if $a>><<endif>><<goto "Attic">>', ["+attic"]),
        ("SugarCube", '<<link "Up" "Attic">><</link>>', ["Up>attic"]),
        ("SugarCube", "<<button [[Up|Attic]]>><<set $a to 1>><</button>>", ["Up>attic"]),
        ("SugarCube", '<<link "Up >>">><<goto "Attic">><</link>><<goto "Coal Hole">>', ["Up >>>attic", "+coal-hole"]),
        ("SugarCube", '<<linkreplace "Look">><<include "Attic">><</linkreplace>>', ["Look>attic"]),
        ("SugarCube", '<<textbox "$a" "" "Attic" autofocus>><<textbox "$b" "x" autofocus>>', ["Attic>attic"]),
        ("SugarCube", '<<choice "Attic" "Up">><<choice [[Down|Coal Hole]]>>', ["Up>attic", "Down>coal-hole"]),
        ("SugarCube", '<<actions "Attic" [[Down|Coal Hole]]>>', ["Attic>attic", "Down>coal-hole"]),
        ("SugarCube", "[img[Up|ladder.png][Attic]]", ["Up>attic"]),
        ("SugarCube", '<<goto `either("Attic", "Coal Hole")`>>', ["Attic>attic", "Coal Hole>coal-hole"]),
        ("SugarCube", '<<print "[[Up|Attic]]">>', ["Up>attic"]),
        ("SugarCube", '<<script>>Engine.play("Attic");<</script>>', ["Attic>attic"]),
        ("SugarCube", '/* [[Attic]] */ /% <<goto "Attic">> %/ """[[Attic]]""" <<if visited("Attic")>><</if>>', []),
        ("SugarCube", "<<silently>><<goto [[Attic]]>><</silently>>", ["+attic"]),
        ("SugarCube", "<<set $a to it's>> [[Attic]] <<set $b to it's>>", ["Attic>attic"]),
        ("SugarCube", "a << b <<oops [[Attic]]", ["Attic>attic"]),
        ("Harlowe", "(display: \"Attic\")(GO_TO: 'Coal Hole')", ["+attic", "+coal-hole"]),
        (
            "Harlowe",
            '(link-goto: "Attic")(link-goto: "Down, (now)", "Coal Hole")',
            ["Attic>attic", "Down, (now)>coal-hole"],
        ),
        ("Harlowe", '(link-reveal-goto: "Up", "Attic")[(set: $a to 1)]', ["Up>attic"]),
        (
            "Harlowe",
            '(link: "Up") + (t8n: "fade") [(if: $a)[(goto: "Attic")]](goto: "Coal Hole")',
            ["Up>attic", "+coal-hole"],
        ),
        ("Harlowe", "(if: $bag's length > 1)[(goto: \"Attic\")] It's dark.", ["Attic>attic"]),
        ("Harlowe", "(if: $a)[[[Up->Attic]]](else:)[[Down->Coal Hole]]", ["Up>attic", "Down>coal-hole"]),
        ("Harlowe", '(click-goto: "ladder", "Attic")', ["ladder>attic"]),
        ("Harlowe", '(goto: (either: "Attic", "Coal Hole"))', ["Attic>attic", "Coal Hole>coal-hole"]),
        ("Harlowe", '(set: $exit to (link-goto: "Up", "Attic"))', ["Up>attic"]),
        ("Harlowe", '(set: $a to 1)\n(goto: "Attic")', ["+attic"]),
        ("Harlowe", "`[[Attic]]`", []),
        ("Chapbook", "{embed passage: 'Attic'}{embed passage named: \"Coal Hole\"}", ["+attic", "+coal-hole"]),
        ("Chapbook", "{link to: 'Attic', label: 'Up, up'}", ["Up, up>attic"]),
        ("Chapbook", "{reveal link: 'Look', passage: 'Attic'}", ["Look>attic"]),
        ("Chapbook", "config.header.left: '[[Attic]]'\n--\nDust.", ["Attic>attic"]),
        ("Chapbook", "[note]\n[[Attic]]\n[continue]\n> [[Coal Hole]]", ["Coal Hole>coal-hole"]),
        (
            "Snowman",
            "<%= window.story.render(\"Attic\") %><% story.show('Coal Hole'); %>",
            ["Coal Hole>coal-hole", "+attic"],
        ),
        ("Snowman", '<a href="javascript:void(0)" onclick="story.show(\'Attic\')">Up</a>', ["Up>attic"]),
        ("Snowman", "/* [[Attic]] */\n// [[Attic]]", []),
    ],
)
def test_macros_lead_somewhere(format, text, expected):
    assert ways(format, text) == expected


@pytest.mark.parametrize(
    ("format", "text"),
    [
        ("SugarCube", "[[On|$next]]"),
        ("SugarCube", '[[On|"Room " + $n]]'),
        ("SugarCube", "[[On|setup.rooms[1]]]"),
        ("SugarCube", "<<goto _next>>"),
        ("SugarCube", '<<link "On" `"Room " + $n`>><</link>>'),
        ("Harlowe", '(goto: "Room " + $n)'),
        ("Harlowe", "[[On->$next]]"),
        ("Chapbook", "{embed passage: next}"),
        ("Snowman", "[[On-><%= s.next %>]]"),
        ("Snowman", '<% story.show("Room " + n) %>'),
    ],
)
def test_a_computed_target_is_reported_and_is_no_broken_link(format, text):
    assert ways(format, text) == []
    assert any("story.twee:3:1" in remark and "was not followed" in remark for remark in imported(format, text)[1])


@pytest.mark.parametrize(
    ("format", "text", "expected"),
    [
        ("Harlowe", "''Loud '' and //soft// and ''//both//'', ~~gone~~", "**Loud** and *soft* and ***both***,"),
        ("Harlowe", "//One.\nTwo.//", "*One.*\n*Two.*"),
        ("Harlowe", "*a* **b** 2 * 3", r"*a* **b** 2 \* 3"),
        ("Harlowe", "See http://example.org and http://example.com", "See http://example.org and http://example.com"),
        ("Harlowe", "##Night\n=><=\n* cold\n---\n{one\ntwo}\\\nthree", "**Night**\n• cold\none twothree"),
        ("Harlowe", "Hello $name, you owe $5.", "Hello [name], you owe $5."),
        ("Harlowe", 'It is (if: $a)[hot](else:)[cold] and (either: "wet", "dry").', "It is hot / cold and wet / dry."),
        ("Harlowe", '$loud[Stop], |a>[said] [she]<b| (print: "//softly//")', "Stop, said she *softly*"),
        ("Harlowe", '(link: "Listen.")[Rain.] (She waits: nothing.)', "Listen. Rain. (She waits: nothing.)"),
        ("Harlowe", "Take the [[ladder->Attic]].\n* [[Attic]]\n2. [[Attic]] or [[Coal Hole]]?", "Take the ladder."),
        ("Harlowe", "Cold. (set: $a to 1)\n[[Attic]]\n$name waits.", "Cold.\n[name] waits."),
        ("Harlowe", '(link: "Leave")[(goto: "Attic")]', None),
        ("SugarCube", "!Night\n''Dark'' @@color:red;and@@ @@.cold;cold@@--very", "**Night**\n**Dark** and cold—very"),
        ("SugarCube", "<<nobr>>a\nb<</nobr>>\nc \\\nd<<silently>>e<</silently>>", "a b\nc d"),
        ("SugarCube", "$you.name has $$5 and <<= $a + 1>>.", "[you.name] has $5 and […]."),
        ("SugarCube", "<<if $a>>\nHot.\n<<else>>\nCold.\n<</if>>", "Hot.\nCold."),
        ("SugarCube", "<p>A &amp; <i>B</i></p><style>p {}</style>C<br>D", "A & *B*\nC\nD"),
        ("SugarCube", "*not* a star", "• not\\* a star"),
        (
            "Chapbook",
            "n: 1\n--\n# Night\nOne\n_two_ a_b_c.\n\nThree  \nfour",
            "**Night**\nOne *two* a_b_c.\nThree\nfour",
        ),
        ("Chapbook", "One.\n[if a; append]\nTwo {n}.\n[note]\nHm.\n[cont]\n{back link}", "One. Two [n]."),
        ("Chapbook", "![A map](map.png)[The guide](https://example.org) \\*", r"The guide \*"),
        ("Snowman", "It is <% if (s.a) { %>hot<% } else { %>cold<% } %>, <%= s.name %>.", "It is hot / cold, [name]."),
    ],
)
def test_markup_becomes_ours(format, text, expected):
    assert imported(format, text)[0].get("text") == expected


@pytest.mark.parametrize(
    ("format", "text", "printed"),
    [
        ("SugarCube", '"""[[7]]""" &#91;&#91;8]]', "[[7]] [[8]]"),
        ("SugarCube", "a [$b]", "a [[b]]"),
        ("Harlowe", "`\\`''x''", "\\x"),
        ("Harlowe", "a//“b”//c", "a“b”c"),
        ("Chapbook", "a \\[\\[7]]", "a [[7]]"),
    ],
)
def test_nothing_is_mistaken_for_a_mark_of_ours(format, text, printed):
    written = imported(format, text)[0]["text"]
    assert (plain(written), references(written)) == (printed, [])


def test_what_is_lost_is_listed_and_kept_in_the_notes():
    card, remarks = imported("SugarCube", "<<set $a to 1>><<if $a>>[img[map.png]]<</if>><<shake>>")
    assert card["notes"] == ["<<set $a to 1>>", "<<if $a>>", "[img[map.png]]", "<<shake>>"]
    assert [remark.split()[0] for remark in remarks[:4]] == ["Conditions", "Variables", "Other", "Pictures"]
    assert imported("SugarCube", "Dust. [[Attic]]")[1] == []


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ('<<run Dialog.append(Story.get("Attic").render())>>', ["+attic"]),
        ("<<link 'Peek'>><<run Dialog.wiki(Story.get('Attic').text)>><</link>>", ["Peek>attic"]),
        ('<<button "Peek">><<script>>Dialog.wikiPassage("Attic")<</script>><</button>>', ["Peek>attic"]),
        ('<<run setPageElement("box", "Attic")>>', ["+attic"]),
        ('<<set $dark to Story.get("Attic").tags.includes("dark")>>', []),
    ],
)
def test_a_passage_that_a_script_shows_is_followed(text, expected):
    assert ways("SugarCube", text) == expected


def test_what_a_widget_loses_is_listed():
    text = '<<onward>>\n:: Tools [widget]\n<<widget "onward">><<if $lit>><<goto $next>><</if>><</widget>>'
    remarks = "\n".join(imported("SugarCube", text)[1])
    assert "In “onward”, the target “$next”" in remarks
    assert "Conditions were left out" in remarks


@pytest.mark.parametrize(
    ("format", "struck"),
    [("Harlowe", "~~nine~~"), ("SugarCube", "==nine=="), ("Snowman", "~~nine~~"), ("Chapbook", "<del>nine</del>")],
)
def test_struck_words_go_to_the_notes(format, struck):
    card, remarks = imported(format, f"He left at {struck} ten.")
    assert (card["text"], card["notes"]) == ("He left at ten.", ["nine"])
    assert any("struck out" in remark for remark in remarks)
