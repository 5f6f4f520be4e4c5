"""A case's values as forms show them, and the way back from a form's value to edits of the files.

A file has several spellings of one value, and a form has one: a list is always a list, a condition is one line, prose
has a blank line between paragraphs, and a picture is a map even if only its path is written.
"""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any

from casewright.findings.edits import Delete, Edit, Insert, Set, Trail
from casewright.findings.wording import quoted
from casewright.games.forms import Forms
from casewright.source.editing.saved import Uneditable
from casewright.source.editing.structure import child
from casewright.source.model.fields import ASIDES, Fields
from casewright.source.model.shapes import Shape, items_of
from casewright.source.names import canonical, fold, is_name
from casewright.source.prose.blocks import as_block
from casewright.source.prose.text import reflow
from casewright.source.times import parse_time
from casewright.source.tree import Block, Items, Node, Null, Scalar, Table, match_key, unlocated
from casewright.workspace.loading import game
from casewright.workspace.names import CaseNames, as_read, name_for
from casewright.workspace.workspace import Workspace

Json = dict[str, Any]
_BLANKS: tuple[object, ...] = (None, "", [], {})
_FIRST_FEW = 4
_LINE = 88
_MENTION = re.compile(
    r"""“[^”]*”  # The writer's own words are passed over.
    | (?:question\ |(?<=answers\ )|(?<=settle\ )) `(?P<question>[\w-]+)`
    | (?: (?P<word>\b[Cc]ard\ |\blead\ ) | \b(?=[\w.-]+\ \[[\d.]+\]) )
      (?P<tick>`?) (?P<card>[\w-]+) (?:\.(?P<lead>\d+))? (?P=tick) (?P<number>\ \[[\d.]+\])? (?:\ \(“[^”]*”\))?""",
    re.VERBOSE,
)
"""The ways in which a message names a question, a card or a lead, such as `card safe [12] (“The safe”)`."""


