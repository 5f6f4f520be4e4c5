"""An edit by trail gives the model that was meant, leaves other bytes alone, and can be undone."""

import os
import re
from copy import deepcopy
from pathlib import Path
from random import Random

import pytest

from casewright.findings.edits import Delete, Insert, Move, Set
from casewright.source.editing.saved import Uneditable
from casewright.source.files import DISK, Files
from casewright.source.tree import Block, unlocated
from casewright.workspace.workspace import Workspace
from tests.support import BAKERY, ROOT, edited
from tests.workflows.editing.scribe import Scribe, contents, put

SEEDS = int(os.environ.get("CASEWRIGHT_EDIT_SEEDS", "16"))
TEXTS = [
    "Plain words",
    "Low Water: the end",
    "Locker #41",
    "*Hush*, she said, [twice] {or} more",
    'It\'s "his" \\ hers',
    "null",
    "- 1.5",
    "yes",
    "9:15",
    " padded ",
    "Two\nparagraphs",
    "A long text that goes on and on, well past the end of a line, so that it has to be folded: once or twice.",
    "Café & crème | > ! % @ `",
]


def tree_of(workspace):
    return unlocated(workspace.loaded.document.root)


def plain(value):
    """In order, but for the fields of one thing: those that `<<` brings in have no place of their own."""
    if isinstance(value, dict):
        return {key: plain(part) for key, part in value.items()}
    if isinstance(value, list):
        return [plain(item) for item in value]
    return value and (str(value).rstrip("\n"), isinstance(value, Block) and "\n" in value.rstrip("\n"))


def holders(value, trail=()):
    if isinstance(value, dict | list) and value:
        yield trail, value
        for step, part in value.items() if isinstance(value, dict) else enumerate(value):
            yield from holders(part, (*trail, step))


def at(data, trail):
    for step in trail:
        data = data[step]
    return data


def insert(holder, step, value, before):
    if isinstance(holder, list):
        holder.insert(step, value)
        return
    pairs = list(holder.items())
    pairs.insert(list(holder).index(before) if before else len(pairs), (step, value))
    holder.clear()
    holder.update(pairs)


def random_edit(chance, data):
    """Makes it on the plain data, and gives it."""
    places = [each for each in holders(data) if each[0] and each[0] != ("include",)]
    trail, holder = chance.choice(places)
    step = chance.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
    text = chance.choice(TEXTS)
    value = chance.choice([text, text, [text, "key"], {"label": text, "card": "7", "more": {"list": ["a", "b"]}}])
    kind = chance.choice([Set, Insert, Delete, Move])
    if kind is Set:
        holder[step] = deepcopy(value)
        return Set((*trail, step), value)
    if kind is not Insert:
        value = holder.pop(step)
        if kind is Delete:
            return Delete((*trail, step))
    others = [each for each in holders(data) if each[0] and each[0] != ("include",)]
    to, target = chance.choice(others) if chance.random() < 0.5 else (trail, holder)
    before = chance.choice([None, *target]) if isinstance(target, dict) else None
    new = f"new-{chance.randrange(10**6)}" if isinstance(target, dict) else chance.randint(0, len(target))
    insert(target, new, deepcopy(value), before)
    return Insert((*to, new), value, before) if kind is Insert else Move((*trail, step), (*to, new), before)


def texts_of(workspace):
    document = workspace.loaded.document
    return [workspace.file(path).text for path in (document.path, *document.included)]


def is_within(short, long):
    letters = iter(long)
    return all(letter in letters for letter in short)


def make_random_edits(workspace, seed, count):
    """Gives the share that was refused."""
    chance, changes, saved, refused = Random(seed), [], texts_of(workspace), 0
    for _ in range(count):
        before, old, data = texts_of(workspace), tree_of(workspace), tree_of(workspace)
        edit = random_edit(chance, data)
        try:
            changes.append(workspace.edit(edit))
        except Uneditable:
            assert texts_of(workspace) == before
            refused += 1
            continue
        now, after = tree_of(workspace), texts_of(workspace)
        assert plain(now) == plain(data), edit
        assert list(now.get("cards") or ()) == list(data.get("cards") or ()), edit
        if isinstance(edit, Insert):
            assert all(map(is_within, before, after)), edit
        elif isinstance(edit, Delete):
            assert all(
                is_within(re.sub(r" *(\{\}|\[\])", "", new), text) for text, new in zip(before, after, strict=True)
            )
        if isinstance(edit, Set | Delete):
            # No more lines go than the value had, with its key and a blank line.
            gone = sum(len(set(a.splitlines()) - set(b.splitlines())) for a, b in zip(before, after, strict=True))
            assert gone <= 3 + len(repr(at(old, edit.trail))) // 4, edit
    for change in reversed(changes):
        workspace.apply(change.inverse())
    assert (texts_of(workspace), workspace.changed) == (saved, [])
    return refused / count


