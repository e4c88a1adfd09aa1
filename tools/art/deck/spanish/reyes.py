"""The four kings, each crowned and mantled to the ground."""

from ..figure.costume import STAR, boot, braid, brocade, ermine, hem, medal, shoe
from ..figure.hands import fist, palm, resting
from ..figure.hats import crown
from ..figure.heads import head
from ..figure.limbs import limb
from ..geometry import symmetric
from ..palette import (
    BLUE,
    BLUE_DARK,
    BROWN_DARK,
    BROWN_LIGHT,
    GOLD,
    GOLD_LIGHT,
    GREEN,
    GREEN_DARK,
    ORANGE,
    RED,
    RED_DARK,
    SLATE,
    STEEL,
    STEEL_DARK,
    TAN,
    WHITE,
)
from ..svg import cord, disc, flat, line, place, shaded, shape
from .suits import club, coin, cup, sword


def oros() -> str:
    """The old king, in ermine, with a sceptre."""
    mantle = "M70 92C46 100 42 140 38 180C35 220 30 256 22 282Q84 296 146 282C142 230 138 160 122 100L104 90Z"
    folds = "M46 170C44 220 40 256 34 284L44 286C48 250 49 210 46 170ZM130 170Q134 230 134 284L141 283Q138 220 130 170Z"
    robe = "M74 100L104 100C108 160 114 220 120 278Q90 286 58 278C64 220 70 160 74 100Z"
    sprigs = [(89 + dx, y) for y, row in ((184, (-10, 10)), (216, (-13, 13)), (248, (-16, 16))) for dx in row]
    cape = "M74 86C56 90 48 104 47 122Q66 136 89 132Q112 136 130 120C128 102 120 90 102 86Z"
    sceptre = cord("M0 40L0 -42", 2.8, GOLD) + shape(
        symmetric("M0 -62Q5 -56 2 -50C9 -56 12 -45 3 -44L4 -40L0 -40"), GOLD, 1.1
    )
    return (
        shaded(mantle, RED, flat(folds, RED_DARK))
        + place(shoe(GOLD), 100, 281, 0.9)
        + place(shoe(GOLD), 78, 281, 0.9, flip=True)
        + shaded(robe, BLUE, brocade(sprigs, GOLD_LIGHT), line("M77 200L73 266M101 200L105 266", 1.2, BLUE_DARK))
        + braid("M89 130L89 270", 6)
        + hem("M59 267Q90 275 119 267L120 279Q90 287 58 279Z", "M62 274Q90 281 119 273", RED)
        + shape("M70 156Q89 161 108 156L109 165Q89 170 69 165Z", GOLD, 1.1)
        + place(medal(), 89, 163, 1.2)
        + ermine(
            "M64 120L76 120C72 180 68 240 63 287L48 286C56 240 60 180 64 120Z",
            [(66, 186), (64, 210), (61, 234), (59, 256), (56, 277)],
        )
        + ermine(
            "M114 120L102 120C106 180 110 240 115 287L130 286C122 240 118 180 114 120Z",
            [(110, 146), (112, 170), (113, 194), (115, 218), (118, 244), (121, 272)],
        )
        + limb([(118, 116, 10), (134, 136, 11), (146, 127, 8.5), (150, 105, 6)], BLUE)
        + limb([(56, 116, 10), (42, 146, 11), (46, 160, 9), (58, 164, 6.5)], BLUE)
        + ermine(cape, [(56, 116), (62, 102), (68, 121), (111, 121), (116, 102), (123, 115)])
        + braid("M70 94Q70 128 89 131Q108 128 108 94", 3.6)
        + place(medal(), 89, 135, 1.35)
        + place(place(sceptre, 0, 0) + fist(), 68, 163, turn=-24)
        + cord("M56 160L59 171", 4, GOLD, 0.9)
        + place(coin(), 154, 59, 1.03)
        + place(palm(), 154, 90)
        + cord("M144 103.5L156 105.5", 4, GOLD, 0.9)
        + place(head("long", WHITE, crown("leaves", RED), "long"), 89, 66, 1.18)
    )


