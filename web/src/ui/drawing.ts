import type { Cell, FieldView, HeatSpot, ListedShip, Ship } from "../core/views";
import { setAttribute, setText, svg } from "./dom";
import { type Grid, upTo } from "./grid";
import * as ink from "./ink";
import { layOut } from "./ship-list";

type Figure = [key: string, draw: () => SVGElement];

/** Keeps what is drawn already, so that only a new mark plays its animation. */
class Layer {
  readonly root = svg("g");
  private drawn = new Map<string, SVGElement>();

  show(figures: Figure[]): void {
    const next = new Map(
      figures.map(([key, draw]) => [key, this.drawn.get(key) ?? this.root.appendChild(draw())]),
    );
    for (const [key, element] of this.drawn) if (!next.has(key)) element.remove();
    this.drawn = next;
  }
}

type Mark =
  | "miss"
  | "hit"
  | "wreckage"
  | "doubt"
  | "ripple"
  | "ring"
  | "sight"
  | "shell"
  | "cursor"
  | "crosshair"
  | "note"
  | "wasted"
  | "conflict";

/** Labels keep their size on the screen, but for this limit in squares, at which they still fit. */
const LARGEST_TYPE = 1.3;

/** The picture of a field of one size. */
export class Drawing {
  readonly root: SVGElement;
  /** How far the list of ships reaches below its first line, in the style sheet's units. */
  listOverhang = 0;
  private readonly columns: SVGElement[];
  private readonly rows: SVGElement[];
  private readonly layers = {
    heat: new Layer(),
    ships: new Layer(),
    list: new Layer(),
    bestHeat: new Layer(),
    shots: new Layer(),
    tags: new Layer(),
    hand: new Layer(),
    crosshair: new Layer(),
    cursor: new Layer(),
  };

  constructor(private readonly grid: Grid) {
    const type = Math.min(1 / grid.zoom, LARGEST_TYPE);
    const label = (x: number, y: number) =>
      svg("text", { class: "label", "font-size": 0.46 * type, x, y });
    this.columns = upTo(grid.width).map((i) => label(i + 0.5, -0.3 * type));
    this.rows = upTo(grid.height).map((i) => label(-0.55 * type, i + 0.5 + 0.16 * type));
    this.root = svg(
      "svg",
      { class: "ink", viewBox: `0 0 ${grid.width} ${grid.height}`, "aria-hidden": "true" },
      ...[ink.squares(grid), ink.frame(grid), ...this.columns, ...this.rows],
      ...Object.values(this.layers).map((layer) => layer.root),
    );
  }

  show(view: FieldView): void {
    const { layers, grid } = this;
    const { hand, handFits } = view;
    this.columns.forEach((label, i) => setText(label, view.columns[i] ?? ""));
    this.rows.forEach((label, i) => setText(label, view.rows[i] ?? ""));
    this.showList(view.list);

    layers.heat.show(this.spots(view.heat.filter(({ framed }) => !framed)));
    layers.bestHeat.show(this.spots(view.heat.filter(({ framed }) => framed)));
    layers.ships.show([
      ...this.hulls("ship", view.ships),
      ...this.hulls("wreck", view.wrecks),
      ...this.marks("wreckage", view.wreckage),
    ]);
    layers.shots.show([
      ...this.marks("ripple", view.water),
      ...this.marks("note", view.notes),
      ...this.marks("wasted", view.wasted),
      ...this.marks("miss", view.misses),
      ...this.marks("hit", view.hits),
      ...this.marks("conflict", view.conflicts),
      ...this.marks("ring", view.lastShots),
      ...this.marks("sight", view.aimed),
      ...this.marks("shell", view.inFlight),
    ]);
    layers.tags.show([
      ...view.letters.map(({ cell, letter }): Figure => [
        `${letter}${cell}`,
        () => ink.letter(grid.square(cell), letter),
      ]),
      ...this.marks("doubt", view.doubtful),
    ]);
    const key = JSON.stringify([hand, handFits]);
    layers.hand.show(
      hand ? [[key, () => ink.shipInHand(hand, grid.square(hand.origin), handFits)]] : [],
    );
  }

  showCursor(cell: Cell | undefined): void {
    this.layers.cursor.show(this.marks("cursor", cell === undefined ? [] : [cell]));
  }

  showCrosshair(cell: Cell | undefined): void {
    this.layers.crosshair.show(this.marks("crosshair", cell === undefined ? [] : [cell]));
  }

  private showList(ships: ListedShip[]): void {
    const { width, height, zoom } = this.grid;
    const list = layOut(ships);
    // Under a narrow board it sticks out on both sides.
    const left = Math.min(0, (width - list.width / zoom) / 2);
    const place = `translate(${left} ${height + 0.32 / zoom})scale(${1 / zoom})`;
    setAttribute(this.layers.list.root, "transform", place);
    this.layers.list.show(
      list.tokens.map((token) => [JSON.stringify(token), () => ink.token(token)]),
    );
    this.listOverhang = list.extraHeight;
  }

  private marks(kind: Mark, cells: Cell[]): Figure[] {
    const { grid } = this;
    return cells.map((cell) => [`${kind}${cell}`, () => ink[kind](grid.square(cell), grid)]);
  }

  private hulls(kind: "ship" | "wreck", ships: Ship[]): Figure[] {
    return ships.map((ship) => [
      kind + JSON.stringify(ship),
      () => ink[kind](ship, this.grid.square(ship.origin)),
    ]);
  }

  private spots(heat: HeatSpot[]): Figure[] {
    return heat.map((spot) => [
      JSON.stringify(spot),
      () => ink.heat(spot, this.grid.square(spot.cell)),
    ]);
  }
}
