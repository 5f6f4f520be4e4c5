"""Two writers edit a shipped case at random. A plain merge of their data, in which each lead has an id, is the oracle.

`MERGE_SEEDS=500` in the environment runs more.
"""

import io
import os
import random
import shutil
import subprocess
from copy import deepcopy
from functools import cache

import openpyxl
import pytest

from casewright.source.workbook.base import BASE_SHEET
from casewright.source.workbook.writer import write_workbook
from casewright.source.yaml.writer import write_yaml
from casewright.workflows.merging.merge import merge
from casewright.workspace.loading import game
from casewright.workspace.workspace import Workspace
from tests.support import ROOT

SEEDS = int(os.environ.get("MERGE_SEEDS", "12"))
CASES = [("falling-star", "cards"), ("low-water", "cards"), ("final-cut", "suspects")]
WORDS = ["Yes: no", "a # sign", '"Stop," he said.', "Two\nparagraphs", "0451", "=1+1", "Zoë’s " * 30 + "end", "[[1]]"]
FRAME = ("format", "kind", "title", "props", "set", "deal", "film", "scenes")
EDITS = ["text", "text", "clear", "add", "cut", "title", *["lead", "more", "less", "order"] * 2]
OPENINGS = [("order", "lead"), ("lead", "order"), ("less", "order"), ("lead", "less"), ("more", "order")]
CLASH = object()


class Leads(dict):
    """A list, by ids that the merge never sees."""


@cache
def shipped(name):
    return Workspace(ROOT / "cases" / name).model.as_source(ROOT / "cases" / name)


def excerpt(chance, name, deck):
    """A few cards keep it quick. Their references dangle, so the case is a draft."""
    data = {key: value for key, value in deepcopy(shipped(name)).items() if key in (*FRAME, deck)}
    rich = sorted(data[deck], key=lambda card: -len(data[deck][card].get("leads", ())))
    data[deck] = {card: data[deck][card] for card in [*chance.sample(rich[:5], 2), *chance.sample(rich[5:], 4)]}
    for card in data[deck].values():
        if "leads" in card:
            card["leads"] = Leads(enumerate(card["leads"]))
    return data


def edited(chance, base, deck, side, opening):
    """Both sides open on one card, since edits to different cards hardly test how leads are matched."""
    data, renamed = deepcopy(base), set()
    for step in range(chance.randint(1, 5)):
        cards, fresh = data[deck], f"{side}{step}"
        name = chance.choice([*cards, *list(cards)[:2]]) if step else next(iter(cards))
        card, leads = cards[name], cards[name].get("leads")
        lead = chance.choice(list(leads)) if leads else None
        match opening if leads and not step else chance.choice(EDITS):
            case "text":
                card["text"] = chance.choice(WORDS)
            case "clear":
                card.pop("text", None)
            case "add":
                cards[fresh] = {"text": f"A card by {fresh}."}
            case "cut":
                del cards[name]
            case "title":
                data["author"] = chance.choice(WORDS[:2])
            case "lead" if leads:
                # A lead with other words and another card is another lead.
                field = chance.choice(["minutes"] + ["label", "card"] * ((name, lead) not in renamed))
                renamed |= {(name, lead)} if field != "minutes" else set()
                leads[lead][field] = chance.choice([45, 90]) if field == "minutes" else fresh
            case "more" if deck == "cards":
                card.setdefault("leads", Leads())[fresh] = {"label": f"Ask {fresh}", "card": f"to-{fresh}"}
            case "less" if leads:
                del leads[lead]
            case "order" if leads:
                card["leads"] = Leads(chance.sample(list(leads.items()), len(leads)))
    for card in data[deck].values():
        if card.get("leads") == {}:
            del card["leads"]
    return data


def both(base, mine, theirs):
    """Holds `CLASH` wherever there is one."""
    versions = base, mine, theirs
    if any(isinstance(each, Leads) for each in versions):
        versions = base, mine, theirs = [each or Leads() for each in versions]
    if not all(isinstance(each, dict) for each in versions):
        return mine if plain(theirs) in (plain(base), plain(mine)) else theirs if plain(mine) == plain(base) else CLASH
    parts = {key: both(*(each.get(key) for each in versions)) for key in mine | theirs}
    parts = {key: part for key, part in parts.items() if part is not None}
    if not isinstance(base, Leads):
        return parts
    old, my, their = ([key for key in each if all(key in other for other in versions)] for each in versions)
    order = both(old, my, their)
    return CLASH if order is CLASH else Leads({key: parts[key] for key in [*order, *parts]}) or None


def plain(value):
    if isinstance(value, Leads):
        return [plain(each) for each in value.values()]
    return {key: plain(part) for key, part in value.items()} if isinstance(value, dict) else value


