import { type Cell, cellText } from "../rules/cell";
import { type Draft, EMPTY_DRAFT } from "../rules/draft";
import { answerTo, digitsOf } from "../rules/fleet";
import { Duel } from "./duel";
import {
  type Act,
  LONGEST_CHAT,
  type Move,
  type News,
  other,
  type Side,
  type Start,
  tidy,
} from "./messages";
import type { End, Saved, SavedGame } from "./saved";
import { commitment, freshSecret } from "./secrets";

export type Stage =
  | "joining"
  | "awaiting-opponent"
  | "placing"
  | "awaiting-fleet"
  | "my-turn"
  | "shot-in-flight"
  | "their-turn"
  | "auditing"
  | "finished"
  | "turned-away";

const CHAT_KEPT = 100;

/** After a cut, nobody can tell whose fault it was, and the other side may have recorded a win. */
const isSeenToEnd = (why: End): boolean => why === "stopping" || why === "broken";

/** The room may tidy a chat's text; everything else must come back as it was sent. */
const echoes = (sent: Act, news: Act): boolean =>
  Object.entries(sent).every(
    ([name, value]) => name === "text" || Reflect.get(news, name) === value,
  );

/**
 * One player's end of a room, without I/O. It keeps the fleet, and commits, answers and reveals by
 * itself. It takes nothing on the room's word that it can check. Its acts go to `saved.unheard`.
 */
export class Player {
  duel?: Duel;

  constructor(readonly saved: Saved) {
    if (saved.game) {
      this.duel = new Duel(saved.game.start.first);
      for (const [by, move] of saved.game.moves) this.duel.apply(by, move);
    }
    if (saved.end) this.abandon(saved.end);
  }

  get seat(): Side {
    return this.saved.welcome?.seat ?? 1;
  }

  get opponent(): string | undefined {
    return this.saved.game?.start.players[other(this.seat)];
  }

  get stage(): Stage {
    const { duel, saved } = this;
    if (!duel) return saved.end ? "turned-away" : saved.welcome ? "awaiting-opponent" : "joining";
    if (duel.isFinished) return "finished";
    if (saved.game?.stopped) return "auditing";
    if (duel.phase === "placing") return saved.game?.secret ? "awaiting-fleet" : "placing";
    if (duel.turn !== this.seat) return "their-turn";
    return this.pendingShot === undefined ? "my-turn" : "shot-in-flight";
  }

  /** This player's shot that has no answer yet, as the protocol writes it. */
  get pendingShot(): string | undefined {
    const { duel } = this;
    if (duel?.phase !== "battle" || duel.turn !== this.seat) return undefined;
    if (duel.inFlight !== undefined) return cellText(duel.inFlight);
    return this.saved.unconfirmed.find((act) => act.type === "shot")?.cell;
  }

  /** The wins of each seat, this game's included once it is finished. */
  get score(): [number, number] {
    const score: [number, number] = [...this.saved.score];
    const { duel } = this;
    if (duel?.isFinished && duel.winner !== undefined) score[duel.winner] += 1;
    return score;
  }

  /** Whether both players still have their seats. */
  get hasCompany(): boolean {
    return !!this.duel && !this.saved.end && !this.saved.leaving && !this.saved.left.includes(true);
  }

  get wantsRematch(): boolean {
    const asked = this.saved.unconfirmed.some((act) => act.type === "rematch");
    return asked || !!this.saved.game?.rematch[this.seat];
  }

  // Each of these does nothing unless it is the time for it.

  edit(change: (draft: Draft) => Draft): void {
    const { game } = this.saved;
    if (game && this.stage === "placing") game.draft = change(game.draft);
  }

  commit(): void {
    const { game } = this.saved;
    if (!game || this.stage !== "placing" || game.draft.hand) return;
    game.secret = freshSecret();
    this.send({ type: "commit", hash: commitment(game.secret, digitsOf(game.draft.placed)) });
  }

  /** The rules allow a shot beside a sunk ship, but nobody means one. */
  canFire(cell: Cell): boolean {
    return this.stage === "my-turn" && !!this.duel?.sides[other(this.seat)].field.isOpen(cell);
  }

  fire(cell: Cell): void {
    if (this.canFire(cell)) this.send({ type: "shot", cell: cellText(cell) });
  }

  resign(): void {
    const { game } = this.saved;
    if (!game || game.stopped || this.stage === "finished") return;
    game.stopped = true;
    this.send({ type: "forfeit", reason: "resigned" });
    // At once, so that the player can leave without waiting for the room.
    if (this.duel?.phase === "battle") this.reveal(game);
  }

