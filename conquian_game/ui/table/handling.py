"""What a person does with the cards. Drags, clicks and keys all end here, and the rules have the last word."""

from collections.abc import Sequence

from conquian_game.bots.hints import Hint, hint
from conquian_game.match.shuffle import roll
from conquian_game.match.thinker import Job, Thinker
from conquian_game.rules.cards import Table
from conquian_game.rules.moves import PASS, Move
from conquian_game.rules.position import Phase
from conquian_game.rules.refusals import Reason, Refusal, move_refusal
from conquian_game.ui.table.director import SORTS, Cue, Director
from conquian_game.ui.table.draft import Draft
from conquian_game.ui.table.layout import Arrangement
from conquian_game.ui.table.tableau import Handled, Token


class Handling:
    def __init__(self, director: Director, thinker: Thinker) -> None:
        self.director, self._thinker = director, thinker
        self._moment = -1
        self._hint_job: Job[Hint] | None = None
        self.selected: list[Token] = []
        self.draft: Draft | None = None
        self.picked: Token | None = None  # for the cambio
        self.refusal: Refusal | None = None
        self.choices: list[Table] = []  # several smallest melds
        self.warning: int | None = None  # forcing this seat would put him out
        self.hint: Hint | None = None
        self.may_take_back = False  # kept, since finding out means replaying the deal
        self.update()

    @property
    def seat(self) -> int:
        return self.director.company.viewer

    @property
    def deciding(self) -> bool:
        """The bottom seat decides now, with his hand showing."""
        return self.director.decider == self.seat and self.director.view is not None

    @property
    def giving(self) -> bool:
        return self.deciding and self.director.position.phase is Phase.CAMBIO

    @property
    def hand(self) -> list[Token]:
        if self.draft:
            return self.draft.hand
        return [token for token in self.director.tableau.hands[self.seat] if token != self.picked]

    @property
    def thinking(self) -> bool:
        return self._hint_job is not None

    def arrangement(self) -> Arrangement:
        tableau, draft = self.director.tableau, self.draft
        if draft:
            return Arrangement(
                draft.hand, draft.melds, None if draft.centre in draft.laid else draft.centre, self.selected
            )
        centre = tableau.centre if self.picked is None else self.picked
        return Arrangement(self.hand, tableau.tables[self.seat], centre, self.selected)

    def update(self) -> None:
        if self._moment != self.director.moment:
            self._begin()
        if self._hint_job and self._hint_job.done():
            self.hint, self._hint_job = self._hint_job.result(), None

    def _begin(self) -> None:
        director = self.director
        tableau, view = director.tableau, director.view
        self._moment, self.draft, self.picked = director.moment, None, None
        self.may_take_back = director.decider is not None and director.match.can_take_back()
        self.dismiss()
        self.selected = [token for token in self.selected if token in self.hand and view and not director.finished]
        if self.giving and director.match.picked in tableau.cards(self.hand):
            self.picked = tableau.find(self.seat, director.match.picked)
        elif view and self.deciding and tableau.centre is not None and director.position.phase is not Phase.ASK:
            self.draft = Draft(view, tableau, tableau.centre)
            self._go_out_if_done()

    def dismiss(self) -> bool:
        """Close a hint, a choice or a warning. Returns whether one was open."""
        was_open = bool(self.choices or self.hint or self._hint_job) or self.warning is not None
        if self._hint_job:
            self._hint_job.cancel()
        self.refusal, self.choices, self.warning, self.hint, self._hint_job = None, [], None, None, None
        return was_open

    def refuse(self, refusal: Refusal) -> None:
        self.dismiss()
        self.refusal = refusal
        self.director.cues.append(Cue("refused"))

    def toggle(self, tokens: Sequence[Token]) -> None:
        self.refusal = None
        rest = [token for token in self.selected if token not in tokens]
        self.selected = rest if set(tokens) <= set(self.selected) else [*rest, *tokens]

    def sort(self, order: str) -> None:
        tableau = self.director.tableau
        tableau.hands[self.seat].sort(key=lambda token: SORTS[order](tableau.faces[token]))
        self.director.remember_order()

    def to_hand(self, tokens: Sequence[Token], index: int | None = None) -> None:
        """Put cards in the hand: at `index` among the others, or where they were."""
        director = self.director
        held = director.tableau.hands[self.seat]
        if director.tableau.centre in tokens:
            return self.refuse(Refusal(Reason.CENTRE_TO_HAND))
        if stuck := [token for token in tokens if token not in held]:
            return self.refuse(Refusal(Reason.LAID_STAYS, director.tableau.cards(stuck)))
        if self.draft and set(tokens) & set(self.draft.laid):
            self.draft.lift(tokens)
            self._edited()
        if self.picked in tokens:
            self.pick(None)
        if index is not None:
            following = [token for token in self.hand if token not in tokens][index:]
            rest = [token for token in held if token not in tokens]
            at = rest.index(following[0]) if following else len(rest)
            held[:] = [*rest[:at], *tokens, *rest[at:]]
            director.remember_order()
        return None

    def nudge(self, token: Token, by: int) -> None:
        self.to_hand([token], max(0, self.hand.index(token) + by))

    def pick(self, token: Token | None) -> None:
        self.dismiss()
        self.picked, self.selected = token, []
        self.director.match.picked = None if token is None else self.director.tableau.faces[token]
        self.director.save()
        self.director.cues.append(Cue("placed"))

    def give(self) -> None:
        if self.picked is not None:
            self._play(Move("cambio", self.director.tableau.faces[self.picked]), Handled(card=self.picked))

    def place(self, tokens: Sequence[Token], index: int | None) -> None:
        if draft := self._drafting():
            draft.place(tokens, index)
            self._edited()

    def lay_selection(self) -> None:
        if draft := self._drafting():
            draft.lay_with_centre(self.selected)
            self._edited()

    def take(self) -> None:
        """Lay the smallest meld that the centre card makes, or offer the choice."""
        if draft := self._drafting():
            lays = draft.smallest_lays()
            if not lays:
                self.selected = []
                self.refuse(Refusal(Reason.NO_TAKE, (draft.view.position.centre,)))
            elif len(lays) == 1:
                self.choose(lays[0])
            else:
                self.dismiss()
                self.choices, self.selected = lays, []

    def choose(self, table: Table) -> None:
        if self.draft:
            self.draft.lay(table)
            self._edited()

    def return_centre(self) -> None:
        if self.draft and (refusal := self.draft.lift([self.draft.centre])):
            self.refuse(refusal)
        else:
            self._edited()

    def undo(self) -> None:
        if self.draft and self.draft.changed:
            self.draft.undo()
            self._edited()

    def put_back(self) -> None:
        if self.draft and self.draft.changed:
            self.draft.put_back()
            self._edited()

    def may_discard(self, token: Token) -> bool:
        return bool(self.draft and token in self.draft.hand and not self.draft.view.refusal(self.draft.move(token)))

    def discard(self, token: Token) -> None:
        if (draft := self._drafting()) and token in draft.hand:
            self._play(draft.move(token), Handled(draft.melds, token))

    def pass_(self) -> None:
        director = self.director
        if self.draft and self.draft.changed and not self.draft.forced:
            self.refuse(Refusal(Reason.TAKE_BEGUN))
        elif asked := director.company.asked(director.position):
            claimant = director.company.claimant
            director.let_go([seat for seat in asked if seat != claimant] or asked)
        else:
            self._play(PASS)

    def force(self, target: int) -> None:
        position, move = self.director.position, Move("force", seat=target)
        if self.draft and not self.draft.forced and self.draft.changed:
            self.refuse(Refusal(Reason.TAKE_BEGUN))
        elif target in position.force_targets() and not position.hand_count(target) and self.warning != target:
            self.dismiss()
            self.warning = target
        else:
            self._play(move)

    def ask_hint(self) -> None:
        director = self.director
        if self.deciding and director.view and not self.thinking:
            self.put_back()
            self.dismiss()
            self.selected, director.match.helped = [], True
            director.save()
            self._hint_job = self._thinker.submit(hint, director.view, roll(director.match.bot_seed, "hint"))

    def play_hint(self) -> None:
        if self.hint and self.draft and self.hint.move.kind == "take":
            self.draft.lay(self.hint.move.melds)
            card = next((t for t in self.draft.hand if self.director.tableau.faces[t] == self.hint.move.card), None)
            self._play(self.draft.move(card), Handled(self.draft.melds, card))
        elif self.hint:
            self._play(self.hint.move)

    def _drafting(self) -> Draft | None:
        """The draft; or, having said why no card can be laid now, nothing."""
        position = self.director.position
        if self.draft:
            return self.draft
        if position.to_move not in (self.seat, None):
            self.refuse(Refusal(Reason.NOT_YOUR_TURN, seat=position.to_move))
        elif position.phase in (Phase.CAMBIO, Phase.ASK):
            self.refuse(Refusal(Reason.FORCE_OR_ALLOW if position.phase is Phase.ASK else Reason.CAMBIO_FIRST))
        return None

    def _edited(self) -> None:
        self.dismiss()
        self.selected = []
        self.director.cues.append(Cue("placed"))
        self._go_out_if_done()

    def _go_out_if_done(self) -> None:
        draft = self.draft
        if draft and not draft.hand and not draft.view.refusal(draft.move(None)):
            self._play(draft.move(None), Handled(draft.melds))

    def _play(self, move: Move, handled: Handled | None = None) -> None:
        director = self.director
        if director.decider is None:
            return
        # A pass or a force needs no hand, which is why either can be made with the hand covered.
        if refusal := move_refusal(director.position, director.view.hand if director.view else (), move):
            self.refuse(refusal)
        else:
            self.selected = []
            director.play(move, handled)
            self._begin()
