// The drawings, in units of one square. The style sheet gives them their colours.

import type { Cell, HeatSpot, Ship } from "../core/views";
import { svg } from "./dom";
import { Grid, type Square, upTo } from "./grid";
import { Pen, type Point } from "./pen";
import type { Token } from "./ship-list";

const STERN = 0.1;
const HALF_BEAM = 0.39;
const BOW = 0.62;

const path = (look: string, d: string) => svg("path", { class: look, d });
const place = ({ column, row }: Square) => `translate(${column} ${row})`;
const at = (square: Square, ...parts: SVGElement[]) =>
  svg("g", { transform: place(square) }, ...parts);

/** A ship is drawn with its bow to the right, and mirrored in the diagonal to point down. */
const afloat = (ship: Ship, stern: Square, look: string, ...parts: SVGElement[]) =>
  svg(
    "g",
    { class: look, transform: place(stern) + (ship.down ? "matrix(0 1 1 0 0 0)" : "") },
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

export function ship(which: Ship, stern: Square): SVGElement {
  const pen = new Pen(which.origin);
  return afloat(
    which,
    stern,
    "ship",
    path("hull", hull(pen, which.length)),
    path("hatching", hatching(pen, which.length)),
    path("superstructure", superstructure(which.length)),
  );
}

export const wreck = (which: Ship, stern: Square): SVGElement =>
  afloat(which, stern, "wreck", path("hull", hull(new Pen(which.origin), which.length)));

/** A cell of a sunk ship whose place is in doubt. */
export const wreckage = (square: Square): SVGElement =>
  at(square, path("wreckage", "M.08 .08h.84v.84H.08z"));

/** In a corner, so that a cross still shows. */
const tag = (square: Square, text: string, x: number) =>
  at(
    square,
    svg("circle", { class: "tag-back", cx: x, cy: 0.26, r: 0.28 }),
    svg("text", { class: "tag", x, y: 0.42 }, text),
  );

export const letter = (square: Square, text: string): SVGElement => tag(square, text, 0.25);
export const doubt = (square: Square): SVGElement => tag(square, "?", 0.75);

const circle = (x: number, radius: number) =>
  `M${x - radius} .5a${radius} ${radius} 0 0 0 ${2 * radius} 0a${radius} ${radius} 0 0 0 ${-2 * radius} 0`;

/** Yellow with a broken outline; crossed out where it does not fit. */
export function shipInHand(which: Ship, stern: Square, fits: boolean): SVGElement {
  const decks = Array.from({ length: which.length }, (_, deck) =>
    fits ? circle(deck + 0.47, 0.11) : `${circle(deck + 0.47, 0.22)}m.07 .15l.3-.3`,
  );
  const outline = path("hull", hull(new Pen(which.length), which.length));
  return afloat(
    which,
    stern,
    fits ? "hand" : "hand clashing",
    outline,
    path("decks", decks.join("")),
  );
}

/** A small ship for the list under a field; struck out when it is gone. */
export function token({ left, top, deck, length, letter, present }: Token): SVGElement {
  const pen = new Pen(Math.round(left * 100));
  const outline = hull(pen, length) + (present ? "" : pen.stroke([0, 1], [length, 0]));
  return svg(
    "g",
    { transform: `translate(${left} ${top})` },
    svg("path", {
      class: present ? "token" : "token gone",
      d: outline,
      transform: `scale(${deck})`,
    }),
    ...(letter
      ? [svg("text", { class: "token-letter", x: -0.17, y: deck / 2 + 0.13 }, letter)]
      : []),
  );
}

export function miss(square: Square): SVGElement {
  const pen = new Pen(square.cell);
  const centre = { cx: 0.5 + pen.wobble(0.04), cy: 0.5 + pen.wobble(0.04) };
  return at(square, svg("ellipse", { class: "miss", ...centre, rx: 0.115, ry: 0.105 }));
}

export function hit(square: Square): SVGElement {
  const pen = new Pen(square.cell);
  return at(
    square,
    path("clearing", "M.25 .25l.48 .5m0-.5l-.48 .5"),
    path("hit", pen.stroke([0.25, 0.25], [0.73, 0.75])),
    path("hit", pen.stroke([0.73, 0.25], [0.25, 0.75])),
  );
}

/** Water that needs no shot. */
export const ripple = (square: Square): SVGElement =>
  at(square, path("ripple", "M.3 .52C.45 .3 .55 .7 .7 .48"));

/** Round the last shot. */
export const ring = (square: Square): SVGElement =>
  at(
    square,
    path("ring", "M.62 .03C.2-.06-.02 .25 0 .54S.3 1 .54 .98 1.02 .74 1 .46 .72-.02 .38 .07"),
  );

/** A sight: the cell is picked for a salvo. */
export const sight = (square: Square): SVGElement =>
  at(square, path("sight", `${circle(0.5, 0.33)}M.5 .05v.2m0 .5v.2M.05 .5h.2m.5 0h.2`));

/** An hourglass: the shot has no answer yet. */
export const shell = (square: Square): SVGElement =>
  at(square, path("shell", "M.3 .22h.4L.3 .78h.4z"));

export const note = (square: Square): SVGElement =>
  at(square, path("note", "M.36 .82V.2l.4 .17l-.4 .17"));

export const wasted = (square: Square): SVGElement =>
  at(square, path("wasted", "M.13 .87L.5 .09L.87 .87z"));

export const conflict = (square: Square): SVGElement =>
  at(square, path("conflict", new Pen(square.cell).square(0.05, 0.95)));

export function heat({ shade, figure, framed }: HeatSpot, square: Square): SVGElement {
  // Squared, since most chances are within a half of the best.
  const opacity = 0.04 + 0.8 * (shade / 100) ** 2;
  return at(
    square,
    svg("path", { class: "heat", d: "M.03 .03h.94v.94H.03z", "fill-opacity": opacity }),
    ...(framed ? [path("likeliest", new Pen(square.cell).square(0.1, 0.9))] : []),
    svg("text", { class: "figure", x: 0.5, y: 0.66 }, figure),
  );
}

export const cursor = (square: Square): SVGElement =>
  at(
    square,
    path("wash", "M.06 .06h.88v.88h-.88z"),
    path("cursor", "M.06 .28v-.22h.22m.44 0h.22v.22m0 .44v.22h-.22m-.44 0h-.22v-.22"),
  );

/** The cell's row and column, which show round a finger that hides the cell. */
export const crosshair = ({ column, row }: Square, { width, height }: Grid): SVGElement =>
  path("wash", `M0 ${row}h${width}v1H0zM${column} 0h1v${height}h-1z`);

export const frame = ({ width, height }: Grid): SVGElement =>
  path("frame", new Pen(1).rectangle([-0.07, -0.07], [width + 0.07, height + 0.07]));

export function squares({ width, height }: Grid): SVGElement {
  const across = upTo(height - 1).map((i) => `M0 ${i + 1}h${width}`);
  const down = upTo(width - 1).map((i) => `M${i + 1} 0v${height}`);
  return path("squares", [...across, ...down].join(""));
}

/** The picture over the start page. */
export function vignette(): SVGElement {
  const strip = new Grid(10, 1);
  const on = (cell: Cell) => strip.square(cell);
  const across = (origin: Cell, length: number) =>
    [{ origin, length, down: false }, on(origin)] as const;
  return svg(
    "svg",
    { class: "ink vignette", viewBox: "0 0 10 1", "aria-hidden": "true" },
    ...[ship(...across(0, 4)), ship(...across(5, 2)), wreck(...across(9, 1))],
    ...[hit(on(2)), hit(on(9)), miss(on(4)), miss(on(7)), ripple(on(8))],
  );
}
