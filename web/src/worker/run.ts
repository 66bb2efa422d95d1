import type { Call } from "../core/instance";
import type { EngineTask } from "./orders";

/** Gives the bytes of the engine's reply. */
export function run(engine: Call, { bytes, history }: EngineTask): number[] {
  const text = new TextEncoder().encode(history);
  const payload = new Uint8Array(bytes.length + text.length);
  payload.set(bytes);
  payload.set(text, bytes.length);
  return engine({ do: "run" }, payload).result as number[];
}
