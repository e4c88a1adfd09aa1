"""A hint as one sentence: what to do, and why. It speaks to whoever decides, and names only other players."""

from conquian_game.bots.hints import Hint, Why
from conquian_game.words.cards import Names
from conquian_game.words.i18n import _, ngettext


def hint_text(hint: Hint, names: Names) -> str:
    count = hint.number
    fields = {
        "centre": hint.centre and names.card(hint.centre),
        "card": hint.move.card and names.card(hint.move.card),
        "cards": names.cards(hint.cards),
        "outs": names.cards(hint.outs),
        "name": "" if hint.seat is None else names.seats[hint.seat],
    }
    match hint.why:
        case Why.GIVE_USELESS:
            return _("Give the {card}: it is not part of any meld that one more card could complete.", **fields)
        case Why.GIVE_LEAST:
            return ngettext(
                "Give the {card}: you keep {count} live card to meld with, and no other gift keeps more.",
                "Give the {card}: you keep {count} live cards to meld with, and no other gift keeps more.",
                count,
                **fields,
            )
        case Why.GIVE:
            return ngettext(
                "Give the {card}: the rest of your hand still melds with {count} live card.",
                "Give the {card}: the rest of your hand still melds with {count} live cards.",
                count,
                **fields,
            )
        case Why.GO_OUT:
            return _("Take the {centre} and go out: with it, all your cards make melds.", **fields)
        case Why.HOLD_BACK:
            return _("Take it and discard the {card}, not the {cards}, which would put {name} out.", **fields)
        case Why.WAIT_FOR if len(hint.outs) == 1:
            return _("Take it and discard the {card}: then the {outs}, still live, puts you out.", **fields)
        case Why.WAIT_FOR:
            out, other_out = map(names.card, hint.outs)
            return _(
                "Take it and discard the {card}: then the {out} or the {other_out} puts you out.",
                out=out,
                other_out=other_out,
                **fields,
            )
        case Why.WAIT:
            return ngettext(
                "Take it and discard the {card}: then {count} live card puts you out.",
                "Take it and discard the {card}: then any of {count} live cards puts you out.",
                count,
                **fields,
            )
        case Why.LAY_LESS:
            return _(
                "Take it, but lay no more than shown, and discard the {card}: fewer cards can be forced on you.",
                **fields,
            )
        case Why.DISCARD_TO_FORCE:
            return _("Take it and discard the {card}: {name} must take that or risk being forced to.", **fields)
        case Why.KEEP_PAIR:
            return ngettext(
                "Take it, discard the {card} and keep the {cards}: {count} live card melds them.",
                "Take it, discard the {card} and keep the {cards}: {count} live cards meld them.",
                count,
                **fields,
            )
        case Why.DISCARD_USELESS:
            return _("Take it and discard the {card}: no single live card would let you meld that one.", **fields)
        case Why.TAKE:
            return ngettext(
                "Take it and discard the {card}: you then need {count} more card on your table to go out.",
                "Take it and discard the {card}: you then need {count} more cards on your table to go out.",
                count,
                **fields,
            )
        case Why.NO_MELD:
            return _("Pass: there is no way to lay the {centre} with your cards.", **fields)
        case Why.PASS_NOT_FORCE:
            return ngettext(
                "Pass: you cannot lay it, and forcing would give {name} at least {count} card down.",
                "Pass: you cannot lay it, and forcing would give {name} at least {count} cards down.",
                count,
                **fields,
            )
        case Why.PASS_FOR_TABLAS:
            return _("Pass: the stock is empty, so the deal ends in tablas and you risk no discard.")
        case Why.PASS_FOR_FEWEST:
            return _("Pass: the stock is empty, so the deal ends, and the fewest cards win it for you.")
        case Why.PASS_NOT_FEED:
            return _("Pass: if you took it, any card you could discard would put {name} out.", **fields)
        case Why.PASS_AND_WAIT:
            return ngettext(
                "Pass: {count} live card puts you out now, and taking the {centre} would spoil that.",
                "Pass: {count} live cards put you out now, and taking the {centre} would leave fewer.",
                count,
                **fields,
            )
        case Why.PASS_KEEP_OUTS:
            return ngettext(
                "Pass: you can use {count} live card now, and taking the {centre} would spoil that.",
                "Pass: you can use {count} live cards now, and taking the {centre} would leave fewer.",
                count,
                **fields,
            )
        case Why.PASS_NOT_DISCARD:
            return _("Pass: taking the {centre} would oblige you to offer {name} a discard.", **fields)
        case Why.PASS_NO_SPARE:
            return _(
                "Pass: taking the {centre} would cost a discard, and each card you could give up may yet meld.",
                **fields,
            )
        case Why.PASS:
            return ngettext(
                "Pass and keep your hand as it is: you can still use {count} live card.",
                "Pass and keep your hand as it is: you can still use {count} live cards.",
                count,
                **fields,
            )
        case Why.FORCE_OUT:
            return _("Force {name} to take the {centre}, which puts that player out.", **fields)
        case Why.FORCE_REFUSED:
            return _("Force {name}, who did not want the {centre}: short of going out, it costs a discard.", **fields)
        case Why.FORCE:
            return ngettext(
                "Force {name} to take it: short of going out, that costs the only card in that hand.",
                "Force {name} to take it: short of going out, that costs one of the {count} cards in that hand.",
                count,
                **fields,
            )
        case Why.ALLOW_NOT_OUT:
            return _("Allow the pass: forcing the {centre} would put {name} out.", **fields)
        case Why.ALLOW_TO_TAKE:
            return _("Allow the pass: you are next in line for the {centre}, and you can lay it.", **fields)
        case Why.ALLOW:
            return ngettext(
                "Allow the pass: forcing would give {name} at least {count} card down.",
                "Allow the pass: forcing would give {name} at least {count} cards down.",
                count,
                **fields,
            )
