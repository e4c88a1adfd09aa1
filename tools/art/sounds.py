"""Synthesises the game's sounds in assets/sounds/. Run as `python -m tools.art.sounds`.

Cards and chips are filtered noise under envelopes; the notes are Karplus-Strong strings in a small wooden body.
Times are in seconds and frequencies in hertz.
"""

import argparse
import wave
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.random import RandomState  # Unlike Generator, its stream is the same in every numpy release.
from numpy.typing import NDArray

Signal = NDArray[np.float64]

FOLDER = Path(__file__).resolve().parents[2] / "assets" / "sounds"
RATE = 44_100
SEED = 1852
CEILING = 0.7  # Leaves room for two sounds to overlap in the mixer.


# Signals


def clock(seconds: float) -> Signal:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def mix(*parts: tuple[float, float, Signal]) -> Signal:
    """Add up (start, gain, signal) parts."""
    total = np.zeros(max(round(start * RATE) + len(signal) for start, _, signal in parts))
    for start, gain, signal in parts:
        first = round(start * RATE)
        total[first : first + len(signal)] += gain * signal
    return total


def convolve(signal: Signal, response: Signal) -> Signal:
    length = len(signal) + len(response) - 1
    size = 1 << length.bit_length()
    return np.fft.irfft(np.fft.rfft(signal, size) * np.fft.rfft(response, size))[:length]


