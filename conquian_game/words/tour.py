"""The places of the tour, what is new at each, and its prizes."""

from conquian_game.progress.profile import Profile
from conquian_game.words.cards import listed
from conquian_game.words.i18n import N_, _, ngettext

_PLACES = {
    "patio": (N_("The patio"), N_("Everyone begins at home, against the family.")),
    "mercado": (N_("The market"), N_("The stalls are shut, and a crate makes a table.")),
    "estacion": (N_("The station"), N_("The train north is late. Here they play the Anglo-American game.")),
    "puerto": (N_("The harbour"), N_("The boats are in, and the game is Paco.")),
    "mesas": (N_("The mesas"), N_("Far to the north, the game is Navajo Tens.")),
    "feria": (N_("The feria"), N_("The championship, by the rules of home.")),
}
_NOVELTIES = {
    "patio": N_("Lay nine cards in runs and sets before the other does. The winner takes the wager."),
    "mercado": N_(
        "Three play. Say “¡Me sirve!” to take a card that nobody on turn wants."
        " If the stock runs out, the fewest cards win."
    ),
    "estacion": N_(
        "Ten cards each, no cambio, and eleven to go out. Each tablas doubles the stake, and each chip is a coin."
    ),
    "puerto": N_(
        "With five packs, a set is three of the very same card."
        " The winner is paid for each 1, 3, 5, 7, sota and rey laid."
    ),
    "puerto-2": N_(
        "Two against two. Your partner sits opposite: if either goes out, both win. Partners cannot force each other."
    ),
    "mesas": N_("Two packs, so every card has a twin. A set still needs different suits. Eleven cards go out."),
    "feria": N_("Nine cards go out, as at home. But these three count every card."),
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


def payment_text(coins: int) -> str:
    if not coins:
        return _("No coins change hands")
    return (
        _("You get {coins}", coins=coins_text(coins)) if coins > 0 else _("You pay {coins}", coins=coins_text(-coins))
    )


def journey_text(profile: Profile) -> str:
    won = sum(result.won for result in profile.tour)
    return _(
        "From the patio to the feria, you won {won} of {matches} matches.\n"
        "You go home with {coins}, and every table stays open.",
        won=won,
        matches=len(profile.tour),
        coins=coins_text(profile.purse),
    )


def opponents_text(opponents: list[str], partner: str) -> str:
    return _("{names}; {partner} with you", names=listed(opponents), partner=partner) if partner else listed(opponents)
