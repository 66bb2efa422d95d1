import scores from "../../src/play/sounds.json";
import { preferences } from "./store/preferences";

export type Sound = keyof typeof scores;

/** A note that glides from `hz` to `to`, or without `to` a noise below `hz`. Both die away. */
interface Part {
  at: number;
  peak: number;
  seconds: number;
  hz: number;
  to?: number;
}

let audio: AudioContext | undefined;

function note(context: AudioContext, { hz, seconds }: Part, to: number, start: number): AudioNode {
  const oscillator = new OscillatorNode(context);
  oscillator.frequency.setValueAtTime(hz, start).exponentialRampToValueAtTime(to, start + seconds);
  oscillator.start(start);
  oscillator.stop(start + seconds);
  return oscillator;
}

function noise(context: AudioContext, { hz, seconds }: Part, start: number): AudioNode {
  const { sampleRate } = context;
  const buffer = new AudioBuffer({ sampleRate, length: Math.round(seconds * sampleRate) });
  // The filter takes away more, the lower it is.
  const loudness = 0.3 * Math.sqrt(sampleRate / hz);
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => loudness * (2 * Math.random() - 1)),
    0,
  );
  const source = new AudioBufferSourceNode(context, { buffer });
  source.start(start);
  return source.connect(new BiquadFilterNode(context, { frequency: hz }));
}

/** Call it on a tap or a key: browsers allow no sound before one. */
export function wakeSound(): void {
  if (preferences.muted || !("AudioContext" in globalThis)) return;
  if (!navigator.userActivation.hasBeenActive) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => undefined);
}

export function playSound(sound: Sound): void {
  if (preferences.muted || audio?.state !== "running") return;
  for (const part of scores[sound] as Part[]) {
    const start = audio.currentTime + part.at;
    const source = part.to ? note(audio, part, part.to, start) : noise(audio, part, start);
    const envelope = new GainNode(audio, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(part.peak, start + 0.003)
      .exponentialRampToValueAtTime(part.peak * Math.exp(-5), start + part.seconds);
    source.connect(envelope).connect(audio.destination);
  }
}
