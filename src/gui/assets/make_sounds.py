#!/usr/bin/env python3
"""Synthesises the game's sounds as WAV files, into the folder named."""

import math
import random
import struct
import sys
import wave
from pathlib import Path

RATE = 44100
Samples = list[float]


def tone(start_hz: float, end_hz: float, seconds: float) -> Samples:
    """A note that glides and dies away, with a little of its octave."""
    count = int(seconds * RATE)
    phase = 0.0
    samples = []
    for i in range(count):
        phase += math.tau * start_hz * (end_hz / start_hz) ** (i / count) / RATE
        samples.append((math.sin(phase) + 0.2 * math.sin(2 * phase)) * math.exp(-5 * i / count))
    return samples


def noise(cutoff_hz: float, seconds: float) -> Samples:
    """A burst that dies away; the lower the cutoff, the more of a rumble."""
    source = random.Random(1)
    count = int(seconds * RATE)
    share = 1 - math.exp(-math.tau * cutoff_hz / RATE)
    first = second = 0.0
    samples = []
    for i in range(count):
        first += share * (source.uniform(-1, 1) - first)
        second += share * (first - second)
        samples.append(second * math.exp(-5 * i / count))
    return samples


def mix(*parts: tuple[float, float, Samples]) -> Samples:
    """Each part is its start in seconds, its peak, and its samples."""
    total = [0.0] * max(int(start * RATE) + len(samples) for start, _, samples in parts)
    for start, peak, samples in parts:
        gain = peak / max(abs(sample) for sample in samples)
        for i, sample in enumerate(samples):
            # Three milliseconds of fading at each end keep it from clicking.
            edge = min(1.0, min(i, len(samples) - 1 - i) / (0.003 * RATE))
            total[int(start * RATE) + i] += gain * edge * sample
    return total


def tune(*notes_hz: float) -> Samples:
    """It starts late, to follow the sound of the last ship sinking."""
    return mix(*((0.35 + 0.13 * i, 0.22, tone(hz, hz, 0.4)) for i, hz in enumerate(notes_hz)))


def main() -> None:
    sounds = {
        "miss": mix((0, 0.3, tone(330, 900, 0.12)), (0.02, 0.08, noise(3500, 0.22))),
        "hit": mix((0, 0.4, noise(900, 0.28)), (0, 0.3, tone(150, 60, 0.2))),
        "kill": mix((0, 0.45, noise(450, 0.6)), (0, 0.35, tone(110, 40, 0.45)),
                    (0.3, 0.1, tone(300, 600, 0.08)), (0.42, 0.08, tone(380, 750, 0.08))),
        "win": tune(523.3, 659.3, 784.0, 1046.5),
        "lose": tune(392.0, 311.1, 261.6),
        "chat": mix((0, 0.15, tone(880, 880, 0.1)), (0.08, 0.15, tone(1174.7, 1174.7, 0.16))),
    }
    folder = Path(sys.argv[1])
    folder.mkdir(parents=True, exist_ok=True)
    for name, samples in sounds.items():
        with wave.open(str(folder / f"{name}.wav"), "wb") as file:
            file.setnchannels(1)
            file.setsampwidth(2)
            file.setframerate(RATE)
            file.writeframes(b"".join(struct.pack("<h", round(32767 * x)) for x in samples))


if __name__ == "__main__":
    main()
