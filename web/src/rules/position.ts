import { type Cell, CELLS, distance, groupAt, touch } from "./cell";
import type { Answer } from "./fleet";
import { borders, cellsOf, findShips, lacking, placesFor, type Ship, shipOn } from "./ship";

/** Unknown, miss, hit on a ship still afloat, sunk. */
export type Mark = "." | "o" | "x" | "#";

/** What a shooter knows of a field. It holds any answers, even ones that no fleet could give. */
export class Position {
  readonly marks = CELLS.map((): Mark => ".");
  /** In the order of the shots. */
  readonly shots: { cell: Cell; answer: Answer }[] = [];
  private readonly kills: Cell[][] = [];

  /** Notes an answer. A cell that was fired at before keeps its first answer. */
  record(cell: Cell, answer: Answer): void {
    if (this.marks[cell] !== ".") return;
    this.shots.push({ cell, answer });
    this.marks[cell] = answer === "miss" ? "o" : "x";
    if (answer !== "kill") return;
    const decks = groupAt(cell, this.marked("x"));
    for (const deck of decks) this.marks[deck] = "#";
    this.kills.push(decks);
  }

  marked(mark: Mark): Cell[] {
    return CELLS.filter((cell) => this.marks[cell] === mark);
  }

  get fired(): Cell[] {
    return this.shots.map((shot) => shot.cell);
  }

  /** The lengths of the ships afloat, longest first. */
  get afloat(): number[] {
    return lacking(this.kills);
  }

  get wrecks(): Ship[] {
    return this.kills.flatMap((cells) => shipOn(cells) ?? []);
  }

  /** Whether the cell is neither fired at nor beside a sunk ship. */
  isOpen(cell: Cell): boolean {
    return this.marks[cell] === "." && !this.kills.flat().some((deck) => touch(deck, cell));
  }

  /** Whether there is a plain reason why no fleet fits. The room must find exactly the same. */
  isContradictory(): boolean {
    const sunk = this.marked("#");
    const hits = this.marked("x");
    const afloat = this.afloat;
    const wrecks = findShips(sunk);
    if (!wrecks || lacking(wrecks).join() !== afloat.join()) return true;

    const misplaced = (hit: Cell) =>
      sunk.some((deck) => touch(hit, deck)) ||
      hits.some((other) => touch(hit, other) && distance(hit, other) === 2);
    if (hits.some(misplaced)) return true;

    const free = CELLS.map((cell) => this.marks[cell] === "x" || this.isOpen(cell));
    const allowed = [...new Set(afloat)].flatMap(placesFor).filter((ship) => {
      const cells = cellsOf(ship);
      return (
        cells.every((cell) => free[cell]) &&
        hits.every((hit) => cells.includes(hit) || !borders(ship, hit)) &&
        !cells.every((cell) => hits.includes(cell))
      );
    });
    const coverable = new Set(allowed.flatMap(cellsOf));
    const lacksRoom = (length: number) =>
      allowed.filter((ship) => ship.length === length).length <
      afloat.filter((other) => other === length).length;
    return hits.some((hit) => !coverable.has(hit)) || afloat.some(lacksRoom);
  }
}
