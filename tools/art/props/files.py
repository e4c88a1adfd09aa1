"""Every prop, by its file name under assets/props."""

from pathlib import Path

from . import shop
from .beans import bean
from .birdcage import birdcage
from .bougainvillea import bougainvillea
from .chair import chair
from .coins import coin, large_heap, middling_heap, small_heap
from .concha import concha
from .jarrito import jarrito
from .lantern import lantern
from .lap import lap
from .laurel import laurel
from .niche import niche
from .places import estacion, feria, mercado, mesas, puerto
from .plants import agave, geranium
from .ribbon import ribbon
from .talavera import plate
from .tokens import cap, dealer
from .tray import tray
from .window import window

PROPS = Path(__file__).resolve().parents[3] / "assets" / "props"


def compose() -> dict[str, str]:
    folders = {
        "mercado": mercado.files(),
        "estacion": estacion.files(),
        "puerto": puerto.files(),
        "mesas": mesas.files(),
        "feria": feria.files(),
        "shop": shop.files(),
    }
    return _at_home() | {
        f"{folder}/{name}.svg": text for folder, files in folders.items() for name, text in files.items()
    }


def _at_home() -> dict[str, str]:
    return {
        "bougainvillea.svg": bougainvillea(),
        "window.svg": window(),
        "lantern.svg": lantern(),
        "plate.svg": plate(),
        "birdcage.svg": birdcage(),
        "geranium.svg": geranium(),
        "agave.svg": agave(),
        "chair.svg": chair(),
        "lap.svg": lap(),
        "bean-1.svg": bean(-28, seed=1),
        "bean-2.svg": bean(38, seed=2),
        "bean-3.svg": bean(165, seed=3),
        "cap.svg": cap(),
        "coin.svg": coin(),
        "coins-1.svg": small_heap(),
        "coins-2.svg": middling_heap(),
        "coins-3.svg": large_heap(),
        "dealer.svg": dealer(),
        "tray.svg": tray(),
        "jarrito.svg": jarrito(),
        "concha.svg": concha(),
        "ribbon.svg": ribbon(),
        "niche.svg": niche(),
        "laurel.svg": laurel(),
    }
