"""The names of the cloths, the backs and the things on the table, and what the shop says of its wares."""

from conquian_game.words.i18n import N_, _

_LOOKS = {
    "green": N_("Green"),
    "blue": N_("Blue"),
    "wine": N_("Wine"),
    "charcoal": N_("Grey"),
    "turquoise": N_("Turquoise"),
    "indigo": N_("Indigo"),
    "clay": N_("Clay"),
    "olive": N_("Olive"),
    "pan": N_("Pan dulce"),
    "candle": N_("Candle"),
    "marigolds": N_("Marigolds"),
    "radio": N_("Radio"),
    "cat": N_("Cat"),
}
_WARES = {
    "pan": N_("A basket of sweet bread for the table, still warm."),
    "candle": N_("A candle for the table. It has never changed anyone's luck."),
    "marigolds": N_("A jar of marigolds for the table, cut this morning."),
    "radio": N_("An old radio for the table, turned down for the game."),
    "alebrije": N_("A painted wooden beast for the table. Nobody agrees what it is."),
    "cat": N_("A cat for the table. She sleeps through every deal."),
    "bugambilia": N_("Card backs with the bougainvillea of the patio."),
    "mariposa": N_("Card backs with monarch butterflies."),
    "oro": N_("Card backs in gold, for special guests."),
    "turquoise": N_("A cloth hemmed with the stepped frets of Mitla."),
    "clay": N_("A cloth hemmed with the diamonds of a Saltillo sarape."),
    "indigo": N_("A cloth with a speckled hem, dyed like a rebozo."),
    "olive": N_("A cloth hemmed with roses in cross-stitch: a whole winter's work."),
    "tenango": N_("A cloth embroidered with birds and deer in every colour."),
    "tehuana": N_("A cloth of dark velvet, embroidered with the flowers of Tehuantepec."),
}


def look_name(look: str) -> str:
    """Returns the name of a cloth, a back or a thing on the table. Many keep their Spanish names in every language."""
    return _(_LOOKS[look]) if look in _LOOKS else look.capitalize()


def ware_text(ware: str) -> str:
    return _(_WARES[ware])
