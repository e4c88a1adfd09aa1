"""What the table says to the people at it, and the answers that it offers."""

from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from conquian_game.rules.position import Phase
from conquian_game.ui.kit.controls import Action
from conquian_game.ui.kit.widgets import Style
from conquian_game.ui.table.draft import Draft
from conquian_game.ui.table.handling import Handling
from conquian_game.words.cards import Names, listed
from conquian_game.words.events import event_text
from conquian_game.words.hints import hint_text
from conquian_game.words.i18n import _
from conquian_game.words.refusals import refusal_text


class Answer(NamedTuple):
    id: str
    label: str
    act: Action | None
    style: Style = "paper"
    key: str = ""
    decisive: bool = True


@dataclass
class Prompt:
    status: str
    answers: list[Answer] = field(default_factory=list)
    heading: str = ""
    text: str = ""  # with it, the answers sit on a sheet of paper
    alarm: bool = False


def prompt_for(handling: Handling, names: Names) -> Prompt:
    prompt = _situation(handling, names)
    if handling.warning is not None:
        prompt.heading = _("Are you sure?")
        prompt.text = _(
            "{name} has no cards in hand, and would go out with this one.", name=names.seats[handling.warning]
        )
        prompt.answers = [
            Answer("force-anyway", _("Force anyway"), partial(handling.force, handling.warning), "rosa"),
            Answer("dismiss", _("Do not force"), handling.dismiss, "main", "space"),
        ]
    elif handling.hint or handling.thinking:
        prompt.heading, prompt.text = "", hint_text(handling.hint, names) if handling.hint else _("Thinking…")
        prompt.answers = [
            Answer("dismiss", _("Close"), handling.dismiss, decisive=False),
            Answer("play-hint", _("Play it"), handling.play_hint if handling.hint else None, "main", "h"),
        ]
    elif handling.choices:
        prompt.status, prompt.answers, prompt.text = _("The card makes several melds. Choose one."), [], ""
    if handling.refusal:
        prompt.status, prompt.alarm = refusal_text(handling.refusal, names), True
    return prompt


def _situation(handling: Handling, names: Names) -> Prompt:
    director = handling.director
    if director.decider is None:
        return Prompt(_narration(handling, names))
    if director.position.phase is Phase.CAMBIO:
        return _cambio(handling, names)
    if director.position.phase is Phase.ASK:
        return _force_or_allow(handling, names)
    if handling.draft and (handling.draft.changed or handling.draft.forced):
        return _taking(handling, handling.draft, names)
    if director.position.phase is Phase.FORCED:
        return Prompt(event_text(director.position.events[-1], names))
    return _claim(handling, names) if director.position.phase is Phase.CLAIM else _offer(handling, names)


def _narration(handling: Handling, names: Names) -> str:
    director = handling.director
    events, seat = director.tableau.events, director.position.to_move
    if director.dealing:
        if director.tableau.aside:
            return _("Cutting for the deal: the lower card deals.")
        return _("{name} deals.", name=names.seats[director.tableau.dealer])
    if events and (seat is None or events[-1].kind in ("crossed", "forced", "took", "discarded")):
        return event_text(events[-1], names)
    if director.position.phase is Phase.CLAIM:
        return _("The others may claim the card.")
    if seat in director.company.people and not director.busy:
        return _("You cannot use this card, so you pass.")
    return (
        _("{name} is next.", name=names.seats[seat or 0])
        if seat in director.company.people
        else _("Waiting for {name}…", name=names.seats[seat or 0])
    )


def _cambio(handling: Handling, names: Names) -> Prompt:
    director = handling.director
    neighbour = names.seats[director.match.rules.next_seat(handling.seat)]
    if not handling.giving:
        return Prompt(_("{name}: show your hand, and choose a card for the cambio.", name=names.seats[handling.seat]))
    if handling.picked is None:
        status = _("Click or drag the card that you can best spare.")
    else:
        card = names.card(director.tableau.faces[handling.picked])
        status = _("Give the {card} to {name}, or choose another card.", card=card, name=neighbour)
    give = Answer("give", _("Give this card"), None if handling.picked is None else handling.give, "main", "space")
    return Prompt(status, [give], _("Cambio"), _("Everyone gives a card away. Yours goes to {name}.", name=neighbour))


def _way_out(handling: Handling) -> list[Answer]:
    """A winning card is pointed out along with the mark on a usable one."""
    table = handling.draft.way_out() if handling.draft and handling.director.settings().mark_usable else None
    return [Answer("take", _("Go out"), partial(handling.choose, table), "main", "t")] if table else []


def _take_answer(handling: Handling, label: str, style: Style) -> list[Answer]:
    """With the mark switched off the button is always there, so that it gives nothing away."""
    if handling.draft and (handling.draft.view.lays() or not handling.director.settings().mark_usable):
        act = handling.lay_selection if handling.selected else handling.take
        return _way_out(handling) or [Answer("take", label, act, style, "t", False)]
    return []


