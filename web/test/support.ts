import assert from "node:assert/strict";
import { webcrypto } from "node:crypto";
import vectors from "../../tests/data/vectors.json";
import { Duel } from "../src/net/duel";
import type { Network, SocketEvents } from "../src/net/line";
import { type Act, type ClientMessage, other, type Side } from "../src/net/messages";
import { newcomer, type Saved } from "../src/net/saved";
import { Seats, type Shelf } from "../src/net/seats";
import { Session } from "../src/net/session";
import { parseFleet } from "../src/rules/fleet";

// Node 18 lacks this global.
if (!("crypto" in globalThis)) Object.assign(globalThis, { crypto: webcrypto });

export const DIGITS = vectors.fleets[0]?.digits ?? "";
export const FLEET = parseFleet(DIGITS) ?? [];

export function seeded(seed: number): () => number {
  return () => {
    seed = (seed + 0x9e3779b9) | 0;
    const mixed = Math.imul(seed ^ (seed >>> 16), 0x21f0aaad);
    return (Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97) >>> 0) / 2 ** 32;
  };
}

export function memoryShelf(): Shelf {
  const items = new Map<string, string>();
  return {
    keys: () => [...items.keys()],
    get: (key) => items.get(key),
    set: (key, value) => (value === undefined ? items.delete(key) : items.set(key, value)),
  };
}

/** A browser tab whose socket and clock the test holds. */
export class Tab implements Network {
  time = 0;
  dials = 0;
  /** The newest socket, until it is closed. */
  wire?: SocketEvents;
  sent: ClientMessage[] = [];
  readonly seats: Seats;
  session: Session;
  private news = 0;

  constructor(
    readonly shelf = memoryShelf(),
    saved = newcomer("Ann", { code: "CODE" }),
  ) {
    this.seats = new Seats(shelf, memoryShelf(), () => this.time);
    this.session = this.load(saved);
  }

  get player() {
    return this.session.player;
  }

  now = () => this.time;

  dial(events: SocketEvents) {
    this.dials += 1;
    this.wire = events;
    this.sent = [];
    return {
      send: (text: string) => {
        assert.deepEqual(this.kept().seen, this.player.saved.seen, "sent before it was kept");
        this.sent.push(JSON.parse(text) as ClientMessage);
      },
      close: () => (this.wire = undefined),
    };
  }

  kept(): Saved {
    const seat = this.seats.find("/CODE");
    assert.ok(seat);
    return seat.saved;
  }

  reload(): void {
    this.session = this.load(this.kept());
  }

  wait(seconds: number): void {
    this.time += 1000 * seconds;
    this.session.tick();
  }

  hear(message: object): void {
    this.wire?.received(JSON.stringify(message));
  }

  welcome(fields: object = {}): void {
    this.wire?.opened();
    this.hear({
      type: "welcome",
      protocol: 1,
      seat: 1,
      heard: 0,
      grace: 120,
      neutral: true,
      ...fields,
    });
  }

  /** Gives it the next number. */
  hearNews(news: object): void {
    this.hear({ ...news, n: ++this.news });
  }

  /** Confirms the last thing sent. */
  echo(): void {
    this.hearNews({ ...this.sent.at(-1), by: this.player.seat });
  }

  private load(saved: Saved): Session {
    const session = new Session(
      saved,
      this,
      this.seats.take("/CODE", saved.secret),
      () => undefined,
    );
    session.tick();
    return session;
  }
}

/** The least that a room must do. Like the real one, it forgets the news that a seat has seen. */
export class Room {
  readonly duel = new Duel(0);
  readonly heard: [number, number] = [0, 0];
  private readonly unseen: [{ n: number }[], { n: number }[]] = [[], []];
  private published = 0;
  readonly outbox: [object[], object[]] = [[], []];

  constructor() {
    this.publish({ type: "start", players: ["Bob", "Ann"], first: 0 });
  }

  receive(seat: Side, message: ClientMessage): void {
    if (message.type === "hello") {
      const news = this.unseen[seat].filter(({ n }) => n > (message.seen ?? 0));
      const welcome = {
        type: "welcome",
        protocol: 1,
        seat,
        heard: this.heard[seat],
        grace: 1e6,
        neutral: true,
      };
      this.outbox[seat] = [welcome, ...news];
    } else if (message.type === "pong") {
      this.unseen[seat] = this.unseen[seat].filter(({ n }) => n > message.seen);
    } else {
      this.perform(seat, message);
    }
  }

  private perform(by: Side, act: Act): void {
    this.heard[by] += 1;
    const isMove = act.type !== "chat" && act.type !== "rematch" && act.type !== "leave";
    assert.ok(!isMove || this.duel.apply(by, act), `${act.type} out of place, or doubled`);
    this.publish({ ...act, by });
    this.outbox[other(by)].push({ type: "ping", heard: this.heard[other(by)] });
  }

  private publish(item: object): void {
    const news = { ...item, n: ++this.published };
    for (const box of [...this.unseen, ...this.outbox]) box.push(news);
  }
}