@dataclass(frozen=True)
class Values(CaseNames):
    @staticmethod
    def of(workspace: Workspace) -> "Values":
        loaded = workspace.loaded
        if loaded.document is None or loaded.kind is None:
            raise Uneditable("The case's main file cannot be read. Mend it in Source first.")
        return _values_of(loaded.kind, loaded.document.root)

    @property
    def forms(self) -> Forms:
        return self.game.forms()

    @cached_property
    def data(self) -> Json:
        return dict(self._shown(self.shape, self.root))

    def at(self, trail: Trail) -> Any:
        value = self.data
        for step in trail:
            value = part(value, step)
        return value

    def shown_trail(self, trail: Trail) -> Trail:
        """As much of a trail as there is in `data`, spelt as it is there."""
        shown: Trail = ()
        for step in trail:
            holder = self.at(shown)
            if isinstance(holder, list) and isinstance(step, str):
                shown, holder = (*shown, 0), part(holder, 0)
            steps = holder if isinstance(holder, dict) else range(len(holder) if isinstance(holder, list) else 0)
            if step not in steps:
                step = next((each for each in steps if match_key(str(each)) == match_key(str(step))), -1)
            if step == -1:
                break
            shown += (step,)
        return shown

    def describe(self, trail: Trail, *, is_exact: bool = False) -> str:
        """Such as "Open until, in “The study”". An exact one tells which lead."""
        places = [(_form_of(self.shape.at(trail[:at])).model, str(step)) for at, step in enumerate(trail)]
        label = [self.forms.label(model, match_key(key)) for model, key in places if model][-1]
        sorts = self.shape.below(trail[0]).parts[0].sorts if self.shape.below(trail[0]).kind == "map" else ()
        lead = self.at(trail[:-1]) if is_exact else None
        if isinstance(lead, dict) and isinstance(lead.get("label"), str):
            return f"“{as_read(lead['label'])}”, {label[:1].lower()}{label[1:]}"
        title = trail[1:] and sorts and self.title_of(sorts[0], str(trail[1]))
        return f"{label}, in “{title}”" if title and trail[2:] else f"“{title}”" if title else label

    def with_titles(self, message: str) -> str:
        """For a writer who sees no ids. A card keeps its id if it has no title, or shares that with another."""

        def titled(mention: re.Match[str]) -> str:
            sort, name = ("question", mention["question"]) if mention["question"] else ("card", mention["card"] or "")
            thing, word = self.things.get((sort, fold(name))), mention["word"] or ""
            # In "the card is", a word may happen to be an id.
            is_meant = sort != "card" or mention["number"] or mention["tick"] or name[:1].isdigit() or word == "Card "
            if not (thing and is_meant) or self._titles[sort, thing.title] > 1:
                return mention[0]
            if not mention["lead"]:
                return f"{word}{quoted(thing.title)}" if thing.title else mention[0]
            label = self.at((*self.shown_trail(thing.trail), "leads", int(mention["lead"]) - 1, "label"))
            own = f"{word}{quoted(as_read(label))} " if word and isinstance(label, str) else ""
            return f"{own}on {quoted(thing.title)}" if thing.title and (own or not word) else mention[0]

        return _MENTION.sub(titled, message)

    @cached_property
    def _titles(self) -> Counter[tuple[str, str]]:
        return Counter((each.sort, each.title) for each in self.things.values())

    def edits(self, trail: Trail, value: object) -> list[Edit]:
        """Those that give a form's field this value. A blank one is deleted, and so is a map that it leaves empty."""
        holder: Node = self.root
        depth = 1
        while (node := child(holder, trail[depth - 1])) and depth < len(trail):
            if isinstance(node, Scalar) and items_of(node) and isinstance(trail[depth], str):
                break
            holder, depth = node, depth + 1
        here, is_flow = trail[:depth], isinstance(holder, Table | Items) and holder.is_flow
        is_flow = is_flow or holder.location.file.lower().endswith(".json")
        new = self.written(self.shape.at(here), _with(self.at(here), trail[depth:], value), node, is_flow=is_flow)
        if new in _BLANKS:
            is_shown = isinstance(self.at(here[:-1]), list if isinstance(here[-1], int) else dict)
            return [self._deletion(here)] if node and is_shown else []
        return [Set(here, new) if node else Insert(here, new, self.key_after(here, holder))]

    def written(self, shape: Shape, value: Any, old: Node | None = None, *, is_flow: bool = False) -> object:
        """A form's value as a tidy writer would type it."""
        form = _form_of(shape)
        if isinstance(value, dict):
            order = [*form.fields, *value]
            keys = sorted((key for key in value if value[key] not in _BLANKS), key=order.index)
            parts = {key: self.written(form.below(key), value[key], is_flow=is_flow) for key in keys}
            return parts[keys[0]] if keys == [shape.main_field] else parts
        if isinstance(value, list):
            items = [self.written(shape.below(0), item, is_flow=is_flow) for item in value if item not in _BLANKS]
            is_single = len(items) == 1 and shape.kind == "list" and shape.parts[0].kind != "prose"
            return items[0] if is_single and not isinstance(items[0], dict) else items
        if value in _BLANKS:
            return value
        if shape.is_condition:
            value = self.condition_meant(str(value))
        single = shape.fitting(None)
        if single.kind == "name":
            return self.name_meant(single, str(value))
        return _written_text(single, str(value), old, is_flow)

    def name_meant(self, shape: Shape, typed: str) -> str:
        """A writer may type a thing's title for its name, and a new name with a capital."""
        words, things = fold(typed.strip()), [each for each in self.things.values() if each.sort in shape.sorts]
        named = [each.name for each in things if fold(each.name) == words]
        titled = [each.name for each in things if words and fold(each.title) == words]
        name = as_name(typed)
        return next(iter(named or (titled if len(titled) == 1 else ())), name.lower() if name.istitle() else name)

    def condition_meant(self, typed: str) -> str:
        """A writer may name a card or a clue in the words that it was made from, as in "Wet rope and The mill"."""
        known = [each for each in self.things.values() if each.sort in ("card", "clue")]
        names, titles = {fold(each.name): each.name for each in known}, Counter(fold(each.title) for each in known)
        titled = {fold(each.title): each.name for each in known if each.title and titles[fold(each.title)] == 1}

        def named(words: str) -> str:
            if is_name(words) or not words or re.search("[=<>≠≤≥]", words):
                return words
            return titled.get(fold(words)) or names.get(fold(name_for(words))) or words

        joints = "|".join(self.forms.keywords)
        pieces = re.split(rf"(?i)(\s*(?:[(),]|(?<![\w-])(?:{joints})(?![\w-]))\s*)", typed.strip())
        pieces[::2] = map(named, pieces[::2])
        # A title may hold a word of the grammar, as "Salt and pepper" does.
        is_sound = all(fold(each) in names for each in pieces[::2] if each)
        return "".join(pieces) if is_sound else titled.get(fold(typed.strip()), "".join(pieces))

    def key_after(self, trail: Trail, holder: Node) -> str | None:
        """The field that a new one goes in front of."""
        order = list(self.shape.at(trail[:-1]).fitting(holder).fields)
        if trail[-1] not in order or not isinstance(holder, Table):
            return None
        own = [name for name, (key, _) in holder.entries.items() if key.origin is holder.origin]
        earlier = [at for at, name in enumerate(own) if name in order[: order.index(str(trail[-1]))]]
        return next(iter(own[max(earlier, default=-1) + 1 :]), None)

    def catalogue(self) -> Json:
        """The game's forms, as the `Forms` of static/types.d.ts."""
        models: Json = {}
        forms = self.forms

        def described(shape: Shape) -> Json:
            if shape.is_condition:
                return {"kind": "condition", "parts": [], "choices": [], "sorts": []}
            shape = _form_of(shape)
            if shape.model and shape.model.__name__ not in models:
                models[shape.model.__name__] = []
                models[shape.model.__name__] += fields(shape.model, shape)
            name, parts = shape.model and shape.model.__name__, list(map(described, shape.parts))
            return {"kind": shape.kind, "model": name, "parts": parts, "choices": shape.choices, "sorts": shape.sorts}

        def fields(model: type[Fields], shape: Shape) -> Iterator[Json]:
            own = [key for key in shape.fields if key not in ASIDES]
            required = [key for key in own if shape.fields[key].is_required]
            usual = forms.usual.get(model, [*own[:_FIRST_FEW], *required])
            for key in dict.fromkeys([*usual, *(key for key in forms.next_usual if key in own), *shape.fields]):
                inner, description, _, default = shape.fields[key]
                source = forms.keys_of.get(f"{model.__name__}.{key}")
                yield {
                    "key": key,
                    "label": forms.label(model, key),
                    "description": description,
                    "isUsual": key in usual,
                    "isAside": key in ASIDES,
                    "default": str(default).lower() if isinstance(default, str | int) else "",
                    "shape": described(inner) | ({"kind": "choice", "keysOf": source} if source else {}),
                }

        root = described(self.shape)
        return {"root": root, "models": models, "decks": forms.decks, "pages": forms.pages, "steps": forms.first_steps}

    def _shown(self, shape: Shape, node: Node) -> Any:
        if shape.is_condition:
            return self.forms.as_line(unlocated(node))
        if (main := shape.main_field) and isinstance(node, Scalar):
            return {main: node.text}
        shape = shape.fitting(node)
        if shape.kind == "list":
            return [self._shown(shape.parts[0], item) for item in items_of(node)]
        if shape.kind in ("map", "fields") and not items_of(node):
            return {}
        if shape.kind in ("map", "fields") and isinstance(node, Table):
            keys = {step: step if step in shape.fields else key.text for step, (key, _) in node.entries.items()}
            return {keys[step]: self._shown(shape.below(step), value) for step, (_, value) in node.entries.items()}
        if not isinstance(node, Scalar):
            return unlocated(node)
        text = "" if isinstance(node.text, Null) else node.text or ""
        if shape.kind == "prose":
            return "\n\n".join(_paragraphs(reflow(text) if isinstance(text, Block) else text))
        return text.rstrip()

    def _deletion(self, trail: Trail) -> Edit:
        above, value = trail[:-1], self.at(trail[:-1])
        main = self.shape.at(above).main_field
        if main and isinstance(value, dict) and value.keys() - {trail[-1]} == {main}:
            return Set(above, value[main])
        is_a_field = bool(above) and bool(_form_of(self.shape.at(above[:-1])).model)
        is_in_included = len(above) == 1 and "include" in self.data
        if (is_a_field or isinstance(value, list)) and not is_in_included and len(value) == 1:
            return self._deletion(above)
        return Delete(trail)