@pytest.mark.parametrize("seed", range(SEEDS // 8))
@pytest.mark.parametrize("case", sorted(ROOT.glob("cases/*/case.yaml")), ids=lambda path: path.parent.name)
def test_random_edits_of_a_shipped_case(case, seed):
    assert make_random_edits(Workspace(case), seed, 8) <= 0.15


@pytest.mark.parametrize("seed", range(SEEDS))
def test_random_edits_in_any_layout(tmp_path, seed):
    scribe = Scribe(seed)
    put(tmp_path, scribe.files())
    workspace = Workspace(tmp_path / scribe.main, Files(scribe.flags[-1] if scribe.flags else None))
    assert make_random_edits(workspace, seed, 16) < 0.5
    assert contents(tmp_path) == scribe.files()


def test_a_value_whose_comment_may_cut_it_short_moves_as_it_is(write):
    first, second = "    - label: Wait # or go\n      minutes: 15 #tbd\n", "    - label: Go\n"
    source = "format: 1\nkind: investigation\ncards:\n  1:\n    leads:\n"
    workspace = Workspace(path := write(source + first + second))
    workspace.edit(Move(("cards", "1", "leads", 0), ("cards", "1", "leads", 1)))
    assert workspace.file(path).text == source + second + first


def test_in_brackets_a_comment_moves_with_its_value_and_stops_no_deletion(write):
    workspace = Workspace(path := write("kind: investigation\nx-a: [one, # first\n  two, # second\n  three]\n"))
    workspace.edit(Delete(("x-a", 2)), Move(("x-a", 0), ("x-a", 1)))
    assert tree_of(workspace)["x-a"] == ["two", "one"]
    assert re.search("one,? +# first", workspace.file(path).text)


def test_a_comment_is_not_lost_in_a_json_file(write):
    write('{"cards": {"2": {"title": "B"}}}', "more.json")
    workspace = Workspace(write("kind: investigation\ninclude: more.json\ncards:\n  1:\n    text: A  # why\n"))
    with pytest.raises(Uneditable, match="lose its comments"):
        workspace.edit(Move(("cards", "1", "text"), ("cards", "2", "text")))


STYLED = """\
# The story bible
format: 1
kind: investigation
title: The Gate  # for now
cards:
    # Where it begins
    1:
        text: 'The gate is open.'
        leads:
        - {label: Go in, card: yard}  # first
        # The long way
        - {label: Go round, card: shed}

    yard:
        text: |
            Mud.
        reveals: boots

    shed:
"""
GO_IN, GO_ROUND = "        - {label: Go in, card: yard}  # first\n", "        - {label: Go round, card: shed}\n"
LEADS = "cards", "1", "leads"


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("edit", "changes"),
    [
        (Set(("title",), "Low Water: the end"), {"The Gate  #": "'Low Water: the end'  #"}),
        (Set(("cards", "1", "text"), "It's shut."), {"'The gate is open.'": "'It''s shut.'"}),
        (Set((*LEADS, 1, "until"), "9:15"), {"card: shed}": "card: shed, until: 9:15}"}),
        (Set(("cards", "shed", "text"), "Rakes."), {"    shed:\n": "    shed:\n        text: Rakes.\n"}),
        (Set(("cards", "yard", "text"), Block("Mud.\n\nRain.\n")), {"Mud.\n": "Mud.\n\n            Rain.\n"}),
        (Set(("tokens", "coin"), 2), {"    shed:\n": "    shed:\ntokens:\n    coin: 2\n"}),
        (
            Insert((*LEADS, 2), {"label": "Wait, then go", "card": 7}),
            {GO_ROUND: GO_ROUND + "        - {label: 'Wait, then go', card: 7}\n"},
        ),
        (
            Insert(("cards", "well"), {"text": "Deep."}, "yard"),
            {"    yard:\n": "    well:\n        text: Deep.\n\n    yard:\n"},
        ),
        (Insert(("cards", "yard", "reveals", 1), "mud"), {"reveals: boots": "reveals: [boots, mud]"}),
        (Delete((*LEADS, 0)), {GO_IN: ""}),
        (Delete(("cards", "yard")), {"    yard:\n        text: |\n            Mud.\n        reveals: boots\n\n": ""}),
        (Move((*LEADS, 0), (*LEADS, 1)), {GO_IN: "", GO_ROUND: GO_ROUND + GO_IN}),
        (Move((*LEADS, 1), (*LEADS, 0)), {GO_IN: "", GO_ROUND: GO_ROUND + GO_IN}),
    ],
)
def test_new_text_looks_like_its_neighbours(write, edit, changes, newline):
    workspace = Workspace(path := write(STYLED.replace("\n", newline)))
    workspace.edit(edit)
    workspace.save()
    assert path.read_bytes().decode() == edited(STYLED, changes).replace("\n", newline)


@pytest.mark.parametrize("text", TEXTS)
@pytest.mark.parametrize("trail", [("title",), ("cards", "4", "text"), ("cards", "2", "text"), ("cards", "2", "title")])
def test_any_prose_reaches_the_model(write, trail, text):
    workspace = Workspace(write(BAKERY))
    workspace.edit(Set(trail, text))
    assert (workspace.findings, at(workspace.model.as_source(Path()), trail)) == ((), text.strip())


def test_a_card_moves_into_an_included_file_with_its_comments(write):
    part = write("cards:\n  well: {text: Deep.}\n", "more.yaml")
    workspace = Workspace(main := write(STYLED + "include: more.yaml\n"))
    workspace.edit(Move(("cards", "1"), ("cards", "1"), before="well"))
    workspace.save()
    assert ("#" in main.read_text("utf-8").partition("cards:")[2], list(workspace.model.cards)) == (
        False,
        ["yard", "shed", "1", "well"],
    )
    assert part.read_text("utf-8").startswith("cards:\n  # Where it begins\n  1:\n    text: 'The gate")
    assert "yard}  # first\n    # The long way\n    - {" in part.read_text("utf-8")


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        (Delete(("cards", "2", "leads", 0, "until")), "anchor"),
        (Set(("cards", "2", "leads", 0, "until"), "7:00"), "anchor"),
        (Insert(("cards", "04"), {}), "there already"),
        (Insert(("cards", "2", "leads", 5), {}), "no place 6"),
        (Delete(("cards", "99")), "nothing at cards/99"),
        (Insert(("title", "main"), "x"), "no map"),
    ],
)
def test_edits_are_made_all_or_none(write, edit, cause):
    source = edited(BAKERY, {"until: 6:30": "until: &early 6:30", "requires: token": "until: *early"})
    workspace = Workspace(write(source))
    with pytest.raises(Uneditable, match=cause):
        workspace.edit(Set(("author",), "Ann"), edit)
    assert workspace.changed == []


