"""The sound files, measured."""

import itertools
import subprocess
import sys
import wave
from pathlib import Path

import numpy as np
import pytest
from numpy.typing import NDArray

ROOT = Path(__file__).resolve().parents[2]
SOUNDS = ROOT / "assets" / "sounds"
RATE = 44_100
LANDINGS = ["deal", "flip", "lay", "discard", "force"]
VARIED = [*LANDINGS, "pick", "chips"]
SINGLE = ["shuffle", "refused", "turn", "clear", "suspense", "wanted", "win", "loss", "tablas"]
VARIATIONS = [f"{name}-{n}" for name in VARIED for n in (1, 2, 3)]
FILES = VARIATIONS + [f"{name}-1" for name in SINGLE]

Signal = NDArray[np.float64]


def samples(name: str, folder: Path = SOUNDS) -> Signal:
    with wave.open(str(folder / f"{name}.wav")) as file:
        assert (file.getnchannels(), file.getsampwidth(), file.getframerate()) == (1, 2, RATE)
        return np.frombuffer(file.readframes(file.getnframes()), np.int16).astype(np.float64)


def spectrum(signal: Signal) -> Signal:
    """Power in steps of a quarter of a hertz."""
    return np.abs(np.fft.rfft(signal, 4 * RATE)) ** 2


def tonality(signal: Signal) -> float:
    """The share of the energy in the strongest 100 Hz of the spectrum, wherever they lie."""
    power = np.sort(spectrum(signal))
    return float(power[-400:].sum() / power.sum())


