"""The names of the games, the levels and the stakes."""

from collections.abc import Sequence

from conquian_game.match.match import Seat, Setup
from conquian_game.match.seating import COMPUTERS, told_apart
from conquian_game.words.i18n import N_, _, pgettext

_GAMES = {
    "mexican": (N_("Mexican Conquian"), N_("For 2 or 3. Eight cards, a cambio, and nine on the table to go out.")),
    "anglo": (N_("Anglo-American Conquian"), N_("For 2. Ten cards, eleven to go out, and tablas doubles the stake.")),
    "paco": (N_("Paco"), N_("For 2 to 12, alone or in teams. Sets of identical cards, and pay cards.")),
    "navajo": (N_("Navajo Tens"), N_("Neeznáá Dah Yíjihí, for 2 to 7. Two packs, and claims out of turn.")),
}
_LEVELS = {
    None: N_("Person"),
    "random": N_("Random"),
    "greedy": N_("Greedy"),
    "easy": N_("Easy"),
    "normal": N_("Normal"),
    "expert": N_("Expert"),
}
_STAKES = {"none": N_("No stakes"), "double": N_("Doubling"), "pool": N_("Pool"), "pay_cards": N_("Pay cards")}


def game_name(game: str) -> str:
    return _(_GAMES[game][0]) if game in _GAMES else game


def game_description(game: str) -> str:
    return _(_GAMES[game][1])


def level_name(level: str | None) -> str:
    return _(_LEVELS[level])


def stakes_name(stakes: str) -> str:
    return _(_STAKES[stakes])


def default_seats(levels: Sequence[str | None]) -> tuple[Seat, ...]:
    """Seats for people (None) and computers who have not been given names."""
    alone = levels.count(None) == 1
    return tuple(
        Seat(COMPUTERS[at] if level else _("Player") if alone else _("Player {number}", number=at + 1), level)
        for at, level in enumerate(levels)
    )


def usual_seats(last: Setup | None, levels: Sequence[str | None]) -> tuple[Seat, ...]:
    """People keep the names that they last had, in whatever language, so that their statistics stay together."""
    known = iter([seat for seat in last.seats if seat.level is None] if last else [])
    return told_apart([seat if seat.level else next(known, seat) for seat in default_seats(levels)])


def face_options() -> dict[str, str]:
    return {"game": _("As the game"), "spanish": pgettext("cards", "Spanish"), "french": pgettext("cards", "French")}


def signed(chips: int) -> str:
    return f"{chips:+}".replace("-", "−") if chips else "0"
