import { fileUrl } from "../files";
import { pattern } from "../words";
import type { WorkerOrder } from "../worker/orders";
import { Core, type EngineMessage } from "./core";
import { instantiate } from "./instance";

function startWorker(first: WorkerOrder, onFailure: () => void): Worker {
  const worker = new Worker(fileUrl("worker"));
  worker.onerror = onFailure;
  worker.postMessage(first);
  return worker;
}

/** `onTick` is called a few times a second, by a worker: a hidden tab's own timers may stand still. */
export async function loadCore(onTick: () => void, onFailure: () => void): Promise<Core> {
  // Not compiled as it streams, since that needs a media type that some file hosts do not know.
  const response = await fetch(fileUrl("core"));
  const module = await WebAssembly.compile(await response.arrayBuffer());

  const engine = startWorker({ module }, onFailure);
  startWorker("tick", onFailure).onmessage = onTick;
  const core = new Core(await instantiate(module, pattern), (query) => engine.postMessage(query));
  engine.onmessage = ({ data }: MessageEvent<EngineMessage>) => core.reply(data);
  return core;
}
