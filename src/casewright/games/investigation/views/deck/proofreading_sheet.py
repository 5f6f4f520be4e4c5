"""The proofreading sheet. No proof can see whether a card's prose says what its facts do, so a person must."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from casewright.games.investigation.machine.conditions import Flag, atoms
from casewright.games.investigation.views.deck.cards import TEMPLATES, CardFoot, Looks
from casewright.games.investigation.views.wording import Wording
from casewright.render.deck import Leaf
from casewright.render.deck.blocks import NOTHING, Block, Passage, Picture, literal, marked


@dataclass(frozen=True)
class _Claim:
    """Something for the reader to tick off."""

    label: Passage
    text: Passage = NOTHING


@dataclass(frozen=True)
class _Row:
    number: str
    name: Passage
    title: Passage
    blocks: tuple[Block, ...]
    claims: tuple[_Claim, ...]


@dataclass(frozen=True)
class _Proofs:
    legend: Passage
    rows: tuple[_Row, ...]


def proof_sheet(wording: Wording) -> Leaf:
    cards = sorted(range(len(wording.machine.cards)), key=lambda card: int(wording.number(card)))
    content = _Proofs(marked(wording.words("proofread")), tuple(map(_Reader(wording).row, cards)))
    return Leaf(wording.words("proofreading"), TEMPLATES / "proofs.typ", content)


class _Reader:
    def __init__(self, wording: Wording) -> None:
        self.wording, self.case, self.words = wording, wording.case, wording.words
        self._looks, self._ways = Looks(self.case.model, self.case.printed), CardFoot(wording)

    def row(self, card: int) -> _Row:
        written, trail = self.case.written_card(card), self.case.card_trail(card)
        name, number = self.case.card_name(card), self.wording.number(card)
        blocks = (*map(_whole_and_small, self._looks.body(written, trail)), *self._ways.of(card))
        title = self._looks.passage(written.title, (*trail, "title"))
        return _Row(number, literal("" if name == number else name, trail), title, blocks, tuple(self._claims(card)))

    def _claims(self, card: int) -> Iterator[_Claim]:
        written, trail, words = self.case.written_card(card), self.case.card_trail(card), self.words
        for clue in written.reveals:
            fact = self._looks.sentence(self.wording.fact(clue), trail)
            yield _Claim(literal(words("reveals", clue=clue)), fact)
        for question in self.case.machine.questions:
            if (Flag(card), True) in atoms(question.needs):
                yield _Claim(literal(words("helps_to_answer")), self._question(question.name))
        if assumed := self.case.machine.assumes.get(card):
            yield _Claim(literal(words("assumes")), literal(self.wording.condition(assumed)))
        for lead in self.case.machine.leads:
            if lead.origin == card and (code := self.case.written_lead(lead).code) is not None:
                label = literal(words("hides_code", code=code, card=self.wording.number(lead.target)))
                yield _Claim(label, literal(self.wording.terms(lead)))

    def _question(self, name: str) -> Passage:
        written, trail = self.case.model.questions[name], ("questions", name)
        ask, answer = (self._looks.passage(text, trail) for text in (written.ask, written.answer))
        return Passage(ask.paragraphs + answer.paragraphs, trail)


def _whole_and_small(block: Block) -> Block:
    return replace(block, most=0.18, fit="contain") if isinstance(block, Picture) else block