def loudest(name: str) -> float:
    energy = np.cumsum(np.pad(samples(name), RATE // 10) ** 2)
    return float((energy[RATE // 10 :] - energy[: -(RATE // 10)]).max())


def share(signal: Signal, low: int, high: int) -> float:
    power = spectrum(signal)
    return float(power[4 * low : 4 * high].sum() / power.sum())


def centre(signal: Signal) -> float:
    """The mean frequency, weighted by power."""
    power = spectrum(signal)
    return float(np.average(np.arange(len(power)) / 4, weights=power))


def reaches(signal: Signal, fraction: float) -> float:
    """The millisecond by which this fraction of the energy has sounded."""
    energy = np.cumsum(signal**2)
    return float(1000 * np.searchsorted(energy, fraction * energy[-1]) / RATE)


def span(signal: Signal) -> float:
    """The fewest milliseconds that hold 90% of the energy."""
    energy = np.cumsum(signal**2)
    ends = np.searchsorted(energy, energy + 0.9 * energy[-1])
    return float(1000 * (ends - np.arange(len(ends)))[ends < len(ends)].min() / RATE)


def test_every_sound_is_there_and_the_set_is_small() -> None:
    files = list(SOUNDS.glob("*.wav"))
    assert {file.stem for file in files} == set(FILES)
    assert sum(file.stat().st_size for file in files) < 1_500_000


def test_the_script_reproduces_the_files(tmp_path: Path) -> None:
    subprocess.run([sys.executable, "-m", "tools.art.sounds", "--out", str(tmp_path)], cwd=ROOT, check=True)
    assert {file.stem for file in tmp_path.iterdir()} == set(FILES)
    for name in FILES:
        np.testing.assert_allclose(samples(name, tmp_path), samples(name), rtol=0, atol=1, err_msg=name)


@pytest.mark.parametrize("name", FILES)
def test_is_audible_without_clipping_offset_or_clicks(name: str) -> None:
    signal = samples(name)
    assert 0.05 < np.abs(signal).max() / 32768 < 0.75
    assert abs(signal.mean()) < 1
    assert np.abs(signal[:20]).max() <= 1
    assert np.abs(signal[-20:]).max() <= 1


@pytest.mark.parametrize("name", [*VARIATIONS, "shuffle-1"])
def test_card_sounds_are_noise(name: str) -> None:
    assert tonality(samples(name)) < 0.4


@pytest.mark.parametrize("name", ["turn-1", "win-1", "loss-1", "tablas-1"])
def test_strings_are_tones(name: str) -> None:
    assert tonality(samples(name)) > 0.6


@pytest.mark.parametrize("name", VARIED)
def test_variations_differ(name: str) -> None:
    for first, second in itertools.combinations([samples(f"{name}-{n}") for n in (1, 2, 3)], 2):
        length = min(len(first), len(second))
        assert abs(np.corrcoef(first[:length], second[:length])[0, 1]) < 0.5


@pytest.mark.parametrize(
    ("name", "start", "end", "pitch"),
    [
        ("turn-1", 0, 0.5, 659.26),
        ("win-1", 1.1, 1.9, 277.18),
        ("win-1", 1.1, 1.9, 880),
        ("loss-1", 0, 0.18, 329.63),
        ("loss-1", 0.8, 1.4, 220),
        ("tablas-1", 0.35, 1, 293.66),
        ("tablas-1", 0.35, 1, 440),
    ],
)
def test_notes_are_in_tune(name: str, start: float, end: float, pitch: float) -> None:
    note = samples(name)[round(start * RATE) : round(end * RATE)]
    power = spectrum(note * np.hanning(len(note)))
    low, high = round(4 * pitch / 1.07), round(4 * pitch * 1.07)
    found = (low + power[low:high].argmax()) / 4
    assert abs(1200 * np.log2(found / pitch)) < 3


def test_frequent_sounds_are_quieter_than_rare_ones() -> None:
    frequent = max(loudest(name) for name in FILES if name.startswith(("deal", "flip", "lay", "discard", "turn")))
    assert all(loudest(name) > 2 * frequent for name in FILES if name.startswith(("force", "win")))


@pytest.mark.parametrize("n", [1, 2, 3])
def test_deal_has_the_shape_of_a_recorded_card(n: int) -> None:
    signal = samples(f"deal-{n}")
    assert 13 <= span(signal) <= 16
    assert 13 <= reaches(signal, 0.95) - reaches(signal, 0.05) <= 16
    assert 0.48 <= share(signal, 0, 300) <= 0.69


@pytest.mark.parametrize("n", [1, 2, 3])
def test_chips_are_as_bright_as_recorded_ones(n: int) -> None:
    assert centre(samples(f"chips-{n}")) == pytest.approx(7200, abs=200)


@pytest.mark.parametrize("n", [1, 2, 3])
@pytest.mark.parametrize("name", LANDINGS)
def test_a_landing_begins_with_its_impact_and_is_short(name: str, n: int) -> None:
    signal = samples(f"{name}-{n}")
    assert reaches(signal, 0.05) < 4
    assert np.abs(signal[: RATE * 6 // 1000]).max() > 0.7 * np.abs(signal).max()  # Within 3 dB of the peak.
    assert reaches(signal, 0.95) < 60


@pytest.mark.parametrize("n", [1, 2, 3])
@pytest.mark.parametrize("name", LANDINGS)
def test_a_landing_has_a_low_body_and_a_crisp_part_for_small_speakers(name: str, n: int) -> None:
    signal = samples(f"{name}-{n}")
    assert share(signal, 0, 300) > 0.25
    assert share(signal, 1000, 12_000) > 0.25


def test_pick_is_the_quietest() -> None:
    picks = {name for name in FILES if name.startswith("pick")}
    assert 2 * max(map(loudest, picks)) < min(map(loudest, set(FILES) - picks))


@pytest.mark.parametrize("n", [1, 2, 3])
def test_pick_is_short_light_and_rising(n: int) -> None:
    signal = samples(f"pick-{n}")
    assert reaches(signal, 0.95) < 60
    assert share(signal, 0, 300) < 0.02
    middle = round(reaches(signal, 0.5) * RATE / 1000)
    assert centre(signal[middle:]) > 1.3 * centre(signal[:middle])


@pytest.mark.parametrize("n", [1, 2, 3])
def test_every_lay_rings_faintly_on_the_same_note(n: int) -> None:
    signal = samples(f"lay-{n}")
    after_the_impact = signal[RATE * 30 // 1000 :]
    found = spectrum(after_the_impact).argmax() / 4
    assert abs(1200 * np.log2(found / 440)) < 15
    assert share(after_the_impact, 415, 466) > 0.5
    assert 0.08 < share(signal, 415, 466) < 0.25
