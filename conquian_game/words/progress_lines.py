"""How far a person has come on the tour and with today's deal, in a line or two for the title."""

from conquian_game.match.saved import Saved
from conquian_game.progress import daily, tour
from conquian_game.progress.person import Person
from conquian_game.progress.profile import Profile
from conquian_game.words.daily import streak_text
from conquian_game.words.i18n import _, pgettext
from conquian_game.words.tour import place_name


def on_tour(profile: Profile) -> str:
    challenge = tour.next_challenge(profile)
    if challenge is None:
        return _("The cup is yours")
    place = tour.place_of(challenge.id)
    stop = _("Stop {number} of {count}", number=tour.PLACES.index(place) + 1, count=len(tour.PLACES))
    return f"{place_name(place.id)}\n{stop}"


def today(person: Person, saves: list[Saved]) -> str:
    day, played = daily.today(), daily.days_played(person.profile)
    if day in played:
        lines = [pgettext("the day", "Played")]
    else:
        lines = [_("Begun") if day in daily.days_begun(saves, person.id) else _("Ready to play")]
    if streak := daily.streak(played, day):
        lines.append(streak_text(streak))
    return "\n".join(lines)
