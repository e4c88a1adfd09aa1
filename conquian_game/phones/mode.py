"""What a phone offers, where that differs from a lone player's table."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from conquian_game.rules.cards import PACK
from conquian_game.rules.wants import wants
from conquian_game.table import stops
from conquian_game.table.description import Description, Want
from conquian_game.table.hopes import view_so_far
from conquian_game.table.intents import Command, TickCard
from conquian_game.table.offer import Emphasis, Id, Offer, Role
from conquian_game.table.state import Mode, State
from conquian_game.table.step import phoning
from conquian_game.words.i18n import _, pgettext

_ROLES = (Role.ANSWER, Role.CHOICE, Role.NUDGE, Role.CLICK)
_TOOLS = (Id.SORT_SUIT, Id.SORT_RANK, Id.HINT)
# A lone player's clicks that pass, change a setting and force. On a phone, each would be too easily a slip.
_NOT_ON_A_PHONE = (Id.STOCK, Id.DEAD, Id.SEAT)


@dataclass(frozen=True)
class PhoneMode(Mode):
    table: State  # the shared one

    @property
    def hands_moves_on(self) -> bool:
        return True

    def offers(self, state: State, usual: list[Offer]) -> list[Offer]:
        """Returns only what concerns the seat's own cards, so that no menu or setting is within a phone's reach."""
        own = (one for one in usual if (one.role in _ROLES and one.kind not in _NOT_ON_A_PHONE) or one.id in _TOOLS)
        listed = self._list(state) or ()
        ticks = (Offer((Id.WANT, PACK.index(one.card)), Role.WANT, TickCard(one.card)) for one in listed)
        return [*own, *self._commands(state.viewer), *ticks]

    def describe(self, state: State, usual: Description) -> Description:
        is_wanted = state.viewer in (*stops.awaited(self.table), stops.turner(self.table))
        return replace(usual, wants=self._list(state), acting=(state.viewer,) if is_wanted else ())

    def _commands(self, seat: int) -> Iterator[Offer]:
        answers = {
            Command.TURN: (Id.TURN, pgettext("the stock", "Turn"), Emphasis.MAIN),
            Command.AFTER_ALL: (Id.UNDO, _("I want it after all"), Emphasis.QUIET),
            Command.UNDO_ANSWER: (Id.SLIP, _("Change my mind"), Emphasis.QUIET),
            Command.NEXT_DEAL: (Id.NEXT, _("Next deal"), Emphasis.MAIN),
        }
        for command in phoning.commands(self.table, seat):
            id, label, emphasis = answers[command]
            yield Offer(id, Role.ANSWER, command, label, emphasis)
            if command is Command.TURN:
                yield Offer(Id.STOCK, Role.CLICK, command)

    def _list(self, state: State) -> tuple[Want, ...] | None:
        view = view_so_far(state)
        if view is None:
            return None
        unticked = self.table.told.unticked.get(state.viewer, ())
        return tuple(Want(card, wins, ticked=card not in unticked) for card, wins in wants(view).items())
