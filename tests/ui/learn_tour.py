"""Walks through the lessons and the Rules screen as a player would, by dragging, by clicking or by keyboard."""

from conquian_game.rules.cards import suit
from conquian_game.rules.ruleset import Rules
from conquian_game.table.lessons.course import LESSONS
from conquian_game.table.lessons.lesson import Goal
from conquian_game.table.lessons.vetting import parting
from conquian_game.ui import routes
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


def lesson_tour(game, way="drag"):
    """From the title screen, yields (lesson, step) whenever new words are up; first (None, None), at the list."""
    use(game, "learn", way)
    yield None, None
    use(game, "start", way)
    for lesson in LESSONS:
        for step in play_lesson(game, way):
            yield lesson, step
        use(game, "next", way)


def play_lesson(game, way="drag"):
    """Yields each step before doing it, and a take again before its discard. Stops on the closing words."""
    for at, step in enumerate(game.state.mode.lesson.tasks):
        settle(game)
        assert game.state.mode.at == at, game.table.description.note
        yield step
        if step.goal in (Goal.TAKE, Goal.TRY_MELD) and not parting(game.state, step):
            lay(game, step.cards.split(), way)
            if step.spare:
                yield step
        if not game.state.mode.done:
            _finish(game, step, way)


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


def move(game, card, place, way):
    if way == "drag" and place[0] == "meld":
        game.drag(game.card(card), game.table.scene.layout.melds[place[1]].centre)
    elif way == "drag":
        game.drag(game.card(card), game.spot(place) if place == "felt" else game.box(place).centre)
    else:
        use(game, game.card(card), way)
        use(game, place, way)


def lay(game, cards, way):
    melds = [cards[:3], cards[3:]] if len(cards) > 4 and suit(cards[0]) != suit(cards[-1]) else [cards]
    for meld in melds:
        if len(meld) == 1:
            move(game, meld[0], ("meld", 0), way)
        elif way == "drag":
            game.drag(game.card(meld[0]), free_felt(game))
            for card in meld[1:]:
                move(game, card, ("meld", len(game.state.draft.melds) - 1), way)
        else:
            for card in meld:
                use(game, game.card(card), way)
            if game.state.selected:  # the centre card, clicked last, lays them by itself
                use(game, "felt", way)
        game.settle()


def _finish(game, step, way):
    spare = [card for card in step.spare.split() if card in game.state.tableau.cards(game.state.hand)]
    match step.goal:
        case Goal.TAKE:
            move(game, spare[-(way == "drag")], "slot", way)
        case Goal.GIVE:
            use(game, game.card(spare[-(way == "drag")]), way)
            use(game, "give", way)
        case Goal.TRY_HAND:
            move(game, step.cards, "hand", way)
        case Goal.FORCE if way == "keys":
            game.key("f")
        case Goal.FORCE if way == "click":
            game.click("force" if game.find("force") else ("force", 1))
        case Goal.TRY_SEAT | Goal.FORCE:
            move(game, step.cards, ("seat", 1), way)
        case Goal.PASS | Goal.READ if way == "keys":
            game.key("space")
        case Goal.PASS | Goal.READ:
            game.click("pass" if step.goal is Goal.PASS else "next")
