"""Expert's move, compared with the one that a beginner would think of."""

from conquian_game.bots import decide
from conquian_game.bots.advice import Advice
from conquian_game.bots.company import company_of
from conquian_game.bots.expert import ranked
from conquian_game.bots.outlook import Outlook, lead
from conquian_game.bots.reasons import compare
from conquian_game.rules.moves import Move
from conquian_game.rules.view import View

TEMPTING = 0.02  # a beginner's move that is worse by this much is the one to warn of


def hint(view: View, seed: int | None) -> Advice:
    move, company = decide("expert", seed, view), company_of(view)
    advice = compare(view, move, _alternative(Outlook(view, company), move), company)
    return advice._replace(shows_melds=advice.shows_melds or advice.corte)  # a corte is always shown


def _alternative(outlook: Outlook, move: Move) -> Move | None:
    """Returns the move to compare: Easy's if it is an error, else the best of another kind or with another card."""
    view = outlook.view
    natural = decide("easy", 0, view)
    if lead(outlook.after(move), outlook.after(natural), view.position.rules) >= TEMPTING:
        return natural
    others = [other for other in view.legal_moves() if other != move]
    nearest = (
        [other for other in others if other.kind != move.kind]
        or [other for other in others if other.melds == move.melds]
        or others
    )
    return ranked(outlook, nearest)[0] if nearest else None
