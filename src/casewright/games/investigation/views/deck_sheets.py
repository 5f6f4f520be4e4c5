"""The printed parts of an investigation that are not cards: the rules, the board and the solution."""

from collections.abc import Mapping

from casewright.games.investigation.core.model import Question
from casewright.games.investigation.core.story import Story
from casewright.render.deck.blocks import Arrow, Block, Choice, Columns, Heading, Item, Panel, Text, literal, marked
from casewright.render.deck.model import Board, Sheet, Space
from casewright.render.deck.rules_sheet import rules_sheet as framed_rules
from casewright.render.deck.rules_sheet import section, steps


def points(question: Question, said: Mapping[str, str]) -> str:
    return f"{question.points} {said['points']}" + f"\n{said['bonus']}" * question.bonus


def rules_sheet(story: Story, said: Mapping[str, str]) -> Sheet:
    plot, model = story.plot, story.model
    finale = ", ".join(dict.fromkeys(map(story.printed, model.finale)))
    facts = {
        "start": story.printed(model.start),
        "finale": finale,
        "first": plot.clock(0),
        "last": plot.clock(plot.last),
        "step": plot.step,
    }

    def told(*keys: str | bool) -> list[str]:
        return [said[key].format_map(facts) for key in keys if isinstance(key, str)]

    timed, asks = plot.is_timed, bool(model.questions)
    setting_up = told("stack", timed and "place-marker", "read-start")
    playing = told(
        "choose",
        timed and "move",
        timed and "window",
        "requirement",
        bool(plot.events) and "events",
        timed and "wait",
    )
    ending = told(
        "time-up" if timed else "no-more-leads",
        "read-finale" if finale else asks and "read-questions",
        asks and "score",
    )
    left = (*section(said["setting-up"], steps(setting_up)), *section(said["cards"], _key(story, said)))
    right = (*section(said["playing"], steps(playing)), *section(said["ending"], steps(ending)))
    return framed_rules(model, [Columns((left, right))], story.printed)


def _key(story: Story, said: Mapping[str, str]) -> list[Block]:
    """A made-up arrow and lead, each with what it means."""
    plot = story.plot
    window = (literal(f"{said['until']} {plot.clock(plot.last // 2)}"),) if plot.is_timed else ()
    cost = f"{plot.step} {said['min']}" if plot.is_timed else ""
    return [
        Text(marked(said["keep"])),
        Panel((Text(marked(said["arrow"])), Arrow(literal(said["draw"]), ("7",)))),
        Panel(
            (
                Text(marked(said["timed-lead" if plot.is_timed else "lead"])),
                Choice(literal(said["sample-lead"]), window, "12", cost),
            )
        ),
    ]


def board(story: Story, said: Mapping[str, str]) -> Board | None:
    plot = story.plot
    if plot.first_minute is None:
        return None
    events = {space: str(story.numbers[plot.cards[card]]) for space, card in plot.events.items()}
    captions = {0: said["first-space"], plot.last: said["last-space"]}
    spaces = tuple(
        Space(plot.clock(at), plot.first_minute + at * plot.step, captions.get(at, ""), events.get(at, ""))
        for at in range(plot.last + 1)
    )
    return Board(said["timeline"], spaces, said["investigator"], marked(said["marker"]))


def solution_sheet(story: Story, said: Mapping[str, str]) -> Sheet | None:
    model = story.model
    answers = [
        Item(
            str(position),
            marked(question.ask, ("questions", name, "ask"), story.printed),
            marked(question.answer, ("questions", name, "answer"), story.printed),
            points(question, said),
        )
        for position, (name, question) in enumerate(model.questions.items(), 1)
    ]
    told = [Text(marked(model.solution, ("solution",), story.printed))] if model.solution else []
    left = section(said["answers"], answers)
    right = section(said["what-happened"], told)
    if ratings := _ratings(story):
        left += (Panel((Heading(literal(said["ratings"])), *ratings)),)
    columns = tuple(filter(None, (left, right)))
    return Sheet(said["solution"], (Columns(columns),)) if columns else None


def _ratings(story: Story) -> list[Item]:
    ranks = sorted(story.model.ratings.items())
    best = sum(question.points for question in story.model.questions.values())
    highest = [*(score - 1 for score, _ in ranks[1:]), best]
    return [
        Item("", marked(rank, ("ratings", str(low)), story.printed), aside=f"{low}–{high}" if high > low else str(low))
        for (low, rank), high in zip(ranks, highest, strict=False)
    ]
