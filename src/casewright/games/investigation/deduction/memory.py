"""What the solver has shown so far, which answers most later questions. Clues and questions are held as bits."""

from dataclasses import dataclass, field


@dataclass
class Memory:
    proofs: list[tuple[int, int]] = field(default_factory=list)
    """Clues, and the questions that they settle."""
    rivals: list[tuple[int, int]] = field(default_factory=list)
    """The clues that a world fits, and the questions that it answers wrongly."""

    def settled(self, known: int) -> int:
        """The questions that these clues are known to settle."""
        questions = 0
        for clues, settled in self.proofs:
            if not clues & ~known:
                questions |= settled
        return questions

    def open(self, known: int) -> int:
        """The questions that these clues are known to leave open."""
        questions = 0
        for fitted, wrong in self.rivals:
            if not known & ~fitted:
                questions |= wrong
        return questions

    def best_fit(self, questions: int, known: int) -> int:
        """The most clues, these among them, that a known rival to one of the questions fits. There must be one."""
        fits = (fitted for fitted, wrong in self.rivals if wrong & questions and not known & ~fitted)
        return max(fits, key=int.bit_count)

    def add_proof(self, clues: int, questions: int) -> None:
        self.proofs = [(other, settled) for other, settled in self.proofs if clues & ~other or settled & ~questions]
        self.proofs.append((clues, questions))

    def add_rival(self, fitted: int, questions: int) -> None:
        self.rivals = [(other, wrong) for other, wrong in self.rivals if other & ~fitted or wrong & ~questions]
        self.rivals.append((fitted, questions))
