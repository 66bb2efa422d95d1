import { type Cell, CELLS, nearestCell, SIZE } from "../rules/cell";
import { LENGTHS, type Ship } from "../rules/ship";
import type { Words } from "../words/en";
import { cellName } from "../words/narration";
import { html, setText, svg } from "./dom";
import { describe, type FieldState } from "./field-state";
import * as ink from "./ink";

type Drawing = [key: string, draw: () => SVGElement];

/** Keeps what is drawn already, so that only a new mark plays its animation. */
class Layer {
  readonly root = svg("g");
  private drawn = new Map<string, SVGElement>();

  show(drawings: Drawing[]): void {
    const next = new Map(
      drawings.map(([key, draw]) => [key, this.drawn.get(key) ?? this.root.appendChild(draw())]),
    );
    for (const [key, element] of this.drawn) if (!next.has(key)) element.remove();
    this.drawn = next;
  }
}

const marks = (
  kind: "miss" | "hit" | "ripple" | "ring" | "shell" | "cursor" | "crosshair",
  cells: readonly (Cell | undefined)[],
) =>
  cells.flatMap((cell): Drawing[] =>
    cell === undefined ? [] : [[`${kind}${cell}`, () => ink[kind](cell)]],
  );

const hulls = (kind: "ship" | "wreck", ships: readonly Ship[]) =>
  ships.map((ship): Drawing => [kind + JSON.stringify(ship), () => ink[kind](ship)]);

function tokens(listed: readonly number[]): Drawing[] {
  const [deck, gap] = [0.41, 0.2];
  return LENGTHS.map((length, i) => {
    const left = LENGTHS.slice(0, i).reduce((sum, before) => sum + before * deck + gap, 0);
    const present =
      LENGTHS.lastIndexOf(length) - i < listed.filter((other) => other === length).length;
    return [`token${i}${String(present)}`, () => ink.token(left, length, deck, present)];
  });
}

/** One field: a drawing, and over it a grid of cells for pointers and screen readers. */
export class Field {
  readonly root: HTMLElement;
  readonly grid: HTMLElement;
  readonly cells: HTMLElement[];
  private readonly name: HTMLElement;
  private readonly count = html("span", { class: "count" });
  private readonly layers = {
    ships: new Layer(),
    shots: new Layer(),
    hand: new Layer(),
    aim: new Layer(),
  };

  constructor(
    private readonly words: Words,
    id: string,
    label: string,
  ) {
    const lines = CELLS.slice(0, SIZE);
    const labels = lines.flatMap((i) => [
      svg("text", { x: i + 0.5, y: -0.3 }, words.columns.charAt(i)),
      svg("text", { x: -0.55, y: i + 0.66 }, String(i + 1)),
    ]);
    const layers = Object.values(this.layers).map((layer) => layer.root);
    const drawing = svg(
      "svg",
      { class: "ink", viewBox: `0 0 ${SIZE} ${SIZE}`, "aria-hidden": "true" },
      ink.squares(),
      ink.frame(),
      ...labels,
      ...layers,
    );
    this.cells = CELLS.map((cell) => html("div", { role: "gridcell", id: `${id}-${cell}` }));
    const rows = lines.map((row) =>
      html("div", { role: "row" }, ...this.cells.slice(row * SIZE, (row + 1) * SIZE)),
    );
    this.grid = html("div", { role: "grid", tabindex: 0, "aria-label": label }, ...rows);
    this.name = html("h2", {}, label);
    const caption = html("header", {}, this.name, this.count);
    this.root = html(
      "section",
      { id, class: "field" },
      caption,
      html("div", { class: "board" }, drawing, this.grid),
    );
  }

  showName(name: string): void {
    setText(this.name, name);
  }

  show(state: FieldState, count: string): void {
    const { shots, hand } = state;
    const { wrecks } = shots;
    const survivors = state.ships.filter(
      (ship) => !wrecks.some((wreck) => wreck.origin === ship.origin),
    );
    this.layers.ships.show([
      ...hulls("ship", survivors),
      ...hulls("wreck", wrecks),
      ...tokens(state.listed),
    ]);
    this.layers.shots.show([
      ...marks("ripple", state.water),
      ...marks("miss", shots.marked("o")),
      ...marks("hit", [...shots.marked("x"), ...shots.marked("#")]),
      ...marks("ring", [shots.fired.at(-1)]),
      ...marks("shell", [state.pendingShot]),
    ]);
    this.layers.hand.show(
      hand ? [[JSON.stringify(hand), () => ink.shipInHand(hand.ship, hand.fits)]] : [],
    );
    this.root.classList.toggle("in-play", state.inPlay);
    setText(this.count, count);
    this.cells.forEach((element, cell) => {
      const label = `${cellName(this.words, cell)}, ${this.words.marks[describe(state, cell)]}`;
      if (element.getAttribute("aria-label") !== label) element.setAttribute("aria-label", label);
    });
    if (hand) this.pointOut(hand.ship.origin);
  }

  showAim(cell: Cell | undefined, withCrosshair: boolean): void {
    this.layers.aim.show([
      ...marks("crosshair", withCrosshair ? [cell] : []),
      ...marks("cursor", [cell]),
    ]);
    if (cell !== undefined) this.pointOut(cell);
  }

  /** In CSS pixels. */
  get cellSize(): number {
    return this.grid.getBoundingClientRect().width / SIZE;
  }

  /** The cell nearest to a pointer. */
  cellAt({ clientX, clientY }: MouseEvent): Cell {
    const { left, top } = this.grid.getBoundingClientRect();
    return nearestCell(
      Math.floor((clientX - left) / this.cellSize),
      Math.floor((clientY - top) / this.cellSize),
    );
  }

  focus(): void {
    this.grid.focus({ preventScroll: true });
  }

  private pointOut(cell: Cell): void {
    this.grid.setAttribute("aria-activedescendant", `${this.root.id}-${cell}`);
  }
}
