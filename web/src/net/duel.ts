import { type Cell, parseCell } from "../rules/cell";
import { type Answer, answerTo, type Fleet, parseFleet } from "../rules/fleet";
import { Position } from "../rules/position";
import { type Forfeit, type Move, other, type Side } from "./messages";
import { commitment } from "./secrets";

export type Reason = Forfeit | "sunk" | "cheated";
export type Offence = "false-answer" | "changed-fleet" | "illegal-fleet";

class Contender {
  /** What the other has learnt of this player's field. */
  readonly field = new Position();
  hash?: string;
  /** Known once it is revealed, legal and the one committed to. */
  fleet?: Fleet;
  offence?: Offence;
  revealed = false;
  /** It has revealed, or never will. */
  settled = false;
}

/**
 * One game, from the commitments to the audit. It must take and refuse the same moves as the C++
 * `net::Duel`, and reach the same verdict: the shared test vectors hold both to that.
 */
export class Duel {
  readonly sides = [new Contender(), new Contender()] as const;
  phase: "placing" | "battle" | "revealing" | "finished" = "placing";
  /** The shot of the player to move that still awaits its answer. */
  inFlight?: Cell;
  lastShot?: { by: Side; cell: Cell; answer: Answer };
  /** The verdict holds only once the duel is finished. */
  winner?: Side;
  reason?: Reason;

  constructor(public turn: Side) {}

  /** False if the move is out of turn or out of place; nothing has changed then. */
  apply(by: Side, move: Move): boolean {
    if (this.phase === "finished") return false;
    switch (move.type) {
      case "commit":
        return this.commit(by, move.hash);
      case "shot":
        return this.shoot(by, parseCell(move.cell));
      case "answer":
        return this.answer(by, move.answer);
      case "forfeit":
        return this.forfeit(by, move.reason);
      case "reveal":
        return this.reveal(by, move.secret, move.fleet);
    }
  }

  /** Ends the game as `viewer` must see it when the room is gone, by the fault of `absent` if any. */
  abandon(viewer: Side, absent: Side | undefined): void {
    if (this.phase === "finished") return;
    if (absent === undefined) {
      if (this.phase !== "revealing") {
        this.reason = "disconnected";
      } else if (this.reason === "sunk" && this.winner === viewer && !this.sides[viewer].revealed) {
        // Its reveal may never have arrived, and then the room gave the game to the other.
        this.winner = undefined;
        this.reason = "disconnected";
      }
    } else {
      this.forfeit(absent, "disconnected");
    }
    if (!this.isFinished) this.judge();
  }

  get isFinished(): boolean {
    return this.phase === "finished";
  }

  /** Whether the game waits for an answer or a reveal from that player, which take no thought. */
  isOwedBy(side: Side): boolean {
    if (this.phase === "revealing") return !this.sides[side].settled;
    return this.inFlight !== undefined && side !== this.turn;
  }

  /** Whether that player has lost in a way that needs no reveal from the other to stand. */
  hasConceded(side: Side): boolean {
    return this.winner === other(side) && this.reason !== "sunk" && this.reason !== "disconnected";
  }

  /** Whether the game waits for that player's fleet or shot. */
  awaits(side: Side): boolean {
    if (this.phase === "placing") return !this.sides[side].hash;
    return this.phase === "battle" && this.turn === side && this.inFlight === undefined;
  }

  private commit(by: Side, hash: string): boolean {
    if (this.sides[by].hash) return false;
    this.sides[by].hash = hash;
    if (this.sides[other(by)].hash) this.phase = "battle";
    return true;
  }

  private shoot(by: Side, cell: Cell | undefined): boolean {
    if (this.phase !== "battle" || !this.awaits(by) || cell === undefined) return false;
    if (this.sides[other(by)].field.marks[cell] !== ".") return false;
    this.inFlight = cell;
    return true;
  }

  private answer(by: Side, answer: Answer): boolean {
    if (this.inFlight === undefined || !this.isOwedBy(by)) return false;
    const { field } = this.sides[by];
    field.record(this.inFlight, answer);
    this.lastShot = { by: this.turn, cell: this.inFlight, answer };
    this.inFlight = undefined;
    if (answer === "miss") this.turn = by;
    if (field.isContradictory()) {
      this.sides[by].offence = "false-answer";
      this.endBattle(other(by), "cheated");
    } else if (field.afloat.length === 0) {
      this.endBattle(other(by), "sunk");
    }
    return true;
  }

  private forfeit(by: Side, reason: Forfeit): boolean {
    const before = this.phase;
    if (before !== "revealing") {
      if (!this.couldBe(by, reason)) return false;
      this.endBattle(other(by), reason);
    }
    if (before === "placing") {
      this.phase = "finished"; // No answer was given, so there is nothing to audit.
    } else if (reason === "disconnected" && !this.sides[by].settled) {
      this.settle(by);
    }
    return true;
  }

  private couldBe(by: Side, reason: Forfeit): boolean {
    switch (reason) {
      case "bad-fleet":
        return !this.sides[by].hash;
      case "bad-shot":
        return this.turn === by;
      case "repeated-shot":
        return this.turn === by && this.sides[other(by)].field.shots.length > 0;
      default:
        return true;
    }
  }

  private reveal(by: Side, secret: string, digits: string): boolean {
    const side = this.sides[by];
    if (this.phase !== "revealing" || side.settled) return false;
    const fleet = parseFleet(digits);
    if (commitment(secret, digits) !== side.hash) {
      side.offence = "changed-fleet";
    } else if (!fleet) {
      side.offence = "illegal-fleet";
    } else {
      const { shots, fired } = side.field;
      const lied = shots.some(
        (shot, i) => answerTo(fleet, shot.cell, fired.slice(0, i)) !== shot.answer,
      );
      side.fleet = fleet;
      side.offence = lied ? "false-answer" : undefined;
    }
    side.revealed = true;
    this.settle(by);
    return true;
  }

  private endBattle(winner: Side, reason: Reason): void {
    this.phase = "revealing";
    this.inFlight = undefined;
    this.winner = winner;
    this.reason = reason;
  }

  private hasVanished(side: Side): boolean {
    return this.sides[side].settled && !this.sides[side].revealed;
  }

  private settle(side: Side): void {
    this.sides[side].settled = true;
    if (this.sides[other(side)].settled) this.judge();
  }

  private judge(): void {
    this.phase = "finished";
    const [host, guest] = this.sides;
    if (host.offence ?? guest.offence) {
      this.reason = "cheated";
      this.winner = !host.offence ? 0 : !guest.offence ? 1 : undefined;
      return;
    }
    // Sinking wins only with a reveal, or a liar could win by walking away.
    if (this.reason === "sunk" && this.winner !== undefined && this.hasVanished(this.winner)) {
      this.winner = other(this.winner);
      this.reason = "disconnected";
    }
    if (this.reason === "disconnected" && this.hasVanished(0) && this.hasVanished(1))
      this.winner = undefined;
  }
}
