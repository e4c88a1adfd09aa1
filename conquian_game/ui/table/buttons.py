"""The table's buttons, other than a prompt's: by the seats, beside the hand and at the end of a deal."""

from collections.abc import Hashable, Iterator
from functools import partial

from conquian_game.match.match import Match
from conquian_game.match.records import Record
from conquian_game.rules.position import Phase
from conquian_game.ui import routes
from conquian_game.ui.app import App
from conquian_game.ui.geometry import Box
from conquian_game.ui.kit import widgets
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.controls import Action
from conquian_game.ui.table.handling import Handling
from conquian_game.ui.table.prompts import Answer
from conquian_game.ui.table.zones import Zones
from conquian_game.words.cards import Names
from conquian_game.words.files import path_text
from conquian_game.words.i18n import _


def _by_seat(zones: Zones, seat: int) -> Box:
    panel = zones.seats[seat]
    if zones.crowded:
        return Box.around((panel.cx, panel.bottom - 5), 120, 28)
    return Box(panel.right - 134, panel.bottom - 46, 124, 38)


def seat_answers(handling: Handling, zones: Zones, names: Names) -> Iterator[tuple[Hashable, Answer, Box]]:
    """Forcing a seat, and uncovering a hand: each with its control's id and its place."""
    director = handling.director
    position, company = director.position, director.company
    if director.decider is None or handling.choices or (handling.draft and handling.draft.changed):
        return
    targets = position.force_targets() if position.phase is Phase.OFFER and handling.warning is None else []
    for seat in targets:
        force = Answer("force", _("Force"), partial(handling.force, seat), "rosa", "f" * (len(targets) == 1))
        yield ("force", seat), force, _by_seat(zones, seat)
    asked = company.asked(position) if company.several else []
    if company.covering and not company.uncovered and company.viewer in (*asked, director.decider):
        label = _("{name}: show my hand", name=names.seats[company.viewer])
        show = Answer("uncover", label, partial(director.uncover, company.viewer), key="v")
        yield show.id, show, Box.around(zones.hand.centre, 340, 56)
    for seat in asked:
        if seat != company.viewer:
            look = Answer("look", _("Check hand"), partial(director.uncover, seat), key="" if director.view else "v")
            yield ("look", seat), look, _by_seat(zones, seat)


def tool_answers(app: App, handling: Handling) -> list[Answer]:
    director = handling.director
    company = director.company
    holding = bool(director.view and company.people and not director.dealing and not director.finished)

    def sort(order: str) -> None:
        handling.sort(order)
        app.change(sort=order)

    if company.several:
        fourth = _("Cover"), director.cover if company.covering and holding and not director.busy else None, "v"
    else:
        fourth = _("Take back"), director.take_back if handling.may_take_back else None, "b"
    tools = {
        "sort-suit": (_("By suit"), partial(sort, "suit") if holding else None, "s"),
        "sort-rank": (_("By rank"), partial(sort, "rank") if holding else None, "r"),
        "hint": (_("Hint"), handling.ask_hint if handling.deciding else None, "h"),
        "cover" if company.several else "take-back": fourth,
        "log": (_("Log"), lambda: app.change(show_log=not app.settings.show_log), "l"),
        "menu": (_("Menu"), partial(routes.menu, app, director.match), ""),
    }
    return [Answer(id, label, act, "wood", key, id == "take-back") for id, (label, act, key) in tools.items()]


def draw_nudges(ui: Canvas, handling: Handling, hand: Box) -> None:
    """Arrows that move the one selected card along the hand, for those who click rather than drag."""
    if len(handling.selected) == 1 and handling.selected[0] in handling.hand:
        for by, sign, x in ((-1, "left", hand.x + 20), (1, "right", hand.right - 20)):
            nudge = partial(handling.nudge, handling.selected[0], by)
            widgets.button(ui, sign, Box.around((x, hand.cy), 32, 44), "", nudge, "wood", sign=sign, focusable=False)


def ending_answers(app: App, match: Match, next_deal: Action) -> list[Answer]:
    def again() -> None:
        routes.practise(app, Match.start(match.setup, number=match.number))

    def export() -> None:
        if path := app.store.export(Record.of(match)):
            routes.notice(app, _("Deal exported"), _("The deal is saved as {path}", path=path_text(path)))

    label, onward = _("Next deal"), next_deal
    if match.practice:
        label, onward = _("Done"), app.pop
    elif match.over:
        label, onward = _("Score sheet"), partial(routes.score_sheet, app, match)
    return [
        Answer("review", _("Review"), lambda: routes.review(app, Record.of(match)), key="r"),
        Answer("again", _("Same cards again"), None if match.number is None else again),
        Answer("export", _("Export"), export),
        Answer("next", label, onward, "main", "space"),
    ]
