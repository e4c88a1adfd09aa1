"""People's names as they are shown, and what people have done, in words."""

from collections.abc import Sequence

from conquian_game.match.graphemes import first
from conquian_game.match.match import Seat
from conquian_game.match.seating import DEFAULT_NAME, NAME_LIMIT
from conquian_game.progress.changes import Part, purse_together
from conquian_game.progress.figures import Figures, figures_of
from conquian_game.progress.merging import Arrival
from conquian_game.progress.person import Person
from conquian_game.words.cards import listed
from conquian_game.words.i18n import _, ngettext
from conquian_game.words.tour import coins_text


def shown_name(name: str) -> str:
    """Returns a name for display. A default name is translated, and an overlong one from a file is shortened."""
    if unnamed := DEFAULT_NAME.fullmatch(name):
        name = _("Player {number}", number=unnamed[1].strip()) if unnamed[1] else _("Player")
    if len(name) <= NAME_LIMIT or first(name, NAME_LIMIT) == name:
        return name
    return first(name, NAME_LIMIT - 1) + "…"


def shown_names(seats: Sequence[Seat]) -> tuple[str, ...]:
    return tuple(shown_name(seat.name) for seat in seats)


def deals_text(count: int) -> str:
    return ngettext("{count} deal", "{count} deals", count)


def places_text(count: int) -> str:
    return ngettext("{count} place won", "{count} places won", count)


def puzzles_text(count: int) -> str:
    return ngettext("{count} puzzle solved", "{count} puzzles solved", count)


def figures_text(figures: Figures, deals: int = 0) -> str:
    return ", ".join(_figures(figures, deals))


def figures_in_a_sentence(figures: Figures, deals: int = 0) -> str:
    return listed(_figures(figures, deals))


def purse_warning(one: Person, other: Person) -> str:
    """Returns a warning if joining these two people would leave fewer coins than one of them has, or else ""."""
    together = purse_together(one, other)
    if together >= max(one.profile.purse, other.profile.purse):
        return ""
    return _("With the wins and losses of both, the purse will have {coins}.", coins=coins_text(together))


def started_again_text(one: Arrival) -> str:
    figures = figures_of(one.person)
    held = {
        Part.TOUR: f"La gira ({places_text(figures.places)}, {coins_text(figures.coins)})",
        Part.PUZZLES: puzzles_text(figures.puzzles),
        Part.RECORD: f"{_('Statistics')} ({deals_text(len(one.deals))})",
    }
    return _(
        "{name} has started again on this computer, and the copy still has what was discarded: {things}.",
        name=shown_name(one.same[0].name),
        things=listed([held[part] for part in one.started_again]),
    )


def _figures(figures: Figures, deals: int) -> list[str]:
    """Returns a phrase for the coins, and for each other figure that is not zero."""
    counted = [
        (deals, deals_text(deals)),
        (1, coins_text(figures.coins)),
        (figures.places, places_text(figures.places)),
        (figures.days, ngettext("{count} day played", "{count} days played", figures.days)),
        (figures.puzzles, puzzles_text(figures.puzzles)),
        (figures.lessons, ngettext("{count} lesson", "{count} lessons", figures.lessons)),
        (figures.cards, ngettext("{count} lotería card", "{count} lotería cards", figures.cards)),
    ]
    return [text for count, text in counted if count]
