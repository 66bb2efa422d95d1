// A fleet being placed by hand. Every action is allowed at any time: one that makes no sense
// changes nothing, and the ships set down are always legal together.

import { type Cell, columnOf, distance, rowOf } from "./cell";
import { cellsOf, clearOf, lacking, placesFor, type Ship, shipAt } from "./ship";

export interface Draft {
  readonly placed: readonly Ship[];
  /** The ship being placed, always wholly on the field. None once all ten stand. */
  readonly hand?: Ship;
}

export const EMPTY_DRAFT: Draft = { placed: [], hand: shipAt(0, 0, 4, false) };

export const handFits = ({ placed, hand }: Draft): boolean => !!hand && clearOf(hand, placed);

const freePlaces = (placed: readonly Ship[], hand: Ship) =>
  placesFor(hand.length).filter((ship) => clearOf(ship, placed));

/** Whether the ships set down leave no place for the one in hand. */
export const isStuck = ({ placed, hand }: Draft): boolean =>
  !!hand && freePlaces(placed, hand).length === 0;

export function moveTo(draft: Draft, column: number, row: number): Draft {
  const { placed, hand } = draft;
  return hand ? { placed, hand: shipAt(column, row, hand.length, hand.down) } : draft;
}

export function moveBy(draft: Draft, columns: number, rows: number): Draft {
  const origin = draft.hand?.origin ?? 0;
  return moveTo(draft, columnOf(origin) + columns, rowOf(origin) + rows);
}

export function turn(draft: Draft): Draft {
  const { placed, hand } = draft;
  return hand ? moveBy({ placed, hand: { ...hand, down: !hand.down } }, 0, 0) : draft;
}

/** Sets the ship down if it fits, and takes the longest one left at the same place. */
export function setDown(draft: Draft): Draft {
  if (!draft.hand || !handFits(draft)) return draft;
  const placed = [...draft.placed, draft.hand];
  const [length] = lacking(placed);
  return length ? moveBy({ placed, hand: { ...draft.hand, length } }, 0, 0) : { placed };
}

/** Moves the ship in hand to the nearest place where it fits, so that it covers no other. */
export function moveClear(draft: Draft): Draft {
  const { placed, hand } = draft;
  if (!hand) return draft;
  const cost = (ship: Ship) =>
    distance(ship.origin, hand.origin) + (ship.down === hand.down ? 0 : 3);
  return { placed, hand: freePlaces(placed, hand).sort((a, b) => cost(a) - cost(b))[0] ?? hand };
}

/** Takes the ship on that cell in hand, and puts the one that was there back in stock. */
export function pickUp(draft: Draft, cell: Cell): Draft {
  const hand = draft.placed.find((ship) => cellsOf(ship).includes(cell));
  return hand ? { placed: draft.placed.filter((ship) => ship !== hand), hand } : draft;
}

/** Takes the last ship set down back in hand. */
export function undo(draft: Draft): Draft {
  const last = draft.placed.at(-1);
  return last ? pickUp(draft, last.origin) : draft;
}
