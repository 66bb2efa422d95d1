// All that a player must remember, as plain data. The server forgets what it has been told was
// seen, so a reloaded page has nothing else to go by.

import type { Draft } from "../rules/draft";
import {
  type Act,
  LONGEST_NAME,
  type Move,
  type Refusal,
  type Request,
  type Side,
  type Start,
  tidy,
  type Welcome,
} from "./messages";
import { freshSecret } from "./secrets";

/** Why a player has no more to do with the room. */
export type End = Exclude<Refusal, "replaced"> | "unreachable" | "broken";

export interface SavedGame {
  start: Start;
  moves: [Side, Move][];
  draft: Draft;
  /** Drawn when the draft becomes the fleet. */
  secret?: string;
  /** This player has forfeited or revealed, and plays no further. */
  stopped?: true;
  revealed?: true;
  rematch: [boolean, boolean];
}

export interface Saved {
  name: string;
  secret: string;
  request: Request;
  welcome?: Welcome;
  /** The number of the last news. */
  seen: number;
  /** How many acts the room has had, and those after them. */
  heard: number;
  unheard: Act[];
  /** The acts that have not come back as news. */
  unconfirmed: Act[];
  game?: SavedGame;
  /** The wins before this game. */
  score: [number, number];
  chat: { n: number; by: Side; text: string }[];
  left: [boolean, boolean];
  leaving?: true;
  end?: End;
}

export const newcomer = (name: string, request: Request): Saved => ({
  name: tidy(name, LONGEST_NAME),
  secret: freshSecret(),
  request,
  seen: 0,
  heard: 0,
  unheard: [],
  unconfirmed: [],
  score: [0, 0],
  chat: [],
  left: [false, false],
});
