// The network protocol. docs/network-protocol.md gives each message's meaning.

import { parseCell } from "../rules/cell";
import { ANSWERS, type Answer } from "../rules/fleet";

export const PROTOCOL = 1;
export const LONGEST_NAME = 40;
export const LONGEST_CHAT = 300;

export type Side = 0 | 1;
export const other = (side: Side): Side => (side === 0 ? 1 : 0);

const FORFEITS = [
  "resigned",
  "timeout",
  "disconnected",
  "crash",
  "bad-fleet",
  "bad-shot",
  "repeated-shot",
] as const;
export type Forfeit = (typeof FORFEITS)[number];

/** The refusals that close the connection. */
export const REFUSALS = [
  "version",
  "wrong-code",
  "full",
  "declined",
  "busy",
  "gone",
  "expired",
  "replaced",
  "stopping",
  "bad-message",
  "too-fast",
] as const;
export type Refusal = (typeof REFUSALS)[number];

export type Move =
  | { type: "commit"; hash: string }
  | { type: "shot"; cell: string }
  | { type: "answer"; answer: Answer }
  | { type: "forfeit"; reason: Forfeit }
  | { type: "reveal"; secret: string; fleet: string };

export type Act = Move | { type: "chat"; text: string } | { type: "rematch" } | { type: "leave" };

/** Which seat a player asks for. With no field it is a knock. */
export interface Request {
  code?: string;
  open?: true;
  computer?: string;
  clock?: number;
}

export type ClientMessage =
  | Act
  | ({ type: "hello"; protocol: number; name: string; secret: string; seen?: number } & Request)
  | { type: "pong"; seen: number };

export interface Welcome {
  type: "welcome";
  protocol: number;
  seat: Side;
  heard: number;
  grace: number;
  neutral: boolean;
  code?: string;
  link?: string;
}

export interface Start {
  type: "start";
  players: [string, string];
  first: Side;
  clock?: number;
}

export type News = { n: number } & (Start | (Act & { by: Side }));

export type ServerMessage =
  | Welcome
  | News
  | { type: "knocked" }
  | { type: "refused"; why: string }
  | { type: "ping"; heard: number }
  | { type: "presence"; here: boolean; seconds?: number }
  | { type: "clock"; seat: Side; seconds: number }
  /** Stands for any type that a later version adds. */
  | { type: "unknown"; n?: number };

type Check = (value: unknown) => boolean;
const text: Check = (value) => typeof value === "string";
const flag: Check = (value) => typeof value === "boolean";
const amount: Check = (value) => typeof value === "number" && value >= 0;
const count: Check = (value) => Number.isInteger(value) && amount(value);
const hex: Check = (value) => typeof value === "string" && /^[0-9a-f]{64}$/.test(value);
const oneOf =
  (choices: readonly unknown[]): Check =>
  (value) =>
    choices.includes(value);
const optional =
  (check: Check): Check =>
  (value) =>
    value === undefined || check(value);
const side = oneOf([0, 1]);
const names: Check = (value) => Array.isArray(value) && value.length === 2 && value.every(text);
const news = { n: count, by: side };

const FIELDS: Record<Exclude<ServerMessage["type"], "unknown">, Record<string, Check>> = {
  welcome: {
    protocol: count,
    seat: side,
    heard: count,
    grace: amount,
    neutral: flag,
    code: optional(text),
    link: optional(text),
  },
  knocked: {},
  refused: { why: text },
  ping: { heard: count },
  presence: { here: flag, seconds: optional(amount) },
  clock: { seat: side, seconds: amount },
  start: { n: count, players: names, first: side, clock: optional(amount) },
  commit: { ...news, hash: hex },
  shot: { ...news, cell: (value) => parseCell(value) !== undefined },
  answer: { ...news, answer: oneOf(ANSWERS) },
  forfeit: { ...news, reason: oneOf(FORFEITS) },
  reveal: { ...news, secret: hex, fleet: text },
  chat: { ...news, text },
  rematch: news,
  leave: news,
};

/** Keeps only the fields that it has checked. Nothing if the message is malformed. */
export function decode(json: string): ServerMessage | undefined {
  let raw: Record<string, unknown> | null;
  try {
    raw = JSON.parse(json) as typeof raw;
  } catch {
    return undefined;
  }
  if (typeof raw?.type !== "string") return undefined;
  const [type, fields] = Object.entries(FIELDS).find(([name]) => name === raw.type) ?? [
    "unknown",
    { n: optional(count) },
  ];
  const message: Record<string, unknown> = { type };
  for (const [name, check] of Object.entries<Check>(fields)) {
    if (!check(raw[name])) return undefined;
    if (name in raw) message[name] = raw[name];
  }
  return message as ServerMessage;
}

/** One line of at most `length` characters, which the server's JSON reader will take. */
export const tidy = (typed: string, length: number): string =>
  Array.from(typed.replace(/[\p{Cc}\p{Cs}]/gu, " ").trim())
    .slice(0, length)
    .join("");
