"""`conquian restore FILE`: add a copy to the data folder."""

from argparse import Namespace

from conquian_game.cli import copies, output
from conquian_game.match.seating import name_key
from conquian_game.store.copies.layout import finished
from conquian_game.store.copies.loading import arrivals, load_copy
from conquian_game.store.copies.unpacking import unpack
from conquian_game.store.store import Store
from conquian_game.words.i18n import _
from conquian_game.words.people import started_again_text


def main(argv: list[str]) -> int:
    parser = copies.parser_for("restore", "Add a copy to what is here. Nothing is lost, and nothing counts twice.")
    parser.add_argument("--bring-back", action="store_true", help="also what has since been started again here")
    return copies.run(parser.parse_args(argv), _load)


def _load(store: Store, args: Namespace) -> list[str]:
    """Loads the copy and returns the ids joined to a namesake. With nobody to ask, only identical names are joined."""
    copy = finished(unpack(args.file))
    arriving = arrivals(store, copy)
    joined = [
        one.person.id for one in arriving if one.namesake and name_key(one.namesake.name) == name_key(one.person.name)
    ]
    apart = [one.person.id for one in arriving if one.person.id not in joined]
    started_again = [one for one in arriving if one.started_again]
    finished(load_copy(store, copy, apart, [one.person.id for one in started_again if args.bring_back]))
    for one in () if args.bring_back else started_again:
        output.tell(f"conquian: {started_again_text(one)} {_('To have it again, add --bring-back.')}\n")
    return joined
