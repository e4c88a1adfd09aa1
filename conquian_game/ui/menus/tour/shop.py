"""La tiendita. A ware is chosen, seen on the table and then bought, and can be given back until the shop is left."""

from collections.abc import Hashable
from functools import partial

from conquian_game.progress import shop
from conquian_game.progress.facts import Fact
from conquian_game.progress.shop import WARES, Ware
from conquian_game.ui.kit import theme
from conquian_game.ui.kit.canvas import Canvas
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
from conquian_game.ui.menus.menu import Menu, back_button, done_button
from conquian_game.ui.screen import Host
from conquian_game.ui.table.paint.sample import paint_close_up, paint_sample
from conquian_game.words.i18n import _, ngettext, pgettext
from conquian_game.words.shop import look_name, ware_text
from conquian_game.words.tour import coins_text, purse_text


class Shop(Menu):
    focus = ("ware", WARES[0].id)

    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self._person = app.store.people.latest(app.person)
        self._chosen: Ware | None = None
        self._for_sale = set(shop.for_sale(app.store.people.everyone().ever_known, app.settings))
        self._bought: set[Ware] = set()  # since coming in
        self._earlier = [app.settings]  # the settings before each change, to go back to

    def moment(self) -> Hashable:
        return self._chosen, self._chosen in self._bought

    def sheet(self, ui: Canvas) -> Sheet:
        purse = Row([_coin(30), Text(purse_text(self._person.profile.purse), 21, face="bold")])
        shelves = Grid([self._on_the_shelf(ware) for ware in WARES], 6, across=5, width=660, stretch=3, grow=2)
        if ui.large:  # the shelves are large enough to show each ware, and a table above them would scroll away
            body: Node = Column([purse, shelves])
        else:
            body = Panes([Column([purse, *self._on_show()], 6, width=400, stretch=2), shelves], 20)
        return Sheet(_("La tiendita"), body, self._buttons(), keeps_right=True)

    def _buttons(self) -> list[Button | None]:
        ware = self._chosen
        if ware is None:
            return [done_button()]
        undo = Button("give_back", _("Give it back"), partial(self._give_back, ware), decisive=True)
        return [undo if ware in self._bought else None, back_button(), self._main_button(ware)]

    def _on_show(self) -> list[Node]:
        ware, settings = self._chosen, self.app.settings
        table = Picture(partial(paint_sample, looks=ware.tried_on(settings) if ware else settings), height=200, grow=1)
        name = look_name(ware.id) if ware else _("Your own table")
        about = ware_text(ware.id) if ware else _("Choose something to see it here. Nothing in the shop helps you win.")
        return [table, Heading(name, 26, align="centre"), Text(about, align="centre", height=54)]

    def _on_the_shelf(self, ware: Ware) -> Node:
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
            action=partial(self._choose, ware),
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
            return Button("use", _("Use it"), partial(self._use, ware), about=name)
        if missing > 0:
            return Button(
                "missing", ngettext("You need {count} more coin", "You need {count} more coins", missing), None
            )
        label = ngettext("Buy for {count} coin", "Buy for {count} coins", ware.price)
        return Button("buy", label, partial(self._buy, ware), about=name, decisive=True)

    def _owns(self, ware: Ware) -> bool:
        return ware not in self._for_sale or ware in self._bought

    def _choose(self, ware: Ware) -> None:
        self._chosen = ware

    def _buy(self, ware: Ware) -> None:
        self._note(shop.buying(ware))
        self._bought.add(ware)
        self._use(ware)
        self.app.sound(Sound.CHIPS)

    def _use(self, ware: Ware) -> None:
        self._earlier.append(self.app.settings)
        self.app.change(**{ware.setting: ware.id})
        self.focus = ("ware", ware.id)

    def _give_back(self, ware: Ware) -> None:
        self._bought.remove(ware)
        if ware.is_in_use(self.app.settings):  # first, as what is in use is owned
            not_owned = {one.id for one in WARES if not self._owns(one)}
            used = (getattr(settings, ware.setting) for settings in reversed(self._earlier))
            self.app.change(**{ware.setting: next(look for look in used if look not in not_owned)})
        self._note(shop.giving_back(ware))
        self.focus = ("ware", ware.id)
        self.app.sound(Sound.CHIPS)

    def _note(self, fact: Fact) -> None:
        self.app.store.people.note(self._person, [fact])
        self._person = self.app.store.people.latest(self._person)


def _coin(side: float) -> Picture:
    return Picture(lambda ui, box: draw_prop(ui, "coin", box), 1, width=side, height=side, stretch=0)
