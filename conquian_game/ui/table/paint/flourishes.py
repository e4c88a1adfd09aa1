"""Short animations: a spoken line, a call, coins changing hands, papel picado. `along` goes from 0 to 1."""

from collections.abc import Sequence

from conquian_game.table.description import Fortune
from conquian_game.table.effects import Happening
from conquian_game.table.offer import Role, with_role
from conquian_game.ui.kit import theme
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.confetti import confetti
from conquian_game.ui.kit.drawings import draw_prop
from conquian_game.ui.kit.garland import garland
from conquian_game.ui.kit.geometry import Box, Point, ease
from conquian_game.ui.kit.room import EDGE
from conquian_game.ui.table.layout.flourishes import Flourish
from conquian_game.ui.table.layout.scene import Scene
from conquian_game.ui.table.layout.zones import Zones
from conquian_game.ui.table.paint import counters, speech
from conquian_game.words.i18n import _

RIBBON_RATIO = 90 / 300
RIBBON_WORDS = (0.7, 0.56)  # the words' share of the ribbon's width and height
RIBBON_DROP = 20

COIN = 34
MOST_COINS = 5
COIN_DELAY = 0.08
COIN_SLIDE = 0.65

GARLAND_TIME = 0.25  # the share of the celebration in which it is hung
GARLAND_SIZE = 0.5
GARLAND_SHADOW = 2


def paint_behind_the_players(ui: Canvas, scene: Scene, running: Sequence[Flourish]) -> None:
    """Hangs papel picado for a win, or dims the lamps for a loss. Both are painted behind the faces and cards."""
    fortune = scene.description.fortune
    if fortune is Fortune.LOSS:
        ui.dim(ui.box.h, theme.DUSK)
    if fortune is not Fortune.WIN:
        return
    under_way = (along for cue, along in running if cue.happening is Happening.WIN)
    along = 1 if ui.settings.reduced_motion else next(under_way, 1)
    garland(ui, -EDGE, GARLAND_SIZE, GARLAND_SHADOW, hung=along / GARLAND_TIME)
    confetti(ui, along)


def paint_over_the_cloth(ui: Canvas, scene: Scene, running: Sequence[Flourish]) -> None:
    still = ui.settings.reduced_motion
    speaking = {cue.seat for cue, _along in running if cue.happening is Happening.SPOKE}
    for cue, along in sorted(running, key=lambda flourish: flourish.cue.happening is Happening.SPOKE):
        match cue.happening:
            case Happening.SPOKE if not scene.cambio or scene.cambio.niche == scene.zones.of(cue.seat):
                speech.paint_line(ui, scene, cue.seat, cue.words)
            case Happening.PASSED if cue.seat not in speaking and not scene.description.note:
                speech.paint_word(ui, scene, cue.seat, _("Pass"))
            case Happening.ALLOWED if cue.seat not in speaking and not scene.description.note:
                speech.paint_word(ui, scene, cue.seat, _("I won't force"))
            case Happening.PAID if not still:
                _coins(ui, scene.zones, cue.gains, along)
    events = scene.description.tableau.events
    calls = [(word, along) for cue, along in running if (word := _call_for(cue.happening))]
    by_fewest = bool(events) and events[-1].kind == "fewest"  # nobody went out, so nobody calls
    if calls and not (by_fewest or scene.description.ending or with_role(scene.description.offers, Role.ANSWER)):
        word, along = calls[-1]
        _call(ui, scene.zones.actions, word, 1 if still else along)


def _call_for(happening: Happening) -> str:
    match happening:
        case Happening.FORCED:
            return _("¡Forzada!")
        case Happening.CORTE:
            return _("¡Corte!")
        case Happening.ONE_TO_GO:
            return _("One to go!")
        case Happening.WIN | Happening.LOSS | Happening.WENT_OUT:
            return "¡Conquián!"
    return ""


def _call(ui: Canvas, room: Box, word: str, along: float) -> None:
    """Paints a call on a ribbon where the answers go, while there are none, so it covers no card and no sentence."""
    ribbon = Box.around(room.centre, room.w, room.w * RIBBON_RATIO).moved(0, -RIBBON_DROP * (1 - ease(along * 6)))
    draw_prop(ui, "ribbon", ribbon)
    words = Box.around(ribbon.centre, ribbon.w * RIBBON_WORDS[0], ribbon.h * RIBBON_WORDS[1]).moved(0, -2)
    ui.text(word, words, words.h * 0.7, theme.INK, "display")


def _coins(ui: Canvas, zones: Zones, gains: Sequence[int], along: float) -> None:
    pot = counters.pot(zones.tally).centre
    payers = [(zones.chair(seat).winnings.centre, -gain) for seat, gain in enumerate(gains) if gain < 0]
    if sum(gains) > 0:
        payers.append((pot, sum(gains)))
    takers = [zones.chair(seat).winnings.centre for seat, gain in enumerate(gains) if gain > 0] or [pot]
    for at, (purse, due) in enumerate(payers):
        for coin in range(min(MOST_COINS, due)):
            _coin(ui, purse, takers[at % len(takers)], (along - coin * COIN_DELAY) / COIN_SLIDE)


def _coin(ui: Canvas, start: Point, end: Point, along: float) -> None:
    if 0 < along < 1:
        share = along * along * (3 - 2 * along)  # slow at both ends
        centre = start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share
        draw_prop(ui, "coin", Box.around(centre, COIN, COIN))