@lru_cache(maxsize=1)
def _values_of(kind: str, root: Table) -> Values:
    """A gesture starts from the tree that was last shown."""
    return Values(game(kind), root)


def part(value: Any, step: str | int) -> Any:
    if isinstance(value, list):
        return value[step] if isinstance(step, int) and 0 <= step < len(value) else None
    return value.get(step) if isinstance(value, dict) else None


def in_folder(workspace: Workspace, file: str) -> str:
    """A file's path from the case's folder, by which the page knows it."""
    return file.removeprefix(f"{workspace.path.parent.as_posix()}/")


def as_name(typed: str) -> str:
    """Words become a name, so that a writer may type “The red glove” for a clue."""
    return canonical(typed) if is_name(typed.strip()) or parse_time(typed) is not None else name_for(typed) or typed


def _form_of(shape: Shape) -> Shape:
    return shape.parts[-1] if shape.main_field else shape


def _with(whole: Any, trail: Trail, value: object) -> object:
    if not trail:
        return value
    step, inner = trail[0], _with(part(whole, trail[0]), trail[1:], value)
    if isinstance(step, str):
        return {**(whole if isinstance(whole, dict) else {}), step: inner}
    items = whole if isinstance(whole, list) else []
    return [*items[:step], inner, *items[step + 1 :]]


def _written_text(shape: Shape, typed: str, old: Node | None, is_flow: bool) -> object:
    text, before = typed.strip(), old.text if isinstance(old, Scalar) else None
    if shape.kind == "prose":
        text = "\n".join(_paragraphs(text))
        is_long = "\n" in text or len(text) > _LINE - 12
        wants_block = isinstance(before, Block) or (is_long and (not before or "\n" in text or len(text) > _LINE + 22))
        return as_block(text, before or "", _LINE) if wants_block and text and not is_flow else text
    if "\n" in text:
        return typed.rstrip() if is_flow else Block(f"{typed.rstrip()}\n")
    if shape.kind == "boolean" and fold(text) in ("true", "false"):
        return fold(text) == "true"
    if shape.kind in ("number", "duration") and text.isascii() and text.isdigit() and len(text) < 10:
        return int(text) if str(int(text)) == text else text
    return text


def _paragraphs(text: str) -> list[str]:
    return list(filter(None, map(str.strip, text.replace("\r", "\n").split("\n"))))
