import type { EngineQuery } from "../core/core";

/** A worker's first order makes it either the engine or the page's clock. */
export type WorkerOrder = { module: WebAssembly.Module } | "tick" | EngineQuery;
