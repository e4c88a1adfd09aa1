"""A lone person is spoken to, and everyone else is spoken of."""

from typing import get_args

import pytest

from conquian_game.rules.position import Event, EventKind
from conquian_game.words.cards import Names
from conquian_game.words.events import event_text, source_text
from conquian_game.words.i18n import LANGUAGES, set_language

ALONE = Names(["Jugador", "Lupe", "Beto"], "spanish", you=0)
IN_COMPANY = Names(ALONE.seats, "spanish")


@pytest.mark.parametrize(
    ("language", "event", "text"),
    [
        ("en", Event("turned", 0, "10c"), "You turned the sota of copas."),
        ("en", Event("forced", 1, "1o", 0), "Lupe forced the ace of oros on you."),
        ("en", Event("forced", 1, "1o", 2), "Lupe forced the ace of oros on Beto."),
        ("es", Event("forced", 1, "10c", 0), "Lupe te forzó la sota de copas."),
        ("es", Event("forced", 0, "11e", 1), "Le forzaste el caballo de espadas a Lupe."),
        (
            "es",
            Event("took", 0, "12o", laid=("10o", "11o")),
            "Agarraste el rey de oros y bajaste la sota y el caballo de oros.",
        ),
        ("es", Event("discarded", 1, "1b"), "Lupe tiró el as de bastos."),
        ("fr", Event("passed", 0, "1o"), "Vous avez laissé l’as d’oros."),
        ("fr", Event("died", 0, "10c"), "La sota de copas est morte."),
        ("de", Event("forced", 1, "12o", 0), "Lupe zwingt dir den Oros-Rey auf."),
    ],
)
def test_what_happened(language, event, text):
    set_language(language)
    assert event_text(event, ALONE) == text


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("kind", get_args(EventKind))
def test_a_lone_person_is_never_named(language, kind):
    set_language(language)
    events = [Event(kind, 0, "7o", 1), Event(kind, 1, "7o", 0), Event("took", 0, "7o", laid=("5o", "6o"))]
    assert [event for event in events if "Jugador" in event_text(event, ALONE)] == []


def test_in_company_everyone_is_named():
    assert event_text(Event("forced", 1, "7o", 0), IN_COMPANY) == "Lupe forced the 7 of oros on Jugador."
    assert source_text([Event("turned", 0, "7o")], IN_COMPANY) == "Turned by Jugador"


@pytest.mark.parametrize(
    ("language", "captions"),
    [
        ("en", ["You turned it", "You discarded it", "Turned by Lupe"]),
        ("es", ["La volteaste", "La tiraste", "La volteó Lupe"]),
        ("fr", ["Vous l’avez retournée", "Vous l’avez défaussée", "Retournée par Lupe"]),
        ("de", ["Von dir aufgedeckt", "Von dir abgeworfen", "Aufgedeckt von Lupe"]),
    ],
)
def test_where_the_centre_card_came_from(language, captions):
    set_language(language)
    events = [Event("turned", 0, "7o"), Event("discarded", 0, "7o"), Event("turned", 1, "7o")]
    assert [source_text([event], ALONE) for event in events] == captions