def _offer(handling: Handling, names: Names) -> Prompt:
    position, marked = handling.director.position, handling.director.settings().mark_usable
    card, targets = names.card(position.centre), [names.seats[seat] for seat in position.force_targets()]
    takes = _take_answer(handling, _("Take it"), "main" if marked else "cobalt")
    if not handling.deciding:
        status = _("{name}: show your hand, or decide without looking.", name=names.seats[handling.seat])
    elif _way_out(handling):
        status = _("The {card} puts you out!", card=card)
    elif targets:
        status = _("The {card} fits {name}: you may force it.", card=card, name=listed(targets[:3]))
    elif takes:
        status = _("Take the {card} into a meld, or pass.", card=card)
    else:
        status = _("You cannot meld the {card}. Pass, with a click or the space bar.", card=card)
    label = {
        "offered": _("Pass it on to {name}", name=names.seats[position.rules.next_seat(position.on_turn)]),
        "claims": _("Pass, and let others claim it"),
        "turn": _("Pass and turn a new card"),
        "tablas": _("Pass: tablas"),
    }[position.after_pass()]
    return Prompt(
        status, [*takes, Answer("pass", label, handling.pass_, "wood" if takes and marked else "main", "space")]
    )


def _taking(handling: Handling, draft: Draft, names: Names) -> Prompt:
    position = draft.view.position
    fault = next(filter(None, map(draft.fault, draft.melds)), None)
    if fault:
        status = refusal_text(fault, names)
    elif draft.centre not in draft.laid:
        status = _("Now lay the {card} from the centre as well.", card=names.card(position.centre))
    elif draft.forced:
        forcer, card = names.seats[position.events[-1].seat], names.card(position.centre)
        status = _("{name} forced the {card} on you. Rearrange if you like, then discard.", name=forcer, card=card)
    else:
        status = _("Lay more cards if you like, then put your discard in the centre.")
    chosen = handling.selected[0] if len(handling.selected) == 1 and handling.selected[0] in draft.hand else None
    if chosen is None:
        discard = (*_way_out(handling), Answer("discard", _("Choose a discard"), None, "wood"))[0]
    else:
        label = _("Discard the {card}", card=names.card(handling.director.tableau.faces[chosen]))
        discard = Answer("discard", label, partial(handling.discard, chosen), "main", "d")
    return Prompt(
        status,
        [
            Answer("undo", _("Undo"), handling.undo if draft.changed else None, "wood", "u", False),
            Answer("put-back", _("Put all back"), handling.put_back if draft.changed else None, "wood", "p", False),
            discard,
        ],
    )


def _force_or_allow(handling: Handling, names: Names) -> Prompt:
    position = handling.director.position
    name, card = names.seats[position.on_turn], names.card(position.centre)
    return Prompt(
        _("Force {name} to take the {card}, or let it go.", name=name, card=card),
        [
            Answer("force", _("Force"), partial(handling.force, position.on_turn), "rosa", "f"),
            Answer("pass", _("Let it go"), handling.pass_, "paper", "space"),
        ],
        _("It fits!"),
        _("{name} passed the {card}, although it fits {name}'s melds.", name=name, card=card),
    )


def _claim(handling: Handling, names: Names) -> Prompt:
    director, heading = handling.director, _("¡Me sirve!")
    company, card = director.company, names.card(director.position.centre)
    asked, viewer = company.asked(director.position), company.viewer
    answers, nobody = _take_answer(handling, heading, "rosa"), _("Let it go")
    status, text = _("Take the card out of turn, or let it go."), _("You may claim the {card}.", card=card)
    if len(asked) > 1:
        status = _("In order of priority: {names}.", names=listed([names.seats[seat] for seat in asked[:4]]))
        text, nobody = _("Does anyone want the {card}? Check your hand to claim it.", card=card), _("Nobody")
        if company.claimant is not None and company.claimant in asked:
            name = names.seats[company.claimant]
            text, nobody = (
                _("{name} wants the {card}. Does anyone with priority?", name=name, card=card),
                _("Nobody else"),
            )
        if director.view and viewer in asked and viewer != company.claimant:
            if not handling.draft and director.view.lays():
                answers = [Answer("take", heading, director.claim, "rosa", "t")]
            answers.append(Answer("not-me", _("Not me"), partial(director.let_go, [viewer])))
    elif company.several:
        text = _("{name}, do you want the {card}?", card=card, name=names.seats[asked[0]])
        status = (
            status
            if director.view
            else _("{name}: show your hand, or decide without looking.", name=names.seats[asked[0]])
        )
    if handling.draft and not handling.draft.view.lays() and len(asked) == 1 and not answers:
        status = _("You cannot meld the {card}. Pass, with a click or the space bar.", card=card)
    return Prompt(status, [*answers, Answer("pass", nobody, handling.pass_, "paper", "space")], heading, text)
