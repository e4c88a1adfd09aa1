"""Asking whose a typed name is, where it could be that of someone who has played here."""

from conquian_game.progress.figures import figures_of
from conquian_game.progress.person import Person
from conquian_game.ui.routes import Action, Question
from conquian_game.ui.screen import Host
from conquian_game.words.i18n import _
from conquian_game.words.people import figures_in_a_sentence, shown_name


def ask_if_it_is(app: Host, known: Person, name: str, yes: Action, no: Action) -> Question:
    """Returns the question. `name` is what someone new would be called. No is the safe answer: a join can mend it."""
    figures = figures_in_a_sentence(figures_of(known), len(app.store.people.deals_of(known)))
    names = {"name": shown_name(name), "known": shown_name(known.name), "figures": figures}
    if known.unnamed:
        heading = _("Has {name} played here before?", **names)
        text = _("Someone has played here as “{known}”, and has {figures}. Was that {name}?", **names)
    else:
        heading = _("Is this {known}?", **names)
        text = _("{known} already plays here, and has {figures}. Someone new would be called {name}.", **names)
    return Question(heading, text, ((_("Yes, the same person"), yes), (_("No, someone new"), no)))


def ask_to_rename(known: Person, name: str, yes: Action, no: Action) -> Question:
    """Returns the question for a name that has been edited at the table, and may be a correction."""
    names = {"name": shown_name(name), "known": shown_name(known.name)}
    text = _("If so, {known} keeps everything under the new name. If not, {name} is someone new.", **names)
    answers = (_("Yes, change the name"), yes), (_("No, someone new"), no)
    return Question(_("Change the name {known} to {name}?", **names), text, answers)
