import type { Cell, FieldView, HeatSpot, Ship } from "../core/views";
import { html, setAttribute, setText, svg } from "./dom";
import { LINES, nearestCell, neighbour, SIZE } from "./grid";
import * as ink from "./ink";
import { arrow } from "./keys";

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

type Mark =
  | "miss"
  | "hit"
  | "ripple"
  | "ring"
  | "shell"
  | "cursor"
  | "crosshair"
  | "note"
  | "wasted"
  | "conflict";

const marks = (kind: Mark, cells: readonly (Cell | null | undefined)[]) =>
  cells.flatMap((cell): Drawing[] =>
    typeof cell === "number" ? [[`${kind}${cell}`, () => ink[kind](cell)]] : [],
  );

const hulls = (kind: "ship" | "wreck", ships: readonly Ship[]) =>
  ships.map((ship): Drawing => [kind + JSON.stringify(ship), () => ink[kind](ship)]);

const spots = (heat: HeatSpot[]) =>
  heat.map((spot): Drawing => [JSON.stringify(spot), () => ink.heat(spot)]);

function tokens(list: FieldView["list"]): Drawing[] {
  const [deck, gap] = [0.41, 0.2];
  return list.map(({ length, present }, i) => {
    const left = list.slice(0, i).reduce((sum, before) => sum + before.length * deck + gap, 0);
    return [`token${i}${String(present)}`, () => ink.token(left, length, deck, present)];
  });
}

/** One field: a drawing, and over it a grid of cells for pointers and screen readers. */
export class Field {
  readonly root: HTMLElement;
  readonly grid: HTMLElement;
  readonly cells: HTMLElement[];
  /** The cursor that the arrows move. */
  aim?: Cell;
  onAim?: () => void;
  private readonly name = html("h2");
  private readonly shipsLeft: HTMLElement;
  private readonly columns = LINES.map((i) => svg("text", { class: "label", x: i + 0.5, y: -0.3 }));
  private readonly rows = LINES.map((i) => svg("text", { class: "label", x: -0.55, y: i + 0.66 }));
  private readonly layers = {
    heat: new Layer(),
    ships: new Layer(),
    bestHeat: new Layer(),
    shots: new Layer(),
    hand: new Layer(),
    crosshair: new Layer(),
    aim: new Layer(),
  };
  private hasHand = false;

  constructor(id: string) {
    const drawing = svg(
      "svg",
      { class: "ink", viewBox: `0 0 ${SIZE} ${SIZE}`, "aria-hidden": "true" },
      ...[ink.squares(), ink.frame(), ...this.columns, ...this.rows],
      ...Object.values(this.layers).map((layer) => layer.root),
    );
    const rows = LINES.map((row) =>
      LINES.map((column) => html("div", { role: "gridcell", id: `${id}-${row * SIZE + column}` })),
    );
    this.cells = rows.flat();
    this.name.id = `${id}-name`;
    this.shipsLeft = html("p", { id: `${id}-ships`, class: "unseen" });
    this.grid = html(
      "div",
      {
        role: "grid",
        tabindex: 0,
        "aria-labelledby": this.name.id,
        "aria-describedby": this.shipsLeft.id,
      },
      ...rows.map((cells) => html("div", { role: "row" }, ...cells)),
    );
    this.root = html(
      "section",
      { id, class: "field" },
      this.name,
      html("div", { class: "board" }, drawing, this.grid),
      this.shipsLeft,
    );
    // Any field can be read cell by cell, whether or not it takes moves.
    this.grid.onkeydown = (event) => {
      if (this.hasHand || event.altKey || !this.moveAim(event)) return;
      event.preventDefault();
      event.stopPropagation();
    };
  }

  show(view: FieldView, name: string): void {
    const { hand } = view;
    setText(this.name, name);
    setText(this.shipsLeft, view.shipsLeft);
    this.columns.forEach((label, i) => setText(label, view.columns[i] ?? ""));
    this.rows.forEach((label, i) => setText(label, view.rows[i] ?? ""));
    this.cells.forEach((cell, i) => setAttribute(cell, "aria-label", view.descriptions[i] ?? ""));
    this.root.classList.toggle("in-play", view.inPlay);

    this.layers.heat.show(spots(view.heat.filter(({ framed }) => !framed)));
    this.layers.bestHeat.show(spots(view.heat.filter(({ framed }) => framed)));
    this.layers.ships.show([
      ...hulls("ship", view.ships),
      ...hulls("wreck", view.wrecks),
      ...tokens(view.list),
    ]);
    this.layers.shots.show([
      ...marks("ripple", view.water),
      ...marks("note", view.notes),
      ...marks("wasted", view.wasted),
      ...marks("miss", view.misses),
      ...marks("hit", view.hits),
      ...marks("conflict", view.conflicts),
      ...marks("ring", [view.lastShot]),
      ...marks("shell", [view.shotInFlight]),
    ]);
    const key = JSON.stringify([hand, view.handFits]);
    this.layers.hand.show(hand ? [[key, () => ink.shipInHand(hand, view.handFits)]] : []);
    this.hasHand = !!hand;
    if (hand) {
      this.aimAt(undefined);
      this.pointOut(hand.origin);
    }
  }

  aimAt(cell: Cell | undefined): void {
    this.aim = cell;
    this.layers.aim.show(marks("cursor", [cell]));
    if (cell !== undefined) this.pointOut(cell);
  }

  showCrosshair(cell: Cell | null | undefined): void {
    this.layers.crosshair.show(marks("crosshair", [cell]));
  }

  /** Says whether the key was an arrow. */
  moveAim(event: KeyboardEvent): boolean {
    const direction = arrow(event);
    if (!direction) return false;
    this.aimAt(this.aim === undefined ? 0 : neighbour(this.aim, direction));
    this.onAim?.();
    return true;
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
    setAttribute(this.grid, "aria-activedescendant", `${this.root.id}-${cell}`);
  }
}
