"""Terms, statements and facts in plain words. All of it is plain text, without marks."""

from collections.abc import Sequence

from casewright.findings.wording import capitalised, listed
from casewright.games.investigation.deduction.mystery import Mystery
from casewright.games.investigation.deduction.statements import (
    Compare,
    Distinct,
    SameName,
    Statement,
    Term,
    Testimony,
    Unknown,
    comparisons,
    one_choice,
)
from casewright.games.investigation.syntax.expressions import OPPOSITE_SIGNS, Implication, Negation, Series, Tally
from casewright.render.typography import twelve_hours
from casewright.render.words import Words
from casewright.source.prose.text import Prose, plain, spelt_out
from casewright.source.times import parse_time
from casewright.source.tree import match_key

_HELD_BACK = "[?]"
_WORD_FOR_SIGN = {"=": "same", "!=": "not_same", "<": "before", "<=": "not_after", ">": "after", ">=": "not_before"}
_WORD_FOR_SIGN_AND_SHIFT = {
    ("=", 1): "right_after",
    ("=", -1): "right_before",
    ("<", 1): "not_after",
    (">=", 1): "after",
    (">", -1): "not_before",
    ("<=", -1): "before",
}


class Phrases:
    def __init__(self, mystery: Mystery, language: str, *, stand_in: str | None = None, is_open: bool = False) -> None:
        """The option that is a `stand_in` is called “the speaker”. What `is_open` before play holds names back."""
        self.mystery, self._stand_in, self._is_open = mystery, stand_in, is_open
        self.words = Words(language, "reasoning")
        articles = self.words("articles").split()
        self._articles = tuple(f"{article} " if article[-1].isalpha() else article for article in articles)

    def fact(self, clue: str) -> str:
        """What a clue states, in whole sentences."""
        return " ".join(capitalised(self.sentences(statement)) for statement in self.mystery.facts[clue])

    def rules(self) -> list[str]:
        """What players know from the start."""
        phrases = Phrases(self.mystery, self.words.language, is_open=True)
        return [self._explained(capitalised(phrases.sentences(rule))) for rule in self.mystery.rules]

    def liars(self) -> str:
        """The rule for liars, which players know. Blank without one."""
        sentences = []
        for rule in self.mystery.liars:
            stand_in = rule.speaker if rule.is_general else None
            phrases = Phrases(self.mystery, self.words.language, stand_in=stand_in, is_open=True)
            text = self.words("all_must_lie" if rule.always else "all_may_lie", when=phrases.clause(rule.when))
            name = capitalised(phrases.name(rule.speaker))
            sentences.append(text if rule.is_general else self.words("labelled", label=name, text=text))
        return self._explained(" ".join(sentences))

    def givens(self, own_liars: str = "") -> list[str]:
        """`own_liars` stands in for our sentence."""
        return list(filter(None, (*self.rules(), own_liars or self.liars())))

    def _explained(self, text: str) -> str:
        return f"{text} {self.words('held_back', mark=_HELD_BACK)}" if _HELD_BACK in text else text

    def title(self, unknown: Unknown) -> str:
        return capitalised(plain(unknown.name) or spelt_out(unknown.id))

    def printed(self, option: str) -> Prose:
        """The name that players see for an option or a member, with its marks. A time goes by the case's clock."""
        name = self.mystery.printed(option)
        minute = parse_time(name) if self.mystery.has_twelve_hours and ":" in option else None
        if minute is None or minute != parse_time(option):
            return name
        return Prose(twelve_hours(minute, self.words.language))

    def name(self, option: str, within: Unknown | None = None) -> str:
        """An option or a member, as it stands in one of our sentences, or `within` those of an unknown."""
        if self._stand_in and match_key(option) == match_key(self._stand_in):
            return self.words("speaker")
        if self._hides(option):
            return _HELD_BACK
        form = within and within.inflected.get(match_key(option))
        return self._lowered_article(plain(form or self.printed(option)))

    def _hides(self, option: str) -> bool:
        return self._is_open and self.mystery.is_held_back(option)

    def term(self, term: Term) -> str:
        if not term.unknown.members:
            noun = self._noun(term.unknown)
            return noun if term.unknown.name else self.words("unnamed", name=noun)
        return self.words("of_member", member=self._member(term), unknown=self._bare_noun(term.unknown))

    def having(self, term: Term, options: Sequence[int], *, is_denied: bool = False) -> str:
        """That a term has one of these options, or none of them."""
        pattern = term.unknown.denied if is_denied else term.unknown.stated
        within = term.unknown if pattern else None
        names = self.listed([self.name(term.options[option], within) for option in options], "or")
        if pattern:
            pieces = self._lowered_article(plain(pattern)).removesuffix(".").split("{option}")
            return names.join(piece.replace("{member}", self._member(term, within)) for piece in pieces)
        return self.words("is_not" if is_denied else "is", left=self.term(term), right=names)

    def listed(self, parts: Sequence[str], joint: str) -> str:
        return listed(parts, self.words(joint), most=len(parts))

    def sentences(self, statement: Statement) -> str:
        """With its full stop, but with no capital that a name does not bring."""
        if isinstance(statement, Testimony):
            says = self.words("says", by=self.name(statement.by), says=self.clause(statement.says))
            key = "must_lie" if statement.must_lie else "may_lie"
            sentences = [says, self.words(key, when=self.clause(statement.may_lie))]
        else:
            sentences = [f"{self.clause(statement)}."]
        ordered = (each.left for each in comparisons(statement) if each.goes_by_order and isinstance(each.right, Term))
        for options in dict.fromkeys(term.options for term in ordered):
            sentences.append(self.words("order", options=", ".join(map(self.name, options))))
        return " ".join(sentences)

    def clause(self, statement: Statement) -> str:
        match statement:
            case Compare(left, "=" | "!=" as sign, int(option), 0) if not self._hides(left.options[option]):
                return self.having(left, [option], is_denied=sign == "!=")
            case _ if choice := self._one_choice(statement):
                return self._choice(*choice)
            case Compare():
                return self._comparison(statement)
            case Negation(Compare(left, sign, right, shift)):
                return self.clause(Compare(left, OPPOSITE_SIGNS[sign], right, shift))
            case SameName(left, right):
                return self.words("is", left=self.name(left), right=self.name(right))
            case Negation(SameName(left, right)):
                return self.words("is_not", left=self.name(left), right=self.name(right))
            case Negation(part):
                return self.words("not", part=self._inner(part))
            case Implication(premise, conclusion):
                return self.words("if", premise=self._arm(premise), conclusion=self._arm(conclusion))
            case Series(joint, parts):
                return f", {self.words(joint)} ".join(map(self._inner, parts))
            case Tally(limit, number, parts):
                return self.words(limit.replace(" ", "_"), number=number, parts="; ".join(map(self._arm, parts)))
            case Distinct(unknown):
                is_hidden = self._is_open and unknown.is_secret
                return self.words("distinct", unknown=_HELD_BACK if is_hidden else self._bare_noun(unknown))
            case Testimony():
                return self.sentences(statement).removesuffix(".")

    def _one_choice(self, statement: Statement) -> tuple[Term, set[int]] | None:
        # To work out which options are meant would tell who stands in for the speaker.
        return None if self._stand_in else one_choice(statement)

    def _choice(self, term: Term, allowed: set[int]) -> str:
        inside = sorted(allowed)
        outside = [option for option in range(len(term.options)) if option not in allowed]

        def cost(options: list[int]) -> tuple[bool, bool, int]:
            return not options, any(self._hides(term.options[option]) for option in options), len(options)

        if cost(outside) < cost(inside):
            return self.having(term, outside, is_denied=True)
        return self.having(term, inside)

    def _comparison(self, comparison: Compare) -> str:
        left, other, shift = self.term(comparison.left), comparison.right, comparison.shift
        right = self.term(other) if isinstance(other, Term) else self.name(comparison.left.options[other])
        if key := _WORD_FOR_SIGN_AND_SHIFT.get((comparison.sign, shift)):
            return self.words(key, left=left, right=right)
        if comparison.sign == "!=" and abs(shift) == 1:
            return self.words("not", part=self._comparison(Compare(comparison.left, "=", comparison.right, shift)))
        if shift:
            right = self.words("places_after" if shift > 0 else "places_before", number=abs(shift), right=right)
        return self.words(_WORD_FOR_SIGN[comparison.sign], left=left, right=right)

    def _inner(self, statement: Statement) -> str:
        """In brackets, if its words could be read as running on into those of its neighbours."""
        part = statement.part if isinstance(statement, Negation) else statement
        is_simple = isinstance(part, Compare | SameName) or self._one_choice(statement)
        return self.clause(statement) if is_simple else f"({self.clause(statement)})"

    def _arm(self, statement: Statement) -> str:
        """One side of an `if`, or one entry of a count. A comma in it would seem to end it."""
        if isinstance(statement, Series) and not self._one_choice(statement):
            return f" {self.words(statement.joint)} ".join(map(self._inner, statement.parts))
        return self._inner(statement)

    def _member(self, term: Term, within: Unknown | None = None) -> str:
        if term.picker:
            return self.term(term.picker)
        return "" if term.member is None else self.name(term.unknown.members[term.member], within)

    def _noun(self, unknown: Unknown) -> str:
        noun = plain(unknown.name) or spelt_out(unknown.id)
        if noun[1:].islower() and not self.words("capital_nouns"):
            return noun[0].lower() + noun[1:]
        return self._lowered_article(noun)

    def _bare_noun(self, unknown: Unknown) -> str:
        noun = self._noun(unknown)
        # An English owner takes the article's place.
        return noun.removeprefix("the ") if self.words.language == "en" else noun

    def _lowered_article(self, text: str) -> str:
        return text[0].lower() + text[1:] if text.lower().startswith(self._articles) else text
