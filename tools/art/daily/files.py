"""Every picture, by its file name under assets/daily."""

from pathlib import Path

from .cholula import cholula
from .grito import grito
from .guanajuato import guanajuato
from .guelaguetza import guelaguetza
from .jacarandas import jacarandas
from .medals import medals
from .monarcas import monarcas
from .ofrenda import ofrenda
from .posada import posada
from .rosca import rosca
from .tortugas import tortugas
from .trajineras import trajineras
from .voladores import voladores

DAILY = Path(__file__).resolve().parents[3] / "assets" / "daily"

MONTHS = (
    *(rosca, monarcas, jacarandas, trajineras, cholula, voladores),
    *(guelaguetza, tortugas, grito, guanajuato, ofrenda, posada),
)


def compose() -> dict[str, str]:
    scenes = {f"month-{number}.svg": draw() for number, draw in enumerate(MONTHS, 1)}
    return scenes | {f"{name}.svg": text for name, text in medals().items()}