def copas() -> str:
    """The host, his mantle thrown across him, proposing a toast."""
    back = "M76 90C52 98 46 140 42 180C39 220 34 256 26 282Q86 294 146 282C142 220 134 150 120 98L104 90Z"
    robe = (
        "M80 90L66 98C66 130 70 146 70 158C62 200 56 244 54 280Q94 290 134 280C130 236 122 196 112 158"
        "C116 136 118 116 116 98L102 90Z"
    )
    drape = "M68 92C50 100 44 130 42 176C40 206 38 230 36 250C70 250 112 222 124 176L113 158C92 168 70 150 80 92Z"
    folds = "M112 168C96 200 70 214 46 218C72 222 102 204 112 168ZM102 168C86 186 66 190 50 186C66 196 92 190 102 168Z"
    return (
        shape(back, GREEN_DARK)
        + place(shoe(BLUE), 106, 282, 0.9)
        + place(shoe(BLUE), 82, 282, 0.9, flip=True)
        + shaded(
            robe,
            RED,
            flat("M76 230L70 284L78 285ZM98 220L96 286L104 285ZM116 200L120 283L127 282Z", RED_DARK),
            brocade([(104, 122), (92, 134), (106, 142), (87, 256), (110, 250), (65, 260), (110, 228)], GOLD),
        )
        + hem("M55 270Q94 280 133 270L134 281Q94 291 54 281Z", "M58 276Q94 286 133 275", GREEN_DARK)
        + shape("M70 152Q92 157 113 151L114 160Q92 166 70 160Z", GOLD, 1.1)
        + limb([(116, 108, 9.5), (124, 134, 10), (131, 144, 8.5), (146, 142, 5.5)], RED)
        + shaded(drape, GREEN, flat(folds, GREEN_DARK))
        + braid("M37 249C70 249 112 222 123 176", 6)
        + braid("M79 93C70 150 92 168 114 159", 5)
        + limb([(58, 116, 9), (52, 142, 9.5), (60, 152, 8), (74, 148, 5.5)], RED)
        + place(resting(TAN), 75, 147, 1.05, -22)
        + cord("M72.5 142L76 153", 3.6, GOLD, 0.9)
        + ermine(
            "M78 85C60 88 48 100 46 118Q66 124 91 108Q108 116 124 108C122 96 114 88 102 85Z",
            [(55, 112), (63, 100), (70, 110), (108, 105), (116, 102)],
        )
        + place(medal(), 91, 110, 1.2)
        + place(cup(), 158, 120, 1.22)
        + place(fist(TAN), 158, 137)
        + cord("M144.5 136L146 147", 3.6, GOLD, 0.9)
        + place(head("curls", BROWN_DARK, crown("arched", RED), "round", TAN), 92, 67, 1.16, 3)
    )


def espadas() -> str:
    """The warrior, in plate under his surcoat."""
    mantle = "M70 92C46 100 40 150 35 190C32 226 28 256 20 280Q84 290 146 280C142 226 136 150 120 98L104 90Z"
    lining = "M68 110C56 160 50 230 42 283Q84 288 132 282C128 220 120 160 110 110Z"
    surcoat = (
        "M78 90L66 98C66 124 71 140 72 156C64 180 60 204 56 232Q89 242 123 231C118 200 114 178 107 156"
        "C111 136 114 116 112 98L100 90Z"
    )
    tower = symmetric("M0 -9L2 -9L2 -6L4.5 -6L4.5 -9L8 -9L8 -2L5.5 0L6.5 11L2 11L2 6Q2 4 0 4")
    return (
        shaded(mantle, BLUE, brocade([(41, 200), (37, 230), (32, 260), (133, 206), (136, 236)], GOLD_LIGHT, STAR))
        + shape(lining, BLUE_DARK)
        + braid("M66 116C56 160 50 230 42 282M111 116C120 160 128 220 132 281", 3.6)
        + limb([(75, 216, 9), (74, 236, 7.5), (73, 252, 7)], STEEL)
        + limb([(103, 216, 9), (105, 236, 7.5), (106, 252, 7)], STEEL)
        + place(boot(STEEL, STEEL_DARK), 73, 280, flip=True)
        + place(boot(STEEL, STEEL_DARK), 107, 280)
        + shaded(surcoat, RED, flat("M76 160L65 233L73 235ZM89 160L85 236L93 236ZM102 160L106 235L114 233Z", RED_DARK))
        + braid("M58 230Q89 240 121 229", 5.5)
        + place(shape(tower, GOLD, 1), 91, 134, 1.15)
        + braid("M72 157Q90 163 107 157", 5.5, BROWN_DARK, GOLD)
        + place(medal(), 90, 160)
        + limb([(116, 108, 8.5), (125, 138, 8), (132, 148, 7), (146, 147, 5)], STEEL)
        + disc(126, 143, 6.5, GOLD)
        + limb([(62, 108, 8.5), (45, 132, 8), (47, 143, 7), (62, 154, 5)], STEEL)
        + disc(44, 137, 6.5, GOLD)
        + place(resting(), 62, 154, 1, 24)
        + cord("M64 149L59 158.5", 3.6, GOLD, 0.9)
        + shape("M78 85C60 88 48 100 46 120Q70 118 89 102Q108 118 130 118C128 100 118 88 100 85Z", BLUE)
        + braid("M47 119Q70 118 89 102Q108 118 129 117", 4.4)
        + brocade([(62, 104), (116, 103)], GOLD_LIGHT, STAR)
        + place(sword(143, 9), 158, 144, turn=2)
        + place(fist(), 158, 144)
        + cord("M145 142L146 153", 3.6, GOLD, 0.9)
        + place(head("bob", SLATE, crown("rays", BLUE), "pointed"), 89, 66, 1.18)
    )


