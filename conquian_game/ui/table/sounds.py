"""What the table sounds like. A card is heard as it is picked up and as it lands, and anything else as it happens."""

from collections.abc import Iterable
from enum import Enum, auto
from itertools import starmap
from typing import NamedTuple

from conquian_game.table.effects import Cue, Happening
from conquian_game.table.tableau import Tableau, Token, tokens_of
from conquian_game.ui.kit.sound import Sound
from conquian_game.ui.table.layout.motion import Motion
from conquian_game.ui.table.layout.scene import Scene

SCALE = (0, 2, 4, 5, 7, 9, 11, 12)  # semitones, for the cards of a meld in turn
COUNTING = (-7, -5, -3, 0, 2, 5, 7, 9, 12)  # for the steps of a count: up from A, from a string that sounds E

_SOUNDS = {
    Happening.SHUFFLED: Sound.SHUFFLE,
    Happening.REFUSED: Sound.REFUSED,
    Happening.YOUR_TURN: Sound.TURN,
    Happening.ALL_CLEAR: Sound.CLEAR,
    Happening.ONE_TO_GO: Sound.CLEAR,
    Happening.RAISED: Sound.SUSPENSE,
    Happening.TURNED_UP: Sound.WANTED,
    Happening.WIN: Sound.WIN,
    Happening.LOSS: Sound.LOSS,
    Happening.TABLAS: Sound.TABLAS,
    Happening.PAID: Sound.CHIPS,
    Happening.SCORED: Sound.WANTED,
    Happening.WENT_OUT: Sound.CLEAR,
    Happening.COUNTED: Sound.TURN,
    Happening.BANKED: Sound.CHIPS,
}


class Heard(NamedTuple):
    sound: Sound
    semitones: int = 0


class _Lies(Enum):
    IN_A_HAND = auto()
    IN_A_MELD = auto()
    IN_THE_CENTRE = auto()
    ASIDE = auto()  # for the cambio, or among the dead


def sounds_for(cues: Iterable[Cue]) -> list[Heard]:
    """Returns each sound once, for cues that come together."""
    notes = {
        _SOUNDS[cue.happening]: COUNTING[min(cue.step, len(COUNTING) - 1)] if cue.happening is Happening.COUNTED else 0
        for cue in cues
        if cue.happening in _SOUNDS
    }
    return list(starmap(Heard, notes.items()))


class CardSounds:
    """CardSounds follows the cards from scene to scene. It knows only where each lies, so it gives no card away."""

    def __init__(self, motion: Motion) -> None:
        self._motion = motion
        self._last: Scene | None = None
        self._due: dict[Token, Heard] = {}
        self._picked_up = False

    def follow(self, scene: Scene) -> None:
        """Throws the cards that have changed places or been let go since the last scene."""
        last, self._last = self._last, scene
        if last is None or (last.description is scene.description and last.held.keys() == scene.held.keys()):
            return
        before, now = last.description, scene.description
        self._picked_up |= bool({*now.selected, *scene.held} - {*before.selected, *last.held})
        were, are = _where_each_lies(before.tableau), _where_each_lies(now.tableau)
        regrouped = before.selected if before.melds != now.melds else ()
        let_go = {*last.held, *regrouped} - scene.held.keys()
        moved = [token for token in are if (are[token] != were.get(token) or token in let_go) and token in scene.glides]
        laid = [token for token in moved if are[token] is _Lies.IN_A_MELD]
        self._motion.throw(laid, one_by_one=not last.held)
        self._motion.throw([token for token in moved if token not in laid], one_by_one=False)
        for token in moved:
            self._due[token] = _landing(token, now.tableau, were.get(token), are[token], laid)

    def heard(self, one_by_one: bool) -> list[Heard]:
        """Returns the sounds that are due. Cards that land together make one sound of each kind."""
        landed = [self._due.pop(token) for token in self._motion.landed if token in self._due]
        self._motion.landed.clear()
        picked_up, self._picked_up = self._picked_up, False
        kinds = {heard.sound: heard if one_by_one else Heard(heard.sound) for heard in landed}
        return [*([Heard(Sound.PICK)] if picked_up else []), *kinds.values()]


def _where_each_lies(tableau: Tableau) -> dict[Token, _Lies]:
    places = dict.fromkeys((*tableau.dead, *tableau.aside.values(), *tableau.turned_over), _Lies.ASIDE)
    for hand, melds in zip(tableau.hands, tableau.tables, strict=True):
        places |= dict.fromkeys(hand, _Lies.IN_A_HAND) | dict.fromkeys(tokens_of(melds), _Lies.IN_A_MELD)
    return places if tableau.centre is None else places | {tableau.centre: _Lies.IN_THE_CENTRE}


def _landing(token: Token, tableau: Tableau, was: _Lies | None, lies: _Lies, laid: list[Token]) -> Heard:
    if lies is _Lies.IN_THE_CENTRE:
        return Heard(Sound.DISCARD if was else Sound.FLIP)
    if lies is not _Lies.IN_A_MELD:
        return Heard(Sound.DEAL)
    if was is _Lies.IN_THE_CENTRE and tableau.forced_on is not None:
        return Heard(Sound.FORCE)
    meld = next(meld for melds in tableau.tables for meld in melds if token in meld)
    lying = len(meld) - sum(other in meld for other in laid[laid.index(token) :])
    return Heard(Sound.LAY, SCALE[min(lying, len(SCALE) - 1)])
