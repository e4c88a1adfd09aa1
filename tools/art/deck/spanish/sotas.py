"""The four pages. Each stands, and none wears a crown or a long robe."""

from ..figure.costume import boot, braid, brocade, hem, medal, ruff, shoe
from ..figure.hands import fist, palm, resting
from ..figure.hats import beret, chaperon, hunting_cap, morion
from ..figure.heads import head
from ..figure.limbs import limb, striped
from ..geometry import around, star
from ..palette import (
    AMBER,
    BLUE,
    BLUE_DARK,
    BLUE_LIGHT,
    BROWN,
    BROWN_DARK,
    BROWN_LIGHT,
    GOLD,
    GOLD_DARK,
    GOLD_LIGHT,
    GREEN,
    GREEN_DARK,
    INK,
    RED,
    RED_DARK,
    STEEL,
    STEEL_DARK,
    TAN,
    WHITE,
)
from ..svg import beads, cord, disc, dots, flat, line, place, shaded, shape
from .scenery import maguey, nopal
from .suits import club, coin, cup, sword


def oros() -> str:
    """Hand on hip, showing off the coin."""
    cape = "M72 92C50 104 40 150 36 196Q52 206 68 196L112 190Q124 194 132 186C126 150 120 110 106 92Z"
    skirt = "M73 150C64 164 58 182 55 198Q88 212 123 197C120 180 114 164 105 150Z"
    pleats = "M76 152L65 201L73 203L81 152ZM87 152L85 205L94 205L92 152ZM98 152L106 203L114 200L102 152Z"
    doublet = "M80 89L65 97C66 116 70 136 73 152L105 152C110 134 113 114 111 96L96 89Z"
    return (
        place(maguey(), 34, 288)
        + shaded(cape, RED, flat("M70 110C54 130 50 170 49 201L68 196L112 190L122 191L108 110Z", RED_DARK))
        + limb([(101, 196, 11), (106, 222, 8), (108, 233, 6.6), (108, 248, 7.4), (111, 278, 3.9)], BLUE)
        + limb([(77, 196, 11.5), (78, 222, 8), (78, 233, 6.6), (79, 249, 7.6), (79, 280, 3.9)], BLUE)
        + cord("M72 237Q78 239 85 237M102 237Q108 239 114 236", 2, GOLD, 0.8)
        + place(shoe(BROWN_DARK), 111, 277)
        + place(shoe(BROWN_DARK), 79, 279, turn=-10, flip=True)
        + shaded(skirt, GREEN, flat(pleats, GREEN_DARK))
        + hem("M57 191Q88 204 121.5 190L123.5 198Q88 213 55 199Z", "M60 196Q88 208 121 195", RED)
        + limb([(116, 110, 7.5), (132, 128, 7.5), (143, 122, 6.5), (148, 103, 5)], GOLD)
        + shaded(doublet, GREEN, flat("M65 97C66 116 70 136 73 152L80 152Q74 124 74 93Z", GREEN_DARK))
        + shape("M80 91L98 91Q101 120 93 150L88 150Q79 120 80 91Z", WHITE, 1)
        + line("M83 104L98 111L85 119L96 127L87 134L94 141M98 104L83 111L98 119L86 127L95 134L88 141", 0.9, RED)
        + cord("M80 92Q79 120 88 150M99 92Q101 120 93 150", 2, GOLD, 0.7)
        + shape("M72 147Q89 152 106 147L107 154Q89 160 71 154Z", BROWN_DARK, 1)
        + place(medal(), 91, 153.5)
        + limb([(60, 108, 7.5), (45, 128, 7.5), (48, 138, 6.5), (63, 148, 4.8)], GOLD)
        + place(resting(), 63, 148, 1.08, 28)
        + cord("M65 144L60.5 152", 2.6, WHITE, 0.9)
        + striped([(72, 94, 6), (62, 103, 13), (53, 117, 8.5)], RED, GOLD_LIGHT)
        + striped([(105, 93, 6), (114, 103, 13), (123, 117, 8.5)], RED, GOLD_LIGHT)
        + place(coin(), 153, 58, 1.03)
        + place(palm(), 152, 89)
        + cord("M142.5 101.5L153.5 104.5", 3, WHITE, 0.9)
        + place(ruff() + head("bob", BROWN, beret(RED, GOLD, WHITE)), 87, 66, 1.17, -4)
    )


