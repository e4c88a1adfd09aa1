"""The running tally, and the result of a finished deal."""

from conquian_game.rules.cards import cards_of
from conquian_game.rules.stakes import pay_value
from conquian_game.table.description import Ending, Tally
from conquian_game.table.state import State
from conquian_game.words.i18n import _, ngettext

MOST_NAMED = 3  # at a larger table, each seat's wins are left to its own plate


def tally(state: State) -> Tally:
    """Each seat's own wins are by its name."""
    score = state.shown_score
    stakes = state.setup.rules.stakes
    terms = []
    if stakes == "double":
        terms.append(_("Stake: {chips}", chips=score.ledger.stake))
    elif stakes == "pool":
        terms.append(_("Pool: {chips}", chips=score.ledger.pool))
    staked = bool(terms)
    if state.setup.target:
        terms.append(_("First to {wins}", wins=state.setup.target))
    deal = _("Deal {number} · Tablas: {draws}", number=state.score.deals + 1, draws=score.tablas)
    return Tally(deal, " · ".join(terms), staked)


def ending(state: State) -> Ending:
    rules = state.setup.rules
    winner = state.deal.winner
    lines = [_payment(state)]
    if rules.players <= MOST_NAMED:
        lines.append(_standings(state))
    pay_cards = None
    if rules.stakes == "pay_cards" and winner is not None:
        pay_cards = tuple(card for card in cards_of(state.position.tables[winner]) if pay_value(card))
    number = "" if state.number is None else _("Deal number {number}", number=state.number)
    return Ending(_headline(state), winner is None, "\n".join(filter(None, lines)), number, pay_cards)


def _headline(state: State) -> str:
    winner = state.deal.winner
    if winner is None:
        return _("Tablas")
    name = state.names.seats[winner]
    if state.setup.rules.teams:
        return _("{name} goes out for the team!", name=name)
    return _("¡Conquián! You win!") if state.hot_seat.people == (winner,) else _("{name} wins", name=name)


def _payment(state: State) -> str:
    rules = state.setup.rules
    winner = state.deal.winner
    if winner is None:
        return _tablas(state)
    if pool := state.score.ledger.pool:
        return _("Each loser pays one chip, and the winner takes the pool of {chips}.", chips=pool)
    due = -state.gains[rules.opponents(winner)[0]]
    return ngettext("Each loser pays {count} chip.", "Each loser pays {count} chips.", due) if due else ""


def _tablas(state: State) -> str:
    stakes = state.setup.rules.stakes
    if stakes == "double":
        return _("The stock ran out. The stake doubles to {chips}.", chips=state.shown_score.ledger.stake)
    if stakes == "pool":
        return _("The stock ran out. Everyone puts a chip in the pool.")
    return _("The stock ran out, and nobody wins this deal.")


def _standings(state: State) -> str:
    score = state.shown_score
    wins = [_("{name}: {wins}", name=name, wins=won) for name, won in zip(state.names.seats, score.wins, strict=True)]
    return "  ·  ".join([*wins, _("Tablas: {draws}", draws=score.tablas)])
