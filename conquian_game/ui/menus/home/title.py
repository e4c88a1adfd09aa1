"""The first screen."""

from enum import StrEnum, auto
from functools import partial
from itertools import chain

from conquian_game.match.match import Match, Setup
from conquian_game.progress import daily, household
from conquian_game.rules.ruleset import Rules
from conquian_game.ui import routes
from conquian_game.ui.kit import theme, widgets
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.column import least_height, page
from conquian_game.ui.kit.garland import garland
from conquian_game.ui.kit.geometry import Box, Pose, stacked
from conquian_game.ui.kit.theme import Style
from conquian_game.ui.menus.home import pastimes
from conquian_game.ui.menus.people.personal import Personal
from conquian_game.ui.routes import Go, Item, Page, Route
from conquian_game.ui.screen import Host
from conquian_game.words.cards import some_of
from conquian_game.words.games import game_name
from conquian_game.words.i18n import N_, _, game_title
from conquian_game.words.people import shown_names

STAGE_SIZE = (1210, 520)
BELOW_GARLAND = 68  # how far the stage is moved down
MENU_WIDTH = 484
MAIN_HEIGHT = 66
ROW_HEIGHT = 48
NOTE_HEIGHT = 19
PASTIMES_HEIGHT = 160
PERSON_HEIGHT = 44
GAP = 10
OFFER_HEIGHT = 108
OFFER_BUTTONS = 44
NAME_HEIGHT = 150
NAME_RISE = 26
FLOURISH_SIZE = (260, 26)
MOTTO_SIZE = (640, 34)

FAN = ("10b", "11e", "12c", "1o")
FAN_DEPTH = 346  # from the top of the stage
FAN_CARD = 256
FAN_STEP = 146
FAN_DROOP = 9
FAN_TILT = 8

_OFFER = N_("New to Conquian? A few short lessons teach it in ten minutes.")


class Id(StrEnum):
    CONTINUE = auto()
    PLAY = auto()
    LAST = auto()
    NEW = auto()
    LEARN = auto()
    RULES = auto()
    STATISTICS = auto()
    SAVED = auto()
    SETTINGS = auto()
    QUIT = auto()
    DECLINE = auto()
    ACCEPT = auto()


