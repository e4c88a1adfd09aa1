"""Every portrait, by its file name under assets/portraits."""

from pathlib import Path

from .sitters import emblems, guests, men, women

PORTRAITS = Path(__file__).resolve().parents[3] / "assets" / "portraits"
SITTERS = {
    "memo": men.memo,
    "chela": women.chela,
    "lalo": men.lalo,
    "beto": men.beto,
    "lupe": women.lupe,
    "chuy": men.chuy,
    "meche": women.meche,
    "nacho": men.nacho,
    "tona": women.tona,
    "pancho": men.pancho,
    "pilar": women.pilar,
    "cuca": women.cuca,
    "guest-1": guests.old_woman,
    "guest-2": guests.old_man,
    "guest-3": guests.woman,
    "guest-4": guests.man,
    "guest-5": guests.young_woman,
    "guest-6": guests.young_man,
    "guest-7": guests.girl,
    "guest-8": guests.boy,
    "sol": emblems.sol,
    "luna": emblems.luna,
    "estrella": emblems.estrella,
    "nopal": emblems.nopal,
}


def compose() -> dict[str, str]:
    return {f"{name}.svg": draw() for name, draw in SITTERS.items()}
