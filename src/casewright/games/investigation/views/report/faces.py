"""What a card says, as the report shows it."""

from casewright.games.investigation.views.diagrams.labels import Labels
from casewright.render.paper import Paper
from casewright.render.report import Detail, Link
from casewright.source.text import paragraphs


def face(labels: Labels, card: int) -> Detail:
    case, written = labels.case, labels.case.written_card(card)
    key, picture, paper = case.model.type_of(written), written.illustration, None
    if document := written.document:
        from casewright.source import markdown

        paper = Paper(document.style, markdown.parse(document.text, case.printed), document.page)
    return Detail(
        labels.card_heading(card),
        paragraphs(written.text, case.printed),
        kind=labels.type_name(card),
        colour=case.model.types[key].colour if key else None,
        paper=paper,
        caption=labels.words(picture.caption) if picture else "",
    )


def card_link(labels: Labels, card: int, before: str = "", after: str = "") -> Link:
    return Link(labels.card_heading(card), labels.card_id(card), before, after)


def answer_of(labels: Labels, question: str) -> str:
    """With its marks."""
    written, deduction = labels.case.model.questions[question], labels.case.deduction
    return deduction.mystery.answer(question) if deduction and not written.answer else written.answer
