"""Why one move is better than another: the network says what matters most, and the rules give the fact."""

from collections.abc import Collection, Iterator
from statistics import fmean

from conquian_game.bots import facts, stakes
from conquian_game.bots.advice import COUNTS_CARDS, Advice, Evidence, Why
from conquian_game.bots.after import After
from conquian_game.bots.features import FeatureGroup
from conquian_game.bots.outlook import LOST, WON, Company, Outlook, lead, worth
from conquian_game.rules.cards import Card, cards_of, without
from conquian_game.rules.melds import broken, in_order
from conquian_game.rules.moves import Move
from conquian_game.rules.position import Phase
from conquian_game.rules.view import View

CLOSE = 0.005  # a choice is called close only if the lead is smaller: one deal in 200
ENOUGH = 1 / 3  # the share of the lead that a feature group, or the pay, must explain to be named as its cause
LAST_CARDS = 6  # with so few left in the stock, a pass may be explained as playing for tablas

_FACTS = {
    (FeatureGroup.HAND,): facts.of_the_hand,
    (FeatureGroup.EXPOSURE,): facts.of_being_forced,
    (FeatureGroup.CENTRE, FeatureGroup.OTHERS): facts.of_the_others,
    (FeatureGroup.LEAD,): facts.of_the_lead,
}


def compare(view: View, move: Move, other: Move | None, company: Company) -> Advice:
    position, better = view.position, After(view, move)
    melds = view.arranged(move.melds) if move.melds else ()
    advice = Advice(
        move,
        other,
        Evidence(Why.GOES_OUT if melds and not move.card else Why.NO_CHOICE),
        position.centre,
        position.rules.to_go_out,
        forced=position.phase is Phase.FORCED,
        melds=melds,
        corte=bool(melds and broken(view.table, melds)),
        may_be_forced=move.kind == "pass" and better.position.phase is Phase.ASK,
    )
    if other:
        worse = After(view, other)
        fact = next(_causes(better, worse, company), Evidence(Why.UNEXPLAINED))
        advice = advice._replace(fact=fact, live=_counted(better, fact), other_live=_counted(worse, fact))
    if other and move.card and melds and other.melds and _lay_matters(Outlook(view, company), advice, other):
        laid, other_laid = cards_of(melds), cards_of(other.melds)
        only, other_only = without(laid, other_laid), without(other_laid, laid)
        advice = advice._replace(lays=in_order(only), other_lays=in_order(other_only))
    return advice._replace(shows_melds=_melds_say_more(advice))


def _melds_say_more(advice: Advice) -> bool:
    """Returns whether to show the melds: a corte is hard to see, and they explain a take to a player who missed it."""
    if advice.fact.why is Why.GOES_OUT:
        return advice.corte
    only_take = bool(advice.melds) and not (advice.other and advice.other.melds)
    return only_take and (advice.corte or advice.fact.why in (Why.MAKES, Why.CLOSE))


def _causes(better: After, other: After, company: Company) -> Iterator[Evidence]:
    """Yields the facts that account for the better move's lead, the most important first."""
    view, position = better.view, better.view.position

    def lead_without(parts: Collection[FeatureGroup]) -> float:
        """Returns the lead with `parts` held equal after both moves, averaged over each move's values for them."""
        moves, leads = (better.move, other.move), []
        for order in moves, moves[::-1]:
            outlook = Outlook(view, company, blind=parts)
            chances = {move: outlook.after(move) for move in order}
            leads.append(lead(chances[better.move], chances[other.move], position.rules))
        return fmean(leads)

    yield from facts.decisive(better, other)
    outlook = Outlook(view, company)
    chances, other_chances = outlook.after(better.move), outlook.after(other.move)
    whole, paid = lead(chances, other_chances, position.rules), _paid_lead(outlook, better.move, other.move)
    if max(abs(whole), abs(paid)) < CLOSE:
        yield facts.of_a_close_choice(better, other)
    yield from facts.of_a_plain_take(better, other)
    yield from facts.of_a_swap(better, other)
    if paid - whole > ENOUGH * abs(paid):
        yield from facts.of_the_pay(better, other)
    holds_back = better.move.kind == "pass" and other.move.melds and position.stock_count <= LAST_CARDS
    if holds_back and chances.tablas - other_chances.tablas > abs(chances.win - other_chances.win):
        yield Evidence(Why.TABLAS, size=position.stock_count)
    if better.holding == other.holding and not better.comes_back:  # the moves differ only in forcing
        yield from facts.of_the_others(better, other)
    explained = {parts: whole - lead_without(parts) for parts in _FACTS}
    by_weight = sorted(_FACTS, key=explained.__getitem__, reverse=True)
    causes = [parts for parts in by_weight if explained[parts] > ENOUGH * abs(whole)]
    for parts in causes:
        yield from _FACTS[parts](better, other)
    yield from facts.of_taking(better, other)
    if (FeatureGroup.HAND,) in causes:
        yield from facts.of_the_way_ahead(better, other)
    for parts in by_weight[len(causes) :]:
        if explained[parts] >= CLOSE:  # a lesser cause, which alone would keep the choice from being close
            yield from _FACTS[parts](better, other)


def _paid_lead(outlook: Outlook, move: Move, other: Move) -> float:
    """Returns the lead as Expert weighs it, where a win counts by its pay. A win of the usual pay counts as one."""
    rules = outlook.view.position.rules
    usual = stakes.USUAL * rules.to_go_out if rules.stakes == "pay_cards" else 1
    return (stakes.gain(outlook, move) - stakes.gain(outlook, other)) / usual / (worth(WON, rules) - worth(LOST, rules))


def _lay_matters(outlook: Outlook, advice: Advice, other: Move) -> bool:
    """Returns False if the other take, with the better discard, would count the same cards and be nearly as good."""
    move, view = advice.move, outlook.view
    mended, rules = Move("take", move.card, other.melds), view.position.rules
    counts_the_hand = advice.fact.why in (Why.IN_HAND, Why.FEWEST)
    if counts_the_hand or view.refusal(mended) or _counted(After(view, mended), advice.fact) != advice.live:
        return True
    best = outlook.after(move)
    return mended == other or lead(best, outlook.after(mended), rules) > ENOUGH * lead(
        best, outlook.after(other), rules
    )


def _counted(after: After, fact: Evidence) -> tuple[Card, ...]:
    match fact.why:
        case Why.WINNERS:
            return after.winners()
        case Why.EXPOSED:
            return after.exposed()
        case Why.BIG_OUTS:
            return after.outs(fact.size)
    return after.outs() if fact.why in COUNTS_CARDS else ()
