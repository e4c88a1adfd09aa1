"""The reason for a piece of advice, as one short sentence in everyday words."""

from conquian_game.bots.advice import Advice, Why
from conquian_game.rules.cards import Card, rank
from conquian_game.words.cards import Names
from conquian_game.words.i18n import N_, _, ngettext, pgettext

_NUMBERS = {1: N_("aces"), 2: N_("twos"), 3: N_("threes"), 4: N_("fours"), 5: N_("fives"), 6: N_("sixes")}
_PLURALS = {
    "spanish": {**_NUMBERS, 7: N_("sevens"), 10: N_("sotas"), 11: N_("caballos"), 12: N_("reyes")},
    "french": {**_NUMBERS, 7: N_("sevens"), 10: N_("jacks"), 11: N_("queens"), 12: N_("kings")},
}


def fact_text(advice: Advice, names: Names) -> str:
    fact = advice.fact
    count = fact.number
    fields = {
        "card": fact.card and names.card(fact.card),
        "other_card": fact.safer and names.card(fact.safer),
        "cards": names.cards(fact.cards),
        "name": "" if fact.seat is None else names.seats[fact.seat],
        "other": fact.other_number or pgettext("cards", "none"),
        "size": fact.size,
        "goal": advice.goal,
    }
    twice = fact.cards == (fact.card,)
    match fact.why:
        case Why.CLOSE:
            return _close(advice, names)
        case Why.UNEXPLAINED:
            return _("No simple count shows why, but Expert prefers it.")
        case Why.NO_CHOICE:
            return _("There is no other move.") if advice.melds else _("There is no way to lay it with your cards.")
        case Why.GOES_OUT if advice.corte:
            return _("Regroup your cards, and you can lay all {goal} and win.", **fields)
        case Why.GOES_OUT:
            return _("With it you lay all {goal} cards, and win.", **fields)
        case Why.MAKES if count == len(fact.cards):
            return _(
                "It makes {meld}: {count} of the {goal} cards that you need.",
                meld=_meld(fact.cards, names),
                count=count,
                **fields,
            )
        case Why.MAKES:
            meld = _meld(fact.cards, names)
            return _(
                "It makes {meld}: you will have laid {count} of the {goal} that you need.",
                meld=meld,
                count=count,
                **fields,
            )
        case Why.WINNERS if len(fact.cards) == 1:
            return _("You then need only the {cards} to win.", **fields)
        case Why.WINNERS if len(fact.cards) == 2:
            first, second = map(names.card, fact.cards)
            return _("You then need only the {card} or the {other_card} to win.", card=first, other_card=second)
        case Why.WINNERS if fact.cards:
            return _("You then need only one more card to win, and there are {count} that would do.", count=count)
        case Why.WINNERS:
            return _("You then have {count} cards to win with, instead of {other}.", count=count, **fields)
        case Why.BREAKS:
            meld = _meld((fact.card, *fact.cards), names)
            return _("With the {card} you already hold {meld}.", meld=meld, **fields)
        case Why.LONER if twice:
            return _("It goes with none of your cards, and you hold the {card} twice.", **fields)
        case Why.LONER:
            return _("It goes with none of your cards, but the {card} goes with your {cards}.", **fields)
        case Why.PAIRED if twice:
            return ngettext(
                "You hold the {card} twice: that leaves {count} card to hope for, instead of {other}.",
                "You hold the {card} twice: that leaves {count} cards to hope for, instead of {other}.",
                count,
                **fields,
            )
        case Why.PAIRED:
            return ngettext(
                "The {card} goes with your {cards}: you keep {count} card to hope for, instead of {other}.",
                "The {card} goes with your {cards}: you keep {count} cards to hope for, instead of {other}.",
                count,
                **fields,
            )
        case Why.WAITS:
            partner, third = map(names.card, fact.cards)
            if fact.cards[0] == fact.card:
                return _("You hold the {card} twice, and a third may still come.", **fields)
            return _(
                "The {card} goes with your {cards}, and the {other_card} may still join them.",
                card=fields["card"],
                cards=partner,
                other_card=third,
            )
        case Why.SWAPS:
            return _("You already hold the {card}, and would only swap one for the other.", **fields)
        case Why.OUTS:
            return ngettext(
                "You then have {count} card to hope for, instead of {other}.",
                "You then have {count} cards to hope for, instead of {other}.",
                count,
                **fields,
            )
        case Why.BIG_OUTS:
            return _("Only then can the {card} bring you to {size} of the {goal} cards that you need.", **fields)
        case Why.PAIRS:
            return ngettext(
                "That leaves you {count} pair to build on, instead of {other}.",
                "That leaves you {count} separate pairs to build on, instead of {other}.",
                count,
                **fields,
            )
        case Why.WAYS_TO_WIN:
            return ngettext(
                "To win with {size} more cards, you then have {count} way instead of {other}.",
                "To win with {size} more cards, you then have {count} ways instead of {other}.",
                count,
                **fields,
            )
        case Why.MELDED:
            return _(
                "Of the {goal} cards that you need, you then have {count} instead of {other}.", count=count, **fields
            )
        case Why.WAYS if not count:
            return _("The {other_card} can no longer be one of a group of three, but the {card} can.", **fields)
        case Why.WAYS:
            return _(
                "The {card} can still make a group of three in {other} ways, the {other_card} in only {count}.",
                count=count,
                **fields,
            )
        case Why.SPARE:
            return _("That saves the {card} as a spare card to throw away next time.", **fields)
        case Why.IN_HAND:
            return ngettext(
                "That leaves {count} card in your hand to discard later, instead of {other}.",
                "That leaves {count} cards to choose your next discard from, instead of {other}.",
                count,
                **fields,
            )
        case Why.NEXT_IN_LINE:
            return _("You are next in line for it, and can lay it.")
        case Why.PAY:
            return _(
                "A win could then pay more: your cards are worth {count}, instead of {other}.", count=count, **fields
            )
        case Why.EXPOSED:
            return _("Otherwise you could be forced to take the {card}, and to throw away another.", **fields)
        case Why.FORCED_ANYWAY:
            return _("If you pass, you can be forced to take it anyway.")
        case Why.PUTS_OUT if advice.melds and not (advice.other and advice.other.melds):
            return _("Otherwise {name} could win with the {card}.", **fields)
        case Why.PUTS_OUT:
            return _("The {card} would win the deal for {name}.", **fields)
        case Why.FITS:
            return _("The {card} would fit the cards that {name} has laid.", **fields)
        case Why.LINKED:
            return _("{name} may hold the {cards}, and could then lay the {card}.", **fields)
        case Why.MAY_SERVE if fact.safer:
            return _(
                "The {other_card} is safer: by the cards seen, {name} is less likely to use it than the {card}.",
                **fields,
            )
        case Why.MAY_SERVE:
            return _("That keeps the {card} from {name}, who might be able to lay it.", **fields)
        case Why.GIFT if twice:
            return _("You have given {name} the {card} once already, so a second may help.", **fields)
        case Why.GIFT:
            return _("The {card} goes with the {cards} that you gave {name}.", **fields)
        case Why.SHUNNED if fact.cards == (fact.safer,):
            return _("The {other_card} is safer: {name} has let it go before.", **fields)
        case Why.SHUNNED:
            return _("The {other_card} is safer: it goes with the {cards}, which {name} did not want.", **fields)
        case Why.FORCE_HELPS:
            return _("It would bring {name} to {other} of the {goal} cards needed to win.", **fields)
        case Why.FORCE_HURTS:
            return ngettext(
                "That can make {name} throw away the last card in hand, and spoil a plan to win.",
                "That can make {name} throw away one of {count} cards in hand, and split a pair.",
                fact.size,
                **fields,
            )
        case Why.SETS_UP_FORCE:
            return _("{name} can be forced to take the {card}, and so to throw away another card.", **fields)
        case Why.TABLAS if not fact.size:
            return _("No card is left to turn, so give nothing away and play for a draw.")
        case Why.TABLAS:
            return ngettext(
                "Only {count} card is left to turn, so give nothing away and play for a draw.",
                "Only {count} cards are left to turn, so give nothing away and play for a draw.",
                fact.size,
            )
        case Why.FEWEST:
            return _("The fewest cards in hand may win: you keep {count}, instead of {other}.", count=count, **fields)
        case Why.WINS_BY_FEWEST:
            return _("The deal then ends, and the fewest cards win it for you.")