  say(typed: string): void {
    const text = tidy(typed, LONGEST_CHAT);
    if (text && this.hasCompany) this.send({ type: "chat", text });
  }

  askRematch(): void {
    if (this.stage === "finished" && this.hasCompany && !this.wantsRematch)
      this.send({ type: "rematch" });
  }

  leave(): void {
    this.resign();
    this.send({ type: "leave" });
    this.saved.leaving = true;
  }

  /** The next piece of news. False if an honest room could not have sent it. */
  learn(news: News): boolean {
    if (news.type === "start") return this.start(news);
    const { saved, duel } = this;
    if (news.by === this.seat && !this.confirm(news)) return false;
    if (news.type === "leave") {
      saved.left[news.by] = true;
    } else if (!duel || !saved.game) {
      return false;
    } else if (news.type === "chat") {
      const line = { n: news.n, by: news.by, text: tidy(news.text, LONGEST_CHAT) };
      saved.chat = [...saved.chat, line].slice(-CHAT_KEPT);
    } else if (news.type === "rematch") {
      if (!duel.isFinished) return false;
      saved.game.rematch[news.by] = true;
    } else {
      if (!this.play(news.by, news)) return false;
      this.react(duel, saved.game);
    }
    if (saved.left[other(this.seat)] && this.stage === "finished") this.leave();
    return true;
  }

  /** Gives up the oldest act that awaits its news, which the room has refused. */
  withdraw(): Act | undefined {
    return this.saved.unconfirmed.shift();
  }

  /** The room is gone for good. */
  end(why: End): void {
    if (this.saved.end) return;
    this.saved.end = why;
    // What this player has sent stands, whether or not the room lived to confirm it.
    for (const act of this.saved.unconfirmed.splice(0)) {
      // Sinking wins only with a reveal, and one that the room has not confirmed may never arrive.
      if (act.type === "reveal" && this.hasSunkFleet && !isSeenToEnd(why)) continue;
      if (act.type !== "chat" && act.type !== "rematch" && act.type !== "leave")
        this.play(this.seat, act);
    }
    this.abandon(why);
  }

  private get hasSunkFleet(): boolean {
    return this.duel?.sides[other(this.seat)].field.afloat.length === 0;
  }

  private abandon(why: End): void {
    const { seat } = this;
    const isHosted = !this.saved.welcome?.neutral;
    if (isHosted && isSeenToEnd(why)) this.duel?.abandon(seat, other(seat));
    // A sunk host's word counts for nothing.
    else if (why === "expired" && !(isHosted && this.hasSunkFleet)) this.duel?.abandon(seat, seat);
    else this.duel?.abandon(seat, undefined);
  }

  private start(start: Start): boolean {
    const { saved } = this;
    if (saved.game?.rematch.includes(false)) return false;
    saved.score = this.score;
    saved.game = { start, moves: [], draft: EMPTY_DRAFT, rematch: [false, false] };
    this.duel = new Duel(start.first);
    return true;
  }

  private play(by: Side, move: Move): boolean {
    if (!this.duel?.apply(by, move)) return false;
    this.saved.game?.moves.push([by, move]);
    return true;
  }

  /** Whether the room may ascribe that act to this player. */
  private confirm(act: Act): boolean {
    const sent = this.saved.unconfirmed.findIndex((candidate) => echoes(candidate, act));
    if (sent >= 0) {
      this.saved.unconfirmed.splice(0, sent + 1);
      return true;
    }
    // The room holds the clock, so its word has to be taken on time, and on nothing else.
    const { duel, seat } = this;
    if (!duel || act.type !== "forfeit" || act.reason !== "timeout") return false;
    const hasClock = this.saved.game?.start.clock !== undefined;
    return (duel.phase === "battle" && duel.isOwedBy(seat)) || (hasClock && duel.awaits(seat));
  }

  private react(duel: Duel, game: SavedGame): void {
    if (duel.phase === "revealing") {
      this.reveal(game);
    } else if (!game.stopped && duel.inFlight !== undefined && duel.isOwedBy(this.seat)) {
      const answer = answerTo(game.draft.placed, duel.inFlight, duel.sides[this.seat].field.fired);
      this.send({ type: "answer", answer });
    }
  }

  private reveal(game: SavedGame): void {
    if (game.revealed || !game.secret) return;
    game.stopped = game.revealed = true;
    this.send({ type: "reveal", secret: game.secret, fleet: digitsOf(game.draft.placed) });
  }

  private send(act: Act): void {
    if (this.saved.leaving || this.saved.end) return;
    this.saved.unheard.push(act);
    this.saved.unconfirmed.push(act);
  }
}
