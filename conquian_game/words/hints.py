"""Advice in words: how two moves differ, and what makes one better. It addresses the player who decides."""

from collections.abc import Iterator

from conquian_game.bots.advice import Advice, Why
from conquian_game.words.cards import Names
from conquian_game.words.i18n import _, ngettext, pgettext


def hint_text(advice: Advice, names: Names) -> str:
    """Returns the text of a hint. The player has yet to decide, so it also says what the two moves have in common."""
    move, other, reason = advice.move, advice.other, reason_text(advice, names)
    if advice.laid or not (move.card and move.melds and other and other.melds):
        return reason
    centre = names.card(advice.centre)
    if move.card == other.card:
        taking = _("Lay the {centre} and discard the {card}.", centre=centre, card=names.card(move.card))
    else:
        taking = "" if advice.forced else _("Take the {centre}.", centre=centre)
    return " ".join(filter(None, [taking, reason, _("It takes a corte, as shown.") if advice.corte else ""]))


def move_labels(advice: Advice, names: Names) -> tuple[str, str]:
    """Returns a short label for the better move, and one for the other move."""
    move, other = advice.move, advice.other or advice.move
    if move.kind != other.kind:
        kinds = {"take": _("If you take it"), "force": _("If you force")}
        return kinds.get(move.kind, _("If you pass")), kinds.get(other.kind, _("If you pass"))
    if move.card and other.card and move.card != other.card:
        return _("Without the {card}", card=names.card(move.card)), _("Without the {card}", card=names.card(other.card))
    return _("With the hint"), _("Otherwise")


def reason_text(advice: Advice, names: Names) -> str:
    sentences = [*_difference(advice, names), _fact(advice, names)]
    if advice.may_be_forced:
        sentences.append(_("But it fits your melds, so it can be forced on you."))
    return " ".join(sentences)


def counted_text(advice: Advice) -> str:
    """Returns the caption for the live cards that are shown beside the advice."""
    match advice.fact.why:
        case Why.WINNERS:
            return _("Cards still in play that put you out")
        case Why.EXPOSED:
            return _("Cards still in play that can be forced on you")
        case Why.BIG_OUTS:
            return _("Cards still in play that give you {size} in melds", size=advice.fact.size)
    return _("Cards still in play that you could take")


def _difference(advice: Advice, names: Names) -> Iterator[str]:
    move, other = advice.move, advice.other or advice.move
    target = other.seat if move.seat is None else move.seat
    fields = {
        "centre": advice.centre and names.card(advice.centre),
        "card": move.card and names.card(move.card),
        "other_card": other.card and names.card(other.card),
        "name": "" if target is None else names.seats[target],
    }
    match move.kind, advice.other and other.kind:
        case "take", _any if move.card is None:
            yield _("Go out with the {centre}.", **fields)
        case "cambio", _any:
            yield _("Give the {card}, not the {other_card}.", **fields)
        case "take", "take":
            yield from _lay(advice, names)
            if move.card != other.card:
                yield _("Discard the {card}, not the {other_card}.", **fields)
        case "take", "pass" if advice.corte:
            yield _("Take the {centre} with a corte and discard the {card}, rather than pass.", **fields)
        case "take", "pass":
            yield _("Take the {centre} and discard the {card}, rather than pass.", **fields)
        case "take", "force":
            yield _("Take the {centre} and discard the {card}, rather than force {name}.", **fields)
        case "take", None if advice.laid:
            yield _("Discard the {card}.", **fields)
        case "take", None:
            yield _("Lay the {centre} and discard the {card}.", **fields)
        case "force", "take":
            yield _("Force the {centre} on {name}, rather than take it.", **fields)
        case "force", "force":
            yield _("Force the {centre} on {name}, and on nobody else.", **fields)
        case "force", _any:
            yield _("Force the {centre} on {name}, rather than let it go.", **fields)
        case _any, "force":
            yield _("Let the {centre} go, rather than force it on {name}.", **fields)
        case _any, "take" if other.card:
            yield _("Pass, rather than take the {centre} and discard the {other_card}.", **fields)
        case _any:
            yield _("Pass the {centre}.", **fields)


def _lay(advice: Advice, names: Names) -> Iterator[str]:
    cards = names.cards(advice.lays)
    if advice.lays and advice.other_lays:
        yield _("Lay the {cards}, not the {other_cards}.", cards=cards, other_cards=names.cards(advice.other_lays))
    elif advice.lays:
        yield _("Lay the {cards} as well.", cards=cards)
    elif kept := [card for card in advice.other_lays if card != advice.move.card]:
        yield _("Keep the {other_cards} in your hand.", other_cards=names.cards(kept))


