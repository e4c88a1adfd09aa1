"""What holds for every offer, in whole deals of random play."""

from random import Random

import pytest

from conquian_game.table.effects import PlayMove, Request
from conquian_game.table.intents import Command, Exit
from conquian_game.table.offer import Role, for_key
from conquian_game.table.offers import offers
from conquian_game.table.step import step
from tests.table.sitting import Sitting
from tools.drive.deals import seeded, setup_for

SETUPS = [setup_for("human greedy"), setup_for("human human human", claims=True), setup_for("human greedy", "anglo")]
NOT_PLAYING_ON = (Command.HINT, Command.TAKE_BACK, Command.END_MATCH, *Exit)


def decisions(setup):
    """Tables that wait for a person, who presses things at random."""
    chance = Random(1)
    for seed in range(3):
        table = Sitting(seeded(setup, seed))
        for _ in range(150):
            yield table
            valid = [offer for offer in table.seen.offers if offer.valid and offer.intent not in NOT_PLAYING_ON]
            buttons = [offer for offer in valid if offer.role in (Role.ANSWER, Role.CHOICE, Role.NEAR_EDGE)]
            table.send(chance.choice(buttons if buttons and chance.random() < 0.7 else valid).intent)
            table.settle()


@pytest.mark.parametrize("setup", SETUPS)
def test_an_offer_does_what_it_says(setup, monkeypatch):
    def listed_once(asked):
        return table.seen.offers if asked is table.state else offers(asked)

    final = 0
    for table in decisions(setup):
        state = table.state
        monkeypatch.setattr("conquian_game.table.step.offers", listed_once)
        for offer in table.seen.offers:
            if not offer.available:
                continue
            after, effects = step(state, offer.intent)
            moves = [effect.move for effect in effects if isinstance(effect, PlayMove)]
            if offer.why_not:
                assert after.refusal == offer.why_not and not moves, offer
            going_out = any(move.kind == "take" and move.card is None for move in moves)  # nobody regrets that
            uncovers = after.view is not None and state.view is None
            if (moves and not going_out) or uncovers or Request.TAKE_BACK in effects:
                assert offer.decisive, offer
                final += 1
    assert final > 100


@pytest.mark.parametrize("setup", SETUPS)
def test_a_key_does_the_same_as_the_button_that_has_it(setup):
    for table in decisions(setup):
        buttons = [offer for offer in table.seen.offers if offer.role is Role.ANSWER and offer.available]
        for button in buttons:
            if button.shortcut:
                assert for_key(table.seen.offers, button.shortcut.value.keys[0]) is button
