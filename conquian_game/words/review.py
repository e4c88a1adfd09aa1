"""A reviewed deal in words: each choice as it was made, and how well and how luckily the seat played."""

from collections.abc import Sequence

from conquian_game.rules.moves import Move
from conquian_game.rules.position import Event
from conquian_game.words.cards import Names
from conquian_game.words.i18n import N_, _, ngettext, pgettext

SOME_LUCK = 0.2
MUCH_LUCK = 0.55  # more than it takes to win an even deal


def accuracy_text(accuracy: float | None) -> str:
    return "–" if accuracy is None else _("{percent}%", percent=round(accuracy))


def luck_text(luck: float) -> str:
    if abs(luck) < SOME_LUCK:
        return pgettext("luck", "Even")
    if luck > 0:
        return pgettext("luck", "Good") if luck < MUCH_LUCK else pgettext("luck", "Very good")
    return pgettext("luck", "Bad") if luck > -MUCH_LUCK else pgettext("luck", "Very bad")


def chance_texts(better: Sequence[float], worse: Sequence[float]) -> tuple[str, str]:
    """Returns one figure for each of two moves, from their chances of a win, tablas and a loss.

    It is the chance to win, unless the better move mainly avoids a loss. Figures that do not favour it are left out.
    """
    wins = round(100 * better[0]), round(100 * worse[0])
    holds = round(100 * (1 - better[2])), round(100 * (1 - worse[2]))
    if wins[0] - wins[1] > max(0, (holds[0] - holds[1]) / 3):
        return _("{percent}% to win", percent=wins[0]), _("{percent}% to win", percent=wins[1])
    if holds[0] > holds[1]:
        return _("{percent}% not to lose", percent=holds[0]), _("{percent}% not to lose", percent=holds[1])
    return "", ""


def summary_text(seat: int, choices: int, mistakes: int, names: Names) -> str:
    name = names.seats[seat]
    if seat == names.you:
        return _your_summary(choices, mistakes)
    if not choices:
        return _("{name} never had a choice to make.", name=name)
    if not mistakes:
        return ngettext(
            "{name} had {count} choice, and made no clear mistake.",
            "{name} had {count} choices, and made no clear mistake.",
            choices,
            name=name,
        )
    return ngettext(
        "{name} made {count} mistake. Sound choices: {sound} of {choices}.",
        "{name} made {count} mistakes. Sound choices: {sound} of {choices}.",
        mistakes,
        name=name,
        sound=choices - mistakes,
        choices=choices,
    )


def choice_text(move: Move, event: Event, names: Names) -> str:
    """Returns a sentence for the move, without what followed from it. `event` is the first event that it caused."""
    of_another, to_you = _choice_sentences(move, event)
    other = names.seats[move.seat or 0]
    card = names.card(move.card or event.card)
    return _(to_you if event.seat == names.you else of_another, card=card, cards=names.cards(event.laid), other=other)


def _your_summary(choices: int, mistakes: int) -> str:
    if not choices:
        return _("You never had a choice to make.")
    if not mistakes:
        return ngettext(
            "You had {count} choice, and made no clear mistake.",
            "You had {count} choices, and made no clear mistake.",
            choices,
        )
    return ngettext(
        "You made {count} mistake. Sound choices: {sound} of {choices}.",
        "You made {count} mistakes. Sound choices: {sound} of {choices}.",
        mistakes,
        sound=choices - mistakes,
        choices=choices,
    )


def _choice_sentences(move: Move, event: Event) -> tuple[str, str]:
    """Returns two sentences for a move: one about another player, and one addressed to "you"."""
    match move.kind:
        case "cambio":
            return N_("Gave the {card}."), N_("You gave the {card}.")
        case "force":
            return N_("Forced the {card} on {other}."), N_("You forced the {card} on {other}.")
        case "allow":
            return N_("Did not force the {card}."), N_("You did not force the {card}.")
        case "pass":
            return N_("Passed the {card}."), N_("You passed the {card}.")
    if move.card is None:
        return N_("Took the {card} and went out."), N_("You took the {card} and went out.")
    if event.laid:
        return (
            N_("Took it, laid the {cards} and discarded the {card}."),
            N_("You took it, laid the {cards} and discarded the {card}."),
        )
    return N_("Took it and discarded the {card}."), N_("You took it and discarded the {card}.")
