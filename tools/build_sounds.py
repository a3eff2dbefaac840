"""Synthesise the sound effects: felt, wood, vibraphone and upright bass, all around D minor.

python tools/build_sounds.py
"""

import math
import struct
import wave
from collections.abc import Iterable
from itertools import accumulate
from pathlib import Path
from random import Random

OUTPUT = Path(__file__).resolve().parent.parent / "assets" / "sounds"
RATE = 44_100
CEILING = 0.5  # Two sounds at their peaks still do not clip.

Signal = list[float]
Partial = tuple[float, float, float]  # Frequency ratio, amplitude, and seconds to decay by a factor of e.

# Signal processing


def times(seconds: float) -> list[float]:
    return [index / RATE for index in range(round(seconds * RATE))]


def pitch(note: str) -> float:
    semitone = "C.D.EF.G.A.B".index(note[0]) + ("#" in note) - ("b" in note)
    return 440 * math.pow(2, int(note[-1]) - 4 + (semitone - 9) / 12)


def fade(signal: Signal, attack: float, release: float) -> Signal:
    """Ease both ends to zero: a sudden edge is heard as a click."""

    def ease(progress: float) -> float:
        return 1.0 if progress >= 1 else math.sin(progress * math.pi / 2) ** 2

    last = len(signal) - 1
    return [x * ease(i / (attack * RATE)) * ease((last - i) / (release * RATE)) for i, x in enumerate(signal)]


def low_pass(signal: Signal, cutoff: float) -> Signal:
    follow = 1 - math.exp(-math.tau * cutoff / RATE)
    return list(accumulate(signal, lambda level, x: level + follow * (x - level), initial=0.0))[1:]


def high_pass(signal: Signal, cutoff: float) -> Signal:
    return [x - low for x, low in zip(signal, low_pass(signal, cutoff), strict=True)]


def scale(signal: Signal, gain: float) -> Signal:
    return [x * gain for x in signal]


def peak(signal: Signal) -> float:
    return max(map(abs, signal))


def mix(*parts: tuple[float, float, Signal]) -> Signal:
    """Each part is a start in seconds, a gain and a signal."""
    mixed = [0.0] * max(round(start * RATE) + len(signal) for start, _, signal in parts)
    for start, gain, signal in parts:
        for index, x in enumerate(signal, round(start * RATE)):
            mixed[index] += gain * x
    return mixed


def ring(frequency: float, partials: Iterable[Partial], seconds: float, attack: float) -> Signal:
    """A struck or plucked body, as a sum of decaying sines."""
    modes = [(math.tau * frequency * ratio, amplitude, decay) for ratio, amplitude, decay in partials]
    signal = [sum(a * math.sin(w * t) * math.exp(-t / decay) for w, a, decay in modes) for t in times(seconds)]
    return fade(signal, attack, seconds * 0.4)


def noise(low: float, high: float, attack: float, release: float, seed: int = 0) -> Signal:
    """A swell of noise between two frequencies."""
    random = Random(seed)
    signal = [random.random() - 0.5 for _ in times(attack + release)]
    for _ in range(3):
        signal = low_pass(high_pass(signal, low), high)
    return fade(scale(signal, 1 / peak(signal)), attack, release)


def room(signal: Signal) -> Signal:
    """A few dull reflections, as from a small room with curtains."""
    echo = low_pass(signal, 1800)
    delays = (0.023, 0.037, 0.059, 0.083, 0.113, 0.149)
    return mix((0, 1, signal), *((delay, 0.14 * math.exp(-delay / 0.08), echo) for delay in delays))


def loudness(signal: Signal) -> float:
    """RMS of the loudest tenth of a second, discounting the bass as ears and small speakers do."""
    window = RATE // 10
    energy = list(accumulate((x * x for x in high_pass(signal, 200) + [0.0] * window), initial=0.0))
    return math.sqrt(max(end - start for start, end in zip(energy, energy[window:], strict=False)) / window)


