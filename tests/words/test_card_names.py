"""Cards have their names, with the right article in every sentence."""

import re
from string import Formatter

import polib
import pytest

from conquian_game.words.cards import Names
from conquian_game.words.grammar import CARD_FIELDS
from conquian_game.words.i18n import CATALOGUES, set_language

SPANISH, FRENCH = Names((), "spanish"), Names((), "french")


@pytest.mark.parametrize(
    ("language", "names", "form", "expected"),
    [
        ("en", SPANISH, "", ["ace of oros", "7 of bastos", "sota of copas", "caballo of espadas"]),
        ("en", FRENCH, "", ["ace of diamonds", "7 of clubs", "jack of hearts", "queen of spades"]),
        ("es", SPANISH, "el", ["el as de oros", "el 7 de bastos", "la sota de copas", "el caballo de espadas"]),
        ("es", SPANISH, "Al", ["Al as de oros", "Al 7 de bastos", "A la sota de copas", "Al caballo de espadas"]),
        ("es", SPANISH, "del", ["del as de oros", "del 7 de bastos", "de la sota de copas", "del caballo de espadas"]),
        ("es", FRENCH, "el", ["el as de diamantes", "el 7 de tréboles", "la jota de corazones", "la reina de picas"]),
        ("es", SPANISH, "lo/la", ["lo", "lo", "la", "lo"]),
        ("fr", SPANISH, "le", ["l’as d’oros", "le 7 de bastos", "la sota de copas", "le caballo d’espadas"]),
        ("fr", FRENCH, "Le", ["L’as de carreau", "Le 7 de trèfle", "Le valet de cœur", "La dame de pique"]),
        ("fr", FRENCH, "du", ["de l’as de carreau", "du 7 de trèfle", "du valet de cœur", "de la dame de pique"]),
        ("fr", FRENCH, "Au", ["À l’as de carreau", "Au 7 de trèfle", "Au valet de cœur", "À la dame de pique"]),
        ("de", SPANISH, "der", ["das Oros-Ass", "die Bastos-7", "die Copas-Sota", "der Espadas-Caballo"]),
        ("de", FRENCH, "Der", ["Das Karo-Ass", "Die Kreuz-7", "Der Herz-Bube", "Die Pik-Dame"]),
        ("de", FRENCH, "den", ["das Karo-Ass", "die Kreuz-7", "den Herz-Buben", "die Pik-Dame"]),
        ("de", FRENCH, "dem", ["dem Karo-Ass", "der Kreuz-7", "dem Herz-Buben", "der Pik-Dame"]),
        ("de", FRENCH, "er/sie/es", ["es", "sie", "er", "sie"]),
    ],
)
def test_a_card_takes_the_form_that_is_asked_for(language, names, form, expected):
    set_language(language)
    assert [format(names.card(card), form) for card in ("1o", "7b", "10c", "11e")] == expected


@pytest.mark.parametrize(
    ("language", "names", "cards", "form", "expected"),
    [
        ("en", SPANISH, "5b 3b 4b", "", "3-4-5 of bastos"),
        ("en", SPANISH, "7b 10b 11b", "", "7, sota and caballo of bastos"),
        ("en", FRENCH, "12o 12c", "", "king of diamonds and king of hearts"),
        ("es", SPANISH, "3o 4o", "el", "el 3 y el 4 de oros"),
        ("es", SPANISH, "3o 4o 5o", "el", "el 3-4-5 de oros"),
        ("es", SPANISH, "10o 11o 12o", "El", "La sota, el caballo y el rey de oros"),
        ("es", SPANISH, "1o 10c", "al", "al as de oros y a la sota de copas"),
        ("es", SPANISH, "", "El", ""),
        ("fr", SPANISH, "1e 2e", "le", "l’as et le 2 d’espadas"),
        ("fr", SPANISH, "1e 2e", "", "as et 2 d’espadas"),
        ("de", FRENCH, "7o 10o 11o", "den", "die 7, den Buben und die Dame in Karo"),
        ("de", FRENCH, "12o", "der", "der Karo-König"),
        ("de", FRENCH, "1o 10c", "dem", "dem Karo-Ass und dem Herz-Buben"),
    ],
)
def test_several_cards_each_take_their_own_article(language, names, cards, form, expected):
    set_language(language)
    assert format(names.cards(cards.split()), form) == expected


def test_a_rank_is_spoken_by_name_and_printed_as_in_the_corner():
    set_language("es")
    assert (f"{SPANISH.rank_name('10o'):el}", SPANISH.rank("10o"), FRENCH.rank("10o")) == ("la sota", "10", "J")


WRONG = {
    "es": r"\b((el|al|del) (sota|jota|reina)|la (as|caballo|rey|\d)|(a|de) el|(el|la|al|del) (el|la))\b",
    "fr": r"\b((le|du|au) (as|sota|dame)|la (as|valet|roi|caballo|rey|\d)|de (oros|espadas)"
    r"|(de|à) le (valet|roi|caballo|rey|\d)|(le|la) l[ea])\b",
    "de": r"\b((die|das) (\w+-)?(König|Buben?|Rey|Caballo)|(der|die|den) (\w+-)?Ass|(den|dem|das) (\w+-)?(Dame|Sota|\d)"
    r"|(den|dem) (\w+-)?Bube|(mit|bei|nach|von|zu|aus) (die|den|das))\b",
}
# Before a card's field, any of these would be right for only some cards.
FIXED_GENDER = {
    "es": "el|la|al|del|un|una|ese|esa|este|esta",
    "fr": "le|la|au|du|un|une|son|sa|ce|cette",
    "de": r"der|die|das|den|dem|zum|zur|vom|beim|\w?eine?[mnr]?|ihre?[mnr]?",
}


def card_sentences(language):
    entries = polib.pofile(str(CATALOGUES / f"{language}.po"))
    entries = [entry for entry in entries if not entry.msgid[0].islower()]  # those are parts of sentences
    texts = [text for entry in entries for text in (entry.msgstr, *entry.msgstr_plural.values())]
    sentences = [text for text in texts if fields(text) & CARD_FIELDS]
    assert len(sentences) > 80
    return sentences


def fields(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}


@pytest.mark.parametrize("language", WRONG)
@pytest.mark.parametrize("names", [SPANISH, FRENCH], ids=["spanish", "french"])
@pytest.mark.parametrize("card", ["1o", "7b", "10c", "11e", "12o"])
def test_no_sentence_has_a_wrong_article(language, names, card):
    assert set_language(language) is None
    for sentence in card_sentences(language):
        values = {name: names.card(card) if name in CARD_FIELDS else "X" for name in fields(sentence)}
        text = sentence.format(**values)
        assert not re.search(WRONG[language], text, re.IGNORECASE), text
        assert not text[0].islower(), text


@pytest.mark.parametrize("language", FIXED_GENDER)
def test_no_article_is_written_outside_the_field(language):
    fixed = re.compile(rf"\b({FIXED_GENDER[language]}) \{{({'|'.join(CARD_FIELDS)})(:\w+)?\}}", re.IGNORECASE)
    assert list(filter(fixed.search, card_sentences(language))) == []
