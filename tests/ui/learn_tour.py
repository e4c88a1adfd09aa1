"""Walks through the lessons and the Rules screen as a player would, by dragging, by clicking or by keyboard."""

from conquian_game.rules.cards import suit
from conquian_game.rules.ruleset import Rules
from conquian_game.ui import routes
from conquian_game.ui.learn.course import LESSONS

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
        routes.how_to_play(game.app, rules)
        game.frame()
        for page in game.app.screen.pages:
            game.click(("page", page))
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
    table = game.table
    for at, step in enumerate(table.lesson.steps):
        settle(game)
        assert table.pupil.at == at, (table.lesson.id, at, table.pupil.objection, table.pupil.refusal)
        yield step
        if step.goal in ("take", "try meld") and not table.pupil.parting:
            lay(game, step.cards.split(), way)
            if step.spare:
                yield step
        if not table.pupil.done:
            _finish(game, step, way)


def settle(game):
    """Hurries the table on, as an impatient player does, to keep the tests quick."""
    game.wait_for(lambda: game.table.skip() is None or game.table.director.waiting)
    game.point_at((0, 0))  # so that it is drawn again
    game.frame(0.25)
    game.settle()


def use(game, id, way):
    """Click it; or go to it with Tab, and press Enter."""
    if way != "keys":
        return game.click(id)
    for _ in game.ui.controls:
        if game.app.screen.focus != id:
            game.key("tab")
    assert game.app.screen.focus == id, f"the keyboard cannot reach {id}"
    return game.key("return")


def move(game, card, place, way):
    if way == "drag":
        game.drag(game.card(card), game.spot(place) if place == "felt" else game.box(place).centre)
    else:
        use(game, game.card(card), way)
        use(game, place, way)


def lay(game, cards, way):
    pupil = game.table.pupil
    melds = [cards[:3], cards[3:]] if len(cards) > 4 and suit(cards[0]) != suit(cards[-1]) else [cards]
    for meld in melds:
        if len(meld) == 1:
            move(game, meld[0], ("meld", 0), way)
        elif way == "drag":
            felt = game.box("felt")
            game.drag(game.card(meld[0]), (felt.right - 40, felt.cy))
            for card in meld[1:]:
                move(game, card, ("meld", len(pupil.draft.melds) - 1), way)
        else:
            for card in meld:
                use(game, game.card(card), way)
            if pupil.selected:  # the centre card, clicked last, lays them by itself
                use(game, "felt", way)
        game.settle()


def _finish(game, step, way):
    pupil = game.table.pupil
    spare = [card for card in step.spare.split() if set(pupil.tokens(card)) & set(pupil.hand)]
    match step.goal:
        case "take":
            move(game, spare[-(way == "drag")], "slot", way)
        case "give":
            use(game, game.card(spare[-(way == "drag")]), way)
            use(game, "give", way)
        case "try hand":
            move(game, step.cards, "hand", way)
        case "force" if way == "keys":
            game.key("f")
        case "force" if way == "click":
            game.click("force" if game.find("force") else ("force", 1))
        case "try seat" | "force":
            move(game, step.cards, ("seat", 1), way)
        case "pass" | "read" if way == "keys":
            game.key("space")
        case "pass" | "read":
            game.click("pass" if step.goal == "pass" else "next")
