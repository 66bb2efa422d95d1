import { type Cell, CELLS, columnOf, groupAt, nearestCell, rowOf, SIZE, touch } from "./cell";

export interface Ship {
  readonly origin: Cell;
  readonly length: number;
  readonly down: boolean;
}

/** The lengths of a whole fleet. */
export const LENGTHS: readonly number[] = [4, 3, 3, 2, 2, 2, 1, 1, 1, 1];

export const cellsOf = ({ origin, length, down }: Ship): Cell[] =>
  Array.from({ length }, (_, deck) => origin + deck * (down ? SIZE : 1));

/** Whether the cell is under the ship or beside it. */
export const borders = (ship: Ship, cell: Cell): boolean =>
  cellsOf(ship).some((deck) => touch(deck, cell));

export const clearOf = (ship: Ship, others: readonly Ship[]): boolean =>
  !others.some((other) => cellsOf(other).some((cell) => borders(ship, cell)));

/** The ship that starts there, nudged inside if it would stick out. */
export function shipAt(column: number, row: number, length: number, down: boolean): Ship {
  return { origin: nearestCell(column, row, down ? 1 : length, down ? length : 1), length, down };
}

/** Every place on an empty field for a ship of that length. */
export function placesFor(length: number): Ship[] {
  return CELLS.flatMap((origin) => [
    ...(columnOf(origin) + length <= SIZE ? [{ origin, length, down: false }] : []),
    ...(length > 1 && rowOf(origin) + length <= SIZE ? [{ origin, length, down: true }] : []),
  ]);
}

/** The ship on exactly these cells, which are in reading order. */
export function shipOn(cells: readonly Cell[]): Ship | undefined {
  const [origin, second] = cells;
  if (origin === undefined || !LENGTHS.includes(cells.length)) return undefined;
  const ship = shipAt(columnOf(origin), rowOf(origin), cells.length, second === origin + SIZE);
  return cellsOf(ship).every((cell, deck) => cell === cells[deck]) ? ship : undefined;
}

/** The lengths that a fleet has besides these ships, longest first. */
export function lacking(ships: readonly { length: number }[]): number[] {
  const left = [...LENGTHS];
  for (const { length } of ships) if (left.includes(length)) left.splice(left.indexOf(length), 1);
  return left;
}

/** The ships on these cells, unless they could not all belong to one fleet. */
export function findShips(cells: readonly Cell[]): Ship[] | undefined {
  const ships: Ship[] = [];
  for (const cell of cells) {
    if (ships.some((ship) => cellsOf(ship).includes(cell))) continue;
    const ship = shipOn(groupAt(cell, cells));
    if (!ship || !clearOf(ship, ships) || !lacking(ships).includes(ship.length)) return undefined;
    ships.push(ship);
  }
  return ships;
}
