"""The characters' table talk: now and then a line, and none twice in a match."""

import random
from collections.abc import Mapping
from dataclasses import replace

from conquian_game.table.effects import Cue, Happening, Said
from conquian_game.table.reactions import reactions
from conquian_game.table.state import Outcome, State
from conquian_game.words.cast import Occasion, lines
from conquian_game.words.i18n import _

TALKATIVENESS = 0.6  # the chance of a line in mid-deal


def greet(state: State) -> Outcome:
    if state.score.deals:
        return Outcome(state)
    return _say(state, dict.fromkeys(range(state.setup.rules.players), Occasion.GREETING), _chance(state))


def remark(state: State) -> Outcome:
    """Gives a character the chance to comment on the event that has just been shown."""
    occasions = reactions(state.tableau.events, state.setup.rules)
    if not occasions:
        return Outcome(state)
    chance = _chance(state)
    if state.tableau.finished or chance.random() < TALKATIVENESS:
        return _say(state, occasions, chance)
    return Outcome(state)


def _chance(state: State) -> random.Random:
    """Returns a random generator that does not depend on the cards, so that a line can give none away."""
    return random.Random(f"{state.talk_seed} {state.score.deals} {len(state.tableau.events)}")


def _say(state: State, occasions: Mapping[int, Occasion], chance: random.Random) -> Outcome:
    if not state.settings.table_talk:
        return Outcome(state)
    computers = [seat for seat in occasions if seat not in state.hot_seat.people]
    # The character who acted gets the first chance to speak, and the others follow in random order.
    actor = [seat for seat in computers if state.tableau.events and seat == state.tableau.events[-1].seat]
    for seat in (*actor, *chance.sample(computers, len(computers))):
        if unsaid := _unsaid(state, seat, occasions[seat]):
            id = chance.choice(list(unsaid))
            cue = Cue(Happening.SPOKE, seat, words=_(unsaid[id]))
            return Outcome(replace(state, said=state.said | {id}), (Said(id), cue))
    return Outcome(state)


def _unsaid(state: State, seat: int, occasion: Occasion) -> dict[str, str]:
    character = state.portraits[seat]
    every = {f"{character} {occasion.name.lower()} {at}": line for at, line in enumerate(lines(character, occasion))}
    return {id: line for id, line in every.items() if id not in state.said}
