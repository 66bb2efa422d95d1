export type Point = readonly [x: number, y: number];

/** Writes SVG paths as a hand would. The wobble depends only on the seed, so nothing shivers. */
export class Pen {
  constructor(private seed: number) {}

  wobble(size: number): number {
    this.seed = (Math.imul(this.seed ^ (this.seed >>> 15), 0x2c1b3c6d) + 0x6d2b79f5) | 0;
    return (this.seed / 2 ** 31) * size;
  }

  near([x, y]: Point, spread = 0.02): string {
    return `${(x + this.wobble(spread)).toFixed(3)} ${(y + this.wobble(spread)).toFixed(3)}`;
  }

  /** Goes on from `from`, where the path is. */
  lineTo(from: Point, to: Point): string {
    const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
    const size = Math.min(0.05, 0.012 + 0.025 * Math.hypot(dx, dy));
    const along = (part: number) =>
      this.near([from[0] + dx * part, from[1] + dy * part], size * 1.5);
    return `C${along(0.3)} ${along(0.7)} ${this.near(to, size / 2)}`;
  }

  stroke(from: Point, to: Point): string {
    return `M${this.near(from)}${this.lineTo(from, to)}`;
  }

  rectangle([left, top]: Point, [right, bottom]: Point): string {
    return (
      this.stroke([left, top], [right, top]) +
      this.stroke([right, top], [right, bottom]) +
      this.stroke([right, bottom], [left, bottom]) +
      this.stroke([left, bottom], [left, top])
    );
  }

  square(low: number, high: number): string {
    return this.rectangle([low, low], [high, high]);
  }
}
