from collections import Counter
from dataclasses import replace

import pygame
import pytest

from conquian_game.bots.advice import Advice, Evidence, Why
from conquian_game.bots.review import Chances
from conquian_game.cli import main
from conquian_game.match.match import Match
from conquian_game.match.thinker import Thinker
from conquian_game.progress.road import PLACES
from conquian_game.rules.cards import cards_of
from conquian_game.rules.position import Phase
from conquian_game.store.records import dump_record
from conquian_game.table.review.runner_up import assess
from conquian_game.ui import routes
from conquian_game.ui.kit.theme import CLOTHS
from conquian_game.ui.menus.review.screen import ReviewScreen
from conquian_game.ui.shell.app import App
from conquian_game.words import cards, i18n
from conquian_game.words.cards import Names
from conquian_game.words.hints import reason_text
from tests.ui.review_tour import (
    faultless,
    finish,
    open_review,
    quick_chances,
    recorded,
    review_tour,
    stand_ins,
)
from tools.drive.mouse_play import perform

NAMES = Names([seat.name for seat in recorded().setup.seats], "spanish")


@pytest.fixture(autouse=True)
def quick():
    with stand_ins():
        yield


@pytest.fixture
def screen(game):
    return open_review(game, recorded())


@pytest.fixture
def jobs(game, monkeypatch):
    """Every job given to the thinker, with its arguments."""
    given = []

    def submit(function, *args):
        given.append((Thinker.submit(game.app.thinker, function, *args), function, args))
        return given[-1][0]

    monkeypatch.setattr(game.app.thinker, "submit", submit)
    return given


def faces(screen):
    return Counter(glide.face for glide in screen.motion.glides.values() if glide.face)


def unfinished(record, moves):
    return Match(record.setup, record.deck, record.dealer, record.number, list(record.moves[:moves]))


def buttons(game):
    return {control.id for control in game.ui.controls if control.focusable}


def test_it_opens_on_the_costliest_mistake_with_few_buttons(game, screen):
    assert game.says("Expert is studying") and buttons(game) == {"back"}
    finish(game)
    verdicts, choices = screen.analysis.verdicts, screen.analysis.choices
    assert verdicts[screen.step].cost == max(verdict.cost for verdict in verdicts.values() if verdict.better)
    assert game.says("Costliest mistake") and game.says(f"Choice {choices.index(screen.step) + 1} of {len(choices)}")
    assert buttons(game) == {"onward", "previous", "try", "whole_deal", "back"} and not game.says("Step")
    following = choices[choices.index(screen.step) + 1]
    game.key("return")
    assert screen.step == following


def test_one_who_has_begun_to_look_is_not_moved(game, screen):
    game.key("right")
    finish(game)
    assert screen.step == 1


def test_with_no_mistake_it_praises_the_choice_with_most_at_stake(game):
    with stand_ins(judge=faultless):
        screen = open_review(game, recorded())
        finish(game)
    stakes = {step: runner_up.behind for step, runner_up in screen.analysis.runners_up.items()}
    assert stakes[screen.step] == max(stakes.values()) > min(stakes.values())
    assert game.says("Well played!") and game.says("This choice mattered most") and game.says("Another move")
    assert game.says(reason_text(screen.analysis.runners_up[screen.step].reason, NAMES))
    game.key("up" if screen.step > min(stakes) else "down")
    assert game.says("A sound choice") and not game.says("mattered most")


def test_with_no_choice_it_opens_on_the_end(game, monkeypatch):
    monkeypatch.setattr("conquian_game.bots.report.choices", lambda deals, seat: [])
    screen = open_review(game, recorded())
    finish(game)
    assert screen.step == screen.playback.last and game.says("You never had a choice") and not game.find("choices")


def test_the_gold_button_leads_from_choice_to_choice_to_the_end_and_out(game, screen):
    finish(game)
    choices = screen.analysis.choices
    while game.find("previous"):
        game.click("previous")
    for number, step in enumerate(choices, 1):
        assert screen.step == step and game.says(f"Choice {number} of {len(choices)}")
        game.click("onward")
    assert screen.step == screen.playback.last
    assert game.says(f"{screen.analysis.accuracy:.0f}%") and game.says("Very bad")
    game.click("onward")
    assert game.app.screen is not screen


