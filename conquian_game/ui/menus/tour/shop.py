"""La tiendita. A ware is chosen, seen on the table and then bought, and can be given back until the shop is left."""

from collections.abc import Hashable
from dataclasses import replace
from functools import partial

from conquian_game.progress import shop
from conquian_game.progress.facts import Fact
from conquian_game.progress.shop import WARES, Ware
from conquian_game.ui.kit import theme
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.controls import ControlId
from conquian_game.ui.kit.drawings import draw_prop
from conquian_game.ui.kit.layout import (
    Button,
    Column,
    Grid,
    Heading,
    Node,
    Panes,
    Picture,
    Pressable,
    Row,
    Sheet,
    Spoken,
    Text,
)
from conquian_game.ui.kit.sound import Sound
from conquian_game.ui.kit.theme import Style
from conquian_game.ui.menus.menu import Menu, done_button
from conquian_game.ui.screen import Host
from conquian_game.ui.table.paint.sample import paint_close_up, paint_sample
from conquian_game.words.i18n import _, ngettext, pgettext
from conquian_game.words.shop import look_name, ware_text
from conquian_game.words.tour import coins_text, earning_text, purse_text

COUNTER = 128  # tall enough for any ware, so the table above it keeps its size


class Shop(Menu):
    focus: ControlId | None = ("ware", WARES[0].id)

    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self._person = app.store.people.latest(app.person)
        self._chosen: Ware | None = None
        self._for_sale = set(shop.for_sale(app.store.people.everyone().ever_known, app.settings))
        self._bought: set[Ware] = set()  # since coming in
        self._after: ControlId = "done"  # takes the focus from a button that has done its work
        self._shelves_at = 0.0  # how far they were scrolled
        self._earlier = [app.settings]  # the settings before each change, to go back to

    def moment(self) -> Hashable:
        return self._chosen, self._chosen in self._bought

    def sheet(self, ui: Canvas) -> Sheet:
        purse = Row([_coin(30), Text(purse_text(self._person.profile.purse), 21, face="bold")])
        top = Column([purse, Text(earning_text(), 17, theme.FADED_INK)], 0)
        wares = [self._on_the_shelf(ui, ware) for ware in WARES]
        shelves = Grid(wares, 6, across=5, width=660, stretch=3, grow=2)
        if not ui.large:
            body: Node = Panes([Column([top, self._table(200), self._counter()], 6, width=400, stretch=2), shelves], 20)
        elif self._chosen:  # there is room for the shelves or for one ware, and its buttons must not scroll away
            others = Button("shelves", _("See the rest"), self._put_down)
            body = Column([purse, Panes([Column([self._table(110), others], 6, width=170), self._counter()], 12)], 6)
        else:
            body = Column([top, shelves])
        return Sheet(_("La tiendita"), body, [done_button()], keeps_right=True)

    def _table(self, height: float) -> Node:
        ware, settings = self._chosen, self.app.settings
        return Picture(
            partial(paint_sample, looks=ware.tried_on(settings) if ware else settings), height=height, grow=1
        )

    def _counter(self) -> Node:
        """Returns the chosen ware's words and buttons. Each button has its own spot, so no double click hits two."""
        ware = self._chosen
        name = look_name(ware.id) if ware else _("Your own table")
        about = ware_text(ware.id) if ware else _("Choose something to see it here. Nothing in the shop helps you win.")
        words = Column([Heading(name, 26), Text(about, 17)], 2, width=170)
        if ware is None:
            return Row([words], width=380, height=COUNTER)
        main = replace(self._main_button(ware), height=62)
        undo = Button("give_back", _("Give it back"), partial(self._give_back, ware), about=name, decisive=True)
        buttons = Column([main, undo if ware in self._bought else None], 10, width=190, stretch=0)
        return Row([words, buttons], width=380, height=COUNTER)

    def _on_the_shelf(self, ui: Canvas, ware: Ware) -> Node:
        settings = self.app.settings
        chosen = ware == self._chosen
        ink = theme.WHITE if chosen else theme.INK
        if self._owns(ware):
            state = _("In use") if ware.is_in_use(settings) else _("Yours")
            tag: Node = Text(state, 17, theme.WHITE if chosen else theme.LEAF, "bold", "centre")
        else:
            state = coins_text(ware.price)
            tag = Row([_coin(20), Text(str(ware.price), 17, ink, "bold", stretch=0)], 4)
        picture = Picture(
            partial(paint_close_up, looks=ware.tried_on(settings), setting=ware.setting), height=76, grow=1
        )
        words = Column([Text(look_name(ware.id), 16, ink, align="centre"), tag], 0)
        spoken = [look_name(ware.id), pgettext("option", "chosen") if chosen else "", state, ware_text(ware.id)]
        return Pressable(
            Column([picture, Spoken(words)], 2),
            theme.COBALT if chosen else theme.IVORY,
            padding=(4, 4),
            id=("ware", ware.id),
            action=partial(self._pick_up if ui.large else self._choose, ware),
            label="\n".join(filter(None, spoken)),
            width=128,
        )

    def _main_button(self, ware: Ware) -> Button:
        """Returns the one thing to do with a ware. After Buy it is unavailable, so a second click does nothing."""
        name = look_name(ware.id)
        missing = ware.price - self._person.profile.purse
        if ware.is_in_use(self.app.settings):
            return Button("in_use", _("In use"), None)
        if self._owns(ware):
            return Button("use", _("Use it"), partial(self._use, ware), Style.COBALT, about=name)
        if missing > 0:
            return Button(
                "missing", ngettext("You need {count} more coin", "You need {count} more coins", missing), None
            )
        label = ngettext("Buy for {count} coin", "Buy for {count} coins", ware.price)
        return Button("buy", label, partial(self._buy, ware), Style.COBALT, about=name, decisive=True)

    def _owns(self, ware: Ware) -> bool:
        return ware not in self._for_sale or ware in self._bought

    def _choose(self, ware: Ware) -> None:
        self._chosen, self._after = ware, ("ware", ware.id)

    def _pick_up(self, ware: Ware) -> None:
        self._choose(ware)
        self._shelves_at, self.scrolled.down = self.scrolled.down, 0
        self.focus = self._after = "shelves"

    def _put_down(self) -> None:
        assert self._chosen
        self.focus, self._chosen = ("ware", self._chosen.id), None
        self.scrolled.down = self._shelves_at

    def _buy(self, ware: Ware) -> None:
        self._note(shop.buying(ware))
        self._bought.add(ware)
        self._use(ware)
        self.app.sound(Sound.CHIPS)

    def _use(self, ware: Ware) -> None:
        self._earlier.append(self.app.settings)
        self.app.change(**{ware.setting: ware.id})
        self.focus = self._after

    def _give_back(self, ware: Ware) -> None:
        self._bought.remove(ware)
        if ware.is_in_use(self.app.settings):  # first, as what is in use is owned
            not_owned = {one.id for one in WARES if not self._owns(one)}
            used = (getattr(settings, ware.setting) for settings in reversed(self._earlier))
            self.app.change(**{ware.setting: next(look for look in used if look not in not_owned)})
        self._note(shop.giving_back(ware))
        self.focus = self._after
        self.app.sound(Sound.CHIPS)

    def _note(self, fact: Fact) -> None:
        self.app.store.people.note(self._person, [fact])
        self._person = self.app.store.people.latest(self._person)


def _coin(side: float) -> Picture:
    return Picture(lambda ui, box: draw_prop(ui, "coin", box), 1, width=side, height=side, stretch=0)
