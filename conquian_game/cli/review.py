"""`conquian review FILE`: Expert's opinion of one seat's play in a recorded deal, with no window."""

import json
from collections.abc import Iterator

from conquian_game.bots import report, review
from conquian_game.bots.review import Verdict
from conquian_game.cli import output, recorded
from conquian_game.match.records import Record
from conquian_game.rules.melds import in_order
from conquian_game.words.cards import Names
from conquian_game.words.hints import counted_text, reason_text
from conquian_game.words.i18n import _
from conquian_game.words.people import shown_names
from conquian_game.words.review import accuracy_text, luck_text, summary_text


class Reviewed:
    def __init__(self, record: Record, seat: int) -> None:
        self.record = record
        self.seat = seat
        self.names = Names(shown_names(record.setup.seats), record.setup.rules.faces)
        self.deals = record.history()
        self.verdicts = {
            step: review.judge(self.deals[step].view(seat), record.moves[step])
            for step in report.choices(self.deals, seat)
        }
        self.accuracy = report.accuracy([verdict.cost for verdict in self.verdicts.values()])
        self.luck = report.luck(self.deals[0], record.moves, seat)


def main(argv: list[str]) -> int:
    parser = recorded.parser_for("review", "Judge one seat's choices in a recorded deal.")
    parser.add_argument("--seat", type=int, metavar="N", help="whose play, from 0 (default: the first person's)")
    parser.add_argument("--json", action="store_true", help="print the review as JSON")
    args = parser.parse_args(argv)
    record = recorded.read(args)
    if record is None:
        return 1
    seat = next(iter(record.setup.people), 0) if args.seat is None else args.seat
    if not 0 <= seat < len(record.setup.seats):
        parser.error(f"argument --seat: this deal has seats 0 to {len(record.setup.seats) - 1}")
    reviewed = Reviewed(record, seat)
    return output.show((_as_json(reviewed) if args.json else "\n".join(_lines(reviewed))) + "\n")


def _points(share: float) -> float:
    return round(100 * share, 1)


def _as_json(reviewed: Reviewed) -> str:
    choices = [
        {
            "move": step,
            "seat": reviewed.seat,
            "played": str(reviewed.record.moves[step]),
            "better": verdict.better and str(verdict.better.move),
            "cost": _points(verdict.cost),
            "reason": verdict.better and reason_text(verdict.better, reviewed.names),
        }
        for step, verdict in reviewed.verdicts.items()
    ]
    accuracy = reviewed.accuracy and round(reviewed.accuracy, 1)
    return json.dumps({"accuracy": accuracy, "luck": _points(reviewed.luck), "choices": choices})


def _lines(reviewed: Reviewed) -> Iterator[str]:
    mistakes = report.mistakes(reviewed.verdicts)
    yield summary_text(reviewed.seat, len(reviewed.verdicts), len(mistakes), reviewed.names)
    yield _labelled(_("Accuracy"), accuracy_text(reviewed.accuracy))
    yield _labelled(_("Luck"), f"{luck_text(reviewed.luck)} ({100 * reviewed.luck:+.0f})")
    for step in mistakes:
        yield ""
        yield from _mistake(reviewed, step, reviewed.verdicts[step])


def _mistake(reviewed: Reviewed, step: int, verdict: Verdict) -> Iterator[str]:
    advice, view = verdict.better, reviewed.deals[step].view(reviewed.seat)
    assert advice
    yield _("Step {step}: the chances fell by {points} points in 100.", step=step, points=round(100 * verdict.cost))
    centre = [f"[{view.position.centre}]"] if view.position.centre else []
    yield "  " + " ".join([*map("-".join, view.table), "|", *in_order(view.hand), *centre])
    yield "  " + _labelled(_("Played"), str(advice.other))
    yield "  " + _labelled(_("Better"), str(advice.move))
    yield "  " + reason_text(advice, reviewed.names)
    if advice.has_cards and not advice.shows_melds:
        yield "  " + counted_text(advice)
        yield "    " + _labelled(_("Played"), " ".join(advice.other_live) or "-")
        yield "    " + _labelled(_("Better"), " ".join(advice.live) or "-")


def _labelled(label: str, value: str) -> str:
    return _("{label}: {value}", label=label, value=value)
