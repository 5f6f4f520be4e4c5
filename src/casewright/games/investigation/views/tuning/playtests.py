"""The terminal's view of `playtests`."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import groupby

from casewright.findings.wording import capitalised, columns, counted, one_line
from casewright.games.deadline import Deadline
from casewright.games.interface import Study
from casewright.games.investigation.analyses.playtests.games import Game, Played, Playtests, playtests
from casewright.games.investigation.analyses.tuning.recall import QuickPlay
from casewright.games.investigation.analyses.tuning.skill import CURVE, SkilledPlayer, odds_by_skill, plays_per_skill
from casewright.games.investigation.compiled import Compiled
from casewright.games.investigation.machine.model import Action, Lead
from casewright.games.investigation.views.diagrams.labels import Labels
from casewright.games.investigation.views.diagrams.leads import lead_graph
from casewright.games.investigation.views.report.details import card_link, face
from casewright.games.investigation.views.tables import MODEL, paragraph, skill_chart, text_of
from casewright.games.investigation.views.tuning.observations import NO_MARKS, QUESTION_HEADINGS, Observations
from casewright.games.logs import NOT_READ, Log
from casewright.games.odds import DEFAULT_PLAYS, DEFAULT_SEED, percent
from casewright.games.replies import Proof, Reply
from casewright.render.diagrams import Count, with_counts
from casewright.render.report import Detail, Entry, Figure, Link, Part, Picture, Section, Table
from casewright.source.prose.text import plain

_MOST_TOURS = 24
_NOTABLE = "open in every game, taken in none"


def playtests_study(case: Compiled, logs: Iterable[Log], deadline: Deadline) -> Study[Playtests]:
    seen = Observations(case, *playtests(case, logs, deadline))
    text = text_of([f"{plain(case.model.title)}: {seen.summary()}"], *_blocks(seen))
    has_problems = any(game.problem != NOT_READ for game in seen.left_out)
    return Study(
        Reply(seen.found, text, seen.found.complete), partial(_sections, seen, deadline), has_problems=has_problems
    )


def _blocks(seen: Observations) -> Iterator[list[str]]:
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
        rows = [QUESTION_HEADINGS, *seen.question_rows()]
        yield columns(rows, right=range(1, 5)) if seen.has_marks else [*columns([row[:2] for row in rows]), NO_MARKS]
    for played in seen.games:
        answers = [[name, mark, one_line(text)] for name, text, mark in seen.answer_rows(played)]
        notes = [f"Note: {one_line(line)}" for line in played.game.notes.splitlines() if line]
        yield _under(one_line(seen.name_of(played.game)), [*columns(answers), *notes])
    if fit := seen.fit_words():
        yield paragraph(f"{fit} {MODEL}")
    yield from map(paragraph, seen.notes())


def _under(heading: str, lines: list[str]) -> list[str]:
    return [f"{heading}:", *(f"  {line}" for line in lines)] if lines else []


def _sections(seen: Observations, deadline: Deadline, proof: Proof) -> list[Section]:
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


def _figures(seen: Observations) -> Iterator[Figure]:
    yield Figure(f"{seen.solved} of {len(seen.games)}", "games solved it")
    if seen.games:
        yield Figure(*f"{counted(len(seen.unread), 'card')} that nobody read".split(" ", 1))
    if seen.found.fit:
        yield Figure(percent(seen.found.fit.skill), "skill, by the model")
    if seen.left_out:
        yield Figure(str(len(seen.left_out)), "left out")


def _game_parts(seen: Observations, labels: Labels) -> Iterator[Part]:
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
        return Link(labels.lead_label(move), labels.card_id(move.origin), after=f" ({move.name}){after}")
    return labels.move_words(move) + after


def _picture(seen: Observations, labels: Labels) -> Picture:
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


def _tour(seen: Observations, labels: Labels, played: Played) -> Detail:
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


def _short_name(seen: Observations, game: Game) -> str:
    """With as many of its folders as tell it from the others."""
    parts = seen.name_of(game).split("/")
    others = [seen.name_of(each.game) for each in seen.games if each.game is not game]
    endings = ("/".join(parts[-count:]) for count in range(1, len(parts)))
    return next((end for end in endings if not any(f"/{each}".endswith(f"/{end}") for each in others)), "/".join(parts))


def _missed(seen: Observations, labels: Labels) -> Iterator[Part]:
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


def _answer_parts(seen: Observations, labels: Labels) -> Iterator[Part]:
    asked = partial(labels.ask, tells_bonus=True)
    rows = tuple((asked(name), *counts) for name, *counts in seen.question_rows())
    note = "Right without the evidence: it may be easy to guess. Wrong with it: the cards may not say it clearly."
    if rows:
        yield Table("Questions", QUESTION_HEADINGS, rows, note if seen.has_marks else NO_MARKS)
    for played in seen.games:
        given = [(asked(name), *rest) for name, *rest in seen.answer_rows(played)]
        given += (("Note", line, "") for line in played.game.notes.splitlines() if line)
        if given:
            points = seen.points(played.game)
            outcome = f"{capitalised(seen.result(played))}." + (points and f" Points: {points}.")
            yield Table(seen.name_of(played.game), ("", "", ""), tuple(given), outcome)


def _skill_parts(seen: Observations, deadline: Deadline) -> Iterator[Part]:
    machine, fit = seen.case.machine, seen.found.fit
    if fit is None or (words := seen.fit_words()) is None:
        return
    yield words
    with seen.case.within(deadline):
        plays = plays_per_skill(machine, DEFAULT_PLAYS)
        curve = odds_by_skill(SkilledPlayer(QuickPlay(machine)), CURVE, plays, DEFAULT_SEED, deadline)
    if curve:
        yield skill_chart(curve, ((fit.skill.value, "these games"),))
