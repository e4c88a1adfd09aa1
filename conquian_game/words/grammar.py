"""How each language fits a card's name into a sentence.

A translator writes the masculine form after the field's name, and gets the form that suits the card: "{card:al}" is
"al rey de oros" or "a la sota de oros". Words that agree with the card are given for each gender: "{card:lo/la}".
"""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import IntEnum
from typing import NamedTuple, Self

# The fields that are filled with a `CardName`, and so the only ones that can ask for a form.
CARD_FIELDS = frozenset({"card", "cards", "centre", "other_card", "other_cards", "ace", "jack", "king"})

_WORD_BEFORE_A_VOWEL = re.compile(r"\b(\w+) (?=[aeiou])")


class Gender(IntEnum):
    """A Gender is a grammatical gender. Its value is its position in a list of forms."""

    MASCULINE = 0
    FEMININE = 1
    NEUTER = 2


class Noun(NamedTuple):
    text: str
    rank: str  # the rank's English name, or "number"


@dataclass(frozen=True)
class Grammar:
    articles: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # by masculine form: each gender's form
    genders: Mapping[str, Gender] = field(default_factory=dict)  # the ranks that are not masculine
    endings: Mapping[tuple[str, str], str] = field(default_factory=dict)  # by article and rank: a suffix
    elisions: Mapping[str, str] = field(default_factory=dict)  # what a word and its space become before a vowel

    def has_form(self, form: str) -> bool:
        if "/" in form and "{" not in form:  # a brace would open a field within the field
            return any(len(form.split("/")) == len(genders) for genders in self.articles.values())
        return any(form in (article, article.capitalize()) for article in self.articles)

    def gender(self, rank: str) -> Gender:
        return self.genders.get(rank, Gender.MASCULINE)

    def with_article(self, article: str, noun: Noun) -> str:
        if not article:
            return noun.text
        ending = self.endings.get((article, noun.rank), "")
        return f"{self.articles[article][self.gender(noun.rank)]} {noun.text}{ending}"

    def elided(self, text: str) -> str:
        return _WORD_BEFORE_A_VOWEL.sub(lambda found: self.elisions.get(found[1], found[0]), text)


_GRAMMARS = {
    "es": Grammar(
        articles={"el": ("el", "la"), "al": ("al", "a la"), "del": ("del", "de la")},
        genders={"sota": Gender.FEMININE, "jack": Gender.FEMININE, "queen": Gender.FEMININE},
    ),
    "fr": Grammar(
        articles={"le": ("le", "la"), "au": ("au", "à la"), "du": ("du", "de la")},
        genders={"sota": Gender.FEMININE, "queen": Gender.FEMININE},
        elisions={"le": "l’", "au": "à l’", "du": "de l’", "de": "d’"},
    ),
    "de": Grammar(
        articles={"der": ("der", "die", "das"), "den": ("den", "die", "das"), "dem": ("dem", "der", "dem")},
        genders={"number": Gender.FEMININE, "sota": Gender.FEMININE, "queen": Gender.FEMININE, "ace": Gender.NEUTER},
        endings={("den", "jack"): "n", ("dem", "jack"): "n"},
    ),
}
_NO_FORMS = Grammar()


def grammar_of(language: str) -> Grammar:
    return _GRAMMARS.get(language, _NO_FORMS)


class CardName(str):
    """A CardName is the name of a rank, a card or several cards. It takes the form that a translation asks for."""

    _grammar: Grammar
    _nouns: tuple[Noun, ...]
    _join: Callable[[list[str]], str]

    def __new__(cls, grammar: Grammar, nouns: tuple[Noun, ...], join: Callable[[list[str]], str]) -> Self:
        """Creates the name. `join` makes one phrase of the nouns, once each has its article."""
        name = super().__new__(cls, grammar.elided(join([noun.text for noun in nouns])))
        name._grammar, name._nouns, name._join = grammar, nouns, join
        return name

    def __format__(self, form: str) -> str:
        grammar = self._grammar
        if not (self._nouns and grammar.has_form(form)):
            return str(self)
        if "/" in form:
            return form.split("/")[grammar.gender(self._nouns[0].rank)]
        text = grammar.elided(self._join([grammar.with_article(form.lower(), noun) for noun in self._nouns]))
        return text[0].upper() + text[1:] if form[0].isupper() else text
