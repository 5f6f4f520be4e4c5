"""What a translation of an investigation must know besides its written texts."""

from collections.abc import Iterator

from casewright.games.investigation.deduction.mystery import Mystery
from casewright.games.investigation.mechanics.accusations import TRANSLATED, option_meant
from casewright.games.investigation.model import Investigation
from casewright.source.prose.text import spelt_out
from casewright.source.translation.texts import FORMS, Unwritten
from casewright.source.tree import Trail, match_key


def unwritten(model: Investigation, mystery: Mystery | None) -> Unwritten:
    names = dict(_printed_ids(model))
    marks: dict[Trail, str] = {}
    cast = {match_key(option): option for option in model.cast}
    for unknown in mystery.unknowns if mystery else ():
        for option in (*unknown.members, *unknown.options):
            if _is_a_word(option) and match_key(option) not in cast:
                cast[match_key(option)] = option
                names["cast", option, "name"] = spelt_out(option)
                marks["cast", option, "x-implied"] = "yes"
    return Unwritten(names, dict(_chosen_answers(model, mystery)), marks, dict(_forms(mystery)) if mystery else {})


def _is_a_word(name: str) -> bool:
    return any(map(str.isalpha, name)) and ":" not in name


def _forms(mystery: Mystery) -> Iterator[tuple[Trail, tuple[str, str]]]:
    for unknown in mystery.unknowns:
        sentence = unknown.stated or unknown.denied
        for option in (*unknown.members, *unknown.options) if sentence else ():
            if _is_a_word(name := mystery.printed(option)) and match_key(option) not in unknown.inflected:
                yield ("unknowns", unknown.id, FORMS, option), (name, sentence)


def _printed_ids(model: Investigation) -> Iterator[tuple[Trail, str]]:
    for key, things in (("places", model.places), ("unknowns", model.unknowns), ("cast", model.cast)):
        yield from (((key, name, "name"), spelt_out(name)) for name, thing in things.items() if not thing.name)
    yield from ((("token_names", name), name) for name, _, text in model.named_tokens() if not text)


def _chosen_answers(model: Investigation, mystery: Mystery | None) -> Iterator[tuple[Trail, Trail]]:
    """The answer to a multiple choice is the translation of its option, so that it stays one of them. So is a key
    of its `endings`.
    """
    for name, question in model.questions.items():
        truths = mystery.true_names(name) if mystery else []
        place = question.place_among_options(question.answer or ", ".join(truths))
        if place is not None:
            yield ("questions", name, "answer"), ("questions", name, "options", place)
        for key in question.endings if question.options is not True else ():
            if (place := option_meant(question, key, mystery.found_names(name) if mystery else {})) is not None:
                yield ("questions", name, TRANSLATED, key), ("questions", name, "options", place)
