"""What to say as the table changes: each event, what a person's own action did, and then the question."""

from collections.abc import Iterable, Iterator, Mapping

from conquian_game.rules.cards import Card
from conquian_game.table.description import Activity, Description
from conquian_game.table.effects import Cue, Happening
from conquian_game.table.narration import labels, readouts
from conquian_game.table.narration.hopes import hopes_text
from conquian_game.table.narration.scoreboard import progress_line
from conquian_game.table.offer import Role
from conquian_game.table.shortcuts import Shortcut
from conquian_game.words.events import event_text, logged
from conquian_game.words.i18n import _, pgettext

_ANSWERS = (Role.ANSWER, Role.NEAR_EDGE)


class Commentary:
    """A Commentary says what changes. At a shared table it reads a person's cards only once they ask to hear them."""

    def __init__(self) -> None:
        self._heard: Description | None = None
        self._waited: Description | None = None  # the last description that waited for a person
        self._listeners: set[int | None] = set()
        self._last_seat = -1  # the seat whose melds were last read out

    def is_muted(self, description: Description) -> bool:
        return description.private and description.viewer not in self._listeners

    def follow(self, now: Description, cues: Iterable[Cue], keys: Mapping[Shortcut, str]) -> list[str]:
        """Returns the lines to say for what has changed since the last call. `keys` names each shortcut's key."""
        happenings = {cue.happening: cue for cue in cues}
        if now is self._heard and not happenings:
            return []
        lines = list(_events(self._heard, now))
        if Happening.ALL_CLEAR in happenings:
            lines.append(_("You may look"))
        if Happening.ONE_TO_GO in happenings:
            lines.append(_("One to go!"))
        if corte := happenings.get(Happening.CORTE):
            lines += [
                _("¡Corte!"),
                readouts.melds(now) if corte.seat == now.viewer else readouts.cards_at(now, corte.seat),
            ]
        if now.received and not (self.is_muted(now) or (self._heard and self._heard.received)):
            lines.append(
                _("{name}: {value}", name=now.received.text, value=readouts.cards_text((now.received.token,), now))
            )
        if scored := happenings.get(Happening.SCORED):
            lines.append(scored.words)
        if talk := happenings.get(Happening.SPOKE):
            lines.append(_("{name}: {value}", name=now.players[talk.seat].name, value=talk.words))
        has_just_ended = now.ending and not (self._heard and self._heard.ending)
        if now.activity is Activity.DEALING:
            self._waited = None
            if now.prompt and not (self._heard and self._heard.prompt == now.prompt):
                lines.append(now.prompt.status)
        elif now.activity is Activity.WAITING or (has_just_ended and not now.busy):  # a count is read once it is done
            lines += self._on_waiting(now, keys, refused=Happening.REFUSED in happenings)
            self._waited = now
        self._heard = now
        return list(dict.fromkeys(filter(None, lines)))

    def again(self, now: Description, keys: Mapping[Shortcut, str]) -> str:
        self._waited = now if now.activity is Activity.WAITING else self._waited
        lines = [_invitation(now, keys)] if self.is_muted(now) else [*_question(now), *_answers(now, keys)]
        return "\n".join(filter(None, lines))

    def read_out(self, shortcut: Shortcut, now: Description, keys: Mapping[Shortcut, str]) -> str:
        if shortcut is Shortcut.SAY_HAND and self.is_muted(now):
            self._listeners.add(now.viewer)
            return f"{readouts.hand(now)}\n{self.again(now, keys)}"
        if self.is_muted(now):  # even the melds may show hand cards that the player is only trying out
            return _invitation(now, keys)
        if shortcut is Shortcut.SAY_OTHERS:
            others = [seat for seat in range(len(now.players)) if seat != now.viewer]
            self._last_seat = next((seat for seat in others if seat > self._last_seat), others[0])
            return readouts.seat(now, self._last_seat)
        return {
            Shortcut.SAY_HAND: _hand_and_hopes,
            Shortcut.SAY_MELDS: readouts.melds,
            Shortcut.SAY_CENTRE: readouts.centre,
            Shortcut.SAY_COUNTS: readouts.counts,
            Shortcut.SAY_LOG: readouts.last_turns,
        }[shortcut](now)

    def _on_waiting(self, now: Description, keys: Mapping[Shortcut, str], refused: bool) -> Iterator[str]:
        before = self._waited
        if self.is_muted(now):
            if before is None or before.viewer != now.viewer:
                yield _invitation(now, keys)
            return
        same_decision = before is not None and before.moment == now.moment
        if before and same_decision:
            yield from _handling(before, now)
        elif now.viewer is not None and not now.ending and (before is None or before.viewer != now.viewer):
            yield progress_line(now.scoreboard) if now.scoreboard else ""
            yield readouts.hand(now)
            yield readouts.melds(now) if now.melds else ""
        if not same_decision and (before is None or _usable(before) != _usable(now)):
            yield hopes_text(now)
        said = [*_question(before), *_answers(before, keys)] if before and same_decision else []
        yield from (line for line in _question(now) if refused or line not in said)
        yield from (line for line in _answers(now, keys) if line not in said)


