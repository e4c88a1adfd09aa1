"""Walks through the lessons and the Rules screen as a player would, by dragging, by clicking or by keyboard."""

from conquian_game.rules.ruleset import Rules
from conquian_game.table.lessons.course import LESSONS
from conquian_game.table.lessons.lesson import Goal
from conquian_game.table.lessons.vetting import parting
from conquian_game.ui import routes
from conquian_game.ui.routes import Page
from tools.drive.mouse_play import free_felt

# Between them, these bring out every sentence of the Rules screen.
RULES = (
    Rules.preset("mexican", 3, claims=True, stakes="pool", winner_leads=True),
    Rules.preset("anglo"),
    Rules.preset("navajo", 4, forcing=False),
    Rules.preset("paco", 4, teams=True),
)


def rules_tour(game, games=RULES):
    """Yields (rules, page) with each page on the screen."""
    for rules in games:
        game.app.go(routes.HowToPlay(rules))
        game.frame()
        for page in game.app.screen.pages:
            game.choose("page", page, lambda page=page: game.app.screen.page == page)
            yield rules, page
        game.click("done")


def lesson_tour(game, way="click"):
    """From the title screen, yields (lesson, note) whenever new words are up; first (None, None), at the list."""
    game.app.go(Page.LESSONS)
    game.frame()
    yield None, None
    use(game, "start", way)
    for lesson in LESSONS:
        for note in play_lesson(game, way):
            yield lesson, note
        use(game, "lesson" if game.find("lesson") else "play", way)


def play_lesson(game, way="click"):
    """Presses whatever is lit, or drags where that is possible. Yields each note first, and last the closing words."""
    for _ in range(40):
        settle(game)
        note = game.table.description.note
        assert not note.alarm
        yield note
        if game.state.mode.done:
            return
        if not (way == "drag" and _drag(game, note)):
            use(game, note.buttons[0] if note.buttons else ("card", note.cards[0]), way)
    raise AssertionError("the lit things lead nowhere")


def settle(game):
    """Hurries the table on, as an impatient player does, to keep the tests quick."""
    game.wait_for(lambda: game.table.skip() is None or game.waiting)
    game.point_at((0, 0))  # so that it is drawn again
    game.frame(0.25)
    game.settle()


def use(game, id, way):
    """Click it; or go to it with Tab, and press Enter."""
    if way != "keys":
        return game.open(id)
    for _ in game.ui.controls:
        if game.app.screen.focus != id:
            game.key("tab")
    assert game.app.screen.focus == id, f"the keyboard cannot reach {id}"
    return game.key("return")


def move(game, card, place):
    if place[0] == "meld":
        game.drag(game.card(card), game.table.scene.layout.melds[place[1]].centre)
    else:
        game.drag(game.card(card), free_felt(game) if place == "felt" else game.box(place).centre)


def _drag(game, note):
    """Drags a lit card where it belongs, and returns whether there was one."""
    state = game.state
    task, lit = state.mode.task, state.tableau.cards(note.cards)
    if task.goal is Goal.FORCE:
        move(game, task.cards, ("seat", 1))
    elif task.goal is Goal.TAKE and parting(state, task):
        move(game, lit[-1], "slot")
    elif task.goal is Goal.TAKE and task.spare:
        laid = [state.draft.cards(meld) for meld in state.draft.melds]
        meld = (task.more if " " in task.more and lit[0] in task.more.split() else task.cards).split()
        begun = [at for at, cards in enumerate(laid) if set(cards) <= set(meld)]
        card = next(card for card in lit if not (begun and card in laid[begun[0]]))
        move(game, card, ("meld", begun[0]) if begun else "felt")
    else:
        return False
    return True