def master(signal: Signal, decibels: float) -> Signal:
    signal = fade(high_pass(signal, 25), 0.0005, 0.015)
    return scale(signal, min(math.pow(10, decibels / 20) / loudness(signal), CEILING / peak(signal)))


# Instruments


def wood(frequency: float, decay: float = 0.012) -> Signal:
    body = ring(frequency, [(1, 1, decay), (1.58, 0.5, decay * 0.7), (2.71, 0.3, decay * 0.4)], decay * 7, 0.001)
    return mix((0, 0.6, body), (0, 0.4, noise(frequency, frequency * 3, 0.001, decay)))


def felt(frequency: float, decay: float = 0.025) -> Signal:
    body = ring(frequency, [(1, 1, decay), (1.7, 0.5, decay * 0.7), (2.4, 0.25, decay * 0.5)], decay * 6, 0.003)
    return mix((0, 0.7, body), (0, 0.35, noise(150, 900, 0.003, decay * 2)))


def brass(frequency: float) -> Signal:
    return ring(frequency, [(1, 0.6, 0.03), (1.47, 0.3, 0.02), (2.09, 0.15, 0.012)], 0.18, 0.001)


def vibraphone(note: str, seconds: float) -> Signal:
    """Its bars are tuned to 1:4:10, and a motor gives the tremolo."""
    bar = ring(pitch(note), [(1, 1, seconds * 0.4), (4, 0.2, 0.13), (10, 0.025, 0.03)], seconds, 0.003)
    return [x * (0.85 + 0.15 * math.cos(math.tau * 5 * t)) for x, t in zip(bar, times(seconds), strict=True)]


def bass(note: str, seconds: float) -> Signal:
    """Rich in overtones, which carry the note on speakers too small for its fundamental."""
    amplitudes = (0.7, 0.75, 0.5, 0.3, 0.16, 0.12, 0.06, 0.04)
    partials = [(n, amplitude, seconds * 0.45 / n**0.6) for n, amplitude in enumerate(amplitudes, 1)]
    return mix((0, 0.6, ring(pitch(note), partials, seconds, 0.007)), (0, 0.08, noise(200, 1200, 0.003, 0.03)))


def arpeggio(notes: str, gap: float, seconds: float) -> Signal:
    return mix(*((index * gap, 0.5, vibraphone(note, seconds)) for index, note in enumerate(notes.split())))


def card(seed: int) -> Signal:
    """Skims the felt and lands."""
    return mix(
        (0, 0.6, noise(700, 3200 + 170 * (seed * 3 % 5), 0.045, 0.05, seed)), (0.06, 0.45, felt(190 + 9 * seed, 0.013))
    )


# The sounds


def roll() -> Signal:
    starts = (0, 0.14, 0.255, 0.35, 0.43, 0.5, 0.56, 0.61, 0.65, 0.685, 0.715)  # Each bounce is sooner and softer.
    faces = (620, 780, 560, 840, 690, 900, 640, 810, 730, 870, 760)
    knocks = [mix((0, 1, wood(face, 0.009)), (0, 0.45, felt(face / 3.4, 0.014))) for face in faces]
    return mix(*((start, 1 - start * 1.05, knock) for start, knock in zip(starts, knocks, strict=True)))


def flash() -> Signal:
    shutter = mix((0, 0.7, wood(1500, 0.005)), (0.06, 0.55, wood(1100, 0.007)))
    bulb = mix((0, 0.5, noise(900, 4500, 0.008, 0.3)), (0, 0.4, felt(170)))
    return mix((0, 1, shutter), (0.015, 1, bulb))


def drumroll() -> Signal:
    """Brushes on a snare, swelling until the card turns."""
    strokes = [mix((0, 0.6, noise(900, 4200, 0.002, 0.05, seed)), (0, 0.7, felt(185, 0.014))) for seed in range(4)]
    return room(mix(*((index * 0.047, 0.2 + 0.8 * (index / 29) ** 2, strokes[index % 4]) for index in range(30))))