def _close(advice: Advice, names: Names) -> str:
    """Says that the choice is close, and which other move is about as good."""
    fact, other = advice.fact, advice.other or advice.move
    if fact.seat is not None:
        name, card = names.seats[fact.seat], names.card(fact.card)
        return _("It hardly matters: either way, {name} can win with the {card}.", name=name, card=card)
    if other.seat is not None:
        return _("It is close: forcing it on {name} is about as good.", name=names.seats[other.seat])
    if fact.cards:
        return _("It makes {meld}, but it is close: passing is about as good.", meld=_meld(fact.cards, names))
    if fact.card:
        return _("It is close: like the {card}, it goes with none of your cards.", card=names.card(fact.card))
    if other.kind in ("pass", "allow"):
        return _("It is close: letting it go is about as good.")
    if other.kind != advice.move.kind:
        return _("It is close: taking it is about as good.")
    if other.card and other.card != advice.move.card:
        return _("It is close: the {card} would do about as well.", card=names.card(other.card))
    return _("It is close: it hardly matters which cards you lay with the {centre}.", centre=names.card(advice.centre))


def _meld(cards: tuple[Card, ...], names: Names) -> str:
    """Names a meld without the words of the game: "three sevens", or "4 copas in a row"."""
    count = {3: pgettext("cards", "three"), 4: pgettext("cards", "four")}.get(len(cards), str(len(cards)))
    if len(set(map(rank, cards))) > 1:
        return _("{count} {suit} in a row", count=count, suit=names.suit(cards[0]))
    return f"{count} {_(_PLURALS[names.faces][rank(cards[0])])}"
