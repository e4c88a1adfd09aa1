"""What each rival says, by the picture that they hold.

Chayo lost each picture on purpose, humming, and each memory is a clue to that. Memo's alone is not: he really won.
Rivals are met in any order or not at all, so a memory stands alone, and only the hosts' are needed for the ending.
"""

from typing import NamedTuple

from conquian_game.words.i18n import N_


class RivalLines(NamedTuple):
    before: str
    not_yet: str
    after: str


LINES = {
    "corona": RivalLines(  # Memo
        before=N_(
            "Good afternoon, fans! Memo defends La Corona at home, against the family of the legendary Chayo! Kick-off"
            " is right after my snack."
        ),
        not_yet=N_(
            "Full time, and La Corona stays at home! But what a display from the visitors! There's a return leg,"
            " right? Say there is!"
        ),
        after=N_(
            "Sota to caballo, caballo to rey, GOAL! That's how I beat her, aged seven! They say she always hummed when"
            " she lost. Not with me. She stared at my cards for ages, then said a word that gets you sent off."
        ),
    ),
    "sandia": RivalLines(  # Lalo
        before=N_(
            "Oh, hey. Chayo's family, right? I've got La Sandía here somewhere. It's my bookmark, so it hasn't moved"
            " in a while."
        ),
        not_yet=N_(
            "Not quite, huh? No stress, just take the resit. I do it all the time. They're really nice about it."
        ),
        after=N_(
            "She brought three watermelons, because she liked things in sets. I dozed off mid-deal, and woke up with"
            " my cards all laid out in threes, really neat. “You won,” she goes. Best I've ever played."
        ),
    ),
    "alacran": RivalLines(  # Chela
        before=N_("Your grandmother's scorpion lives in my strings. Sit down if you dare, but be careful: it stings!"),
        not_yet=N_("Not yet, not quite, but don't take flight: another verse will put it right!"),
        after=N_(
            "She'd force you a card with a sting in its tail, and captains would whimper and sailors turn pale. But"
            " the card she forced me was the one that I lacked, and she hummed as I won. Out of tune. That's a fact."
        ),
    ),
    "escalera": RivalLines(  # Beto
        before=N_(
            "Ha! Chayo's family! I'd know that way of eyeing my conchas anywhere. La Escalera is on the top shelf."
            " Let's see you rise!"
        ),
        not_yet=N_(
            "Ha, ha! Still a little pale in the middle. Nothing's spoilt! Let it rest, and we'll pop it back in the"
            " oven."
        ),
        after=N_(
            "She had a run as long as my counter, and never laid it! Just hummed, and lost. Then she tried every chair"
            " I own and said, “Keep this one free.” Ha! Years I've been dusting it, and you sat right down in it!"
        ),
    ),
    "tijeras": RivalLines(  # Chuy
        before=N_(
            "Las Tijeras ride on my dashboard. Your grandmother said not to just hand them over. So I won't. Cut the"
            " deck."
        ),
        not_yet=N_("Didn't get there. Didn't crash, either. Fill the tank and come round again."),
        after=N_(
            "Gave her a lift to Saltillo. She split melds like I change lanes. Then she misses a corte a mule could"
            " see. Humming. I said, señora, you did that on purpose. She said, eyes on the road. We were parked."
        ),
    ),
    "sol": RivalLines(  # Meche
        before=N_(
            "You are Chayo's grandchild, and you are late. El Sol is in my drawer, with the gold stars. Neither is"
            " given for attendance."
        ),
        not_yet=N_(
            "Shows promise. I have kept your marks, so we shall go on from where you stopped. Chin up, and back"
            " straight."
        ),
        after=N_(
            "She hoarded oros: the only sun, she said, that needs no hat. Yet on the day I beat her, she discarded"
            " three. I have gone over her working eleven times. Nobody makes mistakes that neatly."
        ),
    ),
    "tortuga": RivalLines(  # Pancho
        before=N_(
            "Francisco, your servant, and guardian of La Tortuga. Slow and steady, they say: she has not left my"
            " waistcoat in years."
        ),
        not_yet=N_(
            "No mine was dug in a day. The seam is close; I can smell the silver. Do me the honour of calling again."
        ),
        after=N_(
            "She refused a card as she refused my proposal: graciously, and she did very well by it. Only once did she"
            " refuse the winning one, humming a waltz. I asked nothing. A closed mouth catches no flies."
        ),
    ),
    "nopal": RivalLines(  # Lupe
        before=N_(
            "So you're Chayo's! And so thin! El Nopal is up there with my saints. First you eat, then we play, then"
            " you eat."
        ),
        not_yet=N_(
            "It only needs a little longer on the flame, sweetheart. Have some flan. I'll keep your plate warm."
        ),
        after=N_(
            "Whatever I forced on her, she ate it, prickles and all, and won. Then one day she loses, humming away,"
            " and pays for a lunch in advance. “Who for?” I say. “You'll know.” Well, sweetheart, it's mole. Eat up."
        ),
    ),
    "cohete": RivalLines(  # Nacho
        before=N_(
            "No hurry. El Cohete has been in my tackle box for years, and it hasn't gone off yet. Pull up a crate."
        ),
        not_yet=N_("That was a nibble. A good one, too. Leave your line in. The tide comes round again."),
        after=N_(
            "She'd lay nothing all evening, then the lot at once, like a rocket. One night it never went up. I saw her"
            " cards, after. All there. “Damp powder,” she said. It hadn't rained since March."
        ),
    ),
    "regalo": RivalLines(  # Cuca
        before=N_(
            "El Regalo? Not for sale, dear. And the things I know about your grandmother! Those I throw in for free."
            " But cards first."
        ),
        not_yet=N_(
            "Ooh, I can't let it go for that. But we'll call it a deposit, and I'll keep it under the counter for you."
        ),
        after=N_(
            "You didn't hear it from me. That woman would haggle over one radish, and in the cambio she hands me the"
            " very card I need! And she had El Regalo in her bag, wrapped, with my name on it. Before we'd even dealt!"
        ),
    ),
    "mano": RivalLines(  # Pilar
        before=N_(
            "Hold out your hand. Slight tremor; most patients get it. La Mano is mine, and being Chayo's family gets"
            " you no anaesthetic."
        ),
        not_yet=N_("Strong pulse, good reflexes. You'll live. Repeat the treatment, and come and see me again."),
        after=N_(
            "She could wait for one card with an empty hand, pulse like a sleeping cow. That day it came, and she let"
            " it by. “Forgot my glasses.” I've treated hawks with worse eyes. She still owes me a proper game."
        ),
    ),
    "corazon": RivalLines(  # Toña
        before=N_("You sit down the way she did. Hm. El Corazón is here. Deal."),
        not_yet=N_("Half a rug. A good half. Come back."),
        after=N_(
            "Forty years my partner. She talked, I counted. She liked all four suits on the table. Nobody left out."
            " Our last game, she hummed right through. I let her think I hadn't noticed. Here. Don't crease it."
        ),
    ),
    "campana": RivalLines(  # Chuy
        before=N_(
            "Train's late. Should've gone by truck. La Campana hangs from my mirror, and it's staying there. Unless"
            " you're good. Sit."
        ),
        not_yet=N_("Missed that one. There's always another train. Late, but there is."),
        after=N_(
            "Whatever you let go, she picked up. Cards, hats, my spare tyre. But here she lets three good ones roll"
            " by. Bell rings, train leaves, she stays put. Missed her train to finish losing. Who does that?"
        ),
    ),
    "paraguas": RivalLines(  # Pancho
        before=N_(
            "Permit me to offer you the shelter of El Paraguas. It is only a picture, but it is the thought that keeps"
            " one dry."
        ),
        not_yet=N_("After the storm comes the sun, said my father, who worked underground. Pray let us try once more."),
        after=N_(
            "She lost to me on this quay, in a downpour, and I never saw a lady better pleased. “A good loss keeps,"
            " Francisco. I am putting this one by for somebody's rainy day.” Yours, I presume."
        ),
    ),
    "cofre": RivalLines(  # Nacho
        before=N_(
            "Everybody asks what's in El Cofre. It's a picture. It doesn't open. Still, one of these years I mean to"
            " try."
        ),
        not_yet=N_("Mostly seaweed, that haul. The chest is still down there. It's good at waiting. So am I."),
        after=N_(
            "She loved odd numbers. There's always one left over, she said, and that's the one you ask to supper."
            " Never parted with a seven, till she threw me one, humming. Two years later I thought: now, that was odd."
        ),
    ),
    "machete": RivalLines(  # Pilar
        before=N_(
            "All this way for El Machete? Good. I came for a sheep with a cough, and it has stopped. I need something"
            " to operate on."
        ),
        not_yet=N_("Only a flesh wound. Clean it, get back in the saddle, and come at me again."),
        after=N_(
            "She used espadas like a scalpel. Rode a bus for two days to find me here, threw away the ace, and lost."
            " Then she asked if I go easy on people. I said never. “Perfect,” she said, and ticked me off a list."
        ),
    ),
}
