"""A take as the player is arranging it. It may be wrong for a while; the rules say how."""

from collections.abc import Sequence
from itertools import groupby

from conquian_game.rules.cards import Table, by_suit, cards_of, suit
from conquian_game.rules.moves import Move
from conquian_game.rules.position import Phase
from conquian_game.rules.refusals import Reason, Refusal, meld_refusal
from conquian_game.rules.view import View
from conquian_game.ui.table.tableau import Melds, Tableau, Token


class Draft:
    def __init__(self, view: View, tableau: Tableau, centre: Token) -> None:
        self.view, self._tableau, self.centre = view, tableau, centre
        self._steps: list[Melds] = [tableau.tables[view.seat]]
        self._before = sum(self.melds, ())
        self.forced = view.position.phase is Phase.FORCED
        if self.forced:
            self.lay(view.lays()[0])
            del self._steps[0]

    @property
    def melds(self) -> Melds:
        return self._steps[-1]

    @property
    def laid(self) -> tuple[Token, ...]:
        return sum(self.melds, ())

    @property
    def hand(self) -> list[Token]:
        laid = self.laid
        return [token for token in self._tableau.hands[self.view.seat] if token not in laid]

    @property
    def changed(self) -> bool:
        return self.melds != self._steps[0]

    def move(self, discard: Token | None) -> Move:
        card = None if discard is None else self._tableau.faces[discard]
        return Move("take", card, tuple(map(self._tableau.cards, self.melds)))

    def fault(self, meld: Sequence[Token]) -> Refusal | None:
        return meld_refusal(self._tableau.cards(meld), self.view.table, self.view.position.rules.identical_sets)

    def suits(self, tokens: Sequence[Token], index: int) -> bool:
        """Whether adding these cards to that meld finishes it or brings it closer."""
        return not set(tokens) & set(self.melds[index]) and self.go_together((*self.melds[index], *tokens))

    def go_together(self, tokens: Sequence[Token]) -> bool:
        fault = self.fault(tokens)
        return fault is None or fault.reason in (Reason.TOO_FEW, Reason.LEFT_SHORT)

    def smallest_lays(self) -> list[Table]:
        lays = self.view.lays()
        return [table for table in lays if len(cards_of(table)) == len(cards_of(lays[0]))]

    def way_out(self) -> Table | None:
        """The table that the centre card and the whole hand make, if they do."""
        goal = self.view.position.rules.to_go_out
        return next((table for table in self.view.lays() if len(cards_of(table)) == goal), None)

    def lay(self, table: Table, preferred: Sequence[Token] = ()) -> None:
        """Make the table one that the rules offered, disturbing it as little as possible."""
        tokens = dict.fromkeys((*self._before, self.centre, *preferred, *self._tableau.hands[self.view.seat]))
        self._step(self._tableau.tokens_for(self.view.arranged(table), tokens))

    def lay_with_centre(self, tokens: Sequence[Token]) -> None:
        """Lay these cards and the centre card: wherever they fit, or failing that as a new meld."""
        wanted = sorted(self._tableau.cards({*self.laid, self.centre, *tokens}))
        table = next((table for table in self.view.lays() if sorted(cards_of(table)) == wanted), None)
        if table and not any(token in self.laid for token in tokens):
            self.lay(table, (*tokens, *self.laid))
        else:
            self.place([*dict.fromkeys((*tokens, self.centre))], None)

    def place(self, tokens: Sequence[Token], index: int | None) -> None:
        """Put cards on one of the melds, or with no index on free felt."""
        melds: list[tuple[Token, ...]] = []
        grown, fragments = tuple(tokens), []
        for at, meld in enumerate(self.melds):
            if at == index:
                grown = tuple(dict.fromkeys((*meld, *tokens)))
                melds.append(())
            else:
                melds += self._without(meld, tokens)
                fragments += [meld] if self.fault(meld) and not set(meld) & set(tokens) else []
        if index is None:
            melds.append(())
        else:
            for fragment in fragments:  # a card that closes the gap in a run joins its two halves
                if not self.fault((*grown, *fragment)):
                    grown += fragment
                    melds.remove(fragment)
        grown = tuple(sorted(grown, key=lambda token: by_suit(self._tableau.faces[token])))
        self._step(tuple(meld or grown for meld in melds))

    def lift(self, tokens: Sequence[Token]) -> Refusal | None:
        """Take cards off the felt again: hand cards to the hand, and the centre card to the centre."""
        if stuck := [token for token in tokens if token in self._before]:
            return Refusal(Reason.LAID_STAYS, self._tableau.cards(stuck))
        if self.forced and self.centre in tokens:
            return Refusal(Reason.MUST_TAKE, self._tableau.cards([self.centre]))
        self._step(tuple(part for meld in self.melds for part in self._without(meld, tokens)))
        return None

    def undo(self) -> None:
        del self._steps[max(1, len(self._steps) - 1) :]

    def put_back(self) -> None:
        del self._steps[1:]

    def _without(self, meld: tuple[Token, ...], tokens: Sequence[Token]) -> list[tuple[Token, ...]]:
        """What is left of a meld. A run falls in two where a card is taken from its middle."""
        parts = [tuple(part) for taken, part in groupby(meld, key=lambda token: token in tokens) if not taken]
        cards = self._tableau.cards(meld)
        is_run = not self.fault(meld) and cards[0] != cards[-1] and suit(cards[0]) == suit(cards[-1])
        return parts if is_run or not parts else [sum(parts, ())]

    def _step(self, melds: Melds) -> None:
        if melds != self.melds:
            self._steps.append(melds)
