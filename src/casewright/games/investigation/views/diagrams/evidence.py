"""The evidence: cards, the clues that they reveal, and the questions that those answer."""

from collections.abc import Iterator
from dataclasses import replace

from casewright.findings.wording import counted
from casewright.games.investigation.core.needs import AllOf, AnyOf, Need, cards_in
from casewright.games.investigation.core.plot import Question
from casewright.games.investigation.views.diagrams.board import UNREACHABLE, UNSETTLED, Board
from casewright.games.investigation.views.diagrams.leads import MISSING, STRANDED
from casewright.render.diagrams import Edge, Line, Look, Network, Node

CLUE = Look("clue", "gold", shape="pill")
SIDE_CLUE = Look("clue that no question needs", "faint", shape="pill")
LOST_CLUE = Look("clue that is never known", "red", "dashed", "pill")
JUNCTION = Look(shape="pill")
QUESTION = Look("question", "green", "bold")
BONUS = Look("bonus question", "green")
UNANSWERABLE = replace(UNREACHABLE, meaning="unreachable or unanswerable")
REVEALS = Look("reveals: one card is enough", "gold", head="dot")
NEVER_REVEALS = replace(STRANDED, meaning="not read in play")
NEEDED = Look("is needed for")
ENOUGH = Look("is one way to", "blue", "dashed")


def evidence_graph(board: Board, centre: int | None = None) -> Network:
    """The card `centre` is shown even if it is no evidence."""
    graph = _Evidence(board)
    for question in board.plot.questions:
        graph.add_question(question)
    for name, clue in board.plot.clues.items():
        graph.add_clue(name, clue, SIDE_CLUE)
    if centre is not None:
        graph.add_card(centre)
    counts = f"{counted(len(board.plot.clues), 'clue')} · {counted(len(board.plot.questions), 'question')}"
    subtitle = f"The evidence · {counts} · {board.proof.verdict}"
    return Network(board.title, subtitle, tuple(graph.nodes.values()), tuple(graph.edges))


class _Evidence:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.nodes: dict[str, Node] = {}
        self.edges: dict[Edge, None] = {}

    def add_question(self, question: Question) -> None:
        board, subject = self.board, f"question:{question.name}"
        look = BONUS if question.is_bonus else QUESTION
        look = UNANSWERABLE if board.is_impossible(subject) else UNSETTLED if board.is_undecided(subject) else look
        lines = (Line(f"{question.name} · {counted(question.points, 'point')}"), *board.flags(subject))
        ask = board.words(board.story.model.questions[question.name].ask)
        self.nodes[subject] = Node(subject, ask, look, lines=lines, is_wide=True, is_last=True)
        self._add_parts(question.needs, subject)

    def add_card(self, card: int) -> str:
        node = self.board.card_node(card, with_clues=False)
        if node.look == UNREACHABLE:
            node = replace(node, look=UNANSWERABLE)
        return self.nodes.setdefault(node.id, replace(node, is_wide=True)).id

    def add_clue(self, name: str, clue: AnyOf, look: Look) -> str:
        subject = f"clue:{name}"
        if subject not in self.nodes:
            lost = {card: self._is_never_evidence(card) for card in cards_in(clue)}
            self.nodes[subject] = Node(subject, name, LOST_CLUE if all(lost.values()) else look, is_wide=True)
            for card, is_lost in lost.items():
                self.edges[Edge(self.add_card(card), subject, NEVER_REVEALS if is_lost else REVEALS)] = None
        return subject

    def _is_never_evidence(self, card: int) -> bool:
        return card in self.board.plot.finale or self.board.is_impossible(self.board.card_id(card))

    def _add_parts(self, need: Need, owner: str) -> None:
        look = ENOUGH if _is_choice(need) else NEEDED
        for number, part in enumerate(_parts(need), 1):
            self.edges[Edge(self._add_need(part, f"{owner}/{number}"), owner, look)] = None

    def _add_need(self, need: Need, place: str) -> str:
        if isinstance(need, int):
            return self.add_card(need)
        if isinstance(need, AnyOf) and need.name:
            if need.parts:
                return self.add_clue(need.name, need, CLUE)
            missing = Node(f"missing:{need.name}", f"No {need.name}", replace(MISSING, meaning="missing name"))
            return self.nodes.setdefault(missing.id, missing).id
        self.nodes[place] = Node(place, "any" if isinstance(need, AnyOf) else "all", JUNCTION)
        self._add_parts(need, place)
        return place


def _is_choice(need: Need) -> bool:
    return isinstance(need, AnyOf) and not need.name and len(need.parts) > 1


def _parts(need: Need) -> Iterator[Need]:
    if isinstance(need, AllOf) or (isinstance(need, AnyOf) and not need.name):
        yield from need.parts
    else:
        yield need
