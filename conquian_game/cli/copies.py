"""What `conquian backup` and `conquian restore` have in common."""

import json
from argparse import Namespace
from collections.abc import Callable
from pathlib import Path

from conquian_game.cli import output
from conquian_game.cli.parser import Parser
from conquian_game.progress.figures import figures_of
from conquian_game.store.problems import BadFile
from conquian_game.store.store import Store
from conquian_game.words.files import problem_text, problem_texts
from conquian_game.words.i18n import LANGUAGES, _, set_language, system_language
from conquian_game.words.people import figures_text, shown_name


def parser_for(command: str, description: str) -> Parser:
    parser = Parser(prog=f"conquian {command}", description=description)
    parser.add_argument("file", metavar="FILE", type=Path, help="the copy, such as family.conquian")
    parser.add_argument("--json", action="store_true", help="print the people as JSON")
    parser.add_argument("--lang", choices=LANGUAGES, help="the language to use")
    return parser


def run(args: Namespace, work: Callable[[Store, Namespace], list[str]]) -> int:
    """Runs `work` on the data folder, and prints everyone who is then in it.

    `work` returns the ids of the people whom it joined to a namesake.
    """
    set_language(args.lang or system_language())
    store = Store()
    try:
        joined = work(store, args)
        everyone, deals = list(store.people.everyone()), store.people.deal_counts()
    except BadFile as bad:
        return output.fail(problem_text(bad.problem))
    finally:
        store.close()
    for text in problem_texts(store.take_problems()):
        output.tell(f"conquian: {' '.join(text.split())}\n")
    if args.json:
        return output.show(json.dumps([figures_of(person)._asdict() for person in everyone], indent=2) + "\n")
    lines = []
    for person in everyone:
        figures = figures_text(figures_of(person), deals[person.id])
        remark = "" if person.ids.isdisjoint(joined) else f" ({_('joined with the namesake in the copy')})"
        lines.append(_("{name}: {value}", name=shown_name(person.name), value=figures + remark) + "\n")
    return output.show("".join(lines))
