// The drawings, in units of one square. The style sheet gives them their colours.

import type { Cell, HeatSpot, Ship } from "../core/views";
import { svg } from "./dom";
import { columnOf, rowOf, SIZE } from "./grid";
import { Pen, type Point } from "./pen";

const STERN = 0.1;
const HALF_BEAM = 0.39;
const BOW = 0.62;

const path = (look: string, d: string) => svg("path", { class: look, d });
const place = (cell: Cell) => `translate(${columnOf(cell)} ${rowOf(cell)})`;
const at = (cell: Cell, ...parts: SVGElement[]) => svg("g", { transform: place(cell) }, ...parts);

/** A ship is drawn with its bow to the right, and mirrored in the diagonal to point down. */
const afloat = (ship: Ship, look: string, ...parts: SVGElement[]) =>
  svg(
    "g",
    { class: look, transform: place(ship.origin) + (ship.down ? "matrix(0 1 1 0 0 0)" : "") },
    ...parts,
  );

function hull(pen: Pen, length: number): string {
  const [top, bottom, shoulder] = [0.5 - HALF_BEAM, 0.5 + HALF_BEAM, length - BOW];
  const curve = (through: Point, to: Point) => `Q${pen.near(through)} ${pen.near(to)}`;
  return (
    pen.stroke([STERN + 0.04, top], [shoulder, top]) +
    curve([shoulder + BOW * 0.6, top], [length - 0.02, 0.5]) +
    curve([shoulder + BOW * 0.6, bottom], [shoulder, bottom]) +
    pen.lineTo([shoulder, bottom], [STERN + 0.04, bottom]) +
    curve([STERN - 0.08, 0.5], [STERN + 0.04, top]) +
    "Z"
  );
}

function hatching(pen: Pen, length: number): string {
  const onDeck = ([x, y]: Point) => {
    const intoBow = Math.max(0, (x - (length - BOW)) / BOW);
    return x > STERN + 0.06 && Math.abs(y - 0.5) < HALF_BEAM * (1 - intoBow ** 2) - 0.07;
  };
  let lines = "";
  for (let reach = 0.55; reach < length + 0.5; reach += 0.24) {
    const points = Array.from({ length: 50 }, (_, i): Point => [reach - i / 50, i / 50]).filter(
      onDeck,
    );
    const [from, to] = [points[0], points.at(-1)];
    if (from && to) lines += pen.stroke(from, to);
  }
  return lines;
}

/** A turret at each end, and a bridge on each cell between. */
function superstructure(length: number): string {
  const parts = Array.from({ length }, (_, deck) => {
    if (deck === length - 1) return `${circle(deck + 0.4, 0.15)}m.3 0h.2`;
    return deck === 0 ? `${circle(0.62, 0.15)}h-.22` : `M${deck + 0.16} .32h.68v.36h-.68z`;
  });
  return parts.join("");
}

export function ship(which: Ship): SVGElement {
  const pen = new Pen(which.origin);
  return afloat(
    which,
    "ship",
    path("hull", hull(pen, which.length)),
    path("hatching", hatching(pen, which.length)),
    path("superstructure", superstructure(which.length)),
  );
}

export const wreck = (which: Ship): SVGElement =>
  afloat(which, "wreck", path("hull", hull(new Pen(which.origin), which.length)));

const circle = (x: number, radius: number) =>
  `M${x - radius} .5a${radius} ${radius} 0 0 0 ${2 * radius} 0a${radius} ${radius} 0 0 0 ${-2 * radius} 0`;

/** Yellow with a broken outline; crossed out where it does not fit. */
export function shipInHand(which: Ship, fits: boolean): SVGElement {
  const decks = Array.from({ length: which.length }, (_, deck) =>
    fits ? circle(deck + 0.47, 0.11) : `${circle(deck + 0.47, 0.22)}m.07 .15l.3-.3`,
  );
  const outline = path("hull", hull(new Pen(which.length), which.length));
  return afloat(which, fits ? "hand" : "hand clashing", outline, path("decks", decks.join("")));
}

