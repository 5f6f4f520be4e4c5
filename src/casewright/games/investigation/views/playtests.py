"""What the games of a playtest show, in the terminal and as a page."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import groupby

from casewright.findings.wording import capitalised, columns, counted, one_line, quoted
from casewright.games.deadline import Deadline
from casewright.games.interface import Study
from casewright.games.investigation.analyses.playtests.games import Fit, Game, Played, Playtests, playtests
from casewright.games.investigation.analyses.tuning.recall import QuickPlay
from casewright.games.investigation.analyses.tuning.skill import CURVE, SkilledPlayer, odds_by_skill, plays_per_skill
from casewright.games.investigation.compiled import Compiled
from casewright.games.investigation.machine.model import Action, Lead
from casewright.games.investigation.machine.play import ending
from casewright.games.investigation.views.diagrams.labels import Labels
from casewright.games.investigation.views.diagrams.leads import lead_graph
from casewright.games.investigation.views.player.screen_text import ScreenText, question
from casewright.games.investigation.views.report.details import card_link, face
from casewright.games.investigation.views.sweep import skill_chart
from casewright.games.investigation.views.text import MODEL, RAN_OUT, paragraph, text_of
from casewright.games.logs import NOT_READ, Log
from casewright.games.odds import DEFAULT_PLAYS, DEFAULT_SEED, percent, percent_and_interval
from casewright.games.replies import Proof, Reply
from casewright.render.diagrams import Count, with_counts
from casewright.render.player import Question
from casewright.render.report import Detail, Entry, Figure, Link, Part, Picture, Section, Table
from casewright.render.words import Words
from casewright.source.prose.text import plain

_QUESTION_HEADINGS = ("Question", "Had the evidence", "Right", "Right without it", "Wrong with it")
_LONGEST_ANSWER = 500
_NO_MARKS = "No log says whether its answers were right."
_MOST_TOURS = 24
_NOTABLE = "open in every game, taken in none"


def playtests_study(case: Compiled, logs: Iterable[Log], deadline: Deadline) -> Study[Playtests]:
    seen = _Observations(case, *playtests(case, logs, deadline))
    text = text_of([f"{plain(case.model.title)}: {seen.summary()}"], *_blocks(seen))
    has_problems = any(game.problem != NOT_READ for game in seen.left_out)
    return Study(
        Reply(seen.found, text, seen.found.complete), partial(_sections, seen, deadline), has_problems=has_problems
    )


@dataclass(frozen=True, eq=False)
class _Observations:
    """The words and rows that the terminal and the page share."""

    case: Compiled
    found: Playtests
    games: Sequence[Played]
    """Those that count."""

    @property
    def left_out(self) -> list[Game]:
        return [game for game in self.found.games if game.problem]

    def name_of(self, game: Game) -> str:
        return f"{game.path}:{game.line}" if self._games_by_file[game.path] > 1 else game.path

    @cached_property
    def _games_by_file(self) -> Counter[str]:
        return Counter(game.path for game in self.found.games)

    @property
    def solved(self) -> int:
        return sum(played.game.solved for played in self.games)

    @property
    def has_marks(self) -> bool:
        return any(played.marks for played in self.games)

    def summary(self) -> str:
        words = f"{self.solved} of {counted(len(self.games), 'game')} solved it." if self.games else "No game counts."
        if self.left_out:
            words += f" {counted(len(self.left_out), 'log')} could not be replayed."
        return words

    @cached_property
    def losing_moves(self) -> Counter[tuple[Action, str]]:
        """Each with its time, if nothing else tells it from others."""
        found = Counter[tuple[Action, str]]()
        for played in self.games:
            if lost_at := played.game.lost_at:
                move = played.play.moves[lost_at - 1]
                found[move, "" if isinstance(move, Lead) else self.when(played, lost_at)] += 1
        return found

    def when(self, played: Played, number: int) -> str:
        """As in " at 9:30", for the move of this number."""
        clock = self.case.machine.clock
        return f" at {clock.time(played.play.turns[number - 1].after.now)}" if clock.is_timed else ""

    @property
    def unread(self) -> list[int]:
        return [index for index, card in enumerate(self.case.machine.cards) if self.found.cards.get(card.name) == 0]

    @property
    def untaken(self) -> list[Lead]:
        """Leads that nobody took though some could, those that most could first."""
        counts = self.found.leads
        leads = (lead for lead in self.case.machine.leads if counts[lead.name].open and not counts[lead.name].followed)
        return sorted(leads, key=lambda lead: -counts[lead.name].open)

    def game_table(self) -> list[tuple[str, ...]]:
        """The headings, and a row for each game: those that were solved, then those that lasted longest."""
        machine, rows = (
            self.case.machine,
            [("Game", "Moves", "Wrong guesses", "Ended", "Points", "Ending", "Result", "Lacked")],
        )
        for played in sorted(self.games, key=lambda each: (not each.game.solved, -(each.game.lost_at or math.inf))):
            lacked = ", ".join(each.name for each in machine.required if each.name not in played.answered)
            game, filled_in = played.game, played.replay.filled_in
            moves = f"{game.moves} ({filled_in} filled in)" if filled_in else str(game.moves)
            figures = (moves, str(game.wrong_guesses or ""), game.ended or "", self.points(game))
            rows.append((self.name_of(game), *figures, self.ending(played), self.result(played), lacked))
        shown = [at for at in range(len(rows[0])) if any(row[at] for row in rows[1:])]
        return [tuple(row[at] for at in shown) for row in rows]

    def ending(self, played: Played) -> str:
        """The cards that its answers brought, in a case with an accusation."""
        answers, machine = played.game.answers, self.case.machine
        if not answers or "accusations" not in self.case.mechanics:
            return ""
        choices = [asked.choice(answers[name].text) if name in answers else None for name, asked in self._asked.items()]
        read = ending(machine, played.play.end, choices)
        return ", ".join(self.case.card_label(card) for card in read if card not in machine.finale)

    @cached_property
    def _asked(self) -> dict[str, Question]:
        screen = ScreenText(self.case, Words(self.case.model.language, "player", "screen"))
        return {name: question(screen, name) for name in self.case.model.questions}

    def points(self, game: Game) -> str:
        most = sum(question.points for question in self.case.machine.questions)
        return "" if game.points is None else f"{game.points} of {most}"

    def result(self, played: Played) -> str:
        game = played.game
        if game.solved:
            return "solved" if game.had_evidence else "solved, without all the evidence"
        if game.had_evidence:
            is_wrong = any(played.marks.get(each.name) is False for each in self.case.machine.required)
            return f"had the evidence, {'answered wrongly' if is_wrong else 'but not every answer is marked'}"
        if not played.is_settled:
            return "not solved; where it was lost is undecided"
        if game.lost_at is None:
            return "stopped while it could still be solved" if game.moves else "made no move"
        move, line = played.play.moves[game.lost_at - 1], played.replay.lines[game.lost_at - 1]
        return (
            f"lost by move {game.lost_at} (line {line}): {self.case.label(move.name)}{self.when(played, game.lost_at)}"
        )

    def answer_rows(self, played: Played) -> Iterator[tuple[str, str, str]]:
        """The question's name, the answer, and how it fared."""
        for name, answer in played.game.answers.items():
            mark = {True: "right", False: "wrong", None: "not marked"}[answer.right]
            evidence = "with" if name in played.answered else "without"
            text = quoted(answer.text, _LONGEST_ANSWER) if answer.text else "none"
            yield name, text, f"{mark}, {evidence} the evidence"

    def question_rows(self) -> Iterator[tuple[str, ...]]:
        """Each begins with the question's name."""
        for name, count in self.found.questions.items():
            marked = (count.right, count.right_without_evidence, count.wrong_with_evidence)
            cells = (str(each) if self.has_marks else "–" for each in marked)
            yield name, f"{count.evidence} of {len(self.games)}", *cells

    def notes(self) -> Iterator[str]:
        if any(played.replay.filled_in for played in self.games):
            yield (
                "Where a log lists cards, each is taken as soon as it can be, and the waits and journeys on the "
                "way are filled in. Players who dawdled lost more time than that."
            )
        if not self.found.complete:
            yield RAN_OUT


