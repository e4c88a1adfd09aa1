from collections import Counter

from conquian_game import Rules
from conquian_game.match.shuffle import NUMBERS, deal_number, dealer_of, deck_of, roll

MEXICAN = Rules.preset("mexican", 3)


def test_a_number_gives_the_same_deck_in_every_release():
    assert " ".join(deck_of(MEXICAN, 1914)) == (
        "4b 12b 10b 3e 1o 5b 5o 3c 7b 12o 2o 4o 6e 10o 1b 1c 7o 3b 2c 12e "
        "12c 10e 2b 2e 5e 11b 4c 6c 5c 11e 11c 7c 1e 6o 7e 4e 6b 11o 3o 10c"
    )
    assert dealer_of(MEXICAN, 1915) == 1
    assert deal_number(MEXICAN, 2, 7, 0) == 237589788743


def test_identical_cards_are_shuffled_apart():
    rules = Rules.preset("paco", 12)
    deck = deck_of(rules, 5)
    assert Counter(deck) == Counter(rules.deck)
    assert len(set(deck[:40])) > 20


def test_every_card_comes_to_the_top_about_as_often():
    tops = Counter(deck_of(MEXICAN, number)[0] for number in range(2000))
    assert len(tops) == 40
    assert sum((seen - 50) ** 2 / 50 for seen in tops.values()) < 73  # chi-squared, one chance in a thousand


def test_a_deal_number_names_its_dealer():
    for dealer in range(3):
        numbers = {deal_number(MEXICAN, dealer, 7, ordinal) for ordinal in range(50)}
        assert len(numbers) == 50
        assert all(0 <= number < NUMBERS and dealer_of(MEXICAN, number) == dealer for number in numbers)


def test_only_a_seed_repeats():
    assert roll(0, "deal") == roll(0, "deal") != roll(0, "cut")
    assert roll(None, "deal") != roll(None, "deal")
