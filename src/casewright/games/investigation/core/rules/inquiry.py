"""What the rules share while they look at one case."""

from functools import cached_property

from casewright.findings.catalogue.source import UNDECIDED
from casewright.findings.finding import Finding, Verdict
from casewright.games.bits import as_bits
from casewright.games.deadline import OutOfTime
from casewright.games.investigation.core.prover import Goal, Prover
from casewright.games.investigation.core.story import Story
from casewright.games.investigation.core.survey import Survey
from casewright.source.tree import Trail


class Inquiry:
    def __init__(self, story: Story, prover: Prover, survey: Survey) -> None:
        self.story, self.plot, self.source, self.prover, self.survey = story, story.plot, story.source, prover, survey
        self.wants_more = False
        """Set by a rule whose finding stands, but could say more with more proving."""
        self.verdict = self._verdict()
        survey.extend(prover)
        self.readable = survey.readable()
        self.maybe_readable = survey.readable(hopefully=True)

    @cached_property
    def within_reach(self) -> int:
        """As a bit set, every card that is not proved unreachable."""
        return as_bits(self.maybe_readable)

    def undecided(self, trail: Trail, whether: str) -> Finding:
        message = f"Time ran out before it was settled whether {whether}."
        return self.source.finding(UNDECIDED, trail, message, "Allow more time with `--timeout`.", key=True)

    def _verdict(self) -> Verdict:
        self.prover.deadline.progress("Proving that the case can be solved")
        try:
            return "solvable" if not self.plot.required or self.prover.find(Goal(self.plot.solution)) else "unsolvable"
        except OutOfTime:
            return "unknown"
