"""No word is lost: what gestures do to the files, and what happens when they cannot be made."""

import errno
import io
import json
import random
import threading
from collections import Counter
from pathlib import Path
from urllib.parse import urlencode

import openpyxl
import pytest
from PIL import Image

from casewright.findings.errors import UsageError
from casewright.source.model.shapes import written_in
from casewright.studio import proving, routes, server
from casewright.studio.gestures import Clash
from casewright.studio.proving import Proofs
from tests.studio.support import contents, copy_of
from tests.support import BAKERY, TOO_EARLY, edited
from tests.workspace.test_proofs import SEARCHES

TEXT, LEADS = ["cards", "4", "text"], ["cards", "2", "leads"]
PROSE = [
    "Yes, sir: #5",
    "“Quoted”, it's *so* 🔎",
    "One.\n\nTwo: [three].",
    "- no",
    "7:30",
    "word " * 40 + "end",
    "null",
]


def png(size=(40, 40)):
    Image.new("RGB", size, "navy").save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def drop(served, name, content):
    query = {"name": name, "trail": json.dumps(["cards", "4", "image", "file"]), "seen": json.dumps(None)}
    return served.request("POST", f"/picture?{urlencode(query)}", content)


def random_gesture(chance, values):
    """With what a `put` must then read back as."""
    name = chance.choice(list(values.data["cards"]))
    card, leads = ["cards", name], values.at(("cards", name, "leads")) or []
    prose = [each.slot.trail for each in written_in(values.shape, values.root) if each.shape.kind == "prose"]
    text, lead = list(values.shown_trail(chance.choice(prose))), [*card, "leads", chance.randrange(len(leads) or 1)]
    text += [0] * isinstance(values.at(tuple(text)), list)
    puts = [
        (text, chance.choice(PROSE)),
        ([*card, chance.choice(["title", "text", "notes"])], chance.choice(PROSE)),
        ([*card, "leads", len(leads)], {"label": "Go: on", "card": chance.choice(list(values.data["cards"]))}),
        ([*lead, "until"], chance.choice(["9:30", "day 2 10:00", "noonish"])),
        ([*lead, "requires"], "key or (favour >= 1 and not glue)"),
        ([*card, "reveals", len(values.at((*card, "reveals")) or [])], "new-clue"),
        ([*card, "gains", "favour"], "1"),
        ([*card, "image", "caption"], "A view"),
        (chance.choice([text, card, lead, [*card, "image", "file"]]), None),
    ]
    return chance.choice(
        [
            *({"do": "put", "trail": trail, "value": value, "seen": values.data} for trail, value in puts),
            {"do": "create", "section": "cards", "title": chance.choice(PROSE), "near": card},
            {"do": "duplicate", "section": "cards", "name": name},
            {"do": "reorder", "trail": lead, "to": max(len(leads) - 1, 0), "seen": values.data},
            {"do": "rename", "sort": "card", "old": name, "new": f"{name} again"},
            {"do": "replace", "words": chance.choice(["Tibbald", "vicar", "tent"]), "new": "it: so", "is_exact": True},
            {
                "do": "rekey",
                "trail": ["timeline", "events", *list(values.data["timeline"]["events"])[:1]],
                "key": f"{chance.randrange(9, 11)}:{chance.choice([15, 30])}",
            },
        ]
    )


