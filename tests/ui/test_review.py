from collections import Counter

import pygame
import pytest

from conquian_game.bots.review import Chances
from conquian_game.cli import main
from conquian_game.match.match import Match
from conquian_game.match.thinker import Thinker
from conquian_game.rules.cards import cards_of, without
from conquian_game.rules.position import Phase
from conquian_game.store.records import dump_record
from conquian_game.table.description import Mark
from conquian_game.ui import routes
from conquian_game.ui.menus.review.screen import ReviewScreen
from conquian_game.ui.shell.app import App
from conquian_game.words import i18n
from conquian_game.words.cards import Names
from conquian_game.words.hints import reason_text
from tests.ui.review_tour import finish, open_review, quick_chances, quick_judge, recorded, review_tour, stand_ins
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


def test_it_opens_on_the_costliest_mistake_with_few_buttons(game, screen):
    finish(game)
    verdicts = screen.analysis.verdicts
    assert verdicts[screen.step].cost == max(verdict.cost for verdict in verdicts.values() if verdict.better)
    assert game.says("Costliest mistake") and game.says(f"{screen.analysis.accuracy:.0f}%") and game.says("Very bad")
    buttons = {control.id for control in game.ui.controls if control.focusable}
    assert buttons == {"next_mistake", "try", "previous", "next", "more", "back"}


def test_one_who_has_begun_to_look_is_not_moved(game, screen):
    game.key("right")
    finish(game)
    assert screen.step == 1


def test_with_no_mistake_it_opens_on_the_summary(game):
    with stand_ins(judge=lambda view, played: quick_judge(view, played)._replace(better=None)):
        open_review(game, recorded())
        finish(game)
    assert game.says("made no clear mistake") and not game.find("next_mistake")


def test_the_mistakes_go_round_by_cost(game, screen):
    finish(game)
    mistakes = screen.analysis.mistakes
    for step in (*mistakes[1:], mistakes[0]):
        game.click("next_mistake")
        assert screen.step == step
    game.key("m", mod=pygame.KMOD_SHIFT)
    assert game.says(f"Mistake {len(mistakes)} of {len(mistakes)}")


def test_the_keys_and_the_arrows_step_through_the_deal(game, screen):
    last, choices = screen.playback.last, screen.analysis.choices
    route = {"end": last, "left": last - 1, "up": max(step for step in choices if step < last - 1), "home": 0}
    for key, step in (route | {"down": choices[0], "right": choices[0] + 1}).items():
        game.key(key)
        assert game.says(f"Step {step} of {last}")
    for button in ("next", "next", "previous"):
        game.click(button)
    assert screen.step == choices[0] + 2


def test_tab_and_enter_reach_the_controls(game, screen):
    for wanted in ("more", "player", "next"):
        for _ in game.ui.controls:
            if screen.focus != wanted:
                game.key("tab")
        game.key("right" if wanted == "player" else "return")
    assert (screen.seat, screen.step) == (1, 1)


def test_clicking_and_dragging_on_the_graph_scrub(game, screen):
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
    game.click("more")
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
    assert [args for _, function, args in jobs if function is quick_judge] == [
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


def test_a_cost_within_the_noise_is_sound_and_unmarked(game, screen):
    finish(game)
    game.key("home", "down")
    cambio, verdicts = screen.step, screen.analysis.verdicts
    assert screen.playback.deals[cambio].position.phase is Phase.CAMBIO
    assert verdicts[cambio].cost == max(verdict.cost for verdict in verdicts.values())
    assert game.says("A sound choice") and not game.says("Better")
    assert [step for step in verdicts if not game.find(("mistake", step))] == [cambio]
    game.key("home")
    assert game.says(f"made {len(verdicts) - 1} mistakes. Sound choices: 1 of {len(verdicts)}.")


def test_a_mistake_shows_both_moves_and_lights_the_better(game, screen):
    finish(game)
    verdicts = screen.analysis.verdicts
    verdict, deal = verdicts[screen.step], screen.playback.deals[screen.step]
    assert verdict.cost == max(other.cost for other in verdicts.values() if other.better)
    assert game.says("Costliest mistake") and game.says("You took it") and game.says(reason_text(verdict.better, NAMES))
    assert game.says(f"{verdict.played.win:.0%}") and game.says(f"{verdict.best.win:.0%}")
    assert game.says("Cards still in play that you could take")
    lit, move = screen.scene.description.rings, verdict.better.move
    laid = without(cards_of(move.melds), cards_of(deal.position.tables[0]))
    expected = {**dict.fromkeys(laid, Mark.HINTED), move.card: Mark.PARTING}
    assert {screen.tableau.faces[token]: colour for token, colour in lit.items()} == expected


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
    game.key("down", "down")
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
    assert game.says(f"Step 0 of {len(record.moves)}")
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
    assert [(state, text.text) for state in review_tour(game) for text in game.ui.texts if text.cut] == []


def test_escape_closes_more_before_it_leaves(game, screen):
    game.click("more")
    game.key("escape")
    assert game.app.screen is screen and game.find("try") and not game.find("hands")
