"""A visit on the tour. It is played for points, so there are no chips, no lost deal and no move taken back."""

from dataclasses import dataclass, replace

from conquian_game.match.cast import Mood
from conquian_game.match.scoring import total
from conquian_game.match.visit import TRAVELLER
from conquian_game.progress.road import Place
from conquian_game.progress.shop import looks_at
from conquian_game.progress.vuelta import STOPS
from conquian_game.settings import Settings
from conquian_game.table import counting, points
from conquian_game.table.describe import scoreboard
from conquian_game.table.description import Description, Player, Prompt, Tally
from conquian_game.table.effects import Cue, Effect, Happening
from conquian_game.table.intents import Exit
from conquian_game.table.modes.match import between_deals
from conquian_game.table.offer import Id, Offer, Role
from conquian_game.table.offers.ending import onward, to_the_map
from conquian_game.table.offers.scoring import with_points
from conquian_game.table.offers.tools import tool
from conquian_game.table.state import Mode, Outcome, State
from conquian_game.words.i18n import _
from conquian_game.words.visit import reached_text, scored_text


@dataclass(frozen=True)
class VisitMode(Mode):
    place: Place

    @property
    def scores_points(self) -> bool:
        return True

    def settings(self, chosen: Settings) -> Settings:
        return looks_at(self.place, chosen)

    def react(self, before: State, outcome: Outcome) -> Outcome:
        effects = [effect for effect in map(_for_points, outcome.effects) if effect]
        return Outcome(outcome.state, (*effects, *_scored(before, outcome.state)))

    def conclude(self, state: State) -> Outcome:
        return Outcome(counting.begin(state) if state.counted is None else state)

    def offers(self, state: State, usual: list[Offer]) -> list[Offer]:
        pictures = tool(Id.PICTURES, Exit.PICTURES, _("Your pictures"))
        return [
            *between_deals(state, onward(Exit.FINALE, _("End the visit"))),
            *(pictures if offer.id is Id.TAKE_BACK else with_points(state, offer) for offer in usual),
            Offer(Id.SCOREBOARD, Role.CLICK, Exit.PICTURES, focusable=False),
            to_the_map(),
        ]

    def describe(self, state: State, usual: Description) -> Description:
        board = scoreboard.scoreboard(state)
        leg = points.visit_of(state).leg
        stop = _("Stop {number} of {count}", number=leg.stop + 1, count=len(STOPS)) if leg else ""
        # At a large text size the bar has little room for words, and the tally is shown.
        deal = f"{board.deal} · {reached_text()}" if board.is_reached else board.deal
        return replace(
            usual,
            place=self.place.id,
            players=tuple(_seated(state, seat, player) for seat, player in enumerate(usual.players)),
            scoreboard=board,
            sheets=usual.sheets._replace(scoreboard=True),
            tally=Tally(deal, stop, coins=0),
            rings={**usual.rings, **scoreboard.rings(state, board.counted)},
            prompt=None if board.counted else _prompt(usual.prompt),
            fortune=usual.fortune and scoreboard.fortune(state),
            ending=scoreboard.ending(state, board),
        )


def _for_points(effect: Effect) -> Effect | None:
    """Keeps the celebration for the target, and leaves out what tells of chips or of a loss."""
    if not isinstance(effect, Cue):
        return effect
    if effect.happening is Happening.WIN:
        return replace(effect, happening=Happening.WENT_OUT)
    return None if effect.happening in (Happening.LOSS, Happening.PAID) else effect


def _scored(before: State, after: State) -> list[Cue]:
    had, has = points.lines_so_far(before), points.lines_so_far(after)
    gains = {id: points.added_by(id, has) - points.added_by(id, had) for id in points.visit_of(after).pictures}
    paid = {picture: gain for picture, gain in gains.items() if gain > 0}
    words = [scored_text(picture, gain) for picture, gain in paid.items()]
    if total(had) < points.still_needed(after) <= total(has):
        words.append(reached_text())
    return [Cue(Happening.SCORED, causes=tuple(paid), words="\n".join(words))] if words else []


def _seated(state: State, seat: int, player: Player) -> Player:
    player = player._replace(wins=None, chips=None)
    if seat != TRAVELLER or not state.settings.table_talk:
        return player
    if counting.celebrates(state):
        return player._replace(mood=Mood.PLEASED)
    return player.calm if player.mood is Mood.SAD else player


def _prompt(usual: Prompt | None) -> Prompt | None:
    if usual is None or usual.hint is None:
        return usual
    return usual._replace(status="", text=usual.text + " " + _("Hints ignore points."))