def copas() -> str:
    """A cupbearer, striding to the left with one hand on his heart."""
    coat = "M98 90L84 97C84 124 82 170 72 214Q112 226 156 208C146 170 134 130 132 98L116 90Z"
    tunic = "M97 92L116 92C116 130 122 170 128 196Q104 204 82 197C90 160 94 130 97 92Z"
    return (
        place(nopal(), 31, 286, 0.95)
        + limb([(118, 196, 11), (119, 224, 7.8), (121, 234, 6.5), (127, 249, 7.2), (136, 276, 3.9)], GOLD)
        + place(shoe(RED), 136, 275, turn=-22, flip=True)
        + limb([(96, 196, 11.5), (87, 222, 8), (85, 233, 6.6), (85, 249, 7.5), (80, 279, 3.9)], GREEN)
        + place(shoe(RED), 80, 278, flip=True)
        + limb([(86, 108, 8), (76, 140, 8), (68, 154, 7), (52, 160, 5)], GREEN)
        + shaded(coat, RED, flat("M132 98C134 130 146 170 156 208L143 213Q130 160 124 110Z", RED_DARK))
        + shaded(tunic, BLUE, brocade([(106, 168), (97, 180), (115, 180), (106, 188)], BLUE_LIGHT))
        + hem("M83 193Q105 200 127 192L129 200Q105 208 81 201Z", "M85 198Q105 204 127 196", BLUE_DARK)
        + shape("M92 148Q106 152 120 148L121 156Q106 160 91 156Z", GOLD, 1)
        + braid("M97 92C94 130 90 170 79 214M117 92C116 130 122 170 133 214", 6, WHITE, INK)
        + striped([(91, 95, 6), (83, 106, 12), (78, 123, 9)], RED, WHITE)
        + limb([(134, 112, 8), (143, 134, 8), (136, 142, 7), (119, 133, 5)], GREEN)
        + place(resting(), 119, 133, 1.05, 28, flip=True)
        + cord("M122 128.5L117.5 138", 2.8, WHITE, 0.9)
        + striped([(125, 94, 6), (134, 105, 13), (140, 122, 9.5)], RED, WHITE)
        + place(cup(), 41, 141, 1.12)
        + place(fist(), 41, 157, flip=True)
        + cord("M53 155L54.5 166", 3, WHITE, 0.9)
        + place(ruff() + head("curls", BROWN_LIGHT, chaperon(BLUE, GOLD, WHITE)), 105, 65, 1.18, -4, flip=True)
    )


def espadas() -> str:
    """A foot soldier, planted behind his buckler."""
    cuirass = "M82 89L68 96C67 116 70 136 74 150Q92 164 109 150C115 134 116 114 113 96L98 89Z"
    buckler = (
        disc(0, 0, 27, GOLD, 1.5)
        + disc(0, 0, 21.5, RED, 1)
        + flat(around("M-0.9 -23.4L0.9 -23.4L0.9 -25.2L-0.9 -25.2Z", 16), AMBER)
        + shape(star(8, 20, 8), WHITE, 0.8)
        + flat(around("M0 0L0 -19.5L3 -7.4Z", 8), BLUE)
        + disc(0, 0, 5.5, GOLD, 1)
    )
    return (
        place(maguey(), 28, 286, 0.75)
        + limb([(76, 196, 10), (71, 224, 7.5), (68, 250, 7)], RED)
        + limb([(106, 196, 10), (112, 224, 7.5), (115, 250, 7)], RED)
        + place(boot(BROWN, BROWN_LIGHT), 65, 278, 1.05, 4, flip=True)
        + place(boot(BROWN, BROWN_LIGHT), 118, 277, 1.05, -4)
        + striped([(101, 152, 11), (108, 180, 18), (108, 205, 11)], BLUE, GOLD)
        + striped([(82, 152, 11), (75, 180, 18), (74, 205, 11)], BLUE, GOLD)
        + braid("M64 205Q74 209 84 206M98 206Q108 209 118 205", 4)
        + shape("M73 148L66 168Q92 180 117 168L110 148Z", STEEL)
        + line("M70 158Q92 170 113 158M92 160L92 174", 0.9)
        + limb([(117, 108, 8), (125, 136, 8), (132, 145, 7), (146, 143, 5)], BLUE)
        + limb([(64, 106, 8), (54, 128, 8), (52, 146, 6)], BLUE)
        + shaded(cuirass, STEEL, flat("M68 96C67 116 70 136 74 150L83 155Q74 124 78 92Z", STEEL_DARK))
        + line("M94 98Q98 128 92 156", 0.9)
        + line("M104 106Q107 116 105 126", 2.4, WHITE)
        + limb([(71, 96, 5), (88, 124, 6), (110, 148, 4.5)], RED)
        + shape("M109 147C120 152 126 166 124 180L119 174L114 180C116 168 113 158 107 152Z", RED)
        + disc(109, 149, 4, RED)
        + shape("M74 92C60 90 53 102 54 116Q68 116 75 104Z", STEEL)
        + shape("M107 92C121 90 128 102 127 116Q113 116 107 104Z", STEEL)
        + cord("M55 115Q68 115 74 104M126 115Q114 115 108 104", 2, GOLD, 0.8)
        + place(buckler, 48, 154)
        + place(sword(138, 8.5), 158, 139, turn=2)
        + place(fist(TAN), 158, 139)
        + cord("M145 137L146 149", 3, WHITE, 0.9)
        + place(ruff() + head("short", BROWN_DARK, morion(RED), skin=TAN, moustache=True), 90, 65, 1.18)
    )