def test_what_happened_between_two_choices_can_be_watched(game, screen):
    finish(game)
    choice = screen.step
    game.click("whole_deal")
    game.click("next")
    assert screen.step == choice + 1 and game.says("You took the") and not game.says("Choice")
    game.click("choices")
    assert screen.step == choice and game.says("Costliest mistake")


def test_the_mistakes_go_round_by_cost(game, screen):
    finish(game)
    mistakes = screen.analysis.mistakes
    for step in (*mistakes[1:], mistakes[0]):
        game.key("m")
        assert screen.step == step
    game.key("m", mod=pygame.KMOD_SHIFT)
    assert screen.step == mistakes[-1] and game.says("A smaller mistake")


def test_left_and_right_go_by_steps_in_the_whole_deal_and_otherwise_by_choices(game, screen):
    finish(game)
    last, choices = screen.playback.last, screen.analysis.choices
    before = max(step for step in choices if step < last - 1)
    route = [("end", last), ("left", last - 1), ("up", before), ("home", 0), ("down", choices[0])]
    for key, step in [*route, ("right", choices[1]), ("right", choices[2]), ("left", choices[1])]:
        game.key(key)
        assert screen.step == step


def test_tab_and_enter_reach_the_controls(game, screen):
    finish(game)
    start = screen.step
    for wanted in ("whole_deal", "player", "next"):
        for _ in game.ui.controls:
            if screen.focus != wanted:
                game.key("tab")
        game.key("right" if wanted == "player" else "return")
    assert (screen.seat, screen.step) == (1, start + 1)


