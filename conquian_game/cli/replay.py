"""`conquian replay FILE`: a recorded deal, in the window or as text."""

from collections.abc import Iterator

from conquian_game.cli import output
from conquian_game.cli.parser import Parser
from conquian_game.match.records import BadFile, Record, read_record
from conquian_game.match.seating import shown_names
from conquian_game.words.cards import Names
from conquian_game.words.events import event_text
from conquian_game.words.files import problem_text
from conquian_game.words.games import game_name
from conquian_game.words.i18n import LANGUAGES, _, set_language, system_language


def main(argv: list[str]) -> int:
    parser = Parser(prog="conquian replay", description="Play back a recorded deal.")
    parser.add_argument("file", metavar="FILE", help="a deal exported from the game, or one from its deals folder")
    parser.add_argument("--text", action="store_true", help="print the moves and the result, with no window")
    parser.add_argument("--lang", choices=LANGUAGES, help="the language to use")
    args = parser.parse_args(argv)
    if fault := set_language(args.lang or system_language()):
        output.tell(f"conquian: {fault}\n")
    try:
        record = read_record(args.file)
    except BadFile as bad:
        return output.fail(problem_text(bad.problem))
    if args.text:
        return output.show("\n".join(_lines(record)) + "\n")
    from conquian_game.cli.window import open_window  # which imports pygame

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
