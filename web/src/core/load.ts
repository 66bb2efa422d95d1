import { sha256 } from "@noble/hashes/sha2.js";
/*! Includes noble-hashes: MIT License, Copyright (c) 2022 Paul Miller (https://paulmillr.com) */
import { XzReadableStream } from "xz-decompress";
import { fileUrl } from "../files";
import { storedGames } from "../store/games";
import { addWords, pattern, type Words } from "../words";
import type { WorkerOrder } from "../worker/orders";
import { Core, type EngineMessage, type EngineQuery } from "./core";
import { instantiate } from "./instance";

function startWorker(first: WorkerOrder, onFailure: () => void): Worker {
  const worker = new Worker(fileUrl("worker"));
  worker.onerror = onFailure;
  worker.postMessage(first);
  return worker;
}

/** It comes as xz, which is a quarter smaller than the gzip that browsers unpack by themselves. */
async function fetchCore(): Promise<ArrayBuffer> {
  const { body } = await fetch(fileUrl("core"));
  if (!body) throw new Error("the core is missing");
  return new Response(new XzReadableStream(body)).arrayBuffer();
}

/** `onTick` is called a few times a second, by a worker: a hidden tab's own timers may stand still. */
export async function loadCore(onTick: () => void, onFailure: () => void): Promise<Core> {
  const module = await WebAssembly.compile(await fetchCore());
  // The translations of its texts travel inside it. web/bundle/core.js puts them there.
  const [words] = WebAssembly.Module.customSections(module, "words");
  addWords(JSON.parse(new TextDecoder().decode(words)) as Words);

  const engine = startWorker({ module }, onFailure);
  startWorker("tick", onFailure).onmessage = onTick;
  const ask = (query: EngineQuery) => {
    const history = query.needsHistory ? storedGames.recentlyPlayed() : "";
    engine.postMessage({ ...query, history } satisfies WorkerOrder);
  };
  const core = new Core(await instantiate(module, pattern, sha256), ask);
  engine.onmessage = ({ data }: MessageEvent<EngineMessage>) => core.reply(data);
  return core;
}
