"""A take while the player is still arranging it. Its melds may be invalid for a while; the rules say how."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from itertools import groupby

from conquian_game.rules.cards import Card, Table, by_suit, cards_of, suit
from conquian_game.rules.moves import Move
from conquian_game.rules.position import Phase
from conquian_game.rules.refusals import Reason, Refusal, meld_refusal
from conquian_game.rules.view import View
from conquian_game.table.tableau import Melds, Tableau, Token, Tokens, tokens_for, tokens_of

UNFINISHED = (Reason.TOO_FEW, Reason.LEFT_SHORT)  # faults that more cards can mend


@dataclass(frozen=True)
class Draft:
    view: View
    faces: Mapping[Token, Card]
    centre: Token
    laid_before: Tokens  # the cards laid in earlier turns
    versions: tuple[Melds, ...]  # the player's melds as the decision began, and after each change
    # Among several people, a take waits for the end of the look.
    discard: Token | None = None
    toggled: frozenset[Card] = frozenset()  # the cards ticked or unticked in the list that follows from it

    @classmethod
    def begin(cls, view: View, tableau: Tableau, centre: Token) -> "Draft":
        melds = tableau.tables[view.seat]
        draft = cls(view, tableau.faces, centre, tokens_of(melds), (melds,))
        if draft.forced:  # a forced card starts on the player's table, and no undo takes it off
            return replace(draft, versions=(draft.melds_for(view.lays()[0], ()),))
        return draft

    @property
    def melds(self) -> Melds:
        return self.versions[-1]

    @property
    def laid(self) -> Tokens:
        return tokens_of(self.melds)

    @property
    def changed(self) -> bool:
        return self.melds != self.versions[0] or self.discard is not None

    @property
    def forced(self) -> bool:
        return self.view.position.phase is Phase.FORCED

    @property
    def centre_laid(self) -> bool:
        return self.centre in self.laid

    @property
    def goes_out(self) -> bool:
        return len(self.laid) == self.view.position.rules.to_go_out and not self.faults()

    def cards(self, tokens: Iterable[Token]) -> tuple[Card, ...]:
        return tuple(self.faces[token] for token in tokens)

    def table(self, melds: Melds) -> Table:
        return tuple(map(self.cards, melds))

    def move(self, discard: Token | None) -> Move:
        return Move("take", None if discard is None else self.faces[discard], self.table(self.melds))

    def fault(self, meld: Tokens) -> Refusal | None:
        return meld_refusal(self.cards(meld), self.view.table, self.view.position.rules.identical_sets)

    def faults(self) -> list[Refusal]:
        return [fault for meld in self.melds if (fault := self.fault(meld))]

    def go_together(self, tokens: Tokens) -> bool:
        """Returns whether these cards are a meld, or the beginning of one."""
        fault = self.fault(tokens)
        return fault is None or fault.reason in UNFINISHED

    def suits(self, tokens: Tokens, index: int) -> bool:
        """Returns whether adding these cards to the meld at `index` finishes it or brings it closer."""
        meld = self.melds[index]
        return set(tokens).isdisjoint(meld) and self.go_together((*meld, *tokens))

    def take_with(self, tokens: Tokens) -> Table | None:
        """Returns a take of just the cards laid so far, these and the centre card, or None."""
        wanted = sorted(self.cards({*self.laid, self.centre, *tokens}))
        return next((table for table in self.view.lays() if sorted(cards_of(table)) == wanted), None)

    def melds_for(self, table: Table, hand: Tokens) -> Melds:
        """Returns `table` as tokens, disturbing the laid melds least. Of identical cards, `hand`'s first is used."""
        return tokens_for(self.view.arranged(table), (*self.laid_before, self.centre, *hand), self.faces)

    def arranging(self, melds: Melds) -> "Draft":
        laid = tokens_of(melds)
        discard = self.discard if self.centre in laid and self.discard not in laid else None
        return self if melds == self.melds else replace(self, versions=(*self.versions, melds), discard=discard)

    def starting_meld(self, tokens: Tokens) -> "Draft":
        return self.arranging((*self._less(self.melds, tokens), self._sorted(tokens)))

    def adding(self, tokens: Tokens, index: int) -> "Draft":
        grown = (*self.melds[index], *tokens)
        left = list(self._less(self.melds[:index], tokens))
        right = list(self._less(self.melds[index + 1 :], tokens))
        for side in (left, right):
            for piece in [meld for meld in side if meld in self.melds and self.fault(meld)]:
                if not self.fault(self._sorted((*grown, *piece))):  # closing the gap in a run joins its halves
                    grown += piece
                    side.remove(piece)
        return self.arranging((*left, self._sorted(grown), *right))

    def lifting(self, tokens: Tokens) -> "Draft":
        """Returns the draft with these cards off the felt: hand cards go to the hand, the centre card to the centre."""
        return self.arranging(self._less(self.melds, tokens))

    def undone(self) -> "Draft":
        if self.discard is not None:
            return replace(self, discard=None)
        return replace(self, versions=self.versions[:-1] or self.versions)

    def put_back(self) -> "Draft":
        return replace(self, versions=self.versions[:1], discard=None)

    def _sorted(self, tokens: Tokens) -> Tokens:
        return tuple(sorted(dict.fromkeys(tokens), key=lambda token: by_suit(self.faces[token])))

    def _less(self, melds: Melds, tokens: Tokens) -> Melds:
        """Returns `melds` without `tokens`. A run splits in two where a card is taken from its middle."""
        left: list[Tokens] = []
        for meld in melds:
            pieces = [tuple(piece) for taken, piece in groupby(meld, key=lambda token: token in tokens) if not taken]
            if self._is_run(meld):
                left += pieces
            elif pieces:
                left.append(tokens_of(tuple(pieces)))
        return tuple(left)

    def _is_run(self, meld: Tokens) -> bool:
        low = self.faces[meld[0]]
        high = self.faces[meld[-1]]
        return low != high and suit(low) == suit(high) and not self.fault(meld)