def sent_back(chance, base, theirs):
    """The export of the base with their cells in it, and its rows in any order."""
    layout = game(base["kind"]).workbook_layout()
    sent, book = (
        openpyxl.load_workbook(io.BytesIO(write_workbook(plain(each), {}, layout))) for each in (base, theirs)
    )
    del book[BASE_SHEET], book["Guide"]
    kept = book.create_sheet(BASE_SHEET)
    for row in sent[BASE_SHEET].values:
        kept.append(row)
    sheet = book.worksheets[1]
    # A column that they have emptied is still there.
    for heading in {*next(sent.worksheets[1].values)} - {*next(sheet.values)}:
        sheet.cell(1, sheet.max_column + 1, heading)
    rows = list(sheet.values)[1:]
    for cells, row in zip(sheet.iter_rows(min_row=2), chance.sample(rows, len(rows)), strict=True):
        for cell, value in zip(cells, row, strict=True):
            cell.value = value
            cell.data_type = "s" if isinstance(value, str) else "n"
    return book


def prepared(seed, folder):
    chance, (name, deck) = random.Random(seed), CASES[seed % len(CASES)]
    base = excerpt(chance, name, deck)
    sides = zip(("mine", "theirs"), OPENINGS[seed % len(OPENINGS)], strict=True)
    mine, theirs = (edited(chance, base, deck, *side) for side in sides)
    sent_back(chance, base, theirs).save(folder / f"{seed}.xlsx")
    data, own = plain(mine), folder / str(seed)
    cards = list(data[deck].items())
    own.mkdir()
    (own / "more.yaml").write_text("# More.\n" + write_yaml({deck: dict(cards[3:])}), encoding="utf-8")
    text = write_yaml({"include": "more.yaml", **data, deck: dict(cards[:3])})
    (own / "case.yaml").write_text(f"# The frame.\n{text}# The end.\n", encoding="utf-8")
    return both(base, mine, theirs), mine, deck


def check(folder, book, expected, mine, deck):
    before = {path: path.read_bytes() for path in folder.iterdir()}
    merged = merge(Workspace(folder), book)
    assert not merged.faults
    assert {path: path.read_bytes() for path in folder.iterdir()} == before
    assert bool(merged.outcome.clashes) == (repr(CLASH) in repr(expected)) == (merged.workspace is None), book
    if merged.workspace is None:
        assert all(clash.cell.cell and clash.line.line for clash in merged.outcome.clashes)
        for side in ("mine", "theirs"):
            settled = merge(Workspace(folder), book, choose=lambda _, side=side: side).workspace
            assert not merge(settled, book).outcome.clashes
        return
    found = merged.workspace.model.as_source(folder)
    del found["include"]
    for name, card in expected[deck].items():
        if leads := card.get("leads"):
            # Where a new lead stands among those of the other side is open.
            order = [key for key in leads if isinstance(key, int) and key in mine[deck][name]["leads"]]
            got = found[deck][name]["leads"]
            assert sorted(got.index(leads[key]) for key in order) == [got.index(leads[key]) for key in order], book
            got.sort(key=plain(leads).index)
    assert found == plain(expected), book
    assert merged.workspace.file(folder / "case.yaml").text.count("# The ") == 2
    again = merge(merged.workspace, book)
    assert (again.outcome.applied, again.outcome.clashes, again.diff) == ([], [], merged.workspace.diff())


@pytest.fixture(scope="module")
def rounds(tmp_path_factory):
    folder = tmp_path_factory.mktemp("rounds")
    return folder, [prepared(seed, folder) for seed in range(SEEDS)]


def test_a_merge_gives_both_sets_of_edits_or_names_the_clash(rounds):
    folder, every = rounds
    assert len({repr(CLASH) in repr(expected) for expected, *_ in every}) == 2
    for seed, each in enumerate(every):
        check(folder / str(seed), folder / f"{seed}.xlsx", *each)


@pytest.mark.skipif(not shutil.which("soffice"), reason="no LibreOffice on PATH")
@pytest.mark.parametrize(("ending", "first"), [("xlsx", 0), ("ods", 1)])
def test_so_it_does_after_libreoffice_has_saved_the_workbook(rounds, ending, first):
    folder, every = rounds
    seeds = range(first, SEEDS, 4)
    profile = f"-env:UserInstallation={(folder / 'profile').as_uri()}"
    saving = ["soffice", profile, "--headless", "--convert-to", ending, "--outdir", folder / "saved"]
    subprocess.run([*saving, *(folder / f"{seed}.xlsx" for seed in seeds)], check=True, capture_output=True)
    for seed in seeds:
        check(folder / str(seed), folder / "saved" / f"{seed}.{ending}", *every[seed])
