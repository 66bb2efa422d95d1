import type { EngineQuery } from "../core/core";

/** `history` is empty unless the query needs it. */
export type EngineTask = EngineQuery & { history: string };

/** A worker's first order makes it either the engine or the page's clock. */
export type WorkerOrder = { module: WebAssembly.Module } | "tick" | EngineTask;
