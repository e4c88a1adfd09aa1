"""The names of the games, the levels and the stakes."""

from collections.abc import Sequence

from conquian_game.match.cast import computers_for
from conquian_game.match.match import Seat, Setup
from conquian_game.match.seating import told_apart
from conquian_game.match.settings import Settings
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


def default_name(levels: Sequence[str | None], seat: int) -> str:
    """For a person who has not given one."""
    return _("Player") if levels.count(None) == 1 else _("Player {number}", number=seat + 1)


def current_person(settings: Settings) -> Seat:
    """Whose progress the title shows, and who sits down to a game that is started there."""
    if settings.player:
        return settings.player._replace(level=None)
    last = settings.setup
    return last.seats[last.people[0]] if last and last.people else Seat(default_name([None], 0))


def default_seats(levels: Sequence[str | None]) -> tuple[Seat, ...]:
    """Seats for people (None) who have not given their names, and a character for each level."""
    return usual_seats(None, levels)


def usual_seats(last: Setup | None, levels: Sequence[str | None]) -> tuple[Seat, ...]:
    """People keep their portraits, and their names in whatever language, so that their statistics stay together."""
    known = iter([last.seats[at] for at in last.people] if last else [])
    people = {at: next(known, Seat(default_name(levels, at))) for at, level in enumerate(levels) if level is None}
    computers = iter(computers_for([level for level in levels if level], list(people.values())))
    return told_apart([next(computers) if level else people[at] for at, level in enumerate(levels)])


def face_options() -> dict[str, str]:
    return {"game": _("As the game"), "spanish": pgettext("cards", "Spanish"), "french": pgettext("cards", "French")}


def ways_of_asking() -> dict[bool, tuple[str, str]]:
    """By `Settings.ask_everyone`: its name, and what it gives away."""
    return {
        False: (
            _("The game passes for us"),
            _("Quick. But when it passes for you, all know that the card was no use to you."),
        ),
        True: (_("Ask everyone every time"), _("Slow. It gives nothing away.")),
    }


def signed(chips: int) -> str:
    return f"{chips:+}".replace("-", "−") if chips else "0"
