"""How long the table dwells on things, in seconds at normal speed."""

from conquian_game.match.match import Setup
from conquian_game.rules.position import Event, Phase, Position

SPEEDS = {"slow": 0.65, "normal": 1.0, "fast": 1.9}
GATHER, RIFFLE, CUT, DEALT = 0.45, 0.22, 1.5, 0.3
AUTO_PASS = 0.9
BETWEEN_DEALS = 4.0  # when only computers play
CORTE = 0.5  # on top of the take

_QUIET = {"turned": 0.3, "passed": 0.15, "allowed": 0.1, "declined": 0.0, "died": 0.2}
_NOTABLE = {"chose": 0.3, "crossed": 0.7, "forced": 0.9, "took": 0.8, "discarded": 0.35, "won": 1.0, "tablas": 0.7}


def briskness(setup: Setup) -> float:
    """What quiet turns are shortened to, so that a round of many computers still takes only a few seconds."""
    computers = len(setup.seats) - len(setup.people)
    return 1 if computers <= 2 else 1.8 / computers


def after(event: Event, setup: Setup) -> float:
    by_computer = setup.seats[event.seat].level is not None
    if event.kind in _QUIET or event.kind == "chose":
        return (_QUIET | _NOTABLE)[event.kind] * (briskness(setup) if by_computer else 1)
    return _NOTABLE[event.kind]


def before_computer(position: Position, setup: Setup) -> float:
    """It depends on nothing but what everyone sees, so that a pause says nothing about a hand."""
    if position.phase is Phase.CLAIM and position.events[-1].kind == "declined":
        return 0
    return 0.4 * briskness(setup) if position.phase is Phase.CAMBIO else 0.65 * briskness(setup)
