"""How far a person has come on the tour and with today's deal, in a line or two for the title."""

from conquian_game.match.saved import Saved
from conquian_game.progress import daily, tour
from conquian_game.progress.person import Person
from conquian_game.progress.profile import Profile
from conquian_game.progress.road import RIVALS, home_of
from conquian_game.words.daily import streak_text
from conquian_game.words.i18n import _, pgettext
from conquian_game.words.tour import place_name


def on_tour(profile: Profile) -> str:
    rival = tour.next_rival(profile)
    where = place_name(home_of(rival).id) if rival and not tour.has_the_cup(profile) else _("The cup is yours")
    won = len(tour.pictures_won(profile))
    return f"{where}\n{_('{won} of {count} pictures', won=won, count=len(RIVALS))}"


def today(person: Person, saves: list[Saved]) -> str:
    day, played = daily.today(), daily.days_played(person.profile)
    if day in played:
        lines = [pgettext("the day", "Played")]
    else:
        lines = [_("Begun") if day in daily.days_begun(saves, person.id) else _("Ready to play")]
    if streak := daily.streak(played, day):
        lines.append(streak_text(streak))
    return "\n".join(lines)
