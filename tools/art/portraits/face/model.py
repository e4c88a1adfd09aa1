"""The measurements that make a face one person's. Widths are half widths."""

from dataclasses import dataclass, field

from ..paint import mix


@dataclass(frozen=True)
class Skull:
    temple: float = 46
    cheek: float = 48
    jaw: float = 39
    jaw_y: float = 142
    chin: float = 16
    chin_y: float = 166


@dataclass(frozen=True)
class Eyes:
    apart: float = 21
    width: float = 10.5
    height: float = 6.5
    slant: float = 1  # How far the outer corner is above the inner.
    iris: str = "#5a3018"
    lashes: bool = False
    shut_to_laugh: bool = False
    y: float = 102


@dataclass(frozen=True)
class Brows:
    colour: str = "#2a1a1c"
    weight: float = 4
    arch: float = 4
    above: float = 15


@dataclass(frozen=True)
class Nose:
    width: float = 10
    y: float = 126
    tip: float = 2  # How far the tip hangs below the nostrils.
    bridge: float = 4  # 0 for a button nose.
    hook: float = 0


@dataclass(frozen=True)
class Mouth:
    width: float = 16
    upper: float = 3
    lower: float = 5
    y: float = 140
    colour: str = ""  # Of lipstick.
    gap_tooth: bool = False


@dataclass(frozen=True)
class Face:
    skin: str
    skull: Skull = field(default_factory=Skull)
    eyes: Eyes = field(default_factory=Eyes)
    brows: Brows = field(default_factory=Brows)
    nose: Nose = field(default_factory=Nose)
    mouth: Mouth = field(default_factory=Mouth)
    age: int = 30
    ears: float = 1
    blush: float = 0.2
    glance: int = 1  # The side a sly look goes to: 1 for the right of the picture, -1 for the left.
    moustache: str = ""  # Its outline, about the middle of the mouth.
    whiskers: str = "#2a1a1c"

    @property
    def shade(self) -> str:
        return mix(self.skin, "#6e2218", 0.27)

    @property
    def crease(self) -> str:
        return mix(self.skin, "#42120e", 0.58)

    @property
    def light(self) -> str:
        return mix(self.skin, "#ffe8c8", 0.3)