def _blocks(seen: _Observations) -> Iterator[list[str]]:
    case, total = seen.case, len(seen.games)
    yield _under("Left out", [one_line(f"{game.path}, {game.problem}") for game in seen.left_out])
    if not total:
        return
    yield columns([list(map(one_line, row)) for row in seen.game_table()])
    losses = seen.losing_moves.most_common()
    losing = [[counted(times, "game"), case.move_words(move) + when] for (move, when), times in losses]
    yield _under("Moves that lost a game", columns(losing, right=(0,)))
    untaken = [
        [f"open in {seen.found.leads[lead.name].open} of {total}", case.move_words(lead)] for lead in seen.untaken
    ]
    yield _under("Leads that nobody took", columns(untaken))
    yield _under("Cards that nobody read", [case.card_words(card) for card in seen.unread])
    if seen.found.questions:
        rows = [_QUESTION_HEADINGS, *seen.question_rows()]
        yield columns(rows, right=range(1, 5)) if seen.has_marks else [*columns([row[:2] for row in rows]), _NO_MARKS]
    for played in seen.games:
        answers = [[name, mark, one_line(text)] for name, text, mark in seen.answer_rows(played)]
        notes = [f"Note: {one_line(line)}" for line in played.game.notes.splitlines() if line]
        yield _under(one_line(seen.name_of(played.game)), [*columns(answers), *notes])
    if seen.found.fit:
        yield paragraph(f"{_fit_words(seen.found.fit)} {MODEL}")
    yield from map(paragraph, seen.notes())