def bastos() -> str:
    """A forester with his cudgel raised and one knee bent."""
    jerkin = (
        "M76 90L61 98C62 118 67 136 68 150C61 166 57 182 55 198L64 206L71 199L79 209L87 200L95 209L102 199L111 205"
        "L117 196C114 180 109 164 102 150C106 134 109 116 107 97L92 90Z"
    )
    hood = "M74 86Q58 90 53 97L47 113L59 110L62 120L73 115L84 125L94 115L105 120L108 110L119 112L115 98Q110 90 94 86Z"
    return (
        place(nopal(), 30, 286)
        + limb([(76, 196, 11.5), (79, 224, 8), (82, 250, 7)], RED)
        + place(boot(BROWN, GOLD), 83, 278, 1.02, -2, flip=True)
        + limb([(98, 196, 11.5), (111, 222, 8), (113, 234, 7), (113, 250, 7)], RED)
        + place(boot(BROWN, GOLD), 113, 277, 1.02, 3)
        + limb([(106, 104, 9), (116, 134, 9.5), (124, 147, 8), (136, 150, 5)], WHITE)
        + shaded(
            jerkin,
            GOLD,
            flat("M61 98C62 118 67 136 68 150C61 166 57 182 55 198L64 206L71 199Q71 172 76 150L70 100Z", GOLD_DARK),
            line("M87 120L87 200M97 160L102 199M76 160L71 199", 0.8),
        )
        + dots([(90.5, 128), (90.5, 135), (90.5, 142)], 1.5, RED_DARK)
        + shape("M67 147Q85 153 103 147L105 155Q85 161 66 155Z", BROWN_DARK, 1)
        + shape("M83 149L92 149L92 159L83 159Z", GOLD_LIGHT, 1)
        + line("M96 157L97 166M104 156L104 166", 1.4)
        + shape("M93 165L108 164C113 180 107 184 101 184C94 184 90 179 93 165Z", BROWN)
        + shape("M93 165L108 164Q108 173 101 175Q93 173 93 165Z", BROWN_LIGHT, 1)
        + disc(101, 171.5, 1.4, GOLD, 0.6)
        + limb([(62, 102, 9), (45, 126, 9.5), (46, 138, 8), (59, 148, 5)], WHITE)
        + place(resting(TAN), 60, 149, 1.05, 22)
        + cord("M61.5 144L56.5 152.5", 3.4, GREEN, 0.9)
        + shape(hood, GREEN)
        + beads("M57 102Q84 124 112 102", 2.2, 6, GOLD_LIGHT)
        + place(club(152, 1.3), 147, 149, turn=6)
        + place(fist(TAN), 147, 148, turn=6)
        + cord("M135 145L133.5 156", 3.4, GREEN, 0.9)
        + place(head("bob", BROWN_DARK, hunting_cap(GREEN, RED, GOLD), skin=TAN), 86, 66, 1.18, 3)
    )


SOTAS = {"o": oros, "c": copas, "e": espadas, "b": bastos}
