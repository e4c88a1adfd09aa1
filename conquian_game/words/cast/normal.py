"""What the normal opponents say."""

from conquian_game.words.cast.voice import Occasion, Repertoire, Trait
from conquian_game.words.i18n import N_

# Lupe is motherly and teasing, and as the usual opponent has the most to say.
LUPE = Repertoire(
    about=N_("She keeps a fonda in Puebla, and nobody leaves her table hungry."),
    habit=Trait(N_("Watches what you pass"), N_("She makes you take any card that fits your melds, so lay few.")),
    needs_forcing=True,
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
            N_("It's all in the seasoning. You can't buy that."),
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

# Chuy is blunt, and compares everything to driving.
CHUY = Repertoire(
    about=N_("A lorry driver from Monterrey, who knows every road and says what he thinks."),
    habit=Trait(N_("Discards high cards"), N_("Wait for high cards: he discards the highest that he can spare.")),
    lines={
        Occasion.GREETING: (
            N_("Right. Let's get rolling."),
            N_("The truck's double-parked. Let's go."),
        ),
        Occasion.FORCING: (
            N_("Delivery for you. Sign here."),
            N_("It's yours. No returns."),
        ),
        Occasion.FORCED: (
            N_("Hey! You cut me right off."),
            N_("Fine. Throw it in the back."),
        ),
        Occasion.CORTE: (
            N_("Shift the load. Pulls better."),
            N_("I know a shortcut."),
        ),
        Occasion.NEARLY_OUT: (
            N_("I can see Monterrey from here."),
            N_("Last toll booth. Downhill from here."),
        ),
        Occasion.THREATENED: (N_("Someone's flashing their lights at me."),),
        Occasion.WON: (
            N_("Delivered. On time, nothing broken."),
            N_("That'll do. Light the grill."),
            N_("That's how we do it up north."),
        ),
        Occasion.LOST: (
            N_("Overtaken, fair and square."),
            N_("Flat tyre. It happens."),
            N_("I lost. That's that. Next."),
        ),
        Occasion.TABLAS: (N_("All that diesel for nothing."),),
    },
)

# Meche is precise, and treats the table as a classroom.
MECHE = Repertoire(
    about=N_("A schoolteacher from Mérida, who has never let a comma go astray."),
    habit=Trait(N_("Keeps her longest suit"), N_("Wait for a suit that she discards, as she holds little of it.")),
    lines={
        Occasion.GREETING: (
            N_("Everyone is present. We may begin."),
            N_("Backs straight, and no copying."),
        ),
        Occasion.FORCING: (
            N_("You will take this one home as homework."),
            N_("It is not optional. It is on the syllabus."),
        ),
        Occasion.FORCED: (
            N_("Correct, if not very polite."),
            N_("That is going in my little book."),
        ),
        Occasion.CORTE: (
            N_("Divide, carry one, and check the answer."),
            N_("You, little card, are changing desks."),
        ),
        Occasion.NEARLY_OUT: (
            N_("Please note that the bell is about to ring."),
            N_("Only the conclusion remains."),
        ),
        Occasion.THREATENED: (N_("My word. Somebody has been studying."),),
        Occasion.WON: (
            N_("Which is what we set out to prove."),
            N_("Full marks, and nothing crossed out."),
            N_("That concludes the lesson. Any questions?"),
        ),
        Occasion.LOST: (
            N_("Very well solved. That earns a gold star."),
            N_("I shall go over my working tonight."),
            N_("Even the teacher learns something."),
        ),
        Occasion.TABLAS: (N_("No result. We shall repeat the exercise."),),
    },
)

# Nacho is never in a hurry.
NACHO = Repertoire(
    about=N_("A fisherman from Guerrero's Costa Chica. In sixty years he has never hurried."),
    habit=Trait(N_("Starts slowly"), N_("Discard risky cards early: he lets the first few cards go by.")),
    lines={
        Occasion.GREETING: (
            N_("Easy, now. The sea isn't going anywhere."),
            N_("The boat's tied up. Let's see what bites."),
        ),
        Occasion.FORCING: (
            N_("The tide brought this one in for you."),
            N_("Take this little fish home with you."),
        ),
        Occasion.FORCED: (
            N_("Well, now. This time I'm the one on the hook."),
            N_("What comes in the net comes aboard."),
        ),
        Occasion.CORTE: (N_("Knot by knot, the net gets mended."),),
        Occasion.NEARLY_OUT: (
            N_("I can just make out the palm trees."),
            N_("The net's coming up heavy… gently does it."),
        ),
        Occasion.THREATENED: (
            N_("It's clouding over, out that way."),
            N_("Big wave. We'll see if it breaks."),
        ),
        Occasion.WON: (
            N_("It only needed waiting for."),
            N_("A good catch. Enough for the whole village."),
            N_("And now, the hammock."),
        ),
        Occasion.LOST: (
            N_("Some days the sea gives. Some days it rests."),
            N_("It got away. And it was this big."),
            N_("A fine cast. A pleasure to watch."),
        ),
        Occasion.TABLAS: (N_("Not a bite, but it was good to sit a while."),),
    },
)

# Pancho is courtly, with a proverb for everything.
PANCHO = Repertoire(
    about=N_("A retired miner from Zacatecas, and a gentleman with a proverb for every occasion."),
    habit=Trait(N_("Never forces"), N_("Pass any card that you like: he will never make you take it.")),
    needs_forcing=True,
    lines={
        Occasion.GREETING: (
            N_("Francisco, at the service of such good company."),
            N_("Manners maketh man, at cards above all."),
        ),
        Occasion.FORCING: (
            N_("Do me the honour of accepting this."),
            N_("One does not look a gift horse in the mouth."),
        ),
        Occasion.FORCED: (
            N_("You really should not have troubled."),
            N_("What cannot be cured must be endured."),
        ),
        Occasion.CORTE: (
            N_("Skill will do what strength cannot."),
            N_("By your leave, the seam runs this way."),
        ),
        Occasion.NEARLY_OUT: (
            N_("I believe I see daylight up the shaft."),
            N_("There's many a slip 'twixt cup and lip."),
        ),
        Occasion.THREATENED: (N_("When the props creak, a wise man listens."),),
        Occasion.WON: (
            N_("There's many a good tune in an old fiddle."),
            N_("Sterling silver. I do beg your pardon."),
            N_("The cards did it. I merely escorted them."),
        ),
        Occasion.LOST: (
            N_("Honour where honour is due."),
            N_("Unlucky at cards… and you know the rest."),
            N_("To lose to such play is a privilege."),
        ),
        Occasion.TABLAS: (N_("Much digging, and no silver."),),
    },
)