def test_hundreds_of_gestures_are_undone_to_the_byte(serve, tmp_path, monkeypatch):
    monkeypatch.setattr(Proofs, "prove", lambda *_: None)
    folder, chance, made = copy_of("first-case", tmp_path), random.Random(27), Counter()
    case, town = serve(folder).studio.case, folder / "cards/town.yaml"
    for file, names in (("town", ["cushion", "milkman", "rival"]), ("green", ["barrow", "pavilion"])):
        routes.edit(case, [{"do": "move", "trails": [["cards", name] for name in names], "file": file}])
    case.close()
    town.write_bytes(town.read_text("utf-8").replace("\n", "\r\n").encode("utf-16"))
    before, case = contents(folder), serve(folder).studio.case
    first = [{"do": "rename", "sort": "card", "old": "barrow", "new": "nettles"}]
    while made.total() < 200:
        step = first.pop() if first else random_gesture(chance, case.values)
        try:
            trail = routes.edit(case, [dict(step)], run=str(made.total() // 8))["trail"]
        except (UsageError, Clash):
            assert step["do"] != "put", step["trail"]
            continue
        made[step["do"]] += 1
        assert case.parts["case"]["isWhole"]
        if step.get("value"):
            assert case.values.at(trail) == step["value"]
    assert len(made) == 7
    changed = {name for name, now in contents(folder).items() if before[name] != now}
    assert changed == {"case.yaml", "case.lock", "case.de.po", "cards/town.yaml", "cards/green.yaml"}
    assert town.read_bytes().decode("utf-16").count("\n") == town.read_bytes().decode("utf-16").count("\r\n")
    while case.parts["case"]["undo"]:
        case.undo()
    assert contents(folder) == before


@pytest.mark.parametrize(
    ("trail", "value", "changes"),
    [
        (TEXT, "He saw: nothing, sir", {"He saw a red bicycle.": "'He saw: nothing, sir'"}),
        ([*LEADS, 1, "requires"], "", {" requires: token,": ""}),
        ([*LEADS, 0, "minutes"], " 30 ", {"minutes: 15": "minutes: 30"}),
        (["cards", "4", "reveals", 1], "The red glove", {"reveals: bicycle": "reveals: [bicycle, red-glove]"}),
        (["cards", "4", "reveals", 1], "Soot", {"reveals: bicycle": "reveals: [bicycle, soot]"}),
        (
            [*LEADS, 1, "requires"],
            "The bicycle or not (the glove)",
            {"requires: token": "requires: bicycle or not (glove)"},
        ),
        (["author"], "Ann Other", {"Loaf\n": "Loaf\nauthor: Ann Other\n"}),
        (["tokens", "coin"], "2", {"finale: 9\n": "tokens:\n  coin: 2\nfinale: 9\n"}),
    ],
)
def test_only_the_value_changes(serve, write, trail, value, changes):
    served = serve(write(f"# Mine.\n{BAKERY}"))
    assert served.edit("put", trail=trail, value=value)[0] == 200
    assert served.text() == f"# Mine.\n{edited(BAKERY, changes)}"


def test_a_title_with_a_word_of_the_grammar_is_taken_only_for_what_is_no_condition(serve, write):
    titles = {"  4: {": "  4: {title: Milk and honey, ", "  6: {": "  6: {title: Bicycle and glove, "}
    values = serve(write(edited(BAKERY, titles))).studio.case.values
    typed = ["milk and honey", "bicycle and glove", "time >= 7:00 or The Token", "no such thing"]
    assert list(map(values.condition_meant, typed)) == ["4", typed[1], "time >= 7:00 or token", typed[3]]


def test_a_new_case_is_laid_out_as_a_tidy_writer_would(serve, write):
    served = serve(write("format: 1\nkind: investigation\ntitle: New\n"))
    served.edit("put", trail=["timeline", "start"], value="9:00")
    for title in ("The gate", "The mill", "The inn"):
        served.edit("create", section="cards", title=title)
    served.edit("put", trail=["facts", "seen", 0], value="culprit != amy")
    served.edit("put", trail=["facts", "heard", 0], value="culprit != bob")
    served.edit("put", trail=["facts", "heard", 0], value="")
    served.edit("put", trail=["cards", "inn", "draw", 0, "card"], value="The Mill")
    assert served.text().split("\n\n") == [
        "format: 1\nkind: investigation\ntitle: New",
        "timeline:\n  start: 9:00",
        "facts:\n  seen: culprit != amy",
        "start: gate",
        "cards:\n  gate:\n    title: The gate",
        "  mill:\n    title: The mill",
        "  inn:\n    title: The inn\n    draw: mill\n",
    ]


def test_a_draft_is_renamed_in_unless_its_numbers_are_locked(serve, write):
    draft = edited(BAKERY, {"card: 6,": "card: store,", "  6: {": "  store: {", "minutes: 15": "minutes: soon"})
    served = serve(write(draft))
    assert served.edit("rename", sort="card", old="store", new="The loft")[1]["trail"] == ["cards", "loft"]
    renamed = edited(draft, {"card: store": "card: loft", "  store:": "  loft:"})
    assert served.text() == renamed
    assert "is taken" in served.edit("rename", sort="card", old="loft", new="4")[1]["message"]
    write("format: 1\nnumbers: {loft: 6}\n", "case.lock")
    assert "only in a valid case" in served.edit("rename", sort="card", old="loft", new="attic")[1]["message"]
    assert served.text() == renamed


def test_an_edit_is_made_against_what_its_author_saw(serve, write):
    served = serve(write(BAKERY))
    seen = served.data
    theirs = edited(BAKERY, {"red": "green", "    leads:\n": "    leads:\n      - {card: 8, minutes: 15}\n"})
    write(theirs)
    status, answer = served.edit("put", trail=TEXT, value="Mine", seen=seen)
    assert (status, answer["theirs"], served.text()) == (409, "He saw a green bicycle.", theirs)
    assert served.edit("put", trail=[*LEADS, 0, "label"], value="Ask him", seen=seen)[1]["trail"][3] == 1
    assert served.text() == edited(theirs, {"Ask the milkman": "Ask him"})
    write(BAKERY)
    status, answer = served.request("POST", "/undo")
    assert (status, "outside the studio" in answer["message"], served.text()) == (422, True, BAKERY)


def test_a_picture_is_kept_beside_another_of_its_name_and_goes_with_an_undo(serve, write):
    other, served = write(png((9, 9)), "art/oven.png"), serve(write(BAKERY))
    before = contents(served.folder)
    assert drop(served, "Oven.JPG", png())[0] == 200
    assert served.text() == edited(BAKERY, {"bicycle., ": "bicycle., image: art/oven-2.png, "})
    assert (other.read_bytes(), other.with_stem("oven-2").read_bytes()) == (png((9, 9)), png())
    served.request("POST", "/undo")
    assert contents(served.folder) == before
    served.request("POST", "/redo")
    assert other.with_stem("oven-2").read_bytes() == png()


def test_what_cannot_be_saved_gets_a_plain_message_and_changes_nothing(serve, write, monkeypatch):
    case = write(BAKERY)
    served = serve(case)

    def refusal(answer):
        assert (answer[0], contents(served.folder)) == (422, {"case.yaml": BAKERY.encode()})
        return answer[1]["message"]

    def on_a_full_disk(path, data):
        raise OSError(errno.ENOSPC, "No space left on device")

    assert "Use a PNG, JPEG or SVG file" in refusal(drop(served, "notes.png", b"Dear diary"))
    assert "Use a PNG, JPEG or SVG file" in refusal(drop(served, "torn.png", png((900, 900))[:200]))
    with monkeypatch.context() as patch:
        patch.setattr(server, "MOST_BYTES", 10**6)
        assert "larger than 1 MB" in refusal(drop(served, "vast.png", png() + bytes(10**6)))
        patch.setattr(Path, "write_bytes", on_a_full_disk)
        assert "No space left" in refusal(served.edit("put", trail=TEXT, value="Mine"))
    case.chmod(0o444)
    assert "case.yaml: This file is read-only" in refusal(drop(served, "oven.png", png()))
    case.chmod(0o644)
    case.unlink()
    status, answer = served.edit("put", trail=TEXT, value="Mine")
    assert (status, "Put it back" in answer["message"], case.exists()) == (422, True, False)
    write(BAKERY)
    assert served.edit("put", trail=TEXT, value="Mine")[0] == 200


def test_a_picture_that_was_missing_is_seen_when_it_comes(serve, write, monkeypatch):
    monkeypatch.setattr(proving, "_QUIET_SECONDS", 0)
    served = serve(write(edited(BAKERY, {"draw: 2": "draw: 2, image: art/oven.png"})))
    served.until(lambda parts: "oven.png" in str(parts.get("print")))
    write(png((900, 900)), "art/oven.png")
    served.until(lambda parts: parts["print"]["findings"] == [])


def test_the_faults_of_printing_are_those_of_the_cases_own_template(serve, write, monkeypatch):
    monkeypatch.setattr(proving, "_QUIET_SECONDS", 0)
    write("#let front(card) = [#card.title #card.text]", "card.typ")
    served = serve(write(f"print: {{template: card.typ}}\n{BAKERY}"))
    assert "lost-on-card" in str(served.until(lambda parts: "print" in parts)["print"])


def test_an_edit_to_prose_proves_nothing_again_and_any_other_cancels_the_last_proof(serve, write):
    searches, hold, is_held = [], threading.Event(), threading.Event()

    def note(frame, event, _):
        if frame.f_code in SEARCHES:
            searches.append(frame.f_code.co_name)
            if hold.is_set():
                is_held.set()
                served.until(lambda parts: not hold.is_set())

    threading.settrace(note)
    try:
        served = serve(write(BAKERY))
        assert (served.proof()["verdict"], bool(searches)) == ("solvable", True)
        searches.clear()
        served.edit("put", trail=TEXT, value="He saw a tandem.")
        assert (served.proof()["verdict"], searches) == ("solvable", [])
        hold.set()
        served.edit("put", trail=[*LEADS, 0, "minutes"], value="30")
        is_held.wait(60)
        deadline = served.studio.case._proofs.version.deadline
        hold.clear()
        served.edit("put", trail=[*LEADS, 1, "until"], value="6:45")
        assert (deadline.has_passed, served.proof()["verdict"]) == (True, "unsolvable")
    finally:
        threading.settrace(None)


def test_a_repair_is_applied_only_to_the_case_that_it_was_found_for(serve, write):
    served = serve(write(TOO_EARLY))

    def fixes(parts):
        return [fix for finding in parts.get("proof", {}).get("findings", ()) for fix in finding["fixes"]]

    name = fixes(served.until(fixes))[0]["name"]
    assert served.request("POST", "/fix", {"name": name})[0] == 200
    assert served.proof()["verdict"] == "solvable"
    assert served.request("POST", "/fix", {"name": name})[0] == 422


def test_replacing_spares_names_and_references(serve, write):
    source = edited(
        BAKERY,
        {"lies here.": "lies by the token. See [[8]]", "{text: The rival": '{text: "The rival', "]], rev": ']]", rev'},
    )
    served = serve(write(source))
    assert served.edit("replace", words="TOKEN", new="coin", is_exact=False)[0] == 200
    assert served.get("/find", words="8", is_exact=False) == []
    assert served.text() == edited(source, {"the token": "the coin", "brass token": "brass coin"})


def test_a_workbook_is_merged_with_its_clashes_settled(serve, write):
    served = serve(write(BAKERY))
    book = openpyxl.load_workbook(io.BytesIO(served.request("POST", "/output?what=workbook")[1]))
    for cell in (cell for row in book["Cards"].iter_rows() for cell in row if isinstance(cell.value, str)):
        cell.value = cell.value.replace("red bicycle", "blue bicycle").replace("Smoke", "Steam")
    book.save(file := io.BytesIO())
    served.edit("put", trail=TEXT, value="He saw a green bicycle.")
    before = contents(served.folder)

    def merge(**query):
        return served.request("POST", f"/merge?{urlencode({'name': 'back.xlsx', **query})}", file.getvalue())

    trial = merge()[1]
    (clash,), (change,) = trial["clashes"], trial["changes"]
    assert (clash["mine"], clash["theirs"]) == ("He saw a green bicycle.", "He saw a blue bicycle.")
    assert "Steam" in change
    assert (
        merge(edition=trial["edition"] - 1, sides='["mine"]')[0]
        == merge(edition=trial["edition"], sides="[]")[0]
        == 422
    )
    assert contents(served.folder) == before
    assert merge(edition=trial["edition"], sides='["theirs"]')[0] == 200
    assert served.text() == edited(BAKERY, {"red": "blue", "Smoke": "Steam"})
    served.request("POST", "/undo")
    assert contents(served.folder) == before


@pytest.mark.parametrize(
    "source",
    [
        "",
        "- a list",
        "title: [",
        "format: 1\nkind: chess\n",
        edited(BAKERY, {"cards:": "cards: 7\nx-old:"}),
        edited(
            BAKERY,
            {"  9: {text: Name the firebug.}": "  9:\n  10: a\n  11: [a]\n  12: {leads: 4, text: {a: b}, image: [x]}"},
        ),
        edited(
            BAKERY, {"requires: token": "requires: {all: {x: y}, any: }", "finale: 9": "finale: {a: 1}\ntitel: x\n7: 8"}
        ),
    ],
)
def test_a_broken_file_is_shown_and_can_be_mended_as_text(serve, write, source):
    served = serve(write(source))
    assert served.proof()["verdict"] == "invalid"
    assert served.get("/state")["case"]["findings"]
    assert (
        served.edit("write", trail=["case.yaml"], value=BAKERY, seen=served.get("/source", file="case.yaml"))[0] == 200
    )
    assert (served.proof()["verdict"], served.text()) == ("solvable", BAKERY)


def test_live_text_follows_a_lead_that_is_moved_and_never_slips_to_another(serve, write):
    texts = {"Name the firebug.": '"From [[time:2.1.until]] to [[time:2.2.until]]."', "requires: token": "until: 7:30"}
    served = serve(write(edited(BAKERY, texts)))
    served.edit("reorder", trail=[*LEADS, 0], to=1)
    assert served.data["cards"]["9"]["text"] == "From [[time:2.2.until]] to [[time:2.1.until]]."
    served.edit("put", trail=[*LEADS, 0], value=None)
    assert served.data["cards"]["9"]["text"] == "From [[time:2.1.until]] to [[time:2.?.until]]."
    assert [each["rule"] for each in served.get("/state")["case"]["findings"]] == ["dangling-reference"]
    for _ in range(2):
        served.request("POST", "/undo", {})
    assert served.text() == edited(BAKERY, texts)
