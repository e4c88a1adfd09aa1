import pytest

from tools.drive.monkey import PASTIMES, Monkey

pytestmark = pytest.mark.usefixtures("every_frame")

SCREENS = (
    "TourMap",
    "Note PostcardMenu Ending FullBoard",
    "SittingDown",
    "TableScreen",
    "AfterAVisit",
    "Board",
    "VueltaMenu",
    "DailyMenu",
    "TableScreen",
    "Statistics",
    "PersonPage",
    "Preview",
    "Family",
    "PhoneCode",
)


@pytest.mark.long
@pytest.mark.parametrize("seed", [1, 2])
def test_random_input_loses_no_card_and_always_leaves_a_way_forward(game, seed):
    monkey = Monkey(game, seed)
    monkey.run(600)
    for _ in range(8):  # by chance it may have stayed in the menus, and each run begins with a new scene
        if monkey.seen["TableScreen"] <= 100:
            monkey.run(150)
    assert monkey.seen["TableScreen"] > 100 and len(monkey.seen) > 3


@pytest.mark.long
@pytest.mark.parametrize(("pastime", "screen"), list(zip(PASTIMES, SCREENS, strict=True)))
def test_so_it_is_on_tour_and_at_every_other_pastime(game, pastime, screen):
    monkey = Monkey(game, 4)
    monkey.run(120, pastime)
    is_brief = pastime in ("copy", "story", "visited")  # all of their buttons lead away
    assert sum(monkey.seen[name] for name in screen.split()) > (0 if is_brief else 5)
