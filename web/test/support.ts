import { sha256 } from "@noble/hashes/sha2.js";
import { readFileSync } from "node:fs";
import { Core, type EngineQuery } from "../src/core/core";
import { type Call, instantiate } from "../src/core/instance";
import { Game, type GameRequest } from "../src/game";
import type { Network, SocketEvents } from "../src/net/line";
import { Shelf } from "../src/store/shelf";
import { type Slot, Slots } from "../src/store/slots";
import { pattern } from "../src/words";
import { run } from "../src/worker/run";

export const BUILD = process.env.SEABATTLE_BUILD ?? "build";

const module = new WebAssembly.Module(readFileSync(`${BUILD}/src/wasm/core.wasm`));

export const freshInstance = (): Promise<Call> => instantiate(module, pattern, sha256);

/** Lets whatever is due happen. */
export const settle = (): Promise<void> => new Promise((done) => setImmediate(done));

/** As a browser's storage, whose items are its own properties. */
export class FakeStorage {
  #isFull = false;

  fill(): void {
    this.#isFull = true;
  }

  getItem(key: string): string | null {
    return (Reflect.get(this, key) as string | undefined) ?? null;
  }

  setItem(key: string, value: string): void {
    if (this.#isFull) throw new Error("the storage is full");
    Reflect.set(this, key, value);
  }

  removeItem(key: string): void {
    Reflect.deleteProperty(this, key);
  }
}

const shelf = (storage: FakeStorage) => new Shelf(() => storage as unknown as Storage);

export class FakeNetwork implements Network {
  isUp = true;
  readonly sockets: { events: SocketEvents; sent: Record<string, unknown>[]; isOpen: boolean }[] =
    [];

  answers = () => Promise.resolve(this.isUp);

  dial(events: SocketEvents) {
    const socket = { events, sent: [] as Record<string, unknown>[], isOpen: true };
    this.sockets.push(socket);
    return {
      send: (text: string) => void socket.sent.push(JSON.parse(text) as Record<string, unknown>),
      close: () => void (socket.isOpen = false),
    };
  }
}

/** A tab without its screen: the real core and engine, with a clock and a network to command. */
export async function openTab(storage = new FakeStorage(), time = 1_800_000_000_000) {
  const [page, engine] = [await freshInstance(), await freshInstance()];
  const clock = { time };
  const records: string[] = [];
  const think = (query: EngineQuery) => {
    const history = query.needsHistory ? records.join("\n") : "";
    core.reply({ id: query.id, bytes: run(engine, { ...query, history }) });
  };
  const core: Core = new Core(page, think, () => clock.time);
  const slots = new Slots(shelf(storage), shelf(new FakeStorage()), core.now);
  const network = new FakeNetwork();
  const ignore = () => undefined;

  async function open(slot: Partial<Slot>, request: Partial<GameRequest> = {}): Promise<Game> {
    const game = new Game(
      { id: "1", kind: "computer", page: "/", time, text: "", opponent: {}, ...slot },
      { name: "Ann", ...request },
      {
        core,
        slots,
        network,
        server: "host",
        pace: 0,
        learns: true,
        learningSince: "",
        onChange: ignore,
        onSound: ignore,
        onGame: (line) => records.push(line),
      },
    );
    await settle();
    return game;
  }
  return { clock, slots, network, records, open };
}
