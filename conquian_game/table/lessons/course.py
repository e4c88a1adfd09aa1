"""The lessons, in order. The teacher always deals, so the pupil turns the first card."""

from conquian_game.table.lessons.lesson import Goal, Lesson, Task
from conquian_game.words.devices import ByDevice
from conquian_game.words.i18n import N_

_LETS_BOTH_GO = ("pass", "pass")  # the teacher passes the pupil's discard, and then the card turned next
_HOW_TO_FORCE = ByDevice(
    N_("Drag the centre card to {name}, or press Force."), N_("Go to the button Force, and press {select}.")
)

_MELDS = Lesson(
    "melds",
    N_("Melds"),
    N_("Lay a set and a run, and discard."),
    "6e 7e 10e",
    ("5o 5b 6e 7e 11c 12c 1o 2e", ""),
    "5c 10e 1c 3b",
    (
        Task(
            Goal.READ,
            N_("First, the cards. There are forty, in four suits. Each suit has its own sign."),
            N_("Look at the four suits."),
            shown="1o 1c 1e 1b",
        ),
        Task(
            Goal.READ,
            N_("A suit goes from {ace} to 7, with no 8 or 9. Then come three courts: {jack}, {queen} and {king}."),
            N_("Look at the three courts."),
            shown="10c 11c 12c",
        ),
        Task(
            Goal.TAKE,
            N_("The first to lay nine cards in melds wins. Three or four cards of one rank make a meld called a set."),
            ByDevice(
                N_("Drag a 5 to the lit space below, then the other two onto it."),
                N_("Press {select} on both your 5s, then on the 5 in the centre."),
            ),
            cards="5o 5b 5c",
            spare="1o 2e",
            then=N_("That is a set. Whenever you take the centre card, you put one from your hand in its place."),
            reply=_LETS_BOTH_GO,
        ),
        Task(
            Goal.TAKE,
            N_("A run is three or more in a row, in one suit. With no 8 or 9, the {jack} ({index}) follows the 7."),
            ByDevice(
                N_("A quicker way: click the 6 and the 7, then the centre card."),
                N_("Press {select} on the 6 and the 7, then on the centre card."),
                N_("A quicker way: tap the 6 and the 7, then the centre card."),
            ),
            cards="6e 7e 10e",
            spare="1o 2e",
            then=N_("A run, and six cards down. Keep the cards that go together, and let the odd one go."),
            reply=_LETS_BOTH_GO,
        ),
        Task(
            Goal.TRY_MELD,
            N_("Your {queen} and {king} are the top of a suit, and here is its {ace}. Can a run turn the corner?"),
            N_("Try it: lay the {queen}, {king} and {ace} together on your table."),
            cards="11c 12c 1c",
        ),
        Task(Goal.READ, N_("It cannot. The {ace} comes only before the 2, and a run stops at the {king}.")),
        Task(Goal.PASS, N_("When you cannot meld the centre card, you pass.")),
        Task(Goal.READ, N_("Sets and runs are the only melds, and you have laid one of each.")),
    ),
)

_CENTRE = Lesson(
    "centre",
    N_("The centre card"),
    N_("Meld it or pass: it never enters your hand."),
    "4c",
    ("2c 3c 10b 11b 12b 7o 7e 1e", "4o 5o 5c"),
    "6o 5e 4c 6b",
    (
        Task(
            Goal.TRY_HAND,
            N_("{name} has discarded the {card}. It would sit well near your 2 and 3. Can you keep it for later?"),
            ByDevice(
                N_("Try it: drag the centre card into your hand."),
                N_("Try it: press {select} on the centre card, then on your hand."),
            ),
            cards="5c",
        ),
        Task(
            Goal.READ, N_("Never. Unlike in rummy, you draw nothing: you meld the centre card at once, or let it go.")
        ),
        Task(
            Goal.TRY_SEAT,
            N_("{name} has laid a run that ends in a 6, and you hold the 7 of that suit. Can you add it?"),
            ByDevice(
                N_("Try it: drag the lit 7 onto {name}'s melds."),
                N_("Try it: press {select} on the lit 7, then on {name}'s melds."),
            ),
            cards="7o",
        ),
        Task(Goal.READ, N_("No. Your cards go on your own table only.")),
        Task(Goal.PASS, N_("So pass. A card that nobody wants is dead, and you turn up a new one from the stock.")),
        Task(
            Goal.PASS,
            N_("No use either. You turned this one up yourself, so {name} is offered it before it dies."),
            reply=_LETS_BOTH_GO,
        ),
        Task(
            Goal.TAKE,
            N_("At last! Only while taking the centre card can you lay from your hand, so lay your other run too."),
            N_("Lay 2-3-4, and beside it the {jack}, {queen} and {king}."),
            cards="2c 3c 4c 10b 11b 12b",
            spare="1e",
            then=N_("Two melds in one turn. You still discard only one card."),
            reply=_LETS_BOTH_GO,
        ),
        Task(Goal.READ, N_("That is every turn: meld the centre card and discard, or pass.")),
    ),
    played=("pass", "take 4o-5o-6o discard 5c"),
)

