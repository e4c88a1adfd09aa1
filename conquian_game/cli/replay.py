"""`conquian replay FILE`: a recorded deal, in the window or as text."""

from collections.abc import Iterator

from conquian_game.cli import output, recorded
from conquian_game.match.records import Record
from conquian_game.words.cards import Names
from conquian_game.words.events import event_text
from conquian_game.words.games import game_name
from conquian_game.words.i18n import _
from conquian_game.words.people import shown_names


def main(argv: list[str]) -> int:
    parser = recorded.parser_for("replay", "Play back a recorded deal.")
    parser.add_argument("--text", action="store_true", help="print the moves and the result, with no window")
    args = parser.parse_args(argv)
    record = recorded.read(args)
    if record is None:
        return 1
    if args.text:
        return output.show("\n".join(_lines(record)) + "\n")
    from conquian_game.cli.window import open_window  # imported late, as it loads pygame

    return open_window(record=record, lang=args.lang)


def _lines(record: Record) -> Iterator[str]:
    deals, rules = record.history(), record.setup.rules
    names = shown_names(record.setup.seats)
    width = max(map(len, names))
    yield f"{game_name(rules.game)}, {record.finished_at:%Y-%m-%d %H:%M}"
    if record.number is not None:
        yield _("Deal number {number}", number=record.number)
    yield _("{name} deals.", name=names[record.dealer])
    yield ""
    for seat, hand in enumerate(deals[0].hands):
        yield f"{seat:>3}  {names[seat]:<{width}}  {' '.join(hand)}"
    yield ""
    for number, (deal, move) in enumerate(zip(deals, record.moves, strict=False), 1):
        centre = deal.position.centre and f"[{deal.position.centre}]"
        yield f"{number:>3}. {names[deal.to_move or 0]:<{width}}  {centre:<5} {move}"
    yield ""
    if (last := deals[-1].position.events[-1]).kind == "fewest":
        yield event_text(last, Names(names, rules.faces))
    yield _("Tablas: nobody wins.") if record.winner is None else _("{name} wins.", name=names[record.winner])
    if rules.stakes != "none":
        chips = ", ".join(f"{name} {chips:+}" for name, chips in zip(names, record.ledger.chips, strict=True))
        yield _("Chips after this deal: {chips}", chips=chips)
