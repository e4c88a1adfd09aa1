"""A visit at the table, with the fullest scoreboard and the longest count."""

from dataclasses import replace

from conquian_game.match.visit import Leg, Visit
from conquian_game.progress.road import VUELTA
from conquian_game.ui import routes
from tools.drive.deals import person_called, stacked, visit_to
from tools.drive.mouse_play import sit_down

HANDS = ["4b 5b 6b 7b 11o 11c 11e 1c", "5o 7o 1e 2c 4c 12e 3e 12o"]
PICTURES = ("corona", "sandia", "escalera")


def visit(pictures=PICTURES, condition="no-oros", target=100_000, rival="escalera", cambio=False, **terms):
    setup = visit_to(rival, person_called("Ana"))
    rules = replace(setup.rules, cambio=cambio)
    challenge = VUELTA if "leg" in terms else rival
    return replace(setup, rules=rules, challenge=challenge, visit=Visit(target, pictures, condition, **terms))


def visit_tour(game):
    wordy = ("tortuga", "campana", "alacran")
    setup = visit(wordy, "no-courts", 1300, cambio=True, leg=Leg("0" * 16, 7, 2, wordy))
    sit_down(game, stacked(setup, HANDS, "10b"))
    yield "visit-cambio"
    game.click("pictures")
    yield "visit-pictures"
    game.app.go(routes.Page.TITLE)
    sit_down(game, stacked(visit(("tortuga", "nopal", "sol"), target=1300, carried=420), HANDS, "10b"))
    yield "visit-choice"
    game.click("hint")
    game.settle()
    yield "visit-hint"
    game.app.go(routes.Page.TITLE)
    sit_down(game, stacked(visit(("corona", "escalera", "corazon"), "no-oros", 1300, carried=1200), HANDS, "10b 3b"))
    game.click("take")
    game.settle()
    for card in ("4b", "5b"):
        game.click(game.card(card))
    game.click("lay")
    for card in ("11o", "11c", "11e"):
        game.click(game.card(card))
    game.click("lay")
    game.click(game.card("1c"))
    game.settle()
    yield "visit-take"
    game.click("discard")
    game.settle()
    yield "visit-scored"
    game.click("take")
    game.settle()
    yield "visit-count"
    game.app.go(routes.Page.TITLE)
    setup = visit(("corona", "alacran", "cofre"), "no-courts", 1300)
    moves = ["pass", "take 4e-5e-6e discard 12o", "pass"]
    sit_down(game, stacked(setup, ["7e 5b 6b 7b 11o 11c 3e 1c", "5o 7o 4e 2c 4c 12e 6e 12o"], "5e 10b", moves))
    game.click("take")
    game.settle()
    yield "visit-discard"
