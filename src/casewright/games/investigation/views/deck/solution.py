"""The last sheet: the answers, the story, the ranks, and how to work it out."""

from collections.abc import Iterator

from casewright.findings.wording import capitalised
from casewright.games.deadline import Deadline, OutOfTime
from casewright.games.investigation.compiled import Compiled
from casewright.games.investigation.views.deck.cards import Looks
from casewright.games.investigation.views.wording import Wording
from casewright.render.deck import Sheet, section
from casewright.render.deck.blocks import Block, Columns, Heading, Item, Panel, Passage, Text, literal, marked


def solution(wording: Wording, seconds: float) -> Sheet | None:
    case, model, words = wording.case, wording.case.model, wording.words
    answers = [
        Item(str(position), _ask(case, name), _answer(wording, name), wording.points(question))
        for position, (name, question) in enumerate(model.questions.items(), 1)
    ]
    told = [Text(marked(model.solution, ("solution",), case.printed))] if model.solution else []
    left = section(words("answers"), answers)
    right = section(words("what_happened"), told)
    if ratings := _ratings(case):
        left += (Panel((Heading(literal(words("ratings"))), *ratings)),)
    columns = tuple(filter(None, (left, right)))
    return Sheet(words("solution"), (Columns(columns), *_reasoning(wording, seconds))) if columns else None


def _ask(case: Compiled, question: str) -> Passage:
    return marked(case.model.questions[question].ask, ("questions", question, "ask"), case.printed)


def _answer(wording: Wording, question: str) -> Passage:
    case, answer = wording.case, wording.answer(question)
    if case.model.questions[question].answer:
        return marked(answer, ("questions", question, "answer"), case.printed)
    return marked(capitalised(answer), ("questions", question, "finds"), case.printed)


def _ratings(case: Compiled) -> list[Item]:
    ranks = sorted(case.model.ratings.items())
    best = sum(question.points for question in case.model.questions.values())
    highest = [*(score - 1 for score, _ in ranks[1:]), best]
    return [
        Item("", marked(rank, ("ratings", str(low)), case.printed), aside=f"{low}–{high}" if high > low else str(low))
        for (low, rank), high in zip(ranks, highest, strict=False)
    ]


def _reasoning(wording: Wording, seconds: float) -> tuple[Block, ...]:
    case = wording.case
    if case.deduction is None or not case.deduction.mystery.finds:
        return ()
    deadline, blocks = Deadline(seconds), list[Block]()
    try:
        with case.within(deadline):
            blocks.extend(_steps(wording, deadline))
    except OutOfTime:
        blocks.append(Text(marked(wording.words("too_long_to_tell")), "note"))
    return section(wording.phrases.words("reasoning"), blocks)


def _steps(wording: Wording, deadline: Deadline) -> Iterator[Block]:
    from casewright.games.investigation.deduction.steps import steps
    from casewright.games.investigation.views.reasoning.evidence import plays_to_argue_from, sources
    from casewright.games.investigation.views.reasoning.narration import narrate

    case = wording.case
    assert case.deduction
    looks = Looks(case.model, case.printed)
    for question, play in plays_to_argue_from(case, case.deduction, deadline):
        numbers = {clue: [wording.number(card)] for clue, card in sources(case, play).items()}
        if found := steps(case.deduction, question, numbers):
            trail = ("questions", question, "finds")
            told = enumerate(narrate(found, wording.phrases, numbers.__getitem__), 1)
            items = (Item(str(position), looks.sentence(text, trail)) for position, text in told)
            yield Panel((Text(_ask(case, question), "opening"), *items))
