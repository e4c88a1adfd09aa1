"""The pupil's handling of the cards: it follows the steps, and turns back whatever would leave them."""

from collections.abc import Sequence

from conquian_game.match.thinker import Thinker
from conquian_game.rules.moves import Move
from conquian_game.rules.position import Phase
from conquian_game.rules.refusals import Reason, Refusal
from conquian_game.ui.learn.lesson import Goal, Step
from conquian_game.ui.table.director import Cue, Director
from conquian_game.ui.table.handling import Handling
from conquian_game.ui.table.tableau import Handled, Token
from conquian_game.words.i18n import N_

_MOVES: dict[Goal, str] = {"take": "take", "give": "cambio", "pass": "pass", "force": "force"}
_FORBIDDEN: dict[Goal, Reason] = {"try hand": Reason.CENTRE_TO_HAND, "try seat": Reason.OTHERS_TABLE}
_UNFINISHED = (Reason.TOO_FEW, Reason.LEFT_SHORT)
_WHY: dict[Goal, str] = {
    "take": N_("The lit cards are the ones that meld. Lay them all, and only them."),
    "pass": N_("The {card} makes no meld with your cards, so nothing can be laid now."),
    "force": N_("That would cost {name} nothing. Force the card, and {name} must discard."),
    "read": N_("The cards can wait. Go on with the lit button."),
}
_TRY_FIRST = N_("First try it with the lit cards, and see what the rules say.")
_DO_NOT_PASS = N_("You may always pass, but this card brings you closer to nine. Take it.")
_KEEP = N_("Keep that card: it is close to a meld. A lit one goes with nothing.")


class Pupil(Handling):
    def __init__(self, director: Director, thinker: Thinker, steps: Sequence[Step]) -> None:
        self.steps, self.at = steps, 0
        self.objection = ""  # to something that the rules allow, but the lesson does not
        self.verdict: Refusal | None = None  # on the forbidden thing just tried
        super().__init__(director, thinker)

    @property
    def step(self) -> Step:
        return self.steps[self.at]

    @property
    def done(self) -> bool:
        return self.at == len(self.steps) - 1

    @property
    def all_laid(self) -> bool:
        return self.draft is not None and set(self.tokens(self.step.cards)) <= set(self.draft.laid)

    @property
    def parting(self) -> bool:
        """All that is left of the step is to part with a card."""
        return self.giving or (self.step.goal == "take" and self.all_laid and not self._faults())

    def tokens(self, cards: str) -> list[Token]:
        return [token for token, face in self.director.tableau.faces.items() if face in cards.split()]

    def go_on(self) -> None:
        self.at, self.verdict = self.at + 1, None
        self.director.moment += 1  # a new decision, with the cards put back

    def dismiss(self) -> bool:
        self.objection = ""
        return super().dismiss()

    def toggle(self, tokens: Sequence[Token]) -> None:
        self.objection = ""
        super().toggle(tokens)

    def refuse(self, refusal: Refusal) -> None:
        super().refuse(refusal)
        if self.deciding and refusal.reason is _FORBIDDEN.get(self.step.goal):
            self._tried(refusal)

    def pick(self, token: Token | None) -> None:
        if token is None or token in self.tokens(self.step.spare):
            super().pick(token)
        else:
            self._object(_KEEP)

    def pass_(self) -> None:
        if self.director.position.phase is Phase.ASK:  # letting it go would not come through `_play`
            self._object()
        else:
            super().pass_()

    def _edited(self) -> None:
        draft, wanted = self.draft, set(self.tokens(self.step.cards))
        if draft is None:
            return
        allowed = wanted if self.step.goal in ("take", "try meld") else set()
        strays = set(draft.laid) - allowed - set(sum(self.director.tableau.tables[self.seat], ()))
        faults = self._faults()
        if strays or any(fault.reason is Reason.NO_MELD for fault in faults):
            draft.undo()
            if wrong := [fault for fault in faults if fault.reason not in _UNFINISHED]:
                self.selected = []
                self.refuse(wrong[0])
            else:
                self._object()
        elif self.step.goal == "try meld" and wanted in map(set, draft.melds):
            self.refuse(faults[0])
            self._tried(faults[0])
        else:
            super()._edited()

    def _play(self, move: Move, handled: Handled | None = None) -> None:
        step, view = self.step, self.director.view
        if not (view and self.deciding):
            return
        if refusal := view.refusal(move):
            self.refuse(refusal)
        elif move.kind != _MOVES.get(step.goal):
            self._object(_DO_NOT_PASS if step.goal == "take" else "")
        elif step.goal == "take" and not self.all_laid:
            self._object()
        elif move.card and move.card not in step.spare.split():
            self._object(_KEEP)
        else:
            self.at += 1
            super()._play(move, handled)

    def _faults(self) -> list[Refusal]:
        return list(filter(None, map(self.draft.fault, self.draft.melds))) if self.draft else []

    def _tried(self, verdict: Refusal) -> None:
        self.at, self.verdict, self.refusal, self.selected = self.at + 1, verdict, None, []

    def _object(self, why: str = "") -> None:
        self.dismiss()
        self.objection, self.selected = why or self.step.why or _WHY.get(self.step.goal, _TRY_FIRST), []
        self.director.cues.append(Cue("refused"))