class Title(Personal):
    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self.resurface()
        self.focus = Id.CONTINUE if self._latest else Id.PLAY

    def resurface(self) -> None:
        super().resurface()
        self._saved = self.app.store.saved_matches()
        own = [saved for saved in self._saved if saved.owner in (None, self.person.id)]
        self._latest = min(own, key=lambda saved: saved.practice, default=None)  # practice only if nothing else waits
        self._tables = self.app.store.people.tables()
        self._last_table = household.last_table(self._tables)
        self._day = daily.today()

    @property
    def _is_newcomer(self) -> bool:
        return not self.person.facts

    @property
    def _offers_lessons(self) -> bool:
        return self._is_newcomer and not self.app.settings.lessons_offered

    def update(self, seconds: float) -> bool:
        past_midnight = self._day != daily.today()
        self._day = daily.today()
        return past_midnight

    def back(self) -> None:
        self._withdraw_offer()

    def leave(self) -> None:
        self._withdraw_offer()

    def draw(self, ui: Canvas) -> None:
        garland(ui, 0)
        stage = Box.around(ui.box.centre, *STAGE_SIZE).moved(0, BELOW_GARLAND)
        menu, poster = stage.cut_right(MENU_WIDTH, gap=40)
        _draw_poster(ui, poster)
        if not self._offers_lessons:
            self._draw_menu(ui, menu)
        else:
            offer, menu = menu.cut_bottom(OFFER_HEIGHT, gap=GAP)
            widgets.paper(ui, offer)
            self._draw_menu(ui, menu)
            self._draw_offer(ui, offer)

    def draw_reflowed(self, ui: Canvas) -> None:
        main, above = self._ways_to_play()
        with page(ui, game_title()) as column:
            column.button(self._with_its_note(main), Style.MAIN)
            if self._offers_lessons:
                column.text(_(_OFFER), 18)
                self._draw_answers_to_the_offer(ui, column.row(least_height(ui)))
            for item in chain(*above):
                column.button(self._with_its_note(item), Style.WOOD)
            if not self._is_newcomer:
                self.flow_person(column)
            pastimes.flow(column, pastimes.standing(self.person, self._saved))
            for item in chain(*self._the_rest()):
                column.button(item, Style.WOOD)

    def _ways_to_play(self) -> tuple[Item, list[list[Item]]]:
        """The obvious one, and rows of the others."""
        ways = [Item(Id.PLAY, _("Play the computer"), Page.QUICK_GAME)]
        if self._latest:
            ways.insert(0, Item(Id.CONTINUE, _("Continue"), routes.Resume(self._latest.id)))
        if self._saved:
            ways.append(Item(Id.SAVED, _("Saved matches"), Page.SAVED_MATCHES))
        rows = [ways[1:]] if ways[1:] else []
        if table := self._last_table:
            label = _("Again: {game}", game=game_name(table.rules.game))
            rows.append([Item(Id.LAST, label, partial(self._sit_down, table))])
        return ways[0], rows

    def _note_on(self, item: Item) -> str:
        """Who is at the table that it leads to, where there could be a doubt."""
        if item.id is Id.LAST and self._last_table:
            return some_of(shown_names(self._last_table.seats))
        if item.id is Id.CONTINUE and self._latest:
            seats = self._latest.setup.seats
            if len(self._saved) > 1 or all(seat.person != self.person.id for seat in seats):
                return some_of(shown_names(seats))
        return ""

    def _with_its_note(self, item: Item) -> Item:
        return item._replace(label=f"{item.label}\n{self._note_on(item)}".strip())

    def _the_rest(self) -> list[list[Item]]:
        rules = self._tables[0].rules if self._tables else Rules.preset("mexican")
        items = [
            Item(Id.NEW, _("New game…"), Page.NEW_GAME),
            Item(Id.LEARN, _("Learn to play"), self._learn),
            Item(Id.RULES, _("Rules"), routes.HowToPlay(rules)),
            Item(Id.STATISTICS, _("Statistics"), Page.STATISTICS),
            Item(Id.SETTINGS, _("Settings"), routes.ChangeSettings()),
            Item(Id.QUIT, _("Quit"), Go.QUIT),
        ]
        return [items[:3], items[3:]]

    def _draw_menu(self, ui: Canvas, box: Box) -> None:
        main, above = self._ways_to_play()
        below = self._the_rest()
        person = 0 if self._is_newcomer else PERSON_HEIGHT + GAP
        heights = [MAIN_HEIGHT, *[ROW_HEIGHT] * len(above), person + PASTIMES_HEIGHT, *[ROW_HEIGHT] * len(below)]
        box = box.at_most(box.w, sum(heights) + GAP * len(heights)).moved(0, GAP / 2)
        first, *lines = (row.cut_bottom(GAP)[1] for row in stacked(box, [height + GAP for height in heights]))
        if note := self._note_on(main):
            _draw_noted_button(ui, first, main, note, Style.MAIN)
        else:
            widgets.button(ui, main.id, first, main.label, main.action, Style.MAIN, size=26)
        tiles = lines.pop(len(above))
        self._draw_rows(ui, above, lines)
        if not self._is_newcomer:
            row, tiles = tiles.cut_top(PERSON_HEIGHT, GAP)
            self.draw_person(ui, row, row.w)
        pastimes.draw(ui, tiles, pastimes.standing(self.person, self._saved))
        self._draw_rows(ui, below, lines[len(above) :])

    def _draw_rows(self, ui: Canvas, rows: list[list[Item]], lines: list[Box]) -> None:
        for row, line in zip(rows, lines, strict=False):
            for item, cell in zip(row, line.columns(len(row), GAP), strict=True):
                if note := self._note_on(item):
                    _draw_noted_button(ui, cell, item, note, Style.WOOD)
                else:
                    widgets.button(ui, item.id, cell, item.label, item.action, Style.WOOD, size=19)

    def _draw_offer(self, ui: Canvas, box: Box) -> None:
        buttons, words = box.inset(14, 8).cut_bottom(OFFER_BUTTONS, gap=2)
        ui.text(_(_OFFER), words, 18, theme.INK)
        self._draw_answers_to_the_offer(ui, buttons)

    def _draw_answers_to_the_offer(self, ui: Canvas, row: Box) -> None:
        decline, accept = row.columns(2, gap=10)
        widgets.button(ui, Id.DECLINE, decline, _("No, thanks"), self._withdraw_offer)
        widgets.button(ui, Id.ACCEPT, accept, _("Teach me"), self._learn, Style.COBALT)

    def _withdraw_offer(self) -> None:
        """Lessons are offered once."""
        if not self.app.settings.lessons_offered:
            self.app.change(lessons_offered=True)

    def _sit_down(self, table: Setup) -> Route:
        return routes.Play(Match.start(table, self.app.seed))

    def _learn(self) -> Route:
        self._withdraw_offer()
        return Page.LESSONS


def _draw_noted_button(ui: Canvas, box: Box, item: Item, note: str, style: Style) -> None:
    size, note_ink = (26, style.value.ink) if style is Style.MAIN else (19, theme.GLOW)
    widgets.button(ui, item.id, box, " ", item.action, style)
    below, above = box.inset(10, 3).cut_bottom(widgets.LIP)[1].cut_bottom(NOTE_HEIGHT)
    ui.text(item.label, above.inset(0, -2), size, style.value.ink, "bold")
    ui.text(note, below.inset(0, -2), 17, note_ink, may_cut=True)


def _draw_poster(ui: Canvas, poster: Box) -> None:
    name = poster.cut_top(NAME_HEIGHT)[0].moved(0, -NAME_RISE)
    ui.text(game_title(), name.moved(3, 4), 122, theme.TITLE_SHADOW, "display", decoration=True)
    ui.text(game_title(), name, 122, theme.CREAM, "display")
    flourish = Box.around((poster.cx, name.bottom + 18), *FLOURISH_SIZE)
    ui.ornament("flourish", flourish)
    motto = Box.around(flourish.moved(0, 32).centre, *MOTTO_SIZE)
    ui.text(_("The Mexican ancestor of rummy"), motto, 24, theme.CREAM, "display")
    for at, card in enumerate(FAN):
        offset = at - (len(FAN) - 1) / 2
        x = poster.cx + offset * FAN_STEP
        y = poster.y + FAN_DEPTH + FAN_DROOP * offset**2
        ui.card(card, Pose(x, y, FAN_CARD, offset * FAN_TILT), ui.settings.faces_for("spanish"), plain=True)
