"""Leads and draws: how one card brings another. Every other mechanic adds to these."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Annotated, Any, ClassVar

from pydantic import Field, model_validator

from casewright.games.investigation.machine.model import TARGET_IS_OUT, Clause, Effect, Either, Lead, Reason, Take
from casewright.games.investigation.machine.reach import depth_first
from casewright.games.investigation.mechanics.accusations import ending_names
from casewright.games.investigation.mechanics.mechanic import CardDraft, Mechanic, MoveDraft
from casewright.games.investigation.mechanics.naming import Naming
from casewright.games.investigation.syntax.conditions import WrittenCondition
from casewright.source.model.source import Names
from casewright.source.model.values import BLANK, CardName, OptionalText, Refused, Text
from casewright.source.tree import Trail

NOT_HELD = Reason(
    "not_held",
    "",
    "is on a card that is discarded whenever the lead could be followed",
    "Discard the card later, or move the lead to a card that stays.",
    is_final=True,
)
LOCKED = Reason("locked", "requires")


class LeadLabel:
    label: Text = Field(
        BLANK, description="What the players do, such as “Question the cook”. A hidden lead needs none."
    )


class LeadFields:
    requires: WrittenCondition | None = Field(None, description="The condition without which it stays closed.")
    requires_text: OptionalText = Field(BLANK, description="How `requires` is printed, instead of card numbers.")
    card: CardName = Field(description="The card that it gives.")


class DrawFields:
    schema_rules: ClassVar[dict[str, Any]] = {"dependentRequired": {"else": ["if"]}}

    condition: WrittenCondition | None = Field(None, alias="if", description="Tested when this draw's turn comes.")
    card: CardName = Field(description="The card to take.")
    otherwise: Annotated[CardName | None, Field(alias="else", description="Taken if `if` does not hold.")] = None

    @model_validator(mode="after")
    def _else_needs_if(self) -> "DrawFields":
        if self.otherwise is not None and self.condition is None:
            raise Refused("This draw has an `else`, but no `if`.", "Add the condition, as in `if: stress >= 3`.")
        return self


def drawn_names(entry: str | DrawFields) -> list[str]:
    """The cards that an entry of `draw` may take."""
    return [entry] if isinstance(entry, str) else [name for name in (entry.card, entry.otherwise) if name]


def finale_names(case: Any) -> set[str]:
    """The `finale` cards of a case as written, those that its answers give, and all that they may draw."""
    cards, written = Names("card", case.cards), list(case.cards.values())

    def indexes(names: Iterable[str]) -> list[int]:
        return [card for card in map(cards.index, names) if card is not None]

    def drawn_by(card: int) -> list[int]:
        return indexes(name for entry in written[card].draw for name in drawn_names(entry))

    return {cards.names[card] for card in depth_first(indexes([*case.finale, *ending_names(case)]), drawn_by)}


def compile_draws(
    entries: Sequence[str | DrawFields], drawer: CardDraft, naming: Naming, mechanics: Sequence[Mechanic]
) -> Iterator[Effect]:
    build = naming.build
    resolve = build.card if drawer.card in build.finale else build.playable

    def taking(name: str | None, trail: Trail, delay: int = 0) -> tuple[Effect, ...]:
        drawn = None if name is None else resolve(name, trail)
        return () if drawn is None else (Take(drawn, delay),)

    for position, entry in enumerate(entries):
        draft = MoveDraft("draw", (*drawer.trail, "draw", position))
        if isinstance(entry, str):
            yield from taking(entry, draft.trail)
            continue
        for mechanic in mechanics:
            mechanic.draw(entry, draft)
        then = taking(entry.card, (*draft.trail, "card"), draft.delay)
        otherwise = taking(entry.otherwise, (*draft.trail, "else"), draft.delay)
        if entry.condition is None:
            yield from then
        else:
            yield Either(naming.condition(entry.condition, (*draft.trail, "if")), then, otherwise)


def compile_lead(
    written: Any, origin: int, position: int, naming: Naming, mechanics: Sequence[Mechanic]
) -> Lead | None:
    """None if it points at nothing, or at the finale."""
    build = naming.build
    card = build.cards.names[origin]
    draft = MoveDraft(f"{card}.{position + 1}", ("cards", card, "leads", position))
    is_lost = (build.source.may_hide((*draft.trail, key)) for key in ("label", "code", "show"))
    if not (written.label or written.is_hidden or any(is_lost)):
        build.findings.append(build.source.missing((*draft.trail, "label"), "Give `label` a value."))
    target = build.playable(written.card, (*draft.trail, "card"))
    draft.require(build.held(origin), NOT_HELD)
    if target is not None:
        draft.require(build.in_deck(target), TARGET_IS_OUT)
    if written.requires is not None:
        draft.require(naming.condition(written.requires, (*draft.trail, "requires")), LOCKED)
    for mechanic in mechanics:
        mechanic.lead(written, origin, draft)
    guard = finished_guard(draft, mechanics)
    if target is None:
        return None
    effects = (*draft.effects, Take(target, draft.delay))
    return Lead(draft.name, guard, effects, draft.cost, draft.trail, origin, position, target)


def finished_guard(draft: MoveDraft, mechanics: Sequence[Mechanic]) -> tuple[Clause, ...]:
    for mechanic in mechanics:
        mechanic.move(draft)
    return tuple(sorted(draft.guard, key=lambda clause: not clause.reason.is_final))
