"""The sheets that go with the questions: one to answer on, and one of hints."""

from collections.abc import Iterator
from dataclasses import dataclass

from casewright.games.investigation.views.deck.templates import TEMPLATES
from casewright.games.investigation.views.wording import Wording
from casewright.render.deck.blocks import Passage, marked
from casewright.render.deck.model import Leaf, Slips


@dataclass(frozen=True)
class _Answers:
    """The questions themselves are kept for the finale."""

    legend: Passage
    players: str
    points: tuple[str, ...]
    total: str
    best: str


@dataclass(frozen=True)
class _Hint:
    """The question is as secret as the hint, so only its number stands on the outside."""

    question: str
    ask: Passage
    label: str
    text: Passage


@dataclass(frozen=True)
class _Hints:
    legend: Passage
    hints: tuple[_Hint, ...]


def answer_sheet(wording: Wording) -> Leaf | None:
    questions, words = wording.case.model.questions.values(), wording.words
    if not questions:
        return None
    best = f"{sum(question.points for question in questions)} {words('points')}"
    points = tuple(map(wording.points, questions))
    content = _Answers(marked(words("write-answers")), words("players"), points, words("total"), best)
    return Leaf(words("answer-sheet"), TEMPLATES / "answers.typ", content)


def hint_sheet(wording: Wording) -> Leaf | None:
    hints = tuple(hint for ladder in _ladders(wording) for hint in ladder)
    content = _Hints(marked(wording.words("cut-hints")), hints)
    return Leaf(wording.words("hints"), TEMPLATES / "hints.typ", content, is_cut_up=True) if hints else None


def hint_slips(wording: Wording) -> Iterator[Slips]:
    quoted = wording.typography.quoted
    for ladder in _ladders(wording):
        notes = tuple((hint.label, quoted(f"{hint.ask.plain}\n\n{hint.text.plain}")) for hint in ladder)
        yield Slips(f"{wording.words('hints')}: {ladder[0].question}", notes)


def _ladders(wording: Wording) -> Iterator[list[_Hint]]:
    """The hints of each question that has any."""
    case = wording.case
    for position, (name, question) in enumerate(case.model.questions.items(), 1):
        ask = marked(question.ask, ("questions", name, "ask"), case.printed)
        ladder = [
            _Hint(
                wording.words("question", number=position),
                ask,
                wording.words("hint-of", number=at + 1, count=len(question.hints)),
                marked(text, ("questions", name, "hints", at), case.printed),
            )
            for at, text in enumerate(question.hints)
        ]
        if ladder:
            yield ladder