def test_clicking_and_dragging_on_the_graph_scrub(game, screen):
    game.key("home")
    box, last = game.box("graph"), screen.playback.last
    game.click("graph")
    assert screen.step in (last // 2, (last + 1) // 2)
    middle = screen.step
    game.wait(0.5)
    game.press((box.x + 20, box.cy))
    game.point_at((box.right + 100, box.y - 100), held=True)
    assert screen.step == last
    game.key("escape")
    assert screen.step == middle
    game.drag("graph", (box.x + 10 + (box.w - 20) * 9 / last, box.cy))
    assert screen.step == 9


def test_play_follows_the_speed_setting_and_pauses(launch):
    reached = {}
    for speed in ("slow", "fast"):
        game = launch(speed=speed, reduced_motion=True)
        screen = open_review(game, recorded())
        game.key("space")
        assert not screen.motion.moving
        game.wait(6)
        game.key("space")
        reached[speed] = screen.step
        game.wait(4)
        assert screen.step == reached[speed]
    assert 1 < reached["slow"] < reached["fast"] / 1.5


def test_play_stops_at_the_end_and_then_the_screen_rests(game, screen):
    game.key("end", "left", "left", "space")
    assert screen.motion.moving
    game.wait(10)
    assert (screen.step, screen.playing, screen.update(0.1)) == (screen.playback.last, False, False)


@pytest.mark.parametrize(("preset", "players"), [("mexican", 3), ("anglo", 2), ("navajo", 4), ("paco", 2)])
def test_a_seat_sees_only_its_own_cards_and_open_hands_keep_their_tokens(game, preset, players):
    record = recorded(preset, players, people=(1,))
    playback = open_review(game, record).playback
    for step, deal in enumerate(playback.deals[:-1]):
        public = [*cards_of(sum(deal.position.tables, ())), *filter(None, [deal.position.centre])]
        assert Counter(playback.tableau(step, [1], hash).faces.values()) == Counter([*public, *deal.hands[1]])
        tableau = playback.tableau(step, range(players), hash)
        assert Counter(tableau.faces.values()) == Counter([*public, *sum(deal.hands, ())])
        assert all(record.deck[token] == card for token, card in tableau.faces.items())


def test_a_hidden_cambio_card_is_neither_shown_nor_named(game, screen):
    deal = screen.playback.deals[1]
    gift = NAMES.card(deal.gifts[1])
    game.key("right")
    assert game.says("Lupe chose a card") and not game.says(gift)
    assert faces(screen) == Counter(deal.hands[0])
    game.click("hands")
    assert game.says(f"Lupe chose the {gift}")
    assert faces(screen) == Counter(sum(deal.hands, ()))
    game.key("h", "s")
    assert faces(screen) == Counter(deal.hands[1])


def test_each_real_choice_is_judged_from_the_seats_view_one_job_a_frame(game, jobs):
    record = recorded("mexican", 3, people=(2,))
    screen, deals = open_review(game, record), record.history()
    for frames in range(1, 5):
        assert len(jobs) == frames and game.says("Expert is studying")
        game.frame()
    finish(game)
    real = [step for step, deal in enumerate(deals) if deal.to_move == 2 and len(deal.legal_moves()) > 1]
    assert [args for _, function, args in jobs if function is assess] == [
        (deals[step].view(2), record.moves[step]) for step in real
    ]
    others = [args[0] for _, function, args in jobs if function is quick_chances]
    assert 10 <= len(others) <= 15 and all(view in [deal.view(2) for deal in deals] for view in others)
    won = record.winner == 2
    assert screen.analysis.points[len(record.moves)] == Chances(won, record.winner is None, record.winner in (0, 1))


@pytest.mark.parametrize("key", ["escape", "s", "t"])
def test_the_thinker_is_freed(game, jobs, key):
    open_review(game, recorded())
    waiting = jobs[-1][0]
    game.key(key)
    assert waiting.cancelled


def test_a_cost_within_the_noise_is_sound(game, screen):
    finish(game)
    game.key("home")
    verdicts = screen.analysis.verdicts
    assert game.says(f"made {len(verdicts) - 1} mistakes. Sound choices: 1 of {len(verdicts)}.")
    game.click(("choice", min(verdicts)))
    assert screen.playback.deals[screen.step].position.phase is Phase.CAMBIO
    assert verdicts[screen.step].cost == max(verdict.cost for verdict in verdicts.values())
    assert game.says("A sound choice") and game.says("It is close") and not game.says("Better")


def test_a_press_on_a_choices_mark_opens_it(game, screen):
    finish(game)
    for step in screen.analysis.choices:
        game.click(("choice", step))
        assert screen.step == step and game.says("You played")


def test_a_short_name_is_whole_at_the_largest_text(launch):
    game, record = launch((1280, 720), text_size="double"), recorded()
    seats = record.setup.seats[0]._replace(name="Chelo"), record.setup.seats[1]
    screen = open_review(game, replace(record, setup=replace(record.setup, seats=seats)))
    assert screen.scene.zones.own.name.w == screen.scene.zones.own.panel.w
    assert game.says("Chelo") and not any(text.cut for text in game.ui.texts)


def test_a_mistake_has_its_reason_and_the_chance_after_each_move(game, screen):
    finish(game)
    verdict = screen.analysis.verdicts[screen.step]
    assert game.says(reason_text(verdict.better, screen.scene.description.names))
    assert game.says(f"{verdict.played.win:.0%} to win") and game.says(f"{verdict.best.win:.0%} to win")


@pytest.mark.parametrize("size", [(1280, 720), (960, 1500)])
@pytest.mark.parametrize("text_size", ["normal", "double"])
def test_a_choice_is_whole_without_scrolling(launch, size, text_size):
    game = launch(size, text_size=text_size)
    screen = open_review(game, recorded())
    finish(game)
    for step in screen.analysis.choices:
        screen.judge(step)
        game.post(pygame.USEREVENT)
        assert not game.ui.scroller.most and not any(text.cut for text in game.ui.texts)
        assert not game.box("onward").overlap(screen.scene.zones.hand)


def test_a_deal_of_the_tour_is_reviewed_in_its_place_even_from_the_history(game, monkeypatch):
    market, record, painted = PLACES[1], recorded(), []
    setup = replace(record.setup, challenge="mercado-1", target=1)
    match = unfinished(replace(record, setup=setup), -1)
    match.play(record.moves[-1])
    game.app.store.save_match(match)
    monkeypatch.setattr(
        "conquian_game.ui.menus.review.screen.paint_patio",
        lambda surface, scale, cloth, furniture, place: painted.append((cloth, place)),
    )
    game.app.go(routes.Page.STATISTICS)
    game.frame()
    game.click(("tab", "deals"))
    game.click(("review", 0))
    assert painted == [(CLOTHS[market.cloth], market.id)] and market.cloth != game.app.settings.cloth


def test_trying_again_is_against_computers_and_outside_the_statistics(game):
    record = recorded(people=(0, 1))
    screen = open_review(game, record)
    game.key("s", "end", "left", "t")
    match = game.match
    assert (match.setup.people, match.moves) == ([1], list(record.moves[:-1]))
    while match.deal.to_move is not None:
        game.settle()
        if match.deal.to_move is not None:
            perform(game, match.deal.legal_moves()[-1])
    game.settle()
    game.click("next")
    assert game.app.screen is screen and game.app.store.statistics() == []
    finish(game)
    assert game.says("Lupe made")


def test_trying_again_keeps_the_hand_in_order(game, screen):
    finish(game)
    hand = screen.tableau.cards(screen.tableau.hands[0])
    game.click("try")
    assert game.match.held(0) == hand != game.match.deal.hands[0]


def test_it_opens_from_the_end_of_a_deal_and_from_the_history(game):
    record = recorded()
    match = unfinished(record, -1)
    match.play(record.moves[-1])
    game.app.go(routes.Play(match, fresh=False))
    game.settle()
    game.click("review")
    finish(game)
    assert game.says("Costliest mistake")
    game.click("back")
    assert game.app.screen is game.table
    game.app.go(routes.Page.TITLE)
    game.app.go(routes.Page.STATISTICS)
    game.frame()
    game.click(("tab", "deals"))
    game.click(("review", 0))
    finish(game)
    assert game.says("Costliest mistake")


def test_replay_plays_the_record_back(tmp_path, monkeypatch):
    path, steps = tmp_path / "deal.json", []
    path.write_bytes(dump_record(recorded()))

    def run(app):
        app.thinker.close()  # jobs now run here, where the stand-ins are
        assert isinstance(app.screen, ReviewScreen)
        app.screen.update(5)
        app.frame()
        steps.append(app.screen.step)

    monkeypatch.setenv("CONQUIAN_HOME", str(tmp_path))
    monkeypatch.setattr(App, "run", run)
    assert main(["replay", str(path), "--lang", "en"]) == 0
    assert steps == [1]


def test_no_text_is_cut_even_when_a_third_longer(game, monkeypatch):
    class Longer:
        def gettext(self, message):
            words = message.split()
            return message + " " + " ".join("n" * round(len(word) * 0.35) for word in words if "{" not in word)

        def pgettext(self, context, message):
            return self.gettext(message)

        def ngettext(self, one, many, count):
            return self.gettext(many)

    monkeypatch.setattr(i18n, "_catalogue", Longer())
    monkeypatch.setattr(cards, "_card_name", cards._card_name.__wrapped__)  # its cache would keep the longer names
    assert [(state, text.text) for state in review_tour(game) for text in game.ui.texts if text.cut] == []


def test_the_page_pictures_the_two_cards_that_could_be_given_and_no_other(game, screen, monkeypatch):
    finish(game)
    cambio, drawn = screen.analysis.choices[0], []
    verdict = screen.analysis.verdicts[cambio]
    played = screen.playback.record.moves[cambio]
    screen.analysis.verdicts[cambio] = verdict._replace(better=Advice(verdict.move, played, Evidence(Why.OUTS, 2, 1)))
    game.key("home")
    page = game.box("onward").x - 100
    monkeypatch.setattr(game.ui, "card", lambda card, pose, *rest, **more: drawn.append((pose.x, card)))
    game.key("down")
    assert [card for x, card in sorted(set(drawn), key=lambda one: one[0]) if x > page] == [
        played.card,
        verdict.move.card,
    ]
