// The history: each finished game is a line of a record, under a key of its own.

import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import { browserShelf } from "./shelf";

const GAME = "seabattle.game1.";

/** Imports stop here, so that they leave room for the games being played. */
export const MOST_GAMES = 1500;

/** Keys sort by date, and a game that is added twice has one key. */
function keyOf(line: string): string {
  const { date = "" } = JSON.parse(line) as { date?: string };
  const hash = bytesToHex(sha256(new TextEncoder().encode(line))).slice(0, 16);
  return `${GAME}${date.slice(0, 20)}.${hash}`;
}

export const storedGames = {
  count: (): number => browserShelf.keys(GAME).length,
  has: (line: string): boolean => browserShelf.get(keyOf(line)) !== undefined,
  add: (line: string): boolean => browserShelf.set(keyOf(line), line),
  /** As a record file, oldest first. */
  text: (): string =>
    browserShelf
      .keys(GAME)
      .sort()
      .map((key) => `${browserShelf.get(key) ?? ""}\n`)
      .join(""),
  clear: (): void => browserShelf.keys(GAME).forEach((key) => browserShelf.remove(key)),
};