def _fact(advice: Advice, names: Names) -> str:
    fact = advice.fact
    count = fact.number
    fields = {
        "card": fact.card and names.card(fact.card),
        "name": "" if fact.seat is None else names.seats[fact.seat],
        "other": fact.other_number or pgettext("cards", "none"),
        "size": fact.size,
    }
    match fact.why:
        case Why.CLOSE:
            return _("No simple count shows why, but Expert prefers it.")
        case Why.NO_CHOICE:
            return _("There is no other move.") if advice.melds else _("There is no way to lay it with your cards.")
        case Why.GOES_OUT if advice.corte:
            return _("Regroup your melds, and every card has a place.")
        case Why.GOES_OUT:
            return _("With it, all your cards make melds.")
        case Why.WINNERS:
            return ngettext(
                "That leaves {count} card to go out on, instead of {other}.",
                "That leaves {count} cards to go out on, instead of {other}.",
                count,
                **fields,
            )
        case Why.OUTS:
            return ngettext(
                "That leaves {count} card that you could take, instead of {other}.",
                "That leaves {count} cards that you could take, instead of {other}.",
                count,
                **fields,
            )
        case Why.BIG_OUTS:
            return ngettext(
                "That leaves {count} card that would give you {size} in melds, instead of {other}.",
                "That leaves {count} cards that would give you {size} in melds, instead of {other}.",
                count,
                **fields,
            )
        case Why.TWO_AWAY:
            return ngettext(
                "That leaves {count} way to go out with two more cards, instead of {other}.",
                "That leaves {count} ways to go out with two more cards, instead of {other}.",
                count,
                **fields,
            )
        case Why.MELDED:
            return _(
                "Then {count} of your cards, laid or in hand, make melds, instead of {other}.", count=count, **fields
            )
        case Why.WAYS:
            return ngettext(
                "The {other_card} can still meld in {count} way, and the {card} in {other}.",
                "The {other_card} can still meld in {count} ways, and the {card} in {other}.",
                fact.other_number,
                card=names.card(fact.safer),
                other_card=fields["card"],
                other=count or pgettext("cards", "none"),
            )
        case Why.SPARE:
            return _("That keeps the {card} spare, so your next discard breaks nothing.", **fields)
        case Why.IN_HAND:
            return ngettext(
                "That leaves {count} card hidden and free to discard, instead of {other}.",
                "That leaves {count} cards hidden and free to discard, instead of {other}.",
                count,
                **fields,
            )
        case Why.NEXT_IN_LINE:
            return _("You are next in line for it, and can lay it.")
        case Why.PAY:
            return _("The pay of your cards is then {count}, instead of {other}.", count=count, other=fact.other_number)
        case Why.EXPOSED:
            return _(
                "Fewer cards can then be forced on you: {count}, instead of {other}.",
                count=count or pgettext("cards", "none"),
                **fields,
            )
        case Why.FORCED_ANYWAY:
            return _("It fits your melds: if you pass, it can be forced on you anyway.")
        case Why.PUTS_OUT:
            return _("The {card} would put {name} out.", **fields)
        case Why.FITS:
            return _("The {card} would fit {name}'s melds.", **fields)
        case Why.MAY_SERVE if fact.safer:
            return ngettext(
                "{name} might meld the {other_card} in {count} way, and the {card} in {other}.",
                "{name} might meld the {other_card} in {count} ways, and the {card} in {other}.",
                fact.other_number,
                name=fields["name"],
                other_card=fields["card"],
                card=names.card(fact.safer),
                other=count or pgettext("cards", "none"),
            )
        case Why.MAY_SERVE:
            return ngettext(
                "That keeps the {card} from {name}, who might meld it in {count} way.",
                "That keeps the {card} from {name}, who might meld it in {count} ways.",
                fact.other_number,
                **fields,
            )
        case Why.FORCE_HELPS:
            return _("Forcing would bring {name} to {count} cards in melds.", count=fact.other_number, **fields)
        case Why.FORCE_HURTS:
            return ngettext(
                "Short of going out, {name} must then give up the last card in hand.",
                "Short of going out, {name} must then give up one of {count} cards in hand.",
                fact.size,
                **fields,
            )
        case Why.SETS_UP_FORCE:
            return _("The {card} fits {name}'s melds, so it can be forced, which costs a discard.", **fields)
        case Why.TABLAS if not fact.size:
            return _("The stock is empty: give no discard, and play for tablas.")
        case Why.TABLAS:
            return _("The stock is down to {size}: give no discard, and play for tablas.", **fields)
        case Why.FEWEST:
            return _("The fewest cards in hand may win: you keep {count}, instead of {other}.", count=count, **fields)
        case Why.WINS_BY_FEWEST:
            return _("The deal then ends, and the fewest cards win it for you.")
