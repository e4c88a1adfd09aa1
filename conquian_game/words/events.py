"""What happened, for the log and the status line. No event holds a cambio card, so no sentence can name one."""

from collections.abc import Sequence

from conquian_game.rules.position import Event
from conquian_game.words.cards import Names
from conquian_game.words.i18n import N_, _

_SENTENCES = {
    "chose": N_("{name} chose a card for the cambio."),
    "crossed": N_("The cambio cards changed hands."),
    "turned": N_("{name} turned the {card}."),
    "passed": N_("{name} passed the {card}."),
    "allowed": N_("{name} did not force the {card}."),
    "declined": N_("{name} did not claim the {card}."),
    "forced": N_("{name} forced the {card} on {other}."),
    "took": N_("{name} took the {card}."),
    "discarded": N_("{name} discarded the {card}."),
    "died": N_("The {card} is dead."),
    "won": N_("{name} went out."),
    "tablas": N_("The stock ran out: tablas."),
}


def event_text(event: Event, names: Names) -> str:
    name, card = names.seats[event.seat], event.card and names.card(event.card)
    if event.laid:
        return _("{name} took the {card}, laying {cards}.", name=name, card=card, cards=names.cards(event.laid))
    return _(_SENTENCES[event.kind], name=name, card=card, other=names.seats[event.target or 0])


def source_text(events: Sequence[Event], names: Names) -> str:
    """Where the centre card came from."""
    event = next(event for event in reversed(events) if event.kind in ("turned", "discarded"))
    name = names.seats[event.seat]
    return _("Turned by {name}", name=name) if event.kind == "turned" else _("Discarded by {name}", name=name)