/** A small ship for the list under a field; struck out when it is gone. */
export function token(left: number, length: number, scale: number, present: boolean): SVGElement {
  const pen = new Pen(Math.round(left * 100));
  const outline = hull(pen, length) + (present ? "" : pen.stroke([0, 1], [length, 0]));
  const transform = `translate(${left} ${SIZE + 0.32})scale(${scale})`;
  return svg("path", { class: present ? "token" : "token gone", d: outline, transform });
}

export function miss(cell: Cell): SVGElement {
  const pen = new Pen(cell);
  const centre = { cx: 0.5 + pen.wobble(0.04), cy: 0.5 + pen.wobble(0.04) };
  return at(cell, svg("ellipse", { class: "miss", ...centre, rx: 0.115, ry: 0.105 }));
}

export function hit(cell: Cell): SVGElement {
  const pen = new Pen(cell);
  return at(
    cell,
    path("clearing", "M.25 .25l.48 .5m0-.5l-.48 .5"),
    path("hit", pen.stroke([0.25, 0.25], [0.73, 0.75])),
    path("hit", pen.stroke([0.73, 0.25], [0.25, 0.75])),
  );
}

/** Water that needs no shot. */
export const ripple = (cell: Cell): SVGElement =>
  at(cell, path("ripple", "M.3 .52C.45 .3 .55 .7 .7 .48"));

/** Round the last shot. */
export const ring = (cell: Cell): SVGElement =>
  at(
    cell,
    path("ring", "M.62 .03C.2-.06-.02 .25 0 .54S.3 1 .54 .98 1.02 .74 1 .46 .72-.02 .38 .07"),
  );

/** An hourglass: the shot has no answer yet. */
export const shell = (cell: Cell): SVGElement => at(cell, path("shell", "M.3 .22h.4L.3 .78h.4z"));

export const note = (cell: Cell): SVGElement =>
  at(cell, path("note", "M.36 .82V.2l.4 .17l-.4 .17"));

export const wasted = (cell: Cell): SVGElement =>
  at(cell, path("wasted", "M.13 .87L.5 .09L.87 .87z"));

export const conflict = (cell: Cell): SVGElement =>
  at(cell, path("conflict", new Pen(cell).square(0.05, 0.95)));

export function heat({ cell, shade, figure, framed }: HeatSpot): SVGElement {
  // Squared, since most chances are within a half of the best.
  const opacity = 0.04 + 0.8 * (shade / 100) ** 2;
  return at(
    cell,
    svg("path", { class: "heat", d: "M.03 .03h.94v.94H.03z", "fill-opacity": opacity }),
    ...(framed ? [path("likeliest", new Pen(cell).square(0.1, 0.9))] : []),
    svg("text", { class: "figure", x: 0.5, y: 0.66 }, figure),
  );
}

export const cursor = (cell: Cell): SVGElement =>
  at(
    cell,
    path("wash", "M.06 .06h.88v.88h-.88z"),
    path("cursor", "M.06 .28v-.22h.22m.44 0h.22v.22m0 .44v.22h-.22m-.44 0h-.22v-.22"),
  );

/** The cell's row and column, which show round a finger that hides the cell. */
export const crosshair = (cell: Cell): SVGElement =>
  path("wash", `M0 ${rowOf(cell)}h${SIZE}v1H0zM${columnOf(cell)} 0h1v${SIZE}h-1z`);

export const frame = (): SVGElement => path("frame", new Pen(1).square(-0.07, SIZE + 0.07));

export const squares = (): SVGElement =>
  path(
    "squares",
    Array.from({ length: SIZE - 1 }, (_, i) => `M0 ${i + 1}h${SIZE}M${i + 1} 0v${SIZE}`).join(""),
  );

/** The picture over the start page. */
export function vignette(): SVGElement {
  const across = (origin: Cell, length: number) => ({ origin, length, down: false });
  return svg(
    "svg",
    { class: "ink vignette", viewBox: "0 0 10 1", "aria-hidden": "true" },
    ...[ship(across(0, 4)), ship(across(5, 2)), wreck(across(9, 1))],
    ...[hit(2), hit(9), miss(4), miss(7), ripple(8)],
  );
}
