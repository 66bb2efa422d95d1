/** A cell is its index in reading order, from 0 to 99. */
export type Cell = number;

export const SIZE = 10;
export const CELLS: readonly Cell[] = Array.from({ length: SIZE * SIZE }, (_, cell) => cell);

export const columnOf = (cell: Cell): number => cell % SIZE;
export const rowOf = (cell: Cell): number => Math.floor(cell / SIZE);

/** The cell at that place, or the nearest one that leaves room for a box of that size. */
export function nearestCell(column: number, row: number, width = 1, height = 1): Cell {
  const inside = (at: number, extent: number) => Math.max(0, Math.min(at, SIZE - extent));
  return inside(row, height) * SIZE + inside(column, width);
}

/** Whether two cells are the same, or share a side or a corner. */
export const touch = (a: Cell, b: Cell): boolean =>
  Math.abs(columnOf(a) - columnOf(b)) <= 1 && Math.abs(rowOf(a) - rowOf(b)) <= 1;

export const distance = (a: Cell, b: Cell): number =>
  Math.abs(columnOf(a) - columnOf(b)) + Math.abs(rowOf(a) - rowOf(b));

/** Those of `cells` that a chain of shared sides leads to from `start`, in reading order. */
export function groupAt(start: Cell, cells: readonly Cell[]): Cell[] {
  const group = new Set([start]);
  for (const member of group) {
    for (const cell of cells) if (distance(member, cell) === 1) group.add(cell);
  }
  return [...group].sort((a, b) => a - b);
}

/** As the protocol writes it: `A 5`. */
export const cellText = (cell: Cell): string =>
  `${"ABCDEFGHIJ".charAt(columnOf(cell))} ${rowOf(cell)}`;

export const parseCell = (text: unknown): Cell | undefined =>
  CELLS.find((cell) => cellText(cell) === text);
