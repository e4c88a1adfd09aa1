"""Every picture of the tour, by its file name under assets/tour."""

from pathlib import Path

from tools.art.portraits.compact import compact

from .abuela import abuela
from .country.picture import country
from .places.estacion import estacion
from .places.feria import feria
from .places.mercado import mercado
from .places.mesas import mesas
from .places.patio import patio
from .places.puerto import puerto
from .stamp import stamp
from .trophy import trophy

TOUR = Path(__file__).resolve().parents[3] / "assets" / "tour"


def compose() -> dict[str, str]:
    pictures = {
        "map.svg": country(),
        "patio.svg": patio(),
        "mercado.svg": mercado(),
        "estacion.svg": estacion(),
        "puerto.svg": puerto(),
        "mesas.svg": mesas(),
        "feria.svg": feria(),
        "trophy.svg": trophy(),
        "abuela.svg": abuela(),
        "stamp.svg": stamp(),
    }
    return {name: compact(text) for name, text in pictures.items()}