_CAMBIO = Lesson(
    "cambio",
    N_("The cambio"),
    N_("Give one card away before play."),
    "12c 5o",
    ("3o 4o 7c 7e 1b 2b 12c 11o", "5o"),
    "6o 4e",
    (
        Task(
            Goal.GIVE,
            N_("A deal begins with an exchange, the cambio. You choose before you see what you will get."),
            ByDevice(
                N_("Click a card that goes with nothing, then give it."),
                N_("Press {select} on a card that goes with nothing, then give it."),
                N_("Tap a card that goes with nothing, then give it."),
            ),
            spare="12c 11o",
            reply=("cambio 5o",),
        ),
        Task(
            Goal.TAKE,
            N_("{name} gave you a 5: just what you needed. With the {card}, it makes a run of four."),
            N_("Lay 3-4-5-6 on your table."),
            cards="3o 4o 5o 6o",
            spare="12c 11o",
            reply=_LETS_BOTH_GO,
        ),
        Task(Goal.READ, N_("Remember what you gave: it is the one card that you know to be in the other hand.")),
    ),
)

_GOING_OUT = Lesson(
    "out",
    N_("Going out"),
    N_("Nine cards win. Eight are not enough."),
    "7c 7e 7b",
    ("1o 2o 4o 5o 7c 7e 12e 10b", ""),
    "3o 7b 11c 6o",
    (
        Task(
            Goal.TAKE,
            N_("You have five cards down, and the {card} makes a set with your pair."),
            ByDevice(
                N_("The quickest way: double-click the centre card."),
                N_("The quickest way: press {take}."),
                N_("The quickest way: tap the centre card twice."),
            ),
            cards="7c 7e 7b",
            spare="12e",
            then=N_("Eight down, and one card left. You must still discard it."),
            reply=_LETS_BOTH_GO,
        ),
        Task(
            Goal.PASS,
            N_("Your hand is empty, but you have not won: it takes nine on the table. Wait for a card that fits."),
        ),
        Task(
            Goal.TAKE,
            N_("The {card} fits your run, and would be your ninth card."),
            ByDevice(
                N_("Drag the centre card onto your run."), N_("Press {select} on the centre card, then on your run.")
            ),
            cards="6o",
        ),
        Task(Goal.READ, N_("¡Conquián! Nine cards down and nothing to discard: you have gone out, and win the deal.")),
    ),
    played=("take 1o-2o-3o-4o-5o discard 10b", *_LETS_BOTH_GO),
)

