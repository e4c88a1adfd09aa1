"""Why a move or a set of rules is not allowed, in the player's words."""

from conquian_game.rules.cards import PACK
from conquian_game.rules.refusals import Reason, Refusal
from conquian_game.rules.ruleset import Conflict
from conquian_game.words.cards import Names
from conquian_game.words.i18n import N_, _, ngettext

_SENTENCES = {
    Reason.DEAL_OVER: N_("The deal is over."),
    Reason.NOT_YOUR_TURN: N_("Not yet: {name} decides now."),
    Reason.TAKE_BEGUN: N_("You have begun to take the card. Finish with a discard, or put all back."),
    Reason.CAMBIO_FIRST: N_("First give a card in the cambio."),
    Reason.NO_CAMBIO: N_("The cambio is over."),
    Reason.FORCE_OR_ALLOW: N_("This card is not on offer to you: force it, or let it go."),
    Reason.NOTHING_TO_ALLOW: N_("Nobody has passed a card that could be forced."),
    Reason.MUST_TAKE: N_("You were forced, so you must keep the {cards} and discard."),
    Reason.CLAIMER_CANNOT_FORCE: N_("Out of turn you may take the card, but not force it."),
    Reason.NO_FORCING: N_("This game is played without forcing."),
    Reason.NOT_AN_OPPONENT: N_("Only an opponent can be forced."),
    Reason.DOES_NOT_FIT: N_("The {cards} does not fit {name}'s melds, so it cannot be forced."),
    Reason.NOT_IN_HAND: N_("Not in your hand: {cards}."),
    Reason.CENTRE_NOT_LAID: N_("You discard only after laying the centre card in a meld."),
    Reason.CENTRE_TO_HAND: N_("The centre card never goes into your hand. Meld it, or pass."),
    Reason.LAID_STAYS: N_("A card once laid stays on the table: {cards}."),
    Reason.OTHERS_TABLE: N_("Your cards never go on another player's melds."),
    Reason.MUST_DISCARD: N_("Choose one card from your hand to discard."),
    Reason.NO_TAKE: N_("The {cards} makes no meld with your cards."),
    Reason.TOO_FEW: N_("A meld needs at least three cards. So far: {cards}."),
    Reason.GAP: N_("A run cannot have a gap: {cards}."),
    Reason.WRAPS: N_("A run does not turn the corner: nothing comes after the {king}, and the {ace} is low only."),
    Reason.TWICE_IN_RUN: N_("A run cannot hold the same card twice."),
    Reason.SAME_SUIT: N_("The cards of a set must all be of different suits."),
    Reason.NOT_IDENTICAL: N_("In Paco a set is of identical cards, all of one suit."),
    Reason.NO_MELD: N_("These cards are neither a run in one suit nor a set of one rank."),
}
_CONFLICTS = {
    Conflict.PLAYERS: N_("This game is not played by that many players."),
    Conflict.HAND: N_("A hand has 8, 9 or 10 cards."),
    Conflict.STOCK: N_("No stock would be left after the deal."),
    Conflict.PAY_CARDS: N_("Paco is always played for pay cards, and no other game is."),
    Conflict.TEAMS_GAME: N_("Only Paco is played in teams."),
    Conflict.TEAMS_PLAYERS: N_("Teams need an even number of players, four or more."),
}


def refusal_text(refusal: Refusal, names: Names) -> str:
    cards = names.cards(refusal.cards)
    if refusal.reason is Reason.LEFT_SHORT:
        return ngettext(
            "The {cards} would be left on its own.",
            "The {cards} would be left as a meld of only two cards.",
            len(refusal.cards),
            cards=cards,
        )
    ace, king = names.rank_name(PACK[0]), names.rank_name(PACK[-1])
    return _(_SENTENCES[refusal.reason], cards=cards, name=names.seats[refusal.seat or 0], ace=ace, king=king)


def conflict_text(conflict: Conflict) -> str:
    return _(_CONFLICTS[conflict])