def test_a_change_can_be_undone_after_it_was_saved_but_not_over_another(write):
    workspace = Workspace(path := write(BAKERY))
    change = workspace.edit(Delete(("cards", "8")))
    workspace.save()
    workspace.apply(change.inverse())
    workspace.save()
    assert path.read_text("utf-8") == BAKERY
    write("# A later thought\n" + BAKERY)
    with pytest.raises(Uneditable, match="has changed"):
        workspace.apply(change)


def test_an_unsaved_file_is_included_though_it_is_not_on_the_disk(write, tmp_path):
    path = write(edited(BAKERY, {"  9: {text: Name the firebug.}\n": ""}) + "include: acts/**/*.yaml\n")
    files = DISK.with_unsaved(tmp_path / "acts/last/end.yaml", b"cards: {9: }")
    assert (Workspace(path).case, Workspace(path, files).findings) == (None, ())


@pytest.mark.parametrize(
    "slip",
    [
        {"text: He saw": "txt: He saw"},
        {"text: The oven": 'text: "The oven'},
        {"{label: Ask the milkman": "{label: Ask: the [milkman"},
        {"title: The Burnt": "title: The: Burnt", "reveals: glove}": "reveals: [glove}"},
        {"  start: 6:00": "\tstart: 6:00"},
    ],
)
def test_the_sound_part_of_a_faulty_case_is_kept(write, slip):
    workspace = Workspace(write(edited(BAKERY, slip)))
    assert workspace.case is None
    assert (workspace.model.cards["8"].reveals, list(workspace.model.questions)) == (("token",), ["who"])


@pytest.mark.parametrize(
    ("words", "trail"),
    [("round", (*LEADS, 1, "label")), ("Mud", ("cards", "yard", "text")), ("shed:", ("cards", "shed")), ("bible", ())],
)
def test_what_stands_at_a_position(write, words, trail):
    assert Workspace(path := write(STYLED)).trail_at(path, STYLED.index(words)) == trail
