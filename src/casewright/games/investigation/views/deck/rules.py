"""The first sheet and the last: the rules that this case needs, and its endings and solution."""

from collections.abc import Iterable, Iterator
from itertools import accumulate

from casewright.findings.wording import capitalised
from casewright.games.deadline import Deadline, OutOfTime
from casewright.games.investigation.compiled import Compiled
from casewright.games.investigation.machine.conditions import Condition, During, Flag, Settles, atoms
from casewright.games.investigation.machine.model import Either
from casewright.games.investigation.mechanics.leads import LOCKED
from casewright.games.investigation.views.deck.cards import PrintText
from casewright.games.investigation.views.wording import UNKNOWN, is_of_cards_held, table_test
from casewright.render.deck import Sheet, rules_sheet, section, steps
from casewright.render.deck.blocks import (
    Arrow,
    Block,
    Choice,
    Columns,
    Heading,
    Item,
    Panel,
    Text,
    literal,
    marked,
)


def rules(wording: PrintText) -> Sheet:
    case, words, machine = wording.case, wording.words, wording.machine
    model, clock = case.model, machine.clock
    finale = ", ".join(dict.fromkeys(map(case.printed, model.finale)))
    facts = {
        "start": case.printed(model.start),
        "finale": finale,
        "first": UNKNOWN if wording.is_hole("timeline", "start") else wording.clock(0),
        "last": UNKNOWN if wording.is_hole("timeline", "end") else wording.clock(clock.last),
        "step": clock.step,
        "days": clock.days,
        "guess": wording.price(machine.wrong_guess),
    }
    timed, asks = clock.is_timed, bool(model.questions)
    has_hints = any(each.hints for each in model.questions.values()) or any(each.hints for each in model.cards.values())
    cards_leave = any(card.laid is not None or card.gone is not None for card in machine.cards)
    has_solution = asks or bool(model.solution or model.ratings)
    has_ending = asks and any(case.written_card(card).draw for card in machine.finale)

    def told(*keys: str | bool) -> str:
        return " ".join(words.each(*keys, **facts))

    setting_up = [
        told("stack", has_solution and "keep_solution"),
        told(timed and "place_marker"),
        told(bool(model.places) and "place_on_map"),
        told(bool(model.tokens) and "take_tokens"),
        told(has_hints and "keep_hints"),
        told("read_start"),
    ]
    playing = words.each(
        "choose_from_stack" if cards_leave else "choose",
        timed and "window",
        "requirement",
        timed and "move",
        timed and "wait",
        bool(machine.events) and "events",
        **facts,
    )
    stopping = (timed and "stop_sooner", "end_counts") if _stopping_may_pay(case) else (timed and "stop_for_nothing",)
    ending = [
        told("time_up" if timed else "no_more_leads", *stopping),
        told("read_finale" if finale else asks and "read_questions", has_ending and "hold_arrows"),
        told(asks and "write_down", has_ending and "read_ending"),
        told("accusations" in case.mechanics and "look_up_ending"),
        told("score" if asks else has_solution and "read_solution"),
    ]
    left = (*section(words("setting_up"), steps(filter(None, setting_up))), *section(words("cards"), _key(wording)))
    right = (*section(words("playing"), steps(playing)), *section(words("ending"), steps(filter(None, ending))))
    more = [Text(marked(text)) for text in words.among("rule", case.mechanics | _finer_points(case), **facts)]
    blocks = (
        Columns((left, right)),
        *_panel(words("more_rules"), more),
        *section(words("known"), list(_known(wording))),
    )
    return rules_sheet(model, blocks, case.printed)


def _stopping_may_pay(case: Compiled) -> bool:
    """Whether more play can undo what a question or an ending asks for. It never undoes that a card has been read."""
    tests = [*(question.needs for question in case.machine.questions), *_forks(case, case.finale)]
    return not all(is_wanted and isinstance(atom, Flag | Settles) for test in tests for atom, is_wanted in atoms(test))


def _forks(case: Compiled, cards: Iterable[int]) -> list[Condition]:
    """The conditions on the draws of some cards."""
    effects = (effect for card in cards for effect in case.machine.cards[card].effects)
    return [effect.condition for effect in effects if isinstance(effect, Either)]


