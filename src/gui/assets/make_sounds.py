#!/usr/bin/env python3
"""Usage: make_sounds.py sounds.json FOLDER
Writes the game's sounds as WAV files. A part with "to" is a note, and any other a noise."""

import json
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


def render(part: dict[str, float]) -> tuple[float, float, Samples]:
    if "to" in part:
        return part["at"], part["peak"], tone(part["hz"], part["to"], part["seconds"])
    return part["at"], part["peak"], noise(part["hz"], part["seconds"])


def main() -> None:
    scores = json.loads(Path(sys.argv[1]).read_text())
    sounds = {name: mix(*map(render, parts)) for name, parts in scores.items()}
    folder = Path(sys.argv[2])
    folder.mkdir(parents=True, exist_ok=True)
    for name, samples in sounds.items():
        with wave.open(str(folder / f"{name}.wav"), "wb") as file:
            file.setnchannels(1)
            file.setsampwidth(2)
            file.setframerate(RATE)
            file.writeframes(b"".join(struct.pack("<h", round(32767 * x)) for x in samples))


if __name__ == "__main__":
    main()
