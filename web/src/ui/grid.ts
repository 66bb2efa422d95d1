// Where cells are on the screen.

import type { Cell, Direction, FieldView, Ship } from "../core/views";

/** The style sheet keeps a square of this many of its units for a board. */
export const ROOM = 10;
const LARGEST_ZOOM = 1.6;

export interface Square {
  cell: Cell;
  column: number;
  row: number;
}

export const upTo = (count: number): number[] => Array.from({ length: count }, (_, i) => i);

export class Grid {
  constructor(
    readonly width: number,
    readonly height: number,
  ) {}

  static of({ columns, rows }: FieldView): Grid {
    return new Grid(columns.length, rows.length);
  }

  /** The side of a square, in the style sheet's units. */
  get zoom(): number {
    return Math.min(LARGEST_ZOOM, ROOM / Math.max(this.width, this.height));
  }

  square(cell: Cell): Square {
    return { cell, column: cell % this.width, row: Math.floor(cell / this.width) };
  }

  nearestCell(column: number, row: number): Cell {
    const inside = (at: number, size: number) => Math.max(0, Math.min(at, size - 1));
    return inside(row, this.height) * this.width + inside(column, this.width);
  }

  neighbour(cell: Cell, direction: Direction): Cell {
    const { column, row } = this.square(cell);
    const step = (back: Direction, on: Direction) =>
      Number(direction === on) - Number(direction === back);
    return this.nearestCell(column + step("left", "right"), row + step("up", "down"));
  }

  covers({ origin, length, down }: Ship, cell: Cell): boolean {
    return upTo(length).some((deck) => origin + deck * (down ? this.width : 1) === cell);
  }
}
