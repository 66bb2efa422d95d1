import { type Cell, columnOf, rowOf } from "./cell";
import { type Draft, handFits, moveClear, moveTo, pickUp, setDown, turn } from "./draft";
import { cellsOf } from "./ship";

/** Sets the ship down as a finger needs it: with the next one in plain sight, not on top of it. */
export const setDownClear = (draft: Draft): Draft =>
  handFits(draft) ? moveClear(setDown(draft)) : draft;

/** One touch on a draft, from press to release. A drag moves a ship, and a tap turns it. */
export class Drag {
  private grabbed: "hand" | "placed" | "water" = "water";
  /** Which of the ship's cells is under the finger. */
  private deck = 0;
  private moved = false;

  constructor(private readonly start: Cell) {}

  press(draft: Draft): Draft {
    const deckOf = ({ hand }: Draft) => (hand ? cellsOf(hand).indexOf(this.start) : -1);
    const held = deckOf(draft) >= 0 ? draft : pickUp(draft, this.start);
    if (deckOf(held) < 0) {
      this.deck = Math.floor(((draft.hand?.length ?? 1) - 1) / 2);
      return this.move(draft, this.start);
    }
    this.grabbed = held === draft ? "hand" : "placed";
    this.deck = deckOf(held);
    return held;
  }

  move(draft: Draft, cell: Cell): Draft {
    this.moved ||= cell !== this.start;
    const [left, up] = draft.hand?.down ? [0, this.deck] : [this.deck, 0];
    return moveTo(draft, columnOf(cell) - left, rowOf(cell) - up);
  }

  release(draft: Draft): Draft {
    if (this.moved) return setDownClear(draft);
    if (this.grabbed === "water") return draft;
    return this.grabbed === "hand" ? turn(draft) : setDownClear(turn(draft));
  }
}
