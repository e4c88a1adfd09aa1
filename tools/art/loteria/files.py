"""Every picture, by its file name under assets/loteria."""

from pathlib import Path

from .alacran import alacran
from .campana import campana
from .cofre import cofre
from .cohete import cohete
from .corazon import corazon
from .corona import corona
from .escalera import escalera
from .gallo import gallo
from .gira import gira
from .llave import llave
from .machete import machete
from .mano import mano
from .nopal import nopal
from .paraguas import paraguas
from .regalo import regalo
from .sandia import sandia
from .sol import sol
from .tijeras import tijeras
from .tortuga import tortuga
from .vuelta import vuelta

LOTERIA = Path(__file__).resolve().parents[3] / "assets" / "loteria"

CARDS = (
    tijeras,
    regalo,
    escalera,
    alacran,
    tortuga,
    cohete,
    mano,
    campana,
    paraguas,
    nopal,
    machete,
    cofre,
    corona,
    sandia,
    sol,
    corazon,
)
EMBLEMS = (gira, vuelta, gallo, llave)


def compose() -> dict[str, str]:
    return {f"{draw.__name__}.svg": draw() for draw in (*CARDS, *EMBLEMS)}
