"""Expert's move, compared with the one that a player would otherwise think of."""

from conquian_game.bots import decide, dice, easy
from conquian_game.bots.advice import Advice
from conquian_game.bots.company import company_of
from conquian_game.bots.expert import ranked
from conquian_game.bots.outlook import Outlook, candidates, lead
from conquian_game.bots.reasons import compare
from conquian_game.rules.cards import Table, cards_of
from conquian_game.rules.melds import in_order
from conquian_game.rules.moves import Move
from conquian_game.rules.view import View

TEMPTING = 0.02  # a beginner's move that is worse by this much is the one to warn of


def hint(view: View, seed: int | None) -> Advice:
    move, company = decide("expert", seed, view), company_of(view)
    advice = compare(view, move, _alternative(Outlook(view, company), move, view.legal_moves()), company)
    return advice._replace(shows_melds=advice.shows_melds or advice.corte)  # a corte is always shown


def discard_hint(view: View, melds: Table) -> Advice:
    """Returns the best way to end a take with exactly these melds, which must be those of a legal one."""
    endings = (Move("take", card, melds) for card in (*in_order(set(view.hand)), None))
    moves = [move for move in endings if not view.refusal(move)]
    company = company_of(view)
    outlook = Outlook(view, company)
    move = ranked(outlook, moves)[0]
    advice = compare(view, move, _alternative(outlook, move, moves), company)
    return advice._replace(melds=melds, laid=True, corte=False, shows_melds=False)


def _alternative(outlook: Outlook, move: Move, moves: list[Move]) -> Move | None:
    """Returns the move to compare. Whether to take, force or pass comes first, so it is the best of another kind.

    Where only a card is to be chosen, it is Easy's move if that is an error, and else the next best.
    """
    view = outlook.view
    others = [other for other in moves if other != move]
    if not others:
        return None
    if other_kinds := [other for other in others if other.kind != move.kind]:
        return ranked(outlook, candidates(other_kinds, view.position))[0]
    natural = easy.choose(view, moves, dice(0, view))
    if lead(outlook.after(move), outlook.after(natural), view.position.rules) >= TEMPTING:
        return natural
    laid = sorted(cards_of(move.melds))
    nearest = [other for other in others if sorted(cards_of(other.melds)) == laid] or others
    return ranked(outlook, nearest)[0]
