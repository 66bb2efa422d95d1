import type { EngineMessage, EngineQuery } from "../core/core";
import { type Call, instantiate } from "../core/instance";
import type { WorkerOrder } from "./orders";

const TICK = 200;

let engine: Promise<Call> | undefined;

async function think({ id, bytes, pause }: EngineQuery): Promise<void> {
  const due = performance.now() + pause;
  const answer = (await engine)?.({ do: "run" }, Uint8Array.from(bytes));
  const reply = () =>
    postMessage({ id, bytes: answer?.result as number[] } satisfies EngineMessage);
  if (pause > 0) setTimeout(reply, due - performance.now());
  else reply();
}

onmessage = ({ data }: MessageEvent<WorkerOrder>) => {
  if (data === "tick") setInterval(() => postMessage(data), TICK);
  else if ("module" in data) engine = instantiate(data.module, (english) => english);
  else think(data).catch(reportError);
};
