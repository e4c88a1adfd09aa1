"""Every picture, by its file name under assets/loteria."""

from pathlib import Path

from .alacran import alacran
from .campana import campana
from .cofre import cofre
from .cohete import cohete
from .escalera import escalera
from .gallo import gallo
from .gira import gira
from .llave import llave
from .machete import machete
from .mano import mano
from .nopal import nopal
from .paraguas import paraguas
from .regalo import regalo
from .tijeras import tijeras
from .tortuga import tortuga

LOTERIA = Path(__file__).resolve().parents[3] / "assets" / "loteria"

CARDS = (tijeras, regalo, escalera, alacran, tortuga, cohete, mano, campana, paraguas, nopal, machete, cofre)
EMBLEMS = (gira, gallo, llave)


def compose() -> dict[str, str]:
    return {f"{draw.__name__}.svg": draw() for draw in (*CARDS, *EMBLEMS)}
