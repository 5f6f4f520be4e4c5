"""The evidence: cards, the clues that they reveal, and the questions that those answer."""

from collections.abc import Iterable
from dataclasses import replace

from casewright.findings.finding import Subject
from casewright.findings.wording import counted
from casewright.games.investigation.machine.conditions import AtLeast, Condition, Exactly, Flag, Not, Settles
from casewright.games.investigation.machine.model import Question
from casewright.games.investigation.views.diagrams.labels import Labels
from casewright.games.investigation.views.diagrams.leads import MISSING, STRANDED, UNREACHABLE, card_node
from casewright.render.diagrams import Edge, Line, Look, Network, Node

CLUE = Look("clue", "gold", shape="pill")
SIDE_CLUE = Look("clue that no question needs", "faint", shape="pill")
LOST_CLUE = Look("clue that is never known", "red", "dashed", "pill")
JUNCTION = Look(shape="pill")
CIRCUMSTANCE = Look("time, place or token at the end", "blue", shape="hexagon")
FACTS = Look("deduction", "blue", "double")
QUESTION = Look("question", "green", "bold")
BONUS = Look("bonus question", "green")
UNANSWERABLE = replace(UNREACHABLE, meaning="unreachable or unanswerable")
REVEALS = Look("reveals: one card is enough", "gold", head="dot")
NEVER_REVEALS = replace(STRANDED, meaning="not read in play")
NEEDED = Look("is needed for")
ENOUGH = Look("is one way to", "blue", "dashed")
STATES = Look("states a fact", "blue", head="none")
HINDERS = Look("must not hold for", "amber", head="cross")

FACTS_ID = "deduction"


def evidence_graph(labels: Labels, centre: int | None = None) -> Network:
    """The card `centre` is shown even if it is no evidence."""
    graph, machine = _Evidence(labels), labels.machine
    for question in machine.questions:
        graph.add_question(question)
    for name in machine.clues:
        graph.add_clue(name, SIDE_CLUE)
    if centre is not None:
        graph.add_card(centre)
    counts = f"{counted(len(machine.clues), 'clue')} · {counted(len(machine.questions), 'question')}"
    subtitle = f"The evidence · {counts} · {labels.proof.verdict}"
    return Network(labels.title, subtitle, tuple(graph.nodes.values()), tuple(graph.edges))


class _Evidence:
    def __init__(self, labels: Labels) -> None:
        self.labels = labels
        self.nodes: dict[str, Node] = {}
        self.edges: dict[Edge, None] = {}

    def add_question(self, question: Question) -> None:
        labels, subject = self.labels, question.subject
        look = labels.marked(subject, UNANSWERABLE) or (BONUS if question.is_bonus else QUESTION)
        written = labels.case.model.questions[question.name]
        lines = [Line(f"{question.name} · {counted(question.points, 'point')}")]
        if written.finds:
            lines.append(Line(f"finds {', '.join(written.finds)}", "blue"))
        lines += (Line(f"{name} is secret", "amber") for name in self._secrets(question))
        lines += labels.flags(subject)
        ask = labels.ask(question.name)
        self.nodes[subject] = Node(subject, ask, look, lines=tuple(lines), is_wide=True, is_last=True)
        needs = question.needs
        if isinstance(needs, AtLeast) and not needs.subject and (needs.is_all or needs.count == 1):
            self._link(needs.parts, subject, NEEDED if needs.is_all else ENOUGH)
        else:
            self._link([needs], subject, NEEDED)

    def _secrets(self, question: Question) -> list[str]:
        """The unknowns that it finds, and of which no open sheet tells."""
        deduction = self.labels.case.deduction
        terms = deduction.mystery.finds.get(question.name, ()) if deduction else ()
        unknowns = (each.unknown for term in terms for each in (term, term.picker) if each)
        return list(dict.fromkeys(unknown.id for unknown in unknowns if unknown.is_secret))

    def add_card(self, card: int) -> str:
        node = card_node(self.labels, card, is_brief=True)
        if node.look == UNREACHABLE:
            node = replace(node, look=UNANSWERABLE)
        return self.nodes.setdefault(node.id, replace(node, is_wide=True)).id

    def add_clue(self, name: str, look: Look) -> str:
        subject = Subject.of("clue", name)
        if subject not in self.nodes:
            labels, cards = self.labels, self.labels.case.revealers(name)
            lost = {card: card in labels.finale or labels.is_impossible(labels.card_id(card)) for card in cards}
            look, lines = LOST_CLUE if all(lost.values()) else look, tuple(self.labels.flags(subject))
            self.nodes[subject] = Node(subject, name, look, lines=lines, is_wide=True)
            for card, is_lost in lost.items():
                self.edges[Edge(self.add_card(card), subject, NEVER_REVEALS if is_lost else REVEALS)] = None
        return subject

    def _link(self, parts: Iterable[Condition], owner: str, look: Look) -> None:
        for number, part in enumerate(parts, 1):
            # Among other ways, a cross would seem to say that it must never hold.
            tested, shown = (part.part, HINDERS) if isinstance(part, Not) and look == NEEDED else (part, look)
            self.edges[Edge(self._add(tested, f"{owner}/{number}"), owner, shown)] = None

    def _add(self, condition: Condition, place: str) -> str:
        match condition:
            case Flag(card):
                return self.add_card(card)
            case AtLeast(subject=str(subject)):
                return self._add_named(Subject(subject))
            case AtLeast(count, parts):
                word = "any" if count == 1 else f"at least {count}"
                self.nodes[place] = Node(place, "all" if condition.is_all else word, JUNCTION)
                self._link(parts, place, NEEDED if condition.is_all else ENOUGH)
            case Exactly(count, parts):
                self.nodes[place] = Node(place, f"exactly {count}", JUNCTION)
                self._link(parts, place, ENOUGH)
            case Not():
                self.nodes[place] = Node(place, "not", JUNCTION)
                self._link([condition], place, NEEDED)
            case Settles():
                return self._add_facts(condition)
            case _:
                self.nodes[place] = Node(place, self.labels.condition_words(condition), CIRCUMSTANCE, is_wide=True)
        return place

    def _add_named(self, subject: Subject) -> str:
        sort, name = subject.sort, subject.name
        if sort == "clue":
            return self.add_clue(name, CLUE)
        if sort == "card" and (card := self.labels.card_named(name)) is not None:
            return self.add_card(card)
        return self.nodes.setdefault(subject, Node(subject, f"No {name}", replace(MISSING, meaning="missing name"))).id

    def _add_facts(self, settles: Settles) -> str:
        """One node for all questions: which facts settle which is the reasoning's to tell."""
        lines = (Line("enough of them to leave one answer"),)
        self.nodes.setdefault(FACTS_ID, Node(FACTS_ID, "The facts", FACTS, lines=lines))
        for clue, _ in settles.clues:
            self.edges[Edge(self.add_clue(clue, CLUE), FACTS_ID, STATES)] = None
        return FACTS_ID
