"""The settings as lines of a form. Each takes effect, and is saved, as it is changed."""

from collections.abc import Collection, Mapping
from typing import Any

from conquian_game.settings import CHOICES, TEXT_SIZES, Settings
from conquian_game.ui.kit.layout import Choice, Switch
from conquian_game.ui.kit.sound import Sound
from conquian_game.ui.menus.labelled import lines_for
from conquian_game.ui.screen import Host
from conquian_game.words.games import face_options
from conquian_game.words.i18n import LANGUAGES, _, pgettext
from conquian_game.words.shop import look_name


def settings_in(app: Host, group: str, withheld: Collection[str] = ()) -> dict[str, Choice | Switch]:
    """Returns the lines of one group, by setting. `withheld` names the wares that are still in the shop."""

    def change(name: str, value: object) -> None:
        app.change(**{name: value})
        if name in ("volume", "muted"):
            app.sound(Sound.TURN)

    names: dict[str, Mapping[Any, str]] = {
        "language": {"system": _("As the system")} | LANGUAGES,
        "text_size": {size: f"{zoom * 100:.0f} %" for size, zoom in TEXT_SIZES.items()},
        "faces": face_options(),
        "speed": {"slow": _("Slow"), "normal": pgettext("speed", "Normal"), "fast": _("Fast")},
        "volume": {volume: f"{at * 10} %" for at, volume in enumerate(CHOICES["volume"])},
    }
    for setting in ("cloth", "keepsake", "back"):
        names[setting] = {look: look_name(look) for look in map(str, CHOICES[setting]) if look not in withheld}
    lines = lines_for(Settings, group, vars(app.settings) | {"speech": app.voice.on}, change, names)
    for name, line in lines.items():
        if isinstance(line, Choice):
            line.wraps = name not in ("volume", "text_size")
            line.side_by_side = len(line.options) <= 4 and name != "pace"
    return lines