def bastos() -> str:
    """The giant, in a furred gown with hanging sleeves."""
    gown = (
        "M72 90C52 96 50 130 52 160C46 200 36 250 28 282Q86 296 144 282C138 240 128 196 122 160C126 130 124 98 102 90Z"
    )
    front = "M76 100L100 100L112 286Q88 290 62 286Z"
    chevrons = "".join(
        f"M{87 - half} {y}L87 {y + 9}L{87 + half} {y}" for y, half in ((184, 15), (204, 16), (224, 18), (244, 19))
    )
    fur = "M76 84C58 86 46 98 46 112Q52 120 60 120Q64 130 72 132C70 180 62 240 54 287L68 289C74 240 80 180 82 130Z"
    tufts = (
        "M54 106L57 112M62 98L64 105M66 114L69 121M74 180L73 187M71 204L70 211M68 228L67 235M65 252L64 259M62 274"
        "L61 281"
    )
    lapel = place(shape(fur, BROWN_LIGHT) + line(tufts, 1, BROWN_DARK), -87, 0)
    return (
        place(shoe(RED), 98, 283, 0.9)
        + place(shoe(RED), 77, 283, 0.9, flip=True)
        + shaded(
            gown,
            GREEN,
            flat("M56 190L38 284L46 286ZM118 190L128 285L136 284Z", GREEN_DARK),
            brocade([(52, 222), (47, 250), (124, 224), (128, 252)], GOLD_LIGHT),
        )
        + shaded(front, GOLD, line(chevrons, 3.6, RED))
        + hem("M64 272Q88 277 110 272L112 286Q88 290 62 286Z", "M68 280Q88 284 110 279", GOLD_LIGHT, RED)
        + shape("M110 100C128 104 130 130 142 146C144 170 140 196 130 210C116 190 108 150 110 100Z", GREEN)
        + shape("M141 146C144 170 140 196 130 210C126 186 128 160 141 146Z", RED_DARK)
        + place(lapel, 87, 0)
        + place(lapel, 87, 0, flip=True)
        + braid("M76 161Q87 165 98 161", 7, RED, GOLD_LIGHT)
        + place(medal(), 87, 163, 1.3)
        + shape(
            "M48 112C36 128 30 146 32 160C32 184 36 200 44 212C54 196 62 172 62 150Q54 140 60 120Q52 120 48 112Z", GREEN
        )
        + shape("M60 149C62 172 54 196 44 212C42 186 46 162 60 149Z", RED_DARK)
        + limb([(50, 163, 6), (56, 161, 5.5), (64, 159, 5)], GOLD)
        + braid("M60 148C46 162 42 186 44 210", 3.6)
        + place(resting(), 64, 159, 1, -6)
        + limb([(132, 162, 6), (137, 161, 5.5), (143, 160, 5)], GOLD)
        + braid("M140 146C128 160 126 186 130 208", 3.6)
        + place(club(160, 1.35), 153, 158, turn=3)
        + place(fist(), 153, 157, 1.05)
        + place(head("bob", ORANGE, crown("leaves", GREEN), "forked"), 87, 66, 1.18)
    )


REYES = {"o": oros, "c": copas, "e": espadas, "b": bastos}
