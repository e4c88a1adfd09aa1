"""Settings: how the game looks, and how it plays."""

from functools import partial

from conquian_game.progress import shop
from conquian_game.ui.kit import theme
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.layout import Button, Column, Node, Panes, Picture, Row, Sheet, Text
from conquian_game.ui.menus.copies.folders import show_folder
from conquian_game.ui.menus.labelled import with_labels
from conquian_game.ui.menus.menu import Menu, done_button
from conquian_game.ui.menus.settings.lines import settings_in
from conquian_game.ui.routes import Page
from conquian_game.ui.screen import Host
from conquian_game.ui.table.paint.sample import paint_sample
from conquian_game.words.i18n import _, ngettext
from conquian_game.words.people import shown_name


class SettingsMenu(Menu):
    focus = "language"

    def __init__(self, app: Host, among_people: bool) -> None:
        super().__init__(app)
        self._among_people = among_people
        self._text_size = app.settings.text_size
        self._among_several = len(app.store.people.everyone()) > 1
        self.resurface()

    def resurface(self) -> None:
        people = self.app.store.people.everyone().ever_known
        self._for_sale = [ware.id for ware in shop.for_sale(people, self.app.settings)]

    def settings_changed(self) -> None:
        if self._text_size != self.app.settings.text_size:  # the page is laid out anew, and shows what has the focus
            self._text_size = self.app.settings.text_size
            self.focus = "text_size"

    def sheet(self, ui: Canvas) -> Sheet:
        app = self.app
        whose = _("The text size and the cards are kept for {name}.", name=shown_name(app.person.name))
        sample = Picture(partial(paint_sample, looks=app.settings), width=280, height=90, stretch=4, grow=4)
        looks = [
            *with_labels(settings_in(app, "looks", self._for_sale).values()),
            Text(whose, 16, theme.FADED_INK, align="right") if self._among_several else None,
            Row([sample, self._way_to_the_shop()], tallest=240),
        ]
        play = settings_in(app, "play")
        if self._among_people:  # their lists set the pace
            del play["pace"]
        panes = [Column(lines, 4, spread=True, width=450) for lines in (looks, with_labels(play.values()))]
        aside = [
            Button("save_copy", _("Save a copy"), Page.SAVE_COPY),
            Button("load_copy", _("Load a copy"), Page.FIND_COPY),
            Button("folder", _("Open the data folder"), partial(show_folder, app, app.store.home)),
        ]
        buttons = [Button("access", _("Accessibility…"), Page.ACCESS), done_button()]
        return Sheet(_("Settings"), Panes(panes, 36), buttons, aside=aside)

    def _way_to_the_shop(self) -> Node | None:
        if not self._for_sale:
            return None
        count = len(self._for_sale)
        more = ngettext("{count} more thing is in La tiendita", "{count} more things are in La tiendita", count)
        if self._among_people:  # whose purse it would be is not clear
            return Text(more, 16, theme.FADED_INK, align="centre", width=150)
        return Button("shop", f"{more}…", Page.SHOP, size=17, width=150, tallest=90)