def _under(heading: str, lines: list[str]) -> list[str]:
    return [f"{heading}:", *(f"  {line}" for line in lines)] if lines else []


def _sections(seen: _Observations, deadline: Deadline, proof: Proof) -> list[Section]:
    labels = Labels(seen.case, proof)
    games = Section("Games", tuple(_game_parts(seen, labels)), tuple(_figures(seen)))
    if not seen.games:
        return [games]
    return [
        games,
        Section("Where they went", (_picture(seen, labels),)),
        Section("What they missed", tuple(_missed(seen, labels))),
        Section("Answers", tuple(_answer_parts(seen, labels))),
        Section("Skill", tuple(_skill_parts(seen, deadline))),
    ]


def _figures(seen: _Observations) -> Iterator[Figure]:
    yield Figure(f"{seen.solved} of {len(seen.games)}", "games solved it")
    if seen.games:
        yield Figure(*f"{counted(len(seen.unread), 'card')} that nobody read".split(" ", 1))
    if seen.found.fit:
        yield Figure(percent(seen.found.fit.skill), "skill, by the model")
    if seen.left_out:
        yield Figure(str(len(seen.left_out)), "left out")


def _game_parts(seen: _Observations, labels: Labels) -> Iterator[Part]:
    if seen.left_out:
        problems = tuple((game.path, game.problem or "") for game in seen.left_out)
        yield Table("Left out", ("Log", "Why"), problems, "These count nowhere on this page.")
    if seen.losing_moves:
        losing = tuple((_move(labels, *move), str(times)) for move, times in seen.losing_moves.most_common())
        note = "After such a move no play could solve the case. It may be only the last of several that wasted time."
        yield Table("Moves that lost a game", ("Move", "Games"), losing, note)
    if seen.games:
        headings, *rows = seen.game_table()
        yield Table("Each game", headings, tuple(rows))
    yield from seen.notes()


def _move(labels: Labels, move: Action, after: str = "") -> Entry:
    if isinstance(move, Lead):
        return Link(
            labels.lead_label(move), labels.card_id(move.origin), after=f" ({labels.case.label(move.name)}){after}"
        )
    return labels.move_words(move) + after