_CORTE = Lesson(
    "corte",
    N_("The corte"),
    N_("Borrow from one meld to make another."),
    "6o 6c 6b",
    ("3b 4b 5b 4c 6c 11e 12e 1o", ""),
    "6b 4o 6o 2e",
    (
        Task(
            Goal.TRY_MELD,
            N_(
                "You may borrow from your own melds: a corte. There is a 4 in the centre, in your hand and in your run."
            ),
            ByDevice(
                N_("Try it: drag the 4 out of your run, and add the other two."),
                N_("Try it: press {select} on the 4 in your run, the one in your hand, and the centre card."),
            ),
            cards="4b 4c 4o",
        ),
        Task(Goal.READ, N_("The set is good, but the run is in pieces. Every meld must keep at least three cards.")),
        Task(Goal.PASS, N_("The cards are back where they were. Pass, and wait for a better chance.")),
        Task(
            Goal.TAKE,
            N_("Now a 6. Your run can spare the card at its end, since 3-4-5 is still a meld."),
            ByDevice(
                N_("Drag the 6 out of your run, and add the other two."),
                N_("Press {select} on the 6 in your run, the one in your hand, and the centre card."),
            ),
            cards="6b 6c 6o",
            spare="4c",
            then=N_("That is a corte: one meld has become two."),
            reply=_LETS_BOTH_GO,
        ),
        Task(Goal.READ, N_("Before you pass, look at your table: a meld of four or more has a card to lend.")),
    ),
    played=("take 3b-4b-5b-6b discard 1o", *_LETS_BOTH_GO),
)

_FORCING = Lesson(
    "forcing",
    N_("Forcing"),
    N_("Make the other player take a card, and be made to."),
    "10c 11c 12c",
    ("2e 3e 4e 1c 2c 11o 11b 7c", "10c 11c 4b 6e 6o 1o 1b 12e"),
    "5e 12c 6c",
    (
        Task(
            Goal.FORCE,
            N_("The {card} fits {name}'s run. You may force it there, and {name} must then give up a card."),
            _HOW_TO_FORCE,
            cards="12c",
            reply=("take 7c-10c-11c-12c discard 6e",),
        ),
        Task(
            Goal.PASS,
            N_("{name} had to discard the {card}. It fits your run, but taking it would cost you a useful card."),
            why=N_("You may take it, but pass this once and see what {name} does."),
            reply=("force 0",),
        ),
        Task(
            Goal.TAKE,
            N_("Forced! A card that fits your melds can be forced on you. Now you must break up your hand."),
            cards="6e",
            spare="1c 2c 11o 11b",
            reply=_LETS_BOTH_GO,
        ),
        Task(
            Goal.FORCE,
            N_("Now {name} has passed a card that fits. It works both ways."),
            _HOW_TO_FORCE,
            cards="6c",
            reply=("take 6c-7c-10c-11c-12c discard 1o",),
        ),
        Task(
            Goal.READ, N_("Forcing spoils a hand, but adds a card to its melds. Never force a player with eight down.")
        ),
    ),
    played=("take 2e-3e-4e-5e discard 7c", "take 7c-10c-11c discard 4b", "pass"),
)

_TABLAS = Lesson(
    "tablas",
    N_("Tablas"),
    N_("When the stock runs out, nobody wins."),
    "12c 12e 12b",
    ("1c 2c 3c 7c 12e 12b 6o 7o", "1o 2o 3o 4o 5o 7e 7b 5c"),
    "4c",
    (
        Task(Goal.PASS, N_("{name} has eight down, and needs one more. But only one card is left in the stock.")),
        Task(
            Goal.PASS,
            N_("You could make a set, but must then discard your 6 or your 7. Look where they would fit!"),
            why=N_("You would have to discard your 6 or your 7, and {name} would win with either."),
            reply=("pass",),
        ),
        Task(
            Goal.READ, N_("No card is left to turn: tablas, a draw. You saved the deal, and are ready for a real game.")
        ),
    ),
    played=(
        "take 1c-2c-3c-4c discard 7c",
        "take 1o-2o-3o-4o-5o 7c-7e-7b discard 5c",
        "pass",
        "allow",
        *["pass"] * 43,
    ),
    bottom="10e 12c",
)

LESSONS = (_MELDS, _CENTRE, _CAMBIO, _GOING_OUT, _CORTE, _FORCING, _TABLAS)


def lesson_called(id: str) -> Lesson:
    return next(lesson for lesson in LESSONS if lesson.id == id)


def lesson_after(lesson: Lesson) -> Lesson | None:
    following = LESSONS[LESSONS.index(lesson) + 1 :]
    return following[0] if following else None
