// The history: each finished game is a line of a record, under a key of its own.

import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import { browserShelf } from "./shelf";

const GAME = "seabattle.game1.";
/** Ends the key of a game from a file, which may be anybody's. */
const IMPORTED = ".imported";
/** As `kRecentGames` in src/play/. */
const RECENT_GAMES = 200;

/** Imports stop here, so that they leave room for the games being played. */
export const MOST_GAMES = 1500;

/** Keys sort by date, and a game that is added twice has one key. */
function keyOf(line: string): string {
  const { date = "" } = JSON.parse(line) as { date?: string };
  const hash = bytesToHex(sha256(new TextEncoder().encode(line))).slice(0, 16);
  return `${GAME}${date.slice(0, 20)}.${hash}`;
}

const oldestFirst = (): string[] => browserShelf.keys(GAME).sort();

const asRecordFile = (keys: string[]): string =>
  keys.map((key) => `${browserShelf.get(key) ?? ""}\n`).join("");

export const storedGames = {
  count: (): number => browserShelf.keys(GAME).length,
  has(line: string): boolean {
    const key = keyOf(line);
    return (browserShelf.get(key) ?? browserShelf.get(key + IMPORTED)) !== undefined;
  },
  add: (line: string): boolean => browserShelf.set(keyOf(line), line),
  addImported: (line: string): boolean => browserShelf.set(keyOf(line) + IMPORTED, line),
  text: (): string => asRecordFile(oldestFirst()),
  /** The latest of those that were played in this browser, for the expert to study. */
  recentlyPlayed(): string {
    const played = oldestFirst().filter((key) => !key.endsWith(IMPORTED));
    return asRecordFile(played.slice(-RECENT_GAMES));
  },
  clear: (): void => browserShelf.keys(GAME).forEach((key) => browserShelf.remove(key)),
};