def _picture(seen: _Observations, labels: Labels) -> Picture:
    total, counts = len(seen.games), dict[str, Count]()
    for card in labels.cards:
        if (times := seen.found.cards.get(seen.case.card_name(card))) is not None:
            counts[labels.card_id(card)] = Count(times / total, f"read in {times} of {total}")
    for lead in labels.machine.leads:
        count = seen.found.leads[lead.name]
        words = f"open in {count.open}, taken in {count.followed}" if count.open else "never open"
        if losses := seen.losing_moves[lead, ""]:
            words += f", lost {losses}"
        counts[lead.subject] = Count(count.followed / total, words, count.open == total and not count.followed)
    details = {labels.card_id(card): face(labels, card) for card in labels.cards}
    tours = tuple(_tour(seen, labels, played) for played in seen.games) if total <= _MOST_TOURS else ()
    return Picture(with_counts(lead_graph(labels), counts, _NOTABLE), details, tours)


def _tour(seen: _Observations, labels: Labels, played: Played) -> Detail:
    game, play, steps = played.game, played.play, list[Entry]()

    def is_idle(number: int) -> bool:
        return play.moves[number - 1] is labels.machine.wait and number != game.lost_at

    for are_waits, run in groupby(range(1, len(play.turns)), is_idle):
        numbers = list(run)
        if are_waits:
            steps.append(f"Wait until {labels.clock.time(play.turns[numbers[-1]].after.now)}")
            continue
        for number in numbers:
            lost = ": lost here" if number == game.lost_at else ""
            steps.append(_move(labels, play.moves[number - 1], seen.when(played, number) + lost))
    route = (*map(labels.card_id, play.read), *(lead.subject for lead in play.leads))
    return Detail(_short_name(seen, game), lists=(("Moves", tuple(steps)),), route=route)


def _short_name(seen: _Observations, game: Game) -> str:
    """With as many of its folders as tell it from the others."""
    parts = seen.name_of(game).split("/")
    others = [seen.name_of(each.game) for each in seen.games if each.game is not game]
    endings = ("/".join(parts[-count:]) for count in range(1, len(parts)))
    return next((end for end in endings if not any(f"/{each}".endswith(f"/{end}") for each in others)), "/".join(parts))


def _missed(seen: _Observations, labels: Labels) -> Iterator[Part]:
    if seen.untaken:
        leads = tuple(
            (_move(labels, lead), labels.all_terms(lead), f"{seen.found.leads[lead.name].open} of {len(seen.games)}")
            for lead in seen.untaken
        )
        yield Table("Leads that nobody took", ("Lead", "Terms", "Open in"), leads)
    if seen.unread:
        cards = tuple((card_link(labels, card), ", ".join(labels.clues(card))) for card in seen.unread)
        yield Table("Cards that nobody read", ("Card", "Reveals"), cards)
    else:
        yield "Every card was read in some game."


def _answer_parts(seen: _Observations, labels: Labels) -> Iterator[Part]:
    asked = partial(labels.ask, tells_bonus=True)
    rows = tuple((asked(name), *counts) for name, *counts in seen.question_rows())
    note = "Right without the evidence: it may be easy to guess. Wrong with it: the cards may not say it clearly."
    if rows:
        yield Table("Questions", _QUESTION_HEADINGS, rows, note if seen.has_marks else _NO_MARKS)
    for played in seen.games:
        given = [(asked(name), *rest) for name, *rest in seen.answer_rows(played)]
        given += (("Note", line, "") for line in played.game.notes.splitlines() if line)
        if given:
            points = seen.points(played.game)
            outcome = f"{capitalised(seen.result(played))}." + (points and f" Points: {points}.")
            yield Table(seen.name_of(played.game), ("", "", ""), tuple(given), outcome)


def _fit_words(fit: Fit) -> str:
    words = f"Going by {counted(fit.moves, 'move')}, the skill that fits best is {percent_and_interval(fit.skill)}."
    if fit.solved:
        words += f" A model player with that skill solves {percent_and_interval(fit.solved)} of its games."
    return words


def _skill_parts(seen: _Observations, deadline: Deadline) -> Iterator[Part]:
    machine, fit = seen.case.machine, seen.found.fit
    if fit is None:
        return
    yield _fit_words(fit)
    with seen.case.within(deadline):
        plays = plays_per_skill(machine, DEFAULT_PLAYS)
        curve = odds_by_skill(SkilledPlayer(QuickPlay(machine)), CURVE, plays, DEFAULT_SEED, deadline)
    if curve:
        yield skill_chart(curve, ((fit.skill.value, "these games"),))