def verdict() -> Signal:
    stamp = mix((0, 1.3, felt(95, 0.05)), (0, 1.2, wood(260, 0.022)))
    sting = arpeggio("D3 F3 A3 C#4", 0.012, 1.5)  # Minor with a major seventh: the detective chord.
    return room(mix((0, 1, stamp), (0.07, 0.8, bass("D2", 1.5)), (0.09, 0.45, sting)))


def victory() -> Signal:
    """A swung line over a walking bass, which comes home to D major."""
    melody = zip((0, 0.24, 0.36, 0.6, 0.72, 0.96), ("D4", "F4", "G4", "A4", "C#5", "E5"), strict=True)
    walk = zip((0, 0.36, 0.72), ("E2", "G2", "A2"), strict=True)
    return room(
        mix(
            *((start, 0.5, vibraphone(note, 0.5)) for start, note in melody),
            *((start, 0.6, bass(note, 0.45)) for start, note in walk),
            *((start, 0.06, noise(2000, 6000, 0.02, 0.2)) for start in (0.36, 1.08)),
            (1.08, 0.8, bass("D2", 1.6)),
            (1.08, 0.6, arpeggio("F#4 A4 B4 D5 F#5", 0.03, 1.55)),
        )
    )


def sounds() -> dict[str, tuple[Signal, float]]:
    """Each sound with its loudness in dBFS. The more often one is heard, the quieter it is."""
    return {
        "click": (wood(720, 0.008), -31),
        "tick": (wood(1080, 0.006), -33),
        "deny": (mix((0, 1, bass("Eb3", 0.14)), (0.11, 1, bass("A2", 0.22))), -27),
        "deal": (mix(*((index * 0.152, 1 - 0.15 * (index % 2), card(index)) for index in range(6))), -28),
        "flip": (mix((0, 0.4, noise(900, 4200, 0.06, 0.05)), (0.1, 0.5, wood(480, 0.007)), (0.1, 0.5, felt(200))), -27),
        "slide": (mix((0, 1, noise(400, 2000, 0.12, 0.22)), (0.24, 0.2, felt(180, 0.016))), -30),
        "roll": (roll(), -26),
        "die": (mix((0, 1, wood(560)), (0, 0.7, felt(175)), (0.055, 0.25, wood(690, 0.008))), -26),
        "cube": (mix((0, 1, wood(880, 0.009)), (0, 0.5, felt(260, 0.015))), -28),
        "lock": (mix((0, 0.4, brass(1480)), (0.08, 0.7, brass(1110)), (0.08, 1, wood(330, 0.016))), -26),
        "cover": (mix((0, 0.55, noise(200, 1100, 0.2, 0.16)), (0.26, 0.8, felt(120, 0.04))), -28),
        "flash": (room(flash()), -26),
        "aid": (room(arpeggio("D4 A4 E5 F5", 0.07, 0.85)), -23),
        "effect": (room(mix((0, 0.8, bass("D2", 0.7)), (0.03, 1, arpeggio("F4 B4 Ab4", 0.08, 0.7)))), -23),
        "thud": (room(mix((0, 1.3, felt(85, 0.055)), (0, 0.7, wood(210, 0.02)))), -25),
        "drumroll": (drumroll(), -26),
        "points": (room(arpeggio("A4 D5", 0.07, 0.4)), -25),
        "correct": (room(arpeggio("D5 F#5 A5", 0.085, 0.6)), -24),
        "verdict": (verdict(), -21),
        "victory": (victory(), -21),
    }


def write(path: Path, signal: Signal) -> None:
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(struct.pack(f"{len(signal)}h", *(round(x * 32767) for x in signal)))


def main() -> None:
    for name, (signal, decibels) in sounds().items():
        write(OUTPUT / f"{name}.wav", master(signal, decibels))


if __name__ == "__main__":
    main()
