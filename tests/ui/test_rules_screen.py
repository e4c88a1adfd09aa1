import pytest

from conquian_game.rules.melds import is_meld
from conquian_game.rules.ruleset import Rules
from conquian_game.ui.routes import Page
from conquian_game.words.cards import Names
from conquian_game.words.rules_pages import pages
from tests.ui.learn_tour import RULES, rules_tour


def test_no_page_overflows(launch):
    game = launch(text_size="largest")
    for _rules, page in rules_tour(game):
        assert game.app.screen.page == page
        assert [text.text for text in game.ui.texts if text.cut] == []


@pytest.mark.parametrize(
    ("words", "told", "untold"),
    [
        ("first to lay 10", Rules.preset("mexican", hand=9), Rules.preset("mexican")),
        ("gives one card", Rules.preset("anglo", cambio=True), Rules.preset("anglo")),
        ("offered to everyone", Rules.preset("mexican", 3), Rules.preset("navajo", 3)),
        ("force", Rules.preset("mexican"), Rules.preset("mexican", forcing=False)),
        ("Before a card dies", Rules.preset("navajo", 3), Rules.preset("paco", 3)),
        ("very same card", Rules.preset("paco"), Rules.preset("navajo")),
        ("Partners", Rules.preset("paco", 4, teams=True), Rules.preset("paco", 4)),
        ("doubles", Rules.preset("anglo"), Rules.preset("anglo", stakes="pool")),
        ("queen", Rules.preset("anglo"), Rules.preset("mexican")),
        ("fewest cards", Rules.preset("mexican", fewest_wins=True), Rules.preset("mexican")),
        ("nobody wins", Rules.preset("mexican"), Rules.preset("mexican", fewest_wins=True)),
        ("winner starts", Rules.preset("paco", winner_leads=True), Rules.preset("paco")),
    ],
)
def test_only_the_rules_in_force_are_told(words, told, untold):
    assert words in str(pages(told, Names((), told.faces)))
    assert words not in str(pages(untold, Names((), untold.faces)))


@pytest.mark.parametrize("rules", RULES)
def test_the_pictured_melds_are_melds_in_that_game(rules):
    book = pages(rules, Names((), rules.faces))
    winning = book["aim"][1][0]
    assert len(winning.cards.replace("-", " ").split()) == rules.to_go_out
    for entry in (winning, *book["melds"][1]):
        assert all(is_meld(tuple(meld.split("-")), rules.identical_sets) for meld in entry.cards.split())


def test_it_opens_in_mid_deal_and_turns_by_keyboard(game):
    game.app.go(Page.QUICK_GAME)
    game.key("return")
    game.settle()
    game.key("escape")
    game.open("rules")
    game.key("left")
    assert game.says("1857")
    game.key("right", "down", "return")
    assert game.app.screen.page == "melds"
    game.key("escape", "escape")
    assert game.app.screen is game.table
