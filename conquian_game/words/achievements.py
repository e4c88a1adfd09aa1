"""The achievements. Like the cards of the lotería, they have Spanish names in every language."""

from conquian_game.words.i18n import N_, _

_CARDS = {
    "regalo": ("El Regalo", N_("Go out with the card that you got in the cambio.")),
    "tijeras": ("Las Tijeras", N_("Make a corte: borrow a laid card for a new meld.")),
    "alacran": ("El Alacrán", N_("Force a card on someone, and win the deal.")),
    "mano": ("La Mano", N_("Discard your last card, and go out with an empty hand.")),
    "escalera": ("La Escalera", N_("Go out with a run of five or more that joins the 7 to the sota.")),
    "tortuga": ("La Tortuga", N_("Pass a card that you could have taken, and still win.")),
    "paraguas": ("El Paraguas", N_("Reach tablas against someone whose hand is empty.")),
    "campana": ("La Campana", N_("Take a card out of turn with “¡Me sirve!”, and win.")),
    "cohete": ("El Cohete", N_("Hold your melds back, and lay five cards from your hand as you go out.")),
    "cofre": ("El Cofre", N_("In Paco, go out with melds that pay 20 or more.")),
    "machete": ("El Machete", N_("Go out by a double corte, which breaks two melds.")),
    "nopal": ("El Nopal", N_("Win after being forced twice.")),
}


def achievement_name(id: str) -> str:
    return _CARDS[id][0]


def achievement_text(id: str) -> str:
    return _(_CARDS[id][1])
