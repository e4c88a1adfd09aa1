"""What each thing that can have the focus is called, with its state."""

from conquian_game.rules.cards import PACK
from conquian_game.table.description import Description, Mark
from conquian_game.table.narration import readouts
from conquian_game.table.offer import Id, Offer
from conquian_game.table.tableau import Token
from conquian_game.words.games import signed
from conquian_game.words.i18n import _, pgettext


def label(offer: Offer, description: Description) -> str:
    name = _name(offer, description)
    return f"{name}, {signed(offer.points)}" if offer.points else name


def _name(offer: Offer, description: Description) -> str:
    match offer.id:
        case Id.CARD, token:
            return card(token, description)
        case Id.MELD, index:
            return _("The whole meld: {melds}", melds=_meld(index, description))
        case Id.SEAT, seat:
            return readouts.seat(description, seat)
        case Id.CHOICE, index:
            count = sum(other.kind is Id.CHOICE for other in description.offers)
            place = _("Choice {number} of {count}", number=index + 1, count=count) if count > 1 else ""
            melds = "; ".join(readouts.meld_text(meld, description) for meld in offer.melds)
            return "\n".join(filter(None, [f"{offer.label}: {melds}" if offer.label else melds, place]))
        case Id.CALL, _seat:
            return _("{name}: {value}", name=offer.label, value=_("Look at my cards"))
        case Id.WANT, index:
            return readouts.want(next(one for one in description.wants or () if one.card == PACK[index]), description)
        case Id.FELT:
            return _("Your table, for a new meld")
        case Id.HAND:
            return _("Your hand")
        case Id.SLOT:
            return _("The centre, for your discard")
        case Id.LEFT:
            return _("Move the card left")
        case Id.RIGHT:
            return _("Move the card right")
        case Id.DISMISS:
            return offer.label or _("Close")
    return offer.label


def press_again_text(offer: Offer, description: Description) -> str:
    """Returns what to say of a guarded button that has been pressed once. It names the person that it answers for."""
    if offer.id in (Id.SLIP, Id.NEXT):
        return _("Press again")
    return _("{name}: press again", name=description.players[description.acting[0]].name)


def card(token: Token, description: Description) -> str:
    words = [readouts.cards_text((token,), description)]
    if token == description.tableau.centre:
        words.append(_("in the centre"))
    words += [_("in meld {number}", number=at) for at, meld in enumerate(description.melds, 1) if token in meld]
    if board := description.scoreboard:
        words += [signed(points) for paid, points in board.worth if paid == token]
        if token in (discards := dict(board.discards)):
            words.append(_("{name}: {value}", name=_("Discard"), value=signed(discards[token])))
    if (mark := description.rings.get(token)) and mark is not Mark.SCORED:
        words.append(_mark(mark, description))
    return ", ".join(words)


def _mark(mark: Mark, description: Description) -> str:
    return {
        Mark.SELECTED: pgettext("card", "selected"),
        Mark.USABLE: pgettext("card", "usable"),
        Mark.HINTED: pgettext("card", "lit"),
        Mark.PARTING: pgettext("card", "to give up"),
        Mark.STRUCK: _("Not counted"),
        Mark.RECEIVED: description.received.text if description.received else "",
    }[mark]


def _meld(index: int, description: Description) -> str:
    return readouts.meld_text(description.tableau.cards(description.melds[index]), description)
