"""One deal whose cards are known beforehand: a numbered deal, the same cards again, or "try again" from a review."""

from dataclasses import dataclass, replace

from conquian_game.match.match import Setup
from conquian_game.match.score import Score
from conquian_game.progress.tour import place_of
from conquian_game.table.description import Description
from conquian_game.table.intents import Exit
from conquian_game.table.offer import Offer
from conquian_game.table.offers.ending import after_the_deal, leave_the_deal, onward
from conquian_game.table.state import Mode, State
from conquian_game.words.i18n import _


@dataclass(frozen=True)
class PracticeMode(Mode):
    comes_back: bool  # whether it returns to the table or review that it was opened from

    def is_over(self, score: Score, setup: Setup) -> bool:
        return True

    def offers(self, state: State, usual: list[Offer]) -> list[Offer]:
        offers = [*after_the_deal(state, onward(Exit.BACK, _("Done"))), *usual]
        return [*offers, leave_the_deal()] if self.comes_back else offers

    def describe(self, state: State, usual: Description) -> Description:
        place = place_of(state.setup)
        practice = replace(as_practice(usual), place=place.id if place else usual.place)
        return _without_points(practice) if state.setup.visit else practice


PRACTICE = PracticeMode(comes_back=False)
TRY_AGAIN = PracticeMode(comes_back=True)


def _without_points(description: Description) -> Description:
    """Says why a visit's scoreboard has gone: in the tally, and in the status until the person's first answer."""
    assert description.tally
    prompt, own = (
        description.prompt,
        (event for event in description.tableau.events if event.seat == description.viewer),
    )
    if prompt and not prompt.text and not any(event.kind in ("passed", "took", "forced") for event in own):
        prompt = prompt._replace(status=_("Practice scores no points.") + " " + prompt.status)
    return replace(description, prompt=prompt, tally=description.tally._replace(terms=_("No points")))


def as_practice(description: Description) -> Description:
    assert description.tally
    return replace(description, tally=description.tally._replace(deal=_("Practice deal")))
