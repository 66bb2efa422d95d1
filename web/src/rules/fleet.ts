import { type Cell, CELLS } from "./cell";
import { cellsOf, clearOf, findShips, LENGTHS, placesFor, type Ship } from "./ship";

export const ANSWERS = ["miss", "hit", "kill"] as const;
export type Answer = (typeof ANSWERS)[number];

/** Ten ships that obey the rules. */
export type Fleet = readonly Ship[];

/** Reads 100 digits. Nothing if they are not a legal fleet. */
export function parseFleet(digits: string): Fleet | undefined {
  if (!/^[01]{100}$/.test(digits)) return undefined;
  const ships = findShips(CELLS.filter((cell) => digits[cell] === "1"));
  return ships?.length === LENGTHS.length ? ships : undefined;
}

export function digitsOf(fleet: Fleet): string {
  const decks = fleet.flatMap(cellsOf);
  return CELLS.map((cell) => (decks.includes(cell) ? "1" : "0")).join("");
}

/** The true answer to `shot` after the shots at `earlier`. A repeated shot is a miss. */
export function answerTo(fleet: Fleet, shot: Cell, earlier: readonly Cell[]): Answer {
  const struck = fleet.map(cellsOf).find((cells) => cells.includes(shot));
  if (!struck || earlier.includes(shot)) return "miss";
  return struck.every((cell) => cell === shot || earlier.includes(cell)) ? "kill" : "hit";
}

/** `random` gives numbers from 0 up to 1. */
export function randomFleet(random: () => number): Fleet {
  // Starting afresh at every clash makes all fleets equally likely, so none is easier to guess.
  const places = LENGTHS.map(placesFor);
  for (;;) {
    const ships: Ship[] = [];
    for (const choices of places) {
      const ship = choices[Math.floor(random() * choices.length)];
      if (!ship || !clearOf(ship, ships)) break;
      ships.push(ship);
    }
    if (ships.length === LENGTHS.length) return ships;
  }
}
