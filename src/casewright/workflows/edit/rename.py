"""Gives one thing in a case another name, wherever that name stands."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from pathlib import Path

from casewright.findings.errors import UsageError
from casewright.findings.wording import did_you_mean, listed, quoted
from casewright.games.interface import Case
from casewright.source import names
from casewright.source.editing.entries import insertion, removal
from casewright.source.editing.saved import Uneditable
from casewright.source.editing.sites import Site, sites
from casewright.source.editing.yaml_edits import Edit
from casewright.source.names import canonical, fold
from casewright.source.text_files import YamlFile
from casewright.source.times import parse_time
from casewright.source.tree import Table
from casewright.workflows.edit.draft import Draft, in_cells
from casewright.workflows.edit.numbers import check_number, keep_numbers
from casewright.workflows.edit.renaming import Renaming
from casewright.workflows.edit.translations import follow_in_translations
from casewright.workflows.loading.load import LoadResult

_NO_LONGER_DEFAULT = "added by `casewright rename`"


@dataclass(frozen=True)
class Renamed:
    renaming: Renaming
    places: int


def rename(draft: Draft, old: str, new: str) -> Renamed:
    """Puts the changes into the draft. The case must be valid. Raises `UsageError` for what cannot be done."""
    loaded = draft.load()
    assert loaded.case is not None
    case, every = loaded.case, sites(loaded.case.source)
    sort, name = _meant(every, old)
    renaming = Renaming(sort, name, _new_name(every, sort, name, new))
    check_number(case, renaming)
    own = [site for site in every if renaming.covers(site)]
    _edit_sources(draft, case, own, renaming, as_number=_numbers_are_bare(every))
    keep_numbers(draft, case, renaming, lambda: _read_back(draft, loaded, renaming))
    result = _read_back(draft, loaded, renaming)
    _compare(every, sites(result.source), renaming)
    follow_in_translations(draft, case, result, renaming)
    return Renamed(renaming, len(own))


def _meant(every: list[Site], typed: str) -> tuple[str, str]:
    """The sort and the name. A condition alone does not show what a name is the name of."""
    things: dict[tuple[str, str], str] = {}
    for site in every:
        if len(site.sorts) == 1:
            things.setdefault((site.sorts[0], fold(site.name)), canonical(site.name))
    prefix, colon, name = typed.partition(":")
    if not colon or prefix.isdigit():
        prefix, name = "", typed
    wanted = "option" if fold(prefix) == "member" else fold(prefix)
    sorts = [sort for sort, folded in things if folded == fold(name) and wanted in ("", sort)]
    if len(sorts) > 1:
        choices = listed([f"`{sort}:{name}`" for sort in sorts], "or")
        raise UsageError(f"Several things are called {quoted(name)}. Say which: {choices}.")
    if not sorts:
        known = [f"{sort}:{spelt}" if wanted else spelt for (sort, _), spelt in things.items()]
        all_sorts = listed(list(dict.fromkeys(sort for sort, _ in things)), "or")
        help = did_you_mean(typed, known, f"Name a {all_sorts}.", likeness=70)
        raise UsageError(f"This case has nothing called {quoted(typed)}. {help}")
    return sorts[0], things[sorts[0], fold(name)]


def _new_name(every: list[Site], sort: str, old: str, typed: str) -> str:
    new = canonical(typed.removeprefix(f"{sort}:"))
    if not names.is_name(new) and not (sort == "option" and parse_time(new) is not None):
        raise UsageError(f"{quoted(new)} is not a name. {names.spelling_help(new.replace(',', ' '))}")
    rivals = {sort}.union(*(site.sorts for site in every if sort in site.sorts))
    taken = [site for site in every if fold(site.name) == fold(new) != fold(old) and rivals.intersection(site.sorts)]
    if taken:
        site = min(taken, key=lambda each: (not each.slot.is_key, len(each.sorts)))
        where = f", at {site.node.location}" if site.node else ""
        raise UsageError(f"The name {quoted(new)} is taken by a {listed(site.sorts, 'or')}{where}.")
    return new


def _numbers_are_bare(every: list[Site]) -> bool:
    """Whether a JSON source writes `7` for a card, rather than `"7"`."""
    numbers = [site.node for site in every if site.node and site.name.isdigit() and not site.slot.is_key]
    return not any(node.text and node.text.isdigit() and node.width > len(node.text) for node in numbers)


def _edit_sources(draft: Draft, case: Case, own: list[Site], renaming: Renaming, *, as_number: bool) -> None:
    edits: defaultdict[Path, list[Edit]] = defaultdict(list)
    cells = []
    for site in own:
        if site.node and isinstance(site.node.origin, YamlFile):
            edits[Path(site.node.origin.name)].append(Edit(site.slot, site.start, site.name, renaming.new, as_number))
        elif site.node:
            cells.append(site.node.location)
    if cells:
        raise in_cells(cells, f"Write `{renaming.new}` for `{renaming.old}`")
    for path, each in edits.items():
        draft.put(path, draft.editor(path).edited(each))
    for site in own:
        if len(site.slot.trail) == 1:
            _mind_default(draft, case, site, renaming.new)


def _mind_default(draft: Draft, case: Case, site: Site, new: str) -> None:
    """A case that starts with card 1 need not say so, but must once that card has another name."""
    key, model = str(site.slot.trail[0]), case.source.model
    if not isinstance(case.source.document.root.origin, YamlFile):
        raise in_cells([case.source.document.root.location], f"Set `{key}` to `{new}`")
    editor = draft.editor(draft.case_path)
    assert isinstance(editor.root, Table)
    field = type(model).model_fields.get(key)
    is_default = field is not None and field.default == new
    splice = None
    if site.node is None and not is_default:
        splice = insertion(editor, editor.root, {key: new}, _NO_LONGER_DEFAULT, before=model.includable[0])
    elif site.node and is_default:
        splice = removal(editor, editor.root, editor.root.entries[key][0], _NO_LONGER_DEFAULT)
    if splice:
        draft.put(draft.case_path, editor.saved.spliced([splice]))


def _read_back(draft: Draft, before: LoadResult, renaming: Renaming) -> Case:
    after = draft.load()
    more = Counter(each.rule for each in after.findings) - Counter(each.rule for each in before.findings)
    fault = next((each for each in after.findings if each.rule in more and each.severity == "error"), None)
    if fault:
        raise Uneditable(f"The name {quoted(renaming.new)} will not do. At {fault.location}: {fault.message}")
    assert after.case is not None
    return after.case


def _compare(before: list[Site], after: list[Site], renaming: Renaming) -> None:
    """A name that an expression takes for one of its own words would change what a condition means."""
    meant = [(fold(renaming.new if renaming.covers(site) else site.name), site.sorts) for site in before]
    if meant != [(fold(site.name), site.sorts) for site in after]:
        raise Uneditable(f"The name {quoted(renaming.new)} would change what a condition means. Choose another.")
