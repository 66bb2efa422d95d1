// Where cells are on the screen.

import type { Cell, Direction, Ship } from "../core/views";

export const SIZE = 10;
export const LINES = Array.from({ length: SIZE }, (_, index) => index);

export const columnOf = (cell: Cell): number => cell % SIZE;
export const rowOf = (cell: Cell): number => Math.floor(cell / SIZE);

export function nearestCell(column: number, row: number): Cell {
  const inside = (at: number) => Math.max(0, Math.min(at, SIZE - 1));
  return inside(row) * SIZE + inside(column);
}

export function neighbour(cell: Cell, direction: Direction): Cell {
  const step = (back: Direction, on: Direction) =>
    Number(direction === on) - Number(direction === back);
  return nearestCell(columnOf(cell) + step("left", "right"), rowOf(cell) + step("up", "down"));
}

export const covers = ({ origin, length, down }: Ship, cell: Cell): boolean =>
  LINES.slice(0, length).some((deck) => origin + deck * (down ? SIZE : 1) === cell);
