"""What the commands that read a recorded deal have in common."""

from argparse import Namespace

from conquian_game.cli import output
from conquian_game.cli.parser import Parser
from conquian_game.match.records import Record
from conquian_game.store.problems import BadFile
from conquian_game.store.records import read_record
from conquian_game.words.files import problem_text
from conquian_game.words.i18n import LANGUAGES, set_language, system_language


def parser_for(command: str, description: str) -> Parser:
    parser = Parser(prog=f"conquian {command}", description=description)
    parser.add_argument("file", metavar="FILE", help="a deal exported from the game, or one from its deals folder")
    parser.add_argument("--lang", choices=LANGUAGES, help="the language to use")
    return parser


def read(args: Namespace) -> Record | None:
    """Sets the language and returns the record in the file. If the file is bad, prints why and returns None."""
    set_language(args.lang or system_language())
    try:
        return read_record(args.file)
    except BadFile as bad:
        output.fail(problem_text(bad.problem))
        return None