def _key(wording: PrintText) -> list[Block]:
    """A made-up arrow and lead, each with what it means."""
    clock, words = wording.machine.clock, wording.words
    midday = wording.typography.time(clock.moment((clock.width - 1) // 2).minute)
    window = (literal(f"{words('until')} {midday}"),) if clock.is_timed else ()
    samples: dict[str, Block] = {
        "arrow": Arrow(literal(words("draw")), ("7",)),
        "timed_lead" if clock.is_timed else "lead": Choice(
            literal(words("sample_lead")), window, "12", wording.price(1)
        ),
    }
    return [Text(marked(words("keep"))), *(Panel((Text(marked(words(key))), each)) for key, each in samples.items())]


def _finer_points(case: Compiled) -> set[str]:
    """The rules of conditions and draws that the case needs, which belong to no one mechanic."""
    machine = case.machine
    forks = _forks(case, range(len(machine.cards)))
    locks = [clause.condition for lead in machine.leads for clause in lead.guard if clause.reason is LOCKED]
    draws_by_time = any(isinstance(atom, During) for fork in forks for atom, _ in atoms(fork))
    used = {
        "conditions": not all(is_of_cards_held(table_test(machine, each, {})) for each in (*forks, *locks)),
        "forks": bool(forks),
        "steps": "delays" in case.mechanics or draws_by_time,
    }
    return {key for key, is_used in used.items() if is_used}


def _panel(heading: str, texts: list[Text]) -> list[Block]:
    """In two columns of about one length. A panel goes over to the next page whole."""
    if not texts:
        return []
    lengths = list(accumulate(len(each.text.plain) for each in texts))
    half = 1 + min(range(len(texts)), key=lambda at: abs(2 * lengths[at] - lengths[-1]))
    columns = tuple(filter(None, (tuple(texts[:half]), tuple(texts[half:]))))
    return [Panel(section(heading, [Columns(columns)]))]


def _known(wording: PrintText) -> Iterator[Block]:
    if wording.case.deduction:
        for rule in wording.phrases.rules():
            yield Item("•", wording.sentence(rule, ("given",) if wording.model.given else ("unknowns",)))
        if liars := wording.model.liars:
            own_words = wording.passage(liars.text, ("liars", "text"))
            yield Item("•", own_words or wording.sentence(wording.phrases.liars(), ("liars",)))


def endings(wording: PrintText) -> Sheet | None:
    """Which card each answer gives. It does not tell which is right."""
    words, panels = wording.words, list[Block]()
    for position, question in enumerate(wording.machine.questions, 1):
        trail, rows = ("questions", question.name, "options"), list[Block]()
        for answer, card in wording.endings(question):
            label = wording.passage(answer, trail) or literal(words("other_answer"))
            rows.append(Choice(label, (), wording.number(card)))
        if rows:
            panels.append(Panel((Item(str(position), wording.ask(question.name)), *rows)))
    return Sheet(words("endings"), (Text(marked(words("find_ending"))), *panels), is_secret=True) if panels else None


def solution(wording: PrintText, deadline: Deadline) -> Sheet | None:
    """The answers, the story, the ranks, and how to work it out."""
    case, model, words = wording.case, wording.case.model, wording.words
    answers = []
    for position, (name, question) in enumerate(model.questions.items(), 1):
        text = wording.answer(name) if question.answer else capitalised(wording.answer(name))
        answer = wording.passage(text, ("questions", name, "answer" if question.answer else "finds"))
        answers.append(Item(str(position), wording.ask(name), answer, wording.points(question)))
    told = [Text(marked(model.solution, ("solution",), case.printed))] if model.solution else []
    left = section(words("answers"), answers)
    right = section(words("what_happened"), told)
    if ratings := _ratings(case):
        left += (Panel((Heading(literal(words("ratings"))), *ratings)),)
    columns = tuple(filter(None, (left, right)))
    return Sheet(words("solution"), (Columns(columns), *_reasoning(wording, deadline))) if columns else None


def _ratings(case: Compiled) -> list[Item]:
    ranks = sorted(case.model.ratings.items())
    best = sum(question.points for question in case.model.questions.values())
    highest = [*(score - 1 for score, _ in ranks[1:]), best]
    return [
        Item("", marked(rank, ("ratings", str(low)), case.printed), aside=f"{low}–{high}" if high > low else str(low))
        for (low, rank), high in zip(ranks, highest, strict=False)
    ]


def _reasoning(wording: PrintText, deadline: Deadline) -> tuple[Block, ...]:
    case, blocks = wording.case, list[Block]()
    if case.deduction is None or not case.deduction.mystery.finds or case.source.is_draft:
        return ()
    from casewright.games.investigation.views.narration import arguments

    try:
        with case.within(deadline):
            for question, paragraphs in arguments(case, wording.phrases, deadline):
                told = (wording.sentence(text, ("questions", question, "finds")) for text in paragraphs)
                items = (Item(str(position), text) for position, text in enumerate(told, 1))
                blocks.append(Panel((Text(wording.ask(question), "opening"), *items)))
    except OutOfTime:
        blocks.append(Text(marked(wording.words("too_long_to_tell")), "note"))
    return section(wording.phrases.words("reasoning"), blocks)
