"""Before there were profiles, the finished lessons were a setting that everyone shared."""

from functools import partial

from conquian_game.match import family
from conquian_game.match.profile import Profile
from conquian_game.ui.screen import Host
from conquian_game.words.games import current_person


def carry_lessons(app: Host) -> None:
    """Once, to all who saw them ticked."""
    settings = app.settings
    if settings.lessons_done and not settings.lessons_carried:
        for person in (current_person(settings), *family.people(settings)):
            app.store.change_profile(person, partial(Profile.with_lessons, ids=settings.lessons_done))
        app.change(lessons_carried=True)
