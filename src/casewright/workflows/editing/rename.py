"""Gives one thing in a case another name, wherever that name stands."""

from collections import Counter
from dataclasses import dataclass

from casewright.findings.edits import Delete, Insert, Replace
from casewright.findings.errors import UsageError
from casewright.findings.wording import did_you_mean, listed, quoted
from casewright.games.interface import Case
from casewright.source import names
from casewright.source.editing.saved import Uneditable
from casewright.source.editing.sites import Renaming, Site, sites
from casewright.source.names import canonical, fold
from casewright.source.text_files import YamlFile
from casewright.source.times import parse_time
from casewright.source.translation.languages import translations_of
from casewright.workflows.editing.numbers import check_number, keep_numbers
from casewright.workflows.translating import follow_in_translations
from casewright.workspace.editing import in_cells
from casewright.workspace.loading import LoadResult
from casewright.workspace.workspace import Workspace

_ADDED = "added by `casewright rename`"


@dataclass(frozen=True)
class Renamed:
    renaming: Renaming
    places: int


def rename(workspace: Workspace, old: str, new: str) -> Renamed:
    """Leaves the changes unsaved. The case must be valid. Raises `UsageError` for what cannot be done."""
    loaded = workspace.loaded
    assert loaded.case is not None
    case, every = loaded.case, sites(loaded.case.source)
    sort, name = _meant(every, old)
    renaming = Renaming(sort, name, _new_name(every, sort, name, new))
    check_number(case, renaming)
    own = [site for site in every if renaming.covers(site)]
    _edit_sources(workspace, case, own, renaming, as_number=_numbers_are_bare(every))
    keep_numbers(workspace, case, renaming, lambda: _read_back(workspace, loaded, renaming))
    result = _read_back(workspace, loaded, renaming)
    _compare(every, sites(result.source), renaming)
    follow_in_translations(workspace, case, result, renaming)
    return Renamed(renaming, len(own))


def rename_in_draft(workspace: Workspace, every: list[Site], old: str, new: str) -> Renamed:
    """For an invalid case with these sites. Its numbers and translations could not follow, so it must have none."""
    document = workspace.loaded.document
    sort, name = _meant(every, old)
    renaming = Renaming(sort, name, _new_name(every, sort, name, new))
    own = [site for site in every if renaming.covers(site)]
    is_translated = translations_of(workspace.path, workspace.files)
    if not (document and document.is_whole and all(site.node for site in own)) or document.numbers or is_translated:
        raise Uneditable("This name can be followed everywhere only in a valid case. Settle its findings first.")
    workspace.edit(*(Replace(s.slot.trail, s.start, s.name, renaming.new, s.slot.is_key) for s in own))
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
    wanted = fold(prefix)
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


def _edit_sources(workspace: Workspace, case: Case, own: list[Site], renaming: Renaming, *, as_number: bool) -> None:
    written = (site for site in own if site.node)
    workspace.edit(
        *(Replace(s.slot.trail, s.start, s.name, renaming.new, s.slot.is_key, as_number=as_number) for s in written)
    )
    for site in own:
        if len(site.slot.trail) == 1:
            _mind_default(workspace, case, site, renaming.new)


def _mind_default(workspace: Workspace, case: Case, site: Site, new: str) -> None:
    """A case that starts with card 1 need not say so, but must once that card has another name."""
    key, model, root = str(site.slot.trail[0]), case.source.model, case.source.document.root
    if not isinstance(root.origin, YamlFile):
        raise in_cells([root.location], f"Set `{key}` to `{new}`")
    layout, field = workspace.editor(workspace.path).layout, type(model).model_fields.get(key)
    entries = {entry.name: entry for entry in layout.entries(layout.root)}
    is_default = field is not None and field.default == new
    if site.node is None and not is_default:
        # JSON has no comments, so there it is known by standing first.
        before = model.includable[0] if model.includable[0] in entries and not layout.is_json else next(iter(entries))
        workspace.edit(Insert((key,), new, before, _ADDED))
    elif is_default and key in entries:
        is_ours = next(iter(entries)) == key if layout.is_json else layout.comment_after(entries[key]) == _ADDED
        if is_ours:
            workspace.edit(Delete((key,)))


def _read_back(workspace: Workspace, before: LoadResult, renaming: Renaming) -> Case:
    after = workspace.loaded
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
