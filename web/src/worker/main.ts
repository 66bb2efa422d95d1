import type { EngineMessage } from "../core/core";
import { type Call, instantiate } from "../core/instance";
import type { EngineTask, WorkerOrder } from "./orders";
import { run } from "./run";

const TICK = 200;

let engine: Promise<Call> | undefined;

async function think(task: EngineTask): Promise<void> {
  const due = performance.now() + task.pause;
  const call = await engine;
  if (!call) throw new Error("the worker has no engine");
  const bytes = run(call, task);
  const reply = () => postMessage({ id: task.id, bytes } satisfies EngineMessage);
  if (task.pause > 0) setTimeout(reply, due - performance.now());
  else reply();
}

onmessage = ({ data }: MessageEvent<WorkerOrder>) => {
  if (data === "tick") setInterval(() => postMessage(data), TICK);
  else if ("module" in data) engine = instantiate(data.module, (english) => english);
  else think(data).catch(reportError);
};
