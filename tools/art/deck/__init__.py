"""Composes the SVG cards in assets/cards from parts. See docs/art.md.

A card is a 200 x 310 box, transparent outside its corners, since the game draws the shadows.

- The index keeps within x 0 to 50 and y 0 to 92, the strip that shows in a fan. Its signs differ in shape as well as
  colour, and the Spanish inks in lightness too.
- The Spanish frame has the pintas: no gap for oros, one for copas, two for espadas, three for bastos.
- The last group of an ordinary face is `large-index`, a plate that is shown by taking its display="none" off.
- In large print, the rank and sign fit the 44% of a card that shows in a meld. The emblem has no rank and no frame, so
  that it cannot pass for another card, and the dark outline parts neighbours at 26 pixels.
- A back is the same upside down.
"""