def _hand_and_hopes(now: Description) -> str:
    return f"{readouts.hand(now)} {hopes_text(now)}".strip()


def _usable(now: Description) -> list[Card]:
    return [hope.card for hope in now.hopes or ()]


def _events(before: Description | None, now: Description) -> Iterator[str]:
    """Yields a sentence for each new event, or for only the last one if the deal is resumed in its middle."""
    events = now.tableau.events
    earlier = before.tableau.events if before else None
    follows_on = earlier is not None and events[: len(earlier)] == earlier
    for event in events[len(earlier or ()) :] if follows_on else logged(events)[-1:]:
        if logged([event]) or (event.kind == "chose" and now.players[event.seat].level is None):
            yield event_text(event, now.names)


def _handling(before: Description, now: Description) -> Iterator[str]:
    if now.melds != before.melds:
        yield readouts.melds(now)
    elif now.hand != before.hand and set(now.hand) == set(before.hand):
        yield readouts.hand(now)
    elif added := tuple(token for token in now.selected if token not in before.selected):
        yield f"{readouts.cards_text(added, now)}, {pgettext('card', 'selected')}"
    elif dropped := tuple(token for token in before.selected if token not in now.selected):
        yield f"{readouts.cards_text(dropped, now)}, {pgettext('card', 'not selected')}"
    if now.sheets.log and not before.sheets.log:
        yield readouts.last_turns(now)


def _question(now: Description) -> Iterator[str]:
    if now.ending:
        yield from (now.ending.headline, *now.ending.story, now.ending.score)
    if now.tableau.turned_over:
        heading = _("The cards that would have come next, in order")
        yield _("{name}: {value}", name=heading, value=readouts.cards_text(now.tableau.turned_over, now))
    if note := now.note:
        yield from (note.heading if note.alarm or not note.task else "", note.text)
    if now.exhibit:
        yield _("{name}: {value}", name=now.exhibit.heading, value=readouts.one_by_one(now.exhibit.cards, now))
    if prompt := now.prompt:
        yield from (prompt.heading, prompt.text, "" if prompt.hint else prompt.status)
    if now.note and now.note.cards and not now.selected:
        yield _("Lit: {cards}.", cards=readouts.cards_text(now.note.cards, now))
    if now.banner:
        yield from (now.banner.heading, now.banner.text)
    if now.wants is not None:
        yield readouts.wants_heading(now.wants)
        yield from (readouts.want(want, now) for want in now.wants)
    yield now.advice


def _answers(now: Description, keys: Mapping[Shortcut, str]) -> Iterator[str]:
    for offer in now.offers:
        if offer.role in _ANSWERS and offer.valid:
            key = keys[offer.shortcut] if offer.shortcut and offer.role is Role.ANSWER else ""
            label = labels.label(offer, now)
            yield _("{name}: {value}", name=key, value=label) if key else label


def _invitation(now: Description, keys: Mapping[Shortcut, str]) -> str:
    assert now.viewer is not None
    name = now.players[now.viewer].name
    return _("{name} is looking. To hear these cards, press {key}.", name=name, key=keys[Shortcut.SAY_HAND])