def band(signal: Signal, low: float, high: float) -> Signal:
    """Second-order high-pass and low-pass filters. They are causal, so nothing audible precedes an attack."""
    size = 1 << (len(signal) + RATE // 10).bit_length()
    s = 1j * np.fft.rfftfreq(size, 1 / RATE)
    under, over = s / low, s / high
    response = under**2 / (under**2 + 2**0.5 * under + 1) / (over**2 + 2**0.5 * over + 1)
    return np.fft.irfft(np.fft.rfft(signal, size) * response)[: len(signal)]


def smooth(signal: Signal) -> Signal:
    """Take out the very top, the one place where `band` leaks ahead of a sharp attack into a file's first samples."""
    return convolve(signal, np.array([0.5, 0.5]))


def unit(signal: Signal) -> Signal:
    return signal / float(np.sqrt(np.mean(signal**2)))


def noise(rng: RandomState, seconds: float, low: float, high: float) -> Signal:
    return unit(band(rng.standard_normal(round(seconds * RATE)), low, high))


def fade(signal: Signal, rise: float, fall: float) -> Signal:
    ramp_up = np.clip(np.arange(len(signal)) / (rise * RATE), 0, 1)
    ramp_down = np.clip(np.arange(len(signal))[::-1] / (fall * RATE), 0, 1)
    faded: Signal = signal * (np.sin(ramp_up * np.pi / 2) * np.sin(ramp_down * np.pi / 2)) ** 2
    return faded


def vary(rng: RandomState, value: float, spread: float = 0.15) -> float:
    return value * rng.uniform(1 - spread, 1 + spread)


# Things on a table


def burst(rng: RandomState, low: float, high: float, decay: float, attack: float = 0.0004) -> Signal:
    """An impact: noise that starts at once and dies away."""
    seconds = attack + 8 * decay
    colour = vary(rng, 1)
    signal = noise(rng, seconds, low * colour, high * colour) * np.exp(-clock(seconds) / decay)
    return fade(signal, attack, decay)


def slide(rng: RandomState, seconds: float, low: float, high: float, crest: float) -> Signal:
    """Paper rubbing. It is loudest at the fraction `crest` of its length, and brighter the faster it moves."""
    progress = clock(seconds) / seconds
    speed = np.sin(np.pi / 2 * np.interp(progress, [0, crest, 1], [0, 1, 0])) ** 2
    fibres = np.exp(0.3 * noise(rng, seconds, 40, 450))  # The grain that tells paper from hiss.
    dull, bright = noise(rng, seconds, low / 2, high / 2), noise(rng, seconds, low, high)
    rubbing: Signal = (dull * (1 - 0.6 * speed) + bright * speed) * speed * fibres
    return rubbing


def snap(rng: RandomState) -> Signal:
    """A bent corner springing straight."""
    return mix((0, 1, burst(rng, 2000, 7000, 0.0018)), (0.0005, 0.55, burst(rng, 700, 2200, 0.006)))


def thump(rng: RandomState, decay: float = 0.014) -> Signal:
    """Something landing on cloth over wood, with enough above 300 Hz for a laptop's speakers."""
    return mix((0, 1, burst(rng, 110, 260, decay, 0.002)), (0, 0.6, burst(rng, 350, 1100, decay * 0.6, 0.001)))


def ringing(rng: RandomState, pitch: float, decay: float, modes: dict[float, float]) -> Signal:
    """A struck solid. `modes` maps each frequency ratio to its strength; the higher ones die sooner."""
    t = clock(8 * decay)
    total = np.zeros(len(t))
    for ratio, strength in modes.items():
        total += strength * np.sin(2 * np.pi * vary(rng, pitch * ratio, 0.03) * t) * np.exp(-t * ratio**0.6 / decay)
    return fade(total, 0.0003, decay)


def blend(*parts: tuple[float, float, Signal]) -> Signal:
    """Add up (start, share of the energy, signal) parts. Noise this short is too uneven to balance by gain."""
    smoothed = [(start, share, smooth(signal)) for start, share, signal in parts]
    return mix(*((start, share**0.5 / float(np.linalg.norm(signal)), signal) for start, share, signal in smoothed))


def cushion(rng: RandomState, seconds: float) -> Signal:
    """The air squeezed from under a falling card: a few swings of bass, dropping too fast to be heard as a note."""
    pitch = np.linspace(vary(rng, 338, 0.11), 20, round(seconds * RATE))
    return fade(np.sin(2 * np.pi * (np.cumsum(pitch) / RATE + rng.uniform())), 0.001, seconds * 0.3)


# The game plays deal, flip, lay, discard and force as the card lands, so each begins with its impact.


def deal(rng: RandomState) -> Signal:
    """The edge lands, then the face. A real one has 90% of its energy in 13 to 16 ms, and 48 to 69% under 300 Hz."""
    return blend(
        (0, 0.255, snap(rng)),
        (0, 0.63, cushion(rng, 0.016)),
        (vary(rng, 0.0123, 0.02), 0.11, burst(rng, 900, 4500, 0.002)),
        (0.012, 0.005, slide(rng, 0.04, 900, 3000, 0.15)),
    )


def flip(rng: RandomState) -> Signal:
    """The brightest: a snap on landing, and a tick as the far edge follows."""
    return blend(
        (0, 0.5, burst(rng, 2500, 8000, 0.003)),
        (0, 0.35, cushion(rng, 0.018)),
        (vary(rng, 0.026), 0.15, snap(rng)),
    )


def lay(rng: RandomState) -> Signal:
    """Pressed down, so that the table sounds a note. The game raises it up the scale from A, the key of the strings."""
    t = clock(0.2)
    phase = 2 * np.pi * (frequency("A4") * t + rng.uniform())
    wood = np.sin(phase) * np.exp(-t / 0.03) + 0.4 * np.sin(3 * phase) * np.exp(-t / 0.014)
    return blend(
        (0, 0.3, snap(rng)),
        (0, 0.39, cushion(rng, 0.022)),
        (0, 0.19, fade(wood, 0.001, 0.05)),
        (vary(rng, 0.007), 0.12, burst(rng, 900, 3500, 0.004)),
    )


def discard(rng: RandomState) -> Signal:
    """Tossed on the pile, where it skids to a stop."""
    return blend(
        (0, 0.4, burst(rng, 600, 2600, 0.005)),
        (0, 0.42, cushion(rng, 0.022)),
        (0.004, 0.18, slide(rng, vary(rng, 0.1), vary(rng, 1300), 4500, 0.12)),
    )


def force(rng: RandomState) -> Signal:
    """Slapped down flat: the crack of the card, the hand behind it and the table answering."""
    slap = blend(
        (0, 0.5, burst(rng, 1000, 5500, 0.01)),
        (0, 0.2, cushion(rng, 0.035)),
        (vary(rng, 0.005, 0.4), 0.18, burst(rng, 500, 1900, 0.015)),
        (0, 0.12, ringing(rng, vary(rng, 125), 0.03, {1: 1, 1.7: 0.7, 2.6: 0.5, 3.9: 0.3})),
    )
    # Rounding the peaks lets it be loud under the ceiling.
    return smooth(np.tanh(3 * slap / float(np.abs(slap).max())))


def pick(rng: RandomState) -> Signal:
    """Drawn off the cloth, brighter as it goes, until the corner flicks free."""
    lift = vary(rng, 0.04)
    return blend(
        (0, 0.25, slide(rng, lift * 0.7, 1000, 2800, 0.5)),
        (lift * 0.4, 0.35, slide(rng, lift * 0.7, 2200, 5500, 0.7)),
        (lift, 0.4, burst(rng, 3500, 8000, 0.0015)),
    )


def chips(rng: RandomState) -> Signal:
    """A few clay chips dropped on a stack, each bouncing once. The spectrum of real ones is centred near 7.2 kHz."""
    parts = [(0.0, 0.06, thump(rng, 0.01))]
    start = 0.0
    for chip in range(5):
        pitch, gain = vary(rng, 5450, 0.06), vary(rng, 0.85**chip, 0.25)
        for delay, strength in ((0, gain), (vary(rng, 0.016, 0.3), gain * 0.35)):
            parts.append((start + delay, strength, ringing(rng, pitch, 0.005, {1: 0.8, 1.3: 1, 1.6: 0.9, 2.1: 0.6})))
            parts.append((start + delay, strength * 0.7, smooth(burst(rng, 5000, 12_000, 0.002))))
        start += vary(rng, 0.065 * 0.85**chip, 0.3)
    return mix(*parts)


def shuffle(rng: RandomState) -> Signal:
    """Forty cards riffled, gathering speed, then pushed together and tapped square."""
    parts = [(0.0, 0.1, slide(rng, 0.56, 900, 4000, 0.6))]
    start = 0.015
    for card in range(40):
        gain = vary(rng, 0.4 + 0.6 * np.sin(np.pi * card / 42), 0.35)
        parts.append((start, gain, snap(rng)))
        parts.append((start, gain * 0.3, burst(rng, 220, 700, 0.005)))
        start += vary(rng, 0.008 + 0.016 * 0.93**card, 0.35)
    parts.append((start + 0.01, 0.3, slide(rng, 0.15, 1200, 4500, 0.55)))
    parts.append((start + 0.17, 0.8, thump(rng, 0.011)))
    parts.append((start + 0.17, 0.4, snap(rng)))
    return mix(*parts)


def refused(rng: RandomState) -> Signal:
    def knock(pitch: float) -> Signal:
        wood = ringing(rng, pitch, 0.022, {1: 1, 1.6: 0.7, 2.4: 0.6, 3.7: 0.35, 5.3: 0.15})
        return mix((0, 1, wood), (0, 0.3, burst(rng, 300, 1500, 0.004)))

    return mix((0, 1, knock(250)), (0.125, 0.8, knock(215)))


# Strings


def frequency(note: str) -> float:
    """Equal temperament, for a name such as "A4" or "C#5"."""
    semitone = "C.D.EF.G.A.B".index(note[0]) + ("#" in note) + 12 * int(note[-1])
    return float(440 * 2 ** ((semitone - 57) / 12))


def pluck(rng: RandomState, note: str, seconds: float, brightness: float, sustain: float = 2.0) -> Signal:
    """A nylon string, damped after `seconds`; left alone, it would fall 60 dB in about `sustain`.

    The Karplus-Strong loop is solved in the frequency domain, where its delay need not be a whole number of
    samples and its loss filter adds none. That is what keeps high notes in tune.
    """
    pitch, size = frequency(note), 1 << 18
    hertz = np.fft.rfftfreq(size, 1 / RATE)
    loss = np.exp(-(np.log(1000) / sustain + (hertz / 1200) ** 2) / pitch)
    loop = loss * np.exp(-2j * np.pi * hertz / pitch)

    # One period of a string drawn aside near the bridge, roughened by the nail.
    phase = clock(1 / pitch) * pitch
    shape = np.interp(phase, [0, vary(rng, 0.14), 1], [0, 1, 0]) + 0.05 * rng.standard_normal(len(phase))
    excitation = np.fft.rfft(shape - shape.mean(), size) / (1 + 1j * hertz / brightness)
    string = np.fft.irfft(excitation / (1 - loop))[: round(seconds * RATE)]

    # A small top radiates the upper partials far better than the fundamental.
    voiced = band(string, 90, 9000) + 4.5 * band(string, 1400, brightness * 2)
    return fade(voiced / float(np.abs(voiced).max()), 0.002, seconds * 0.4)


def strum(rng: RandomState, chord: str, seconds: float, brightness: float, gap: float) -> Signal:
    strings = [pluck(rng, note, seconds, brightness) for note in chord.split()]
    return mix(*((i * gap, vary(rng, 1), string) for i, string in enumerate(strings)))


def instrument(rng: RandomState, strings: Signal) -> Signal:
    """The strings with the wooden body that they shake."""
    body = ringing(rng, 190, 0.02, {1: 1, 1.5: 0.7, 2.2: 0.8, 3.1: 0.6, 4.6: 0.5, 6.8: 0.4})
    return mix((0, 1, strings), (0, 0.004, convolve(strings, body)))


def turn(rng: RandomState) -> Signal:
    return instrument(rng, pluck(rng, "E5", 0.7, 1100, sustain=1.1))


def clear(rng: RandomState) -> Signal:
    """Three rising notes, unlike the single one of a turn, for those who are looking away."""
    notes = [pluck(rng, note, seconds, 2600) for note, seconds in (("A4", 0.3), ("C#5", 0.3), ("A5", 0.7))]
    return instrument(rng, mix(*((i * 0.13, 1, note) for i, note in enumerate(notes))))


def suspense(rng: RandomState) -> Signal:
    """A tremolo that swells on the dominant, and is left hanging for the card to answer."""
    strokes = [(i * 0.068, 0.25 + 0.07 * i, strum(rng, "E4 B4", 0.14, 1500 + 120 * i, 0.004)) for i in range(11)]
    return instrument(rng, mix(*strokes))


def wanted(rng: RandomState) -> Signal:
    """A quick leap of a fourth."""
    return instrument(rng, mix((0, 0.8, pluck(rng, "E5", 0.16, 2600)), (0.09, 1, pluck(rng, "A5", 0.5, 3000))))


def win(rng: RandomState) -> Signal:
    """A requinto climbs in thirds, and the vihuela closes dominant to tonic in A major."""
    beat = 0.105
    run = ["A4 C#5", "B4 D5", "C#5 E5", "D5 F#5", "C#5 E5", "E5 A5"]
    parts = [(i * beat, 0.6 + 0.05 * i, strum(rng, pair, 0.2, 3500, 0.007)) for i, pair in enumerate(run)]
    parts += [
        (0, 0.4, pluck(rng, "A2", 0.66, 1500)),
        (6 * beat, 0.42, strum(rng, "E3 B3 D4 G#4 B4 G#5", 0.2, 3000, 0.007)),
        (7.5 * beat, 0.3, strum(rng, "E5 B4 G#4 D4", 0.15, 3000, 0.006)),
        (9 * beat, 0.5, strum(rng, "A2 E3 A3 C#4 E4 C#5", 1.15, 3000, 0.012)),
        (9 * beat + 0.07, 0.9, pluck(rng, "A5", 1.15, 4000, sustain=2.6)),
    ]
    return instrument(rng, mix(*parts))


def loss(rng: RandomState) -> Signal:
    """Down the A minor scale, slowing."""
    return instrument(
        rng,
        mix(
            (0, 1, pluck(rng, "E4", 0.32, 1200)),
            (0.19, 0.85, pluck(rng, "C4", 0.34, 1100)),
            (0.4, 0.8, pluck(rng, "B3", 0.38, 1000)),
            (0.67, 0.85, pluck(rng, "A3", 0.85, 900)),
            (0.68, 0.35, pluck(rng, "A2", 0.85, 700)),
        ),
    )


def tablas(rng: RandomState) -> Signal:
    """The same open fifth twice: neither major nor minor, neither rising nor falling."""
    first, second = strum(rng, "D4 A4", 0.34, 900, 0.018), strum(rng, "D4 A4", 0.8, 800, 0.024)
    return instrument(rng, mix((0, 1, first), (0.27, 0.8, second)))


# The files


class Sound(NamedTuple):
    make: Callable[[RandomState], Signal]
    variations: int
    level: float  # See `loudness`. The more often a sound is heard, the lower this is.


SOUNDS = {
    "shuffle": Sound(shuffle, 1, -26),
    "deal": Sound(deal, 3, -31),
    "flip": Sound(flip, 3, -30),
    "lay": Sound(lay, 3, -29),
    "discard": Sound(discard, 3, -29),
    "force": Sound(force, 3, -21),
    "pick": Sound(pick, 3, -37),
    "chips": Sound(chips, 3, -29),
    "refused": Sound(refused, 1, -27),
    "turn": Sound(turn, 1, -28),
    "clear": Sound(clear, 1, -22),
    "suspense": Sound(suspense, 1, -29),
    "wanted": Sound(wanted, 1, -26),
    "win": Sound(win, 1, -19),
    "loss": Sound(loss, 1, -24),
    "tablas": Sound(tablas, 1, -27),
}


def loudness(signal: Signal) -> float:
    """The loudest tenth of a second in dB of full scale, leaving out the bass that ears and small speakers miss."""
    window = RATE // 10
    power = convolve(band(signal, 200, 12_000) ** 2, np.full(window, 1 / window))
    return float(10 * np.log10(power.max()))


def render(name: str, variation: int) -> Signal:
    sound = SOUNDS[name]
    # Each file has its own stream, so that changing one sound leaves the others as they were.
    rng = RandomState([SEED, zlib.crc32(name.encode()), variation])
    dry = sound.make(rng)

    # A hint of one small furnished room puts all the sounds in the same place.
    room = burst(RandomState(SEED), 300, 3500, 0.03, attack=0.006)
    wet = convolve(dry, room / float(np.linalg.norm(room)))
    signal = band(mix((0.002, 1, dry), (0.011, 0.13, wet)), 55, 11_000)

    audible = np.flatnonzero(np.abs(signal) > np.abs(signal).max() / 1000)
    signal = fade(signal[: audible[-1] + RATE // 100], 0.001, 0.03)
    gain = min(10 ** ((sound.level - loudness(signal)) / 20), CEILING / float(np.abs(signal).max()))
    return signal * gain


def write(path: Path, signal: Signal) -> None:
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(np.round(signal * 32767).astype(np.int16).tobytes())


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.art.sounds", description="Synthesise the game's sounds.")
    parser.add_argument("--out", type=Path, default=FOLDER, help="folder to write to (default: assets/sounds)")
    folder: Path = parser.parse_args().out
    folder.mkdir(parents=True, exist_ok=True)
    for name, sound in SOUNDS.items():
        for variation in range(1, sound.variations + 1):
            write(folder / f"{name}-{variation}.wav", render(name, variation))


if __name__ == "__main__":
    main()
