"""What must hold at the table whatever is done to it. The monkey and the table's own tests both ask."""

from collections import Counter

from conquian_game.rules.cards import cards_of
from conquian_game.table import stops
from conquian_game.table.description import Activity, Description
from conquian_game.table.intents import Command, Put
from conquian_game.table.offer import Role
from conquian_game.table.state import State
from conquian_game.table.step.playing import events_to_show
from conquian_game.table.tableau import tokens_of

_ANSWERING = (Role.ANSWER, Role.CHOICE, Role.NEAR_EDGE, Role.CORNER)


def check_table(state: State, description: Description) -> None:
    no_card_is_lost(description)
    nothing_hidden_shows(state, description)
    if not description.busy:
        table_agrees_with_the_deal(state)
    if description.activity is Activity.WAITING:
        something_is_asked(state, description)


def check_covered(state: State) -> None:
    """Under a menu."""
    showing = any(map(state.tableau.hand_shows, range(state.setup.rules.players)))
    assert not (showing and state.hot_seat.covers_hands) or state.tableau.finished, "a hand shows under a menu"


def no_card_is_lost(description: Description) -> None:
    tableau = description.tableau
    tokens = [*tableau.dead, *tableau.aside.values()]
    if tableau.centre is not None:
        tokens.append(tableau.centre)
    for hand, melds in zip(tableau.hands, tableau.tables, strict=True):
        tokens += [*hand, *tokens_of(melds)]
    from_the_stock = sorted(token for token in tokens if token >= 0)  # not those cut for the deal
    assert from_the_stock == list(range(tableau.drawn)), "a card is missing or doubled"
    raised = {tableau.drawn} if tableau.raised else set()
    assert raised.isdisjoint(tableau.faces), "the next card shows before it is turned"
    in_sight = {*tokens, *tableau.turned_over, *raised}
    assert tableau.finished or not tableau.turned_over, "the stock shows in mid-deal"
    assert {*description.selected, *description.lifted, *description.rings} <= in_sight, "a card that has gone"


def nothing_hidden_shows(state: State, description: Description) -> None:
    tableau = description.tableau
    hidden = [*tableau.dead]
    if tableau.events:  # before that, the cards set aside are those cut for the deal
        hidden += tableau.aside.values()
    for seat, hand in enumerate(tableau.hands):
        if not (tableau.finished or state.hot_seat.shows(seat)):
            hidden += hand
    assert tableau.faces.keys().isdisjoint(hidden), "a hidden card has a face"


def table_agrees_with_the_deal(state: State) -> None:
    tableau, position = state.tableau, state.position
    assert tableau.events == events_to_show(state), "an event was never shown"
    for seat, hand in enumerate(tableau.hands):
        assert sorted(tableau.cards(tokens_of(tableau.tables[seat]))) == sorted(cards_of(position.tables[seat]))
        shown = Counter(tableau.faces[token] for token in hand if token in tableau.faces)
        assert shown <= Counter(state.deal.hands[seat]), "the table shows a card that is not in the hand"


def something_is_asked(state: State, description: Description) -> None:
    """A button answers the prompt; or there is a card to choose, for the cambio or to discard; or a phone is asked."""
    answers = [offer for offer in description.offers if offer.role in _ANSWERING]
    backward = [Command.UNDO, Command.UNDO_ANSWER, Command.COVER, Command.PAUSE]
    onward = [offer for offer in answers if offer.valid and offer.intent not in backward]
    gifts = [offer for offer in description.offers if state.giving and isinstance(offer.intent, Put)]
    must_discard = state.draft is not None and state.draft.forced and bool(state.hand)
    assert onward or gifts or must_discard or stops.awaited(state), "no way forward"
