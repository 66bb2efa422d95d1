// Lays out the small ships under a field, in the style sheet's units.

import type { ListedShip } from "../core/views";
import { ROOM } from "./grid";

/** The length of a cell. A long list takes a smaller one, so as to need fewer lines. */
const DECKS = [0.41, 0.34, 0.28];
const GAP = 0.2;
const LETTER = 0.36;
const LINE = 0.52;
const USUAL_LINES = 2;

export interface Token extends ListedShip {
  /** Of its hull. Any letter stands before that. */
  left: number;
  top: number;
  deck: number;
}

export interface ShipList {
  tokens: Token[];
  width: number;
  /** What its further lines add to the field. */
  extraHeight: number;
}

function wrap(ships: ListedShip[], deck: number): ShipList {
  let [next, top, width] = [0, 0, 0];
  const tokens = ships.map((ship) => {
    const indent = ship.letter ? LETTER : 0;
    const size = indent + ship.length * deck;
    if (next + size > ROOM + GAP / 2) [next, top] = [0, top + LINE];
    const left = next + indent;
    width = Math.max(width, next + size);
    next += size + GAP;
    return { ...ship, left, top, deck };
  });
  return { tokens, width, extraHeight: top };
}

export function layOut(ships: ListedShip[]): ShipList {
  const lists = DECKS.map((deck) => wrap(ships, deck));
  const fitsIn = (lines: number) => lists.find(({ extraHeight }) => extraHeight < lines * LINE);
  return fitsIn(1) ?? fitsIn(USUAL_LINES) ?? wrap(ships, Math.min(...DECKS));
}
