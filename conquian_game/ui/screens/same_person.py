"""Asking whose a typed name is, where it could be that of someone who has played here."""

from conquian_game.progress.figures import figures_of
from conquian_game.progress.person import Person
from conquian_game.ui.routes import Action, Question
from conquian_game.words.i18n import _
from conquian_game.words.people import figures_in_a_sentence, shown_name


def ask_if_it_is(known: Person, name: str, yes: Action, no: Action) -> Question:
    """`name` is what someone new would be called."""
    names = {
        "name": shown_name(name),
        "known": shown_name(known.name),
        "figures": figures_in_a_sentence(figures_of(known)),
    }
    if known.unnamed:
        heading = _("Has {name} played here before?", **names)
        text = _("Someone has played here as “{known}”, and has {figures}. Was that {name}?", **names)
    else:
        heading = _("Is this {known}?", **names)
        text = _("{known} already plays here, and has {figures}. Someone new would be called {name}.", **names)
    answers = (_("No, someone new"), no), (_("Yes, the same person"), yes)
    # A visitor who presses Enter without reading must not get another's progress.
    return Question(heading, text, answers[::-1] if known.unnamed else answers)
