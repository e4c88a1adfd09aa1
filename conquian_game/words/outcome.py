"""How a deal was won, and what the others were waiting for."""

from collections.abc import Sequence

from conquian_game.rules.cards import Card
from conquian_game.rules.position import Event
from conquian_game.rules.waits import Wait, Whereabouts
from conquian_game.words.cards import Names
from conquian_game.words.events import event_text
from conquian_game.words.i18n import N_, _, ngettext, pgettext

# By how the winning card came: the sentence for the winner, for the player it came from, and for anyone else.
_WON_ON = {
    "discarded": (
        N_("You went out on the {card} that {other} discarded."),
        N_("{name} went out on the {card} that you discarded."),
        N_("{name} went out on the {card} that {other} discarded."),
    ),
    "turned": (
        N_("You went out on the {card} that {other} turned and passed."),
        N_("{name} went out on the {card} that you turned and passed."),
        N_("{name} went out on the {card} that {other} turned and passed."),
    ),
    "forced": (
        N_("You went out on the {card} that {other} forced on you."),
        N_("{name} went out on the {card} that you forced."),
        N_("{name} went out on the {card} that {other} forced."),
    ),
}


def winning_text(events: Sequence[Event], names: Names) -> str:
    """Returns a sentence on how the deal was won: the winning card and where it came from, or the fewest cards."""
    if events[-1].kind == "fewest":
        return event_text(events[-1], names)
    winner = events[-1].seat
    source = next(event for event in reversed(events) if event.kind in _WON_ON)
    fields = {"card": names.card(source.card), "name": names.seats[winner], "other": names.seats[source.seat]}
    if source.seat == winner:
        if winner == names.you:
            return _("You turned the {card} yourself, and went out on it.", **fields)
        return _("{name} turned the {card} from the stock, and went out on it.", **fields)
    to_the_winner, to_the_giver, of_both = _WON_ON[source.kind]
    if winner == names.you:
        return _(to_the_winner, **fields)
    return _(to_the_giver if source.seat == names.you else of_both, **fields)


def gift_text(gift: Card, names: Names) -> str:
    return _("The {card} that you gave in the cambio is in the winning melds.", card=names.card(gift))


def wait_text(seat: int, wait: Wait, names: Names, most: int) -> str:
    """Returns what the seat let go, and which cards it was waiting for and where they were, naming at most `most`."""
    if not wait.let_go:
        return _waiting_text(seat, wait, names, most)
    card = names.card(wait.let_go[0])
    if seat == names.you:
        text = _("You could have used the {card}, but let it go.", card=card)
    else:
        text = _("{name} could have used the {card}, but let it go.", name=names.seats[seat], card=card)
    return f"{text} {_waiting_text(seat, wait, names, most - 1)}" if wait.cards and most > 1 else text


def _waiting_text(seat: int, wait: Wait, names: Names, most: int) -> str:
    you = seat == names.you
    name = names.seats[seat]
    if not wait.cards:
        return _("No one card could have helped you.") if you else _("No one card could have helped {name}.", name=name)
    cards, *others = (_card_and_place(whereabouts, names) for whereabouts in wait.cards[:most])
    for other in others:
        cards = pgettext("cards waited for", "{first} or {last}", first=cards, last=other)
    if wait.to_go_out:
        if you:
            return _("You would have gone out on {these}.", these=cards)
        return _("{name} would have gone out on {these}.", name=name, these=cards)
    if you:
        return _("To make a meld, you were waiting for {these}.", these=cards)
    return _("To make a meld, {name} was waiting for {these}.", name=name, these=cards)


def _card_and_place(whereabouts: Whereabouts, names: Names) -> str:
    place = _place(whereabouts, names)
    return pgettext("a card waited for", "the {card} ({place})", card=names.card(whereabouts.card), place=place)


def _place(whereabouts: Whereabouts, names: Names) -> str:
    at = whereabouts.at
    match whereabouts.place:
        case "stock":
            return ngettext("next in the stock", "{count} cards from being turned", at)
        case "hand":
            return _("in your hand") if at == names.you else _("in {name}'s hand", name=names.seats[at])
        case "table":
            return _("in your melds") if at == names.you else _("in {name}'s melds", name=names.seats[at])
        case "dead":
            return _("among the dead")
