"""What the easy opponents say."""

from conquian_game.words.cast.voice import Occasion, Repertoire, Trait
from conquian_game.words.i18n import N_

# Memo is eleven, football mad, and taught by a grandmother.
MEMO = Repertoire(
    about=N_("Eleven, from Xochimilco, mad about football. His grandmother is teaching him."),
    habit=Trait(N_("Keeps picture cards"), N_("He seldom discards a 10, 11 or 12: those come from the stock.")),
    lines={
        Occasion.GREETING: (
            N_("I finished my homework! Well, nearly."),
            N_("And Memo runs out onto the pitch!"),
        ),
        Occasion.FORCING: (
            N_("Through ball! It's all yours!"),
            N_("My grandma says this is allowed."),
        ),
        Occasion.FORCED: (
            N_("Ref! That's a foul!"),
            N_("Aw! I'm telling my grandma."),
        ),
        Occasion.CORTE: (
            N_("A change in the line-up!"),
            N_("Grandma, look! I did a corte!"),
        ),
        Occasion.NEARLY_OUT: (
            N_("Memo's in the box, he lines it up…"),
            N_("Oh boy, oh boy, I can see the goal."),
        ),
        Occasion.THREATENED: (
            N_("Defence! Where's my defence?"),
            N_("Isn't there a half-time in this game?"),
        ),
        Occasion.WON: (
            N_("Goooal! What a strike from Memo!"),
            N_("Grandma, I won! All by myself!"),
            N_("Lap of honour! By boat!"),
        ),
        Occasion.LOST: (
            N_("Ooh, mine hit the post!"),
            N_("Grandma says to shake hands. Good game."),
            N_("The pitch was wet, that's all."),
        ),
        Occasion.TABLAS: (N_("Nil-nil? Then it's penalties!"),),
    },
)

# Chela speaks in little rhymes, in every language.
CHELA = Repertoire(
    about=N_("Twenty-four, from Veracruz. She plays the jarana, and everything comes out in rhyme."),
    habit=Trait(N_("Always forces"), N_("Keep a spare card to discard, and let her add to your melds.")),
    needs_forcing=True,
    lines={
        Occasion.GREETING: (
            N_("The strings are in tune, so deal them soon!"),
            N_("I've come a long way to sing and to play."),
        ),
        Occasion.FORCING: (
            N_("A card and a song: now take it along!"),
            N_("This card wants a dance, so give it a chance."),
        ),
        Occasion.FORCED: (
            N_("I didn't invite it, but why should I fight it?"),
            N_("Oh me, oh my, I'm forced, and I sigh!"),
        ),
        Occasion.CORTE: (
            N_("One in, one out, and swing them about!"),
            N_("A snip and a slide, and they sit side by side."),
        ),
        Occasion.NEARLY_OUT: (
            N_("It won't be long till the end of my song."),
            N_("Higher and higher, my table's on fire!"),
        ),
        Occasion.THREATENED: (N_("Here comes the gale, and I'm turning pale."),),
        Occasion.WON: (
            N_("I've won it this time, and I did it in rhyme!"),
            N_("Down they all go, and on with the show!"),
            N_("Let all the harps play, it's Chela's day!"),
        ),
        Occasion.LOST: (
            N_("I lost, that's true, but I'll sing it through."),
            N_("So nicely done! A song for who won."),
            N_("I missed a beat, but the tune's still sweet."),
        ),
        Occasion.TABLAS: (N_("No win and no loss, and nobody's cross."),),
    },
)

# Lalo is laid back, and thinks that nothing is worth getting up for.
LALO = Repertoire(
    about=N_("A student from Tijuana, nineteen, and in no rush to graduate."),
    habit=Trait(N_("Clings to pairs"), N_("To keep his pairs, he discards cards that would make runs.")),
    lines={
        Occasion.GREETING: (
            N_("Hey. I had a class, but here I am."),
            N_("Just got up. So what are we playing?"),
        ),
        Occasion.FORCING: (
            N_("Sorry. Nothing personal, yeah?"),
            N_("Do me a favour and hold this."),
        ),
        Occasion.FORCED: (
            N_("Bummer. Oh well, whatever."),
            N_("Seriously? Extra homework?"),
        ),
        Occasion.CORTE: (
            N_("Cut and paste, just like my essays."),
            N_("Huh, that actually worked. Cool."),
        ),
        Occasion.NEARLY_OUT: (
            N_("Wait, I've got that many down?"),
            N_("Nearly across, and I didn't even queue."),
        ),
        Occasion.THREATENED: (N_("I should probably start worrying, right?"),),
        Occasion.WON: (
            N_("I won? Oh, sweet."),
            N_("And I didn't even study."),
            N_("This calls for tacos. And a nap."),
        ),
        Occasion.LOST: (
            N_("No worries. That was fun."),
            N_("Guess I'll take the resit."),
            N_("Respect. I'll need to borrow those notes."),
        ),
        Occasion.TABLAS: (N_("Nobody won, nobody got tired. I like it."),),
    },
)

# Beto is jovial, and always talks about baking.
BETO = Repertoire(
    about=N_("A baker from Guadalajara, up before dawn and laughing by sunrise."),
    habit=Trait(N_("Lays all he can"), N_("Make him take cards that fit his melds, to break up his hand.")),
    needs_forcing=True,
    without_forcing=Trait(N_("Lays all he can"), N_("His melds are all on show, so do not discard what fits them.")),
    lines={
        Occasion.GREETING: (
            N_("The bread is here! And so is the baker!"),
            N_("If there's flour on the cards, it wasn't me!"),
        ),
        Occasion.FORCING: (
            N_("Take it while it's warm!"),
            N_("There, that makes a baker's dozen!"),
        ),
        Occasion.FORCED: (
            N_("Ha! You caught me up to my elbows in dough!"),
            N_("Oof! That's harder than last week's loaf."),
        ),
        Occasion.CORTE: (
            N_("One lump of dough, two loaves!"),
            N_("Knead it, fold it, and there you are!"),
        ),
        Occasion.NEARLY_OUT: (
            N_("Mmm! This is turning nice and golden."),
            N_("Nobody open the oven, it's rising!"),
        ),
        Occasion.THREATENED: (N_("Goodness! What kind of yeast is that?"),),
        Occasion.WON: (
            N_("Piece of cake! Ha, ha, ha!"),
            N_("Ay, Jalisco! Sweet buns are on me!"),
            N_("Golden and crusty, just how I like it!"),
        ),
        Occasion.LOST: (
            N_("Ah well, all griefs with bread are less."),
            N_("Ha, ha! I burnt the whole tray."),
            N_("What a beauty! I take off my baker's hat."),
        ),
        Occasion.TABLAS: (N_("Out of flour! We'll mix a fresh batch."),),
    },
)
