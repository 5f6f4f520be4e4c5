"""The rules sheet: what every case needs, and then just the mechanics that this one uses."""

from collections.abc import Iterator
from itertools import accumulate

from casewright.games.investigation.compiled import Compiled
from casewright.games.investigation.machine.conditions import During, atoms
from casewright.games.investigation.machine.effects import Either
from casewright.games.investigation.mechanics.leads import LOCKED
from casewright.games.investigation.views.deck.directory import has_codes
from casewright.games.investigation.views.deck.looks import Looks
from casewright.games.investigation.views.deck.ways import limits_its_leads
from casewright.games.investigation.views.reasoning.phrases import Phrases
from casewright.games.investigation.views.table_conditions import is_of_cards_held, table_test
from casewright.games.investigation.views.wording import Wording
from casewright.render.deck.blocks import Arrow, Block, Choice, Columns, Item, Panel, Text, literal, marked
from casewright.render.deck.model import Sheet
from casewright.render.deck.rules_sheet import rules_sheet, section, steps


def rules(wording: Wording) -> Sheet:
    case, words, machine = wording.case, wording.words, wording.machine
    model, clock = case.model, machine.clock
    finale = ", ".join(dict.fromkeys(map(case.printed, model.finale)))
    facts = {
        "start": case.printed(model.start),
        "finale": finale,
        "first": wording.clock(0),
        "last": wording.clock(clock.last),
        "step": clock.step,
        "days": clock.days,
    }
    timed, asks = clock.is_timed, bool(model.questions)
    has_hints = any(question.hints for question in model.questions.values())
    cards_leave = any(card.laid is not None or card.gone is not None for card in machine.cards)
    setting_up = words.each(
        "stack",
        timed and "place-marker",
        bool(model.places) and "place-on-map",
        bool(model.tokens) and "take-tokens",
        has_hints and "keep-hints",
        "read-start",
        **facts,
    )
    playing = words.each(
        "choose-from-stack" if cards_leave else "choose",
        timed and "move",
        timed and "window",
        "requirement",
        bool(machine.events) and "events",
        timed and "wait",
        **facts,
    )
    ending = words.each(
        ("last-day-up" if clock.days > 1 else "time-up") if timed else "no-more-leads",
        "read-finale" if finale else asks and "read-questions",
        asks and "score",
        **facts,
    )
    left = (*section(words("setting-up"), steps(setting_up)), *section(words("cards"), _key(wording)))
    right = (*section(words("playing"), steps(playing)), *section(words("ending"), steps(ending)))
    more = [Text(marked(words(f"rule-{key}", **facts))) for key in _mechanics(case)]
    blocks = (
        Columns((left, right)),
        *_panel(words("more-rules"), more),
        *section(words("known"), list(_known(case))),
    )
    return rules_sheet(model, blocks, case.printed)


def _key(wording: Wording) -> list[Block]:
    """A made-up arrow and lead, each with what it means."""
    clock, words = wording.machine.clock, wording.words
    midday = wording.typography.time(clock.moment((clock.width - 1) // 2).minute)
    window = (literal(f"{words('until')} {midday}"),) if clock.is_timed else ()
    return [
        Text(marked(words("keep"))),
        Panel((Text(marked(words("arrow"))), Arrow(literal(words("draw")), ("7",)))),
        Panel(
            (
                Text(marked(words("timed-lead" if clock.is_timed else "lead"))),
                Choice(literal(words("sample-lead")), window, "12", wording.price(1)),
            )
        ),
    ]


def _mechanics(case: Compiled) -> list[str]:
    """Those that the case uses. Each has a `rule-` in words.yaml."""
    machine, model = case.machine, case.model
    forks = [effect.condition for card in machine.cards for effect in card.effects if isinstance(effect, Either)]
    locks = [clause.condition for lead in machine.leads for clause in lead.guard if clause.reason is LOCKED]
    has_delays = any(card.laid is not None for card in machine.cards)
    draws_by_time = any(isinstance(atom, During) for fork in forks for atom, _ in atoms(fork))
    used = {
        "days": machine.clock.days > 1,
        "places": bool(model.places),
        "tokens": bool(model.tokens),
        "conditions": not all(is_of_cards_held(table_test(machine, each, {})) for each in (*forks, *locks)),
        "forks": bool(forks),
        "choices": any(map(limits_its_leads, model.cards.values())),
        "delays": has_delays,
        "steps": has_delays or draws_by_time,
        "discards": any(card.gone is not None for card in machine.cards),
        "codes": has_codes(case),
        "endings": machine.ended is not None,
    }
    return [key for key, is_used in used.items() if is_used]


def _panel(heading: str, texts: list[Text]) -> list[Block]:
    """In two columns of about one length. A panel goes over to the next page whole."""
    if not texts:
        return []
    lengths = list(accumulate(len(each.text.plain) for each in texts))
    half = 1 + min(range(len(texts)), key=lambda at: abs(2 * lengths[at] - lengths[-1]))
    columns = tuple(filter(None, (tuple(texts[:half]), tuple(texts[half:]))))
    return [Panel(section(heading, [Columns(columns)]))]


def _known(case: Compiled) -> Iterator[Block]:
    if case.deduction is None:
        return
    phrases, looks = Phrases(case.deduction.mystery, case.model.language), Looks(case.model, case.printed)
    for rule in phrases.rules():
        yield Item("•", looks.sentence(rule, ("given",) if case.model.given else ("unknowns",)))
    if case.model.liars:
        yield Item("•", looks.sentence(phrases.liars(), ("liars",)))
