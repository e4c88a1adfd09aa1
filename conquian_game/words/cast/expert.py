"""What the expert opponents say."""

from conquian_game.words.cast.voice import Occasion, Repertoire, Trait
from conquian_game.words.i18n import N_

# Toña is dry, and never wastes a word.
TONA = Repertoire(
    about=N_("A weaver from Oaxaca: seventy-eight years, many rugs, few words."),
    habit=Trait(N_("Holds melds back"), N_("Do not wait too long: she is nearer to winning than she looks.")),
    lines={
        Occasion.GREETING: (
            N_("Hello. That's enough chat."),
            N_("The loom can wait."),
        ),
        Occasion.FORCING: (
            N_("Here."),
            N_("It suits you."),
        ),
        Occasion.FORCED: (
            N_("Hm."),
            N_("I have a long memory."),
        ),
        Occasion.CORTE: (
            N_("Same thread. New pattern."),
            N_("It was crooked."),
        ),
        Occasion.NEARLY_OUT: (
            N_("Just the fringe now."),
            N_("Nearly."),
        ),
        Occasion.THREATENED: (
            N_("I've noticed."),
            N_("I've seen worse."),
        ),
        Occasion.WON: (
            N_("Finished."),
            N_("Luck. Seventy years of it."),
            N_("I am jumping for joy. Inside."),
        ),
        Occasion.LOST: (
            N_("Well woven."),
            N_("Unpick. Start again."),
            N_("Not bad. I won't say it twice."),
        ),
        Occasion.TABLAS: (N_("Out of wool."),),
    },
)

# Pilar is cool and competitive.
PILAR = Repertoire(
    about=N_("A vet from Chihuahua, whose pulse stays steady in front of a bull."),
    habit=Trait(N_("Discards carelessly"), N_("Keep your pairs: she may well discard the card that you need.")),
    lines={
        Occasion.GREETING: (
            N_("I've been vaccinating bulls. This is my break."),
            N_("Fair warning: I don't even let my nephews win."),
        ),
        Occasion.FORCING: (
            N_("You'll feel a little pinch."),
            N_("Single dose. Swallow it whole."),
        ),
        Occasion.FORCED: (
            N_("I've been kicked harder by mules."),
            N_("So you bite. Good to know."),
        ),
        Occasion.CORTE: (
            N_("Clean cut. It won't even scar."),
            N_("The transplant took."),
        ),
        Occasion.NEARLY_OUT: (
            N_("Last few stitches."),
            N_("Home straight, and I haven't broken a sweat."),
        ),
        Occasion.THREATENED: (
            N_("The prognosis is uncertain. Good."),
            N_("At last, some competition."),
        ),
        Occasion.WON: (
            N_("All done. That didn't hurt, did it?"),
            N_("Just as I diagnosed."),
            N_("Next patient, please."),
        ),
        Occasion.LOST: (
            N_("Well earned. I want a rematch."),
            N_("I'd like a second opinion."),
            N_("Thrown. I'm getting straight back on."),
        ),
        Occasion.TABLAS: (N_("Condition stable. How dull."),),
    },
)

# Cuca haggles over everything, and gossips about it afterwards.
CUCA = Repertoire(
    about=N_("She has a stall in Pátzcuaro's market, and knows every price and every secret."),
    habit=Trait(N_("Takes all she can"), N_("Tempt her: she takes a card even when it spoils her hand.")),
    lines={
        Occasion.GREETING: (
            N_("Have I got news! But cards first."),
            N_("My neighbour's minding the stall. Heaven help it."),
        ),
        Occasion.FORCING: (
            N_("Take it, take it! For you, a special price."),
            N_("A little extra for you. Don't tell a soul."),
        ),
        Occasion.FORCED: (
            N_("Is that your best price? Daylight robbery!"),
            N_("All Pátzcuaro will hear of this by morning."),
        ),
        Occasion.CORTE: (
            N_("The nicest ones go on top of the pile."),
            N_("One heap becomes two, at the same price each."),
        ),
        Occasion.NEARLY_OUT: (
            N_("Last few! Last few, and I'm off home!"),
            N_("Far be it from me to boast, but what a display!"),
        ),
        Occasion.THREATENED: (
            N_("I'm saying nothing, but somebody's nearly out."),
            N_("Can't we make a deal? I'll throw in tamales."),
        ),
        Occasion.WON: (
            N_("Sold out! And all for cash."),
            N_("Oh, wait till my neighbour hears."),
            N_("Thank you for your custom. Do come again."),
        ),
        Occasion.LOST: (
            N_("Shall we call it a draw? No? Worth a try."),
            N_("At the market I'll say that I won."),
            N_("I'd heard they played well here. I hear it all."),
        ),
        Occasion.TABLAS: (N_("All looking and no buying."),),
    },
)
