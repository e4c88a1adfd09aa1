"""The places of the tour, what is new at each, and its points and coins."""

from conquian_game.match.scoring import ALWAYS, PICTURES
from conquian_game.match.visit import VISIT_DEALS
from conquian_game.progress.profile import POINTS_A_COIN
from conquian_game.progress.vuelta import STOPS, Vuelta
from conquian_game.words.i18n import N_, _, ngettext
from conquian_game.words.scoring import cause_name, cause_text, points_text

_PLACES = {
    "patio": (N_("The patio"), N_("Everyone begins at home, against the neighbours.")),
    "mercado": (N_("The market"), N_("The stalls are shut, and a crate makes a table.")),
    "estacion": (N_("The station"), N_("The train north is late. Here they play the Anglo-American game.")),
    "puerto": (N_("The harbour"), N_("The boats are in, and the game is Paco.")),
    "mesas": (N_("The mesas"), N_("Far to the north, the game is Navajo Tens.")),
    "feria": (N_("The feria"), N_("The championship, by the rules of home.")),
}
_NOVELTIES = {
    "estacion": N_("Ten cards each, no cambio, and eleven to go out."),
    "puerto": N_("With five packs, a set is three of the very same card."),
    "mesas": N_("Two packs, so every card has a twin. A set still needs different suits. Eleven cards go out."),
}


def place_name(place: str) -> str:
    return _(_PLACES[place][0])


def place_text(place: str) -> str:
    return _(_PLACES[place][1])


def novelty_text(id: str) -> str:
    return _(_NOVELTIES[id])


def coins_text(coins: int) -> str:
    return ngettext("{count} coin", "{count} coins", coins)


def purse_text(coins: int) -> str:
    return _("In your purse: {coins}", coins=coins_text(coins))


def earning_text() -> str:
    return _("On the tour you earn a coin for every {points}.", points=points_text(POINTS_A_COIN))


def payment_text(coins: int) -> str:
    if not coins:
        return _("No coins change hands")
    return (
        _("You get {coins}", coins=coins_text(coins)) if coins > 0 else _("You pay {coins}", coins=coins_text(-coins))
    )


def progress_text(points: int, target: int) -> str:
    return _("{points} of {target}", points=points, target=target)


def pictures_text(won: int) -> str:
    return _("{won} of {count} pictures", won=won, count=len(PICTURES))


def stars_text(stars: int) -> str:
    return ngettext("{count} star", "{count} stars", stars)


def star_text(is_won: bool, target: int) -> str:
    """Returns what is said of the star of a rival who has been beaten."""
    text = N_("A star, for {points} in one visit") if is_won else N_("A star can still be won: {points} in one visit")
    return _(text, points=points_text(target))


def rule_text(cause: str, faces: str) -> str:
    """Returns a picture's or a condition's name with its rule, or "" for no condition."""
    return _("{name}: {value}", name=cause_name(cause), value=cause_text(cause, faces)) if cause else ""


def scoring_text() -> str:
    figures = {"card": ALWAYS["cards"].points, "out": ALWAYS["out"].points}
    deal = _("Each card that you lay scores {card}, going out scores {out}, and your pictures add more.", **figures)
    visit = _(
        "A visit is up to {deals} deals. If you fall short, your points are kept for the next.", deals=VISIT_DEALS
    )
    return f"{deal}\n{visit}"


def kept_text(points: int) -> str:
    return ngettext("Your {count} point is kept", "Your {count} points are kept", points)


def what_is_left_text(pictures_out: int) -> str:
    vuelta = _("La vuelta is open on the map: six stops in a row, with rising targets.")
    out = ngettext("{count} picture is still out there.", "{count} pictures are still out there.", pictures_out)
    return f"{vuelta}\n{out}" if pictures_out else vuelta


def vuelta_name(number: int) -> str:
    return _("La vuelta no. {number}", number=number)


def vuelta_text(vuelta: Vuelta) -> str:
    stops = _("{passed} of {count} stops", passed=vuelta.passed, count=len(STOPS))
    return f"{vuelta_name(vuelta.number)} · {stops} · {points_text(sum(vuelta.points))}"
