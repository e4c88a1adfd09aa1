"""The story of a finished deal. Only now may the other hands and the stock be spoken of."""

from conquian_game.rules import waits
from conquian_game.rules.cards import Card, cards_of
from conquian_game.table.state import State
from conquian_game.words.outcome import gift_text, wait_text, winning_text

MOST_WAITS = 3  # with more losers than this, most waits are told only at their own seats
WAITS_IN_A_CROWD = 1
MOST_CARDS = 2
MOST_LINES_WITH_THE_GIFT = 3


def story(state: State) -> list[str]:
    losers = _losers(state)
    if len(losers) > MOST_WAITS:
        losers = losers[:WAITS_IN_A_CROWD]
    lines = [
        wait_of(state, seat, most=MOST_CARDS if seat == state.names.you or len(losers) == 1 else 1) for seat in losers
    ]
    if state.deal.winner is None:
        return lines
    how = [winning_text(state.position.events, state.names)]
    if (gift := _gift_that_won(state)) and len(lines) + 2 <= MOST_LINES_WITH_THE_GIFT:
        how.append(gift_text(gift, state.names))
    return [*how, *lines]


def wait_of(state: State, seat: int, most: int = MOST_CARDS) -> str:
    return "" if seat == state.deal.winner else wait_text(seat, waits.wait_of(state.deal, seat), state.names, most)


def waited_for(state: State) -> set[Card]:
    """Returns the cards that the story says the people at the table were waiting for."""
    losers = (seat for seat in state.hot_seat.people or [state.viewer] if seat != state.deal.winner)
    return {whereabouts.card for seat in losers for whereabouts in waits.wait_of(state.deal, seat).cards[:MOST_CARDS]}


def _losers(state: State) -> list[int]:
    """Returns the seats that did not go out: people before characters, rivals before partners, the nearest first."""
    position, winner = state.position, state.position.winner

    def order(seat: int) -> tuple[bool, bool, int]:
        partner = winner is not None and position.rules.same_side(seat, winner)
        return seat not in state.hot_seat.people, partner, -position.laid_count(seat)

    return sorted((seat for seat in range(position.rules.players) if seat != winner), key=order)


def _gift_that_won(state: State) -> Card | None:
    you = state.names.you
    rules = state.setup.rules
    if you is None or state.deal.winner != rules.next_seat(you) or rules.packs > 1:  # it may be the other copy
        return None
    gift = state.deal.gifts[you]
    return gift if gift in cards_of(state.position.tables[rules.next_seat(you)]) else None
