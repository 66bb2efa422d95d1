import type { Side } from "./messages";

/** The times that the room has announced. They are only shown: the room alone enforces them. */
export class Countdowns {
  private readonly clocks = new Map<Side, number>();
  private absence?: { seat: Side; since: number; until: number };

  constructor(private readonly now: () => number) {}

  startClock(seat: Side, seconds: number): void {
    this.clocks.set(seat, this.timeOf(seat) + 1000 * seconds);
  }

  stopClock(seat: Side): void {
    this.clocks.delete(seat);
  }

  goAway(seat: Side, seconds: number): void {
    this.absence = { seat, since: this.timeOf(seat), until: this.now() + 1000 * seconds };
  }

  comeBack(): void {
    if (!this.absence) return;
    const { seat, since } = this.absence;
    const due = this.clocks.get(seat);
    if (due !== undefined) this.clocks.set(seat, due + this.now() - since);
    this.absence = undefined;
  }

  /** The seconds on that player's clock, if it runs. */
  clock(seat: Side): number | undefined {
    const due = this.clocks.get(seat);
    return due === undefined ? undefined : secondsIn(due - this.timeOf(seat));
  }

  /** The seconds that an absent opponent has to come back. */
  get away(): number | undefined {
    return this.absence && secondsIn(this.absence.until - this.now());
  }

  /** Time stands still for a player who is away. */
  private timeOf(seat: Side): number {
    return this.absence?.seat === seat ? this.absence.since : this.now();
  }
}

export const secondsIn = (milliseconds: number): number =>
  Math.max(0, Math.ceil(milliseconds / 1000));
