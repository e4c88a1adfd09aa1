"""What the normal opponents say."""

from conquian_game.words.cast.voice import Occasion, Voice
from conquian_game.words.i18n import N_

# Motherly and teasing. She is the usual opponent, so she has the most to say.
LUPE = Voice(
    about=N_("She keeps a fonda in Puebla, and nobody leaves her table hungry."),
    lines={
        Occasion.GREETING: (
            N_("To the table! The cards are getting cold."),
            N_("I left the mole on a low flame. We have time."),
            N_("Hands washed? Good. Now we can play."),
        ),
        Occasion.FORCING: (
            N_("Go on, sweetheart, just a little more."),
            N_("At my table we clean our plates."),
            N_("This one is on the house, my dear."),
        ),
        Occasion.FORCED: (
            N_("Well! And I was going to give you flan."),
            N_("Now, now. I do the serving around here."),
            N_("I'll eat it, but it needs salt."),
        ),
        Occasion.CORTE: (
            N_("A spoonful from this pot into that one."),
            N_("Scoot over, girls, there's room for one more."),
            N_("Nothing goes to waste in my kitchen."),
        ),
        Occasion.NEARLY_OUT: (
            N_("This is just coming to the boil."),
            N_("I'll start warming the tortillas, shall I?"),
            N_("Don't I set a pretty table?"),
        ),
        Occasion.THREATENED: (
            N_("Slow down! Chew your food!"),
            N_("Something's burning, and it isn't my rice."),
            N_("Somebody is already eyeing the dessert."),
        ),
        Occasion.WON: (
            N_("Dinner is served! And no recipe, either."),
            N_("No long faces. There's rice pudding."),
            N_("It's all in the seasoning, dears."),
            N_("I cooked, so I'm not doing the dishes."),
            N_("That came out as well as my chiles en nogada."),
        ),
        Occasion.LOST: (
            N_("That's what I get for feeding people so well."),
            N_("Even the best cook burns a tortilla."),
            N_("Lovely playing! That earns a second helping."),
            N_("I had one eye on the beans, that's why."),
            N_("I'm not crying. It's the onions."),
        ),
        Occasion.TABLAS: (
            N_("The pot is empty and nobody ate."),
            N_("Tablas. Neither sweet nor spicy."),
            N_("Equal portions, and no squabbling."),
        ),
    },
)
