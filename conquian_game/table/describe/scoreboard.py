"""A visit's scoreboard: the way to the target, what each picture has scored, and the count of a finished deal."""

from collections.abc import Sequence

from conquian_game.match.scoring import ScoreLine, total
from conquian_game.match.visit import TRAVELLER, VISIT_DEALS
from conquian_game.table import counting, points
from conquian_game.table.description import Count, Earning, Ending, Fortune, Mark, Scoreboard
from conquian_game.table.state import State
from conquian_game.table.tableau import Token, tokens_for, tokens_of
from conquian_game.words.i18n import _
from conquian_game.words.visit import line_text, progress_text, total_text


def scoreboard(state: State) -> Scoreboard:
    visit = points.visit_of(state)
    so_far = points.lines_so_far(state)
    draft = state.draft
    is_laid = draft and draft.centre_laid and not draft.faults()
    if_taken = points.lines_after(state, draft.move(None)) if draft and is_laid else so_far
    before = visit.carried + sum(state.score.points)
    banked, reached = before, before + total(so_far)
    count = None
    if state.counted is not None:
        lines, share = points.final_lines(state), counting.share_banked(state)
        count = Count(tuple(lines), state.counted)
        banked += round(total(lines) * share)
        reached += round((total(lines) - total(so_far)) * share)
        counted = [(line.cause, line.doubles) for line in lines[: state.counted]]
        held = [line for line in so_far if (line.cause, line.doubles) not in counted and not count.has_total]
        so_far = if_taken = [*lines[: state.counted], *held]
    return Scoreboard(
        deal=_("Deal {number} of {count}", number=state.score.deals + 1, count=VISIT_DEALS),
        points=reached,
        banked=banked,
        target=visit.target,
        condition=visit.condition,
        pending=total(if_taken) - total(so_far),
        earnings=tuple(_earning(cause, so_far, if_taken) for cause in visit.causes),
        worth=_worth(state),
        counted=count,
    )


def ending(state: State, board: Scoreboard) -> Ending | None:
    """Returns the end of the deal, from the start of its count. Its story is the count in words."""
    if board.counted is None:
        return None
    lines = board.counted.lines
    story = (*map(line_text, lines), total_text(total(lines)))
    return Ending(fortune(state), _headline(state), None, story, progress_text(board.points, board.target), ())


def fortune(state: State) -> Fortune:
    """Returns a win for reaching the target. No deal is a loss, since each one scores."""
    return Fortune.WIN if counting.celebrates(state) else Fortune.TABLAS


def rings(state: State, count: Count | None) -> dict[Token, Mark]:
    """Returns marks for the cards behind the line that is being counted."""
    if count is None or not 0 < count.shown <= len(count.lines):
        return {}
    tableau, line = state.tableau, count.lines[count.shown - 1]
    own = tokens_of(tableau.tables[TRAVELLER])
    if not line.cards:
        return dict.fromkeys(own, Mark.SCORED)
    in_sight = dict.fromkeys((*own, *tableau.hands[TRAVELLER], *tokens_of(sum(tableau.tables, ()))))
    lit: dict[Token, Mark] = {}
    for card in line.cards:  # a card that was passed may be dead
        free = [token for token in in_sight if token not in lit]
        if card in tableau.cards(free):
            lit[tokens_for(((card,),), free, tableau.faces)[0][0]] = Mark.SCORED
    return lit


def _earning(cause: str, so_far: Sequence[ScoreLine], if_taken: Sequence[ScoreLine]) -> Earning:
    before, after = (
        (points.added_by(cause, lines), any(line.doubles for line in lines if line.cause == cause))
        for lines in (so_far, if_taken)
    )
    return Earning(cause, *after, pending=after != before)


def _worth(state: State) -> tuple[tuple[Token, int], ...]:
    tableau = state.tableau
    if tableau.finished or not tableau.all_dealt:
        return ()
    centre = (state.draft.centre,) if state.draft and not state.draft.centre_laid and state.draft.view.lays() else ()
    tokens = (*state.hand, *(centre if state.settings.mark_usable else ()))
    paid = ((token, points.worth(state, tableau.faces[token])) for token in tokens if token in tableau.faces)
    return tuple((token, worth) for token, worth in paid if worth)


def _headline(state: State) -> str:
    winner = state.deal.winner
    if counting.celebrates(state):
        return _("You reach the target!")
    if winner is None:
        return _("Tablas. Your points count.")
    if winner == TRAVELLER:
        return _("¡Conquián! You go out!")
    return _("{name} goes out. Your points count.", name=state.names.seats[winner])
