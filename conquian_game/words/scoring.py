"""The causes of points. Like the cards of the lotería, the pictures have Spanish names in every language."""

from conquian_game.match.scoring import SCORERS
from conquian_game.words.i18n import N_, _, ngettext

_PICTURES = {
    "corona": ("La Corona", N_("+{points} for each 11 and 12 that you lay")),
    "sandia": ("La Sandía", N_("+{points} for each set")),
    "alacran": ("El Alacrán", N_("+{points} for a force, or a discard that fits your rival's melds")),
    "escalera": ("La Escalera", N_("+{points} for a run of four. With five, the deal is doubled")),
    "tijeras": ("Las Tijeras", N_("+{points} for a take that adds to your melds. A corte doubles the deal")),
    "sol": ("El Sol", N_("+{points} for each card of oros that you lay")),
    "tortuga": ("La Tortuga", N_("+{points} if you pass a card that you could take, and then go out")),
    "nopal": ("El Nopal", N_("+{points} each time that you are forced")),
    "campana": ("La Campana", N_("+{points} for each card that you take alone, with none from your hand")),
    "paraguas": ("El Paraguas", N_("If you do not go out, +{points} for each card laid")),
    "cofre": ("El Cofre", N_("+{points} for each 1 and each 7 that you lay")),
    "machete": ("El Machete", N_("+{points} for each card of espadas that you lay")),
    "cohete": ("El Cohete", N_("+{points} for laying three cards from your hand at once. Five double the deal")),
    "regalo": ("El Regalo", N_("+{points} for each card in the meld that has your card from the cambio")),
    "mano": ("La Mano", N_("+{points} for each discard that leaves you one card, or none")),
    "corazon": ("El Corazón", N_("+{points} for a third suit, and a fourth. Going out with four doubles the deal")),
}
_OTHERS = {
    "cards": (N_("Cards laid"), N_("+{points} for each card that you lay")),
    "out": (N_("For going out"), N_("+{points} for going out")),
    "no-courts": (N_("House rule"), N_("Laid 10s, 11s and 12s score nothing")),
    "no-oros": (N_("House rule"), N_("Laid oros score nothing")),
    "no-runs": (N_("House rule"), N_("Laid runs score nothing")),
}
_WITH_FRENCH_FACES = {
    "corona": N_("+{points} for each Q and K that you lay"),
    "sol": N_("+{points} for each diamond that you lay"),
    "cofre": N_("+{points} for each ace and each 7 that you lay"),
    "machete": N_("+{points} for each spade that you lay"),
    "no-courts": N_("Laid Js, Qs and Ks score nothing"),
    "no-oros": N_("Laid diamonds score nothing"),
}
_GLOSSES = {
    "alacran": N_("To force is to make your rival take a card that fits their melds, and then discard."),
    "nopal": N_("You are forced when your rival makes you take a card that fits your melds."),
    "tijeras": N_("A corte is moving a card out of one of your laid melds to make another."),
    "regalo": N_("The cambio is the swap at the start of a deal: you give one card and get one."),
}


def cause_name(cause: str) -> str:
    """Returns the name of a picture, or of any other cause of a `ScoreLine`."""
    return _PICTURES[cause][0] if cause in _PICTURES else _(_OTHERS[cause][0])


def cause_text(cause: str, faces: str = "spanish") -> str:
    """Returns what a picture, or any other cause of a `ScoreLine`, does. It names cards as these faces show them."""
    text = (_PICTURES | _OTHERS)[cause][1]
    if faces == "french":
        text = _WITH_FRENCH_FACES.get(cause, text)
    return _(text, points=SCORERS[cause].points) if cause in SCORERS else _(text)


def cause_gloss(cause: str) -> str:
    """Returns a sentence that explains the term in a cause's rule, or "" if it has none."""
    return _(_GLOSSES[cause]) if cause in _GLOSSES else ""


def points_text(points: int) -> str:
    return ngettext("{count} point", "{count} points", points)
