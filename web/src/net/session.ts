import { Countdowns, secondsIn } from "./countdowns";
import { Line, type Network } from "./line";
import {
  type ClientMessage,
  decode,
  other,
  PROTOCOL,
  REFUSALS,
  type ServerMessage,
  type Welcome,
} from "./messages";
import { Player } from "./player";
import type { End, Saved } from "./saved";

/** Where a seat is kept between page loads. */
export interface Locker {
  /** False once another tab has taken the seat. */
  isMine(): boolean;
  keep(saved: Saved): void;
}

/** For how many seconds to try to reach a room that is not known to grant a grace period. */
const PATIENCE = { unseated: 10, awaitingGuest: 15 * 60 };

/** A player joined to a room over a line that may break, with no act lost or doubled. */
export class Session {
  readonly player: Player;
  readonly countdowns: Countdowns;
  status: "connecting" | "knocking" | "online" | "reconnecting" | "replaced" | "closed";
  /** The room refused the last thing said. */
  chatRefused = false;

  private readonly line: Line;
  /** How many acts this connection has carried, or need not. */
  private sent = 0;
  private lostAt?: number;

  constructor(
    private readonly saved: Saved,
    private readonly network: Network,
    private readonly locker: Locker,
    private readonly changed: () => void,
  ) {
    this.player = new Player(saved);
    this.countdowns = new Countdowns(() => network.now());
    this.status = saved.welcome ? "reconnecting" : "connecting";
    this.line = new Line(network, {
      opened: () => this.step(() => this.greet()),
      received: (text) => this.step(() => this.receive(decode(text))),
      closed: () => this.step(() => this.lose()),
    });
    if (saved.end) this.close("closed");
    // Before the greeting, which may win a seat that only this secret opens.
    locker.keep(saved);
  }

  /** Call this a few times a second. The first call dials. */
  tick(): void {
    this.line.tick();
  }

  hurry(): void {
    this.line.hurry();
  }

  /** Does something as the player, and sends what comes of it. */
  act(action: (player: Player) => void): void {
    this.step(() => action(this.player));
  }

  /** Gives up the seat. The session goes on until the room has heard of it. */
  leave(): void {
    if (this.saved.welcome) this.act((player) => player.leave());
    else this.close("closed");
  }

  get isClosed(): boolean {
    return this.status === "closed" || this.status === "replaced";
  }

  /** The seconds left to get back to the room. */
  get patience(): number {
    const { welcome, game } = this.saved;
    const seconds = !welcome ? PATIENCE.unseated : game ? welcome.grace : PATIENCE.awaitingGuest;
    return secondsIn(1000 * seconds - (this.network.now() - (this.lostAt ?? this.network.now())));
  }

  /** Every change goes through here, so that nothing is sent before it is kept. */
  private step(change: () => void): void {
    if (this.isClosed) return;
    if (this.locker.isMine()) {
      change();
      this.leaveIfKeptWaiting();
      if (this.status !== "replaced") this.locker.keep(this.saved);
      if (this.status === "online") this.flush();
    } else {
      this.close("replaced");
    }
    this.changed();
  }

  /** One who has given up does not wait for an absent player's reveal. */
  private leaveIfKeptWaiting(): void {
    const { player } = this;
    const hasGivenUp = player.stage === "auditing" && player.duel?.hasConceded(player.seat);
    if (hasGivenUp && this.countdowns.away !== undefined) player.leave();
  }

  private flush(): void {
    const { heard, unheard } = this.saved;
    for (const act of unheard.slice(this.sent - heard)) this.send(act);
    this.sent = heard + unheard.length;
  }

  private greet(): void {
    const { name, secret, request, welcome, seen } = this.saved;
    this.send({
      type: "hello",
      protocol: PROTOCOL,
      name,
      secret,
      ...request,
      ...(welcome && { seen }),
    });
  }

  private lose(): void {
    this.status = this.saved.welcome ? "reconnecting" : "connecting";
    this.lostAt ??= this.network.now();
    if (this.patience === 0) this.end("unreachable");
  }

  private receive(message: ServerMessage | undefined): void {
    if (!message || !this.handle(message)) this.end("broken");
  }

  /** False if the message breaks the protocol. */
  private handle(message: ServerMessage): boolean {
    const { countdowns, player, saved } = this;
    switch (message.type) {
      case "welcome":
        return this.welcome(message);
      case "refused":
        // A player who is here cannot have stayed away.
        if (message.why === "expired" && this.status === "online") return false;
        this.refused(message.why);
        return true;
      case "knocked":
        this.status = "knocking";
        this.lostAt = undefined;
        return !saved.welcome;
      case "ping":
        // Each piece of news was kept in the step that brought it.
        this.send({ type: "pong", seen: saved.seen });
        this.line.trust();
        return this.status !== "online" || this.forget(message.heard);
      case "presence":
        if (message.here) countdowns.comeBack();
        else countdowns.goAway(other(player.seat), message.seconds ?? saved.welcome?.grace ?? 0);
        return true;
      case "clock":
        countdowns.startClock(message.seat, message.seconds);
        return true;
      default:
        if (message.n === undefined) return true;
        if (this.status !== "online" || message.n !== saved.seen + 1) return false;
        saved.seen = message.n;
        if (message.type === "unknown") return true;
        if (!player.learn(message)) return false;
        for (const seat of [0, 1] as const)
          if (!player.duel?.awaits(seat)) countdowns.stopClock(seat);
        if (message.type === "chat" && message.by === player.seat) this.chatRefused = false;
        return true;
    }
  }

  private welcome(welcome: Welcome): boolean {
    const { saved } = this;
    if (welcome.protocol !== PROTOCOL) {
      this.end("version");
      return true;
    }
    saved.welcome ??= welcome;
    if (
      this.status === "online" ||
      welcome.seat !== saved.welcome.seat ||
      !this.forget(welcome.heard)
    )
      return false;
    this.sent = welcome.heard;
    this.status = "online";
    this.lostAt = undefined;
    this.countdowns.comeBack(); // The room says so again if the other is still away.
    return true;
  }

  private forget(heard: number): boolean {
    const { saved } = this;
    if (heard < saved.heard || heard > saved.heard + saved.unheard.length) return false;
    saved.unheard.splice(0, heard - saved.heard);
    saved.heard = heard;
    return true;
  }

  private refused(why: string): void {
    const known = REFUSALS.find((refusal) => refusal === why);
    if (why === "bad-move") {
      // An honest move is refused only when it has crossed the other's forfeit on the way.
      if (this.player.withdraw()?.type === "chat") this.chatRefused = true;
    } else if (known === "replaced") {
      this.close("replaced");
    } else if (known === "busy" && this.saved.welcome) {
      this.line.drop(); // The seat is still held, and a connection may come free.
    } else {
      this.end(known ?? "gone");
    }
  }

  private end(why: End): void {
    this.player.end(why);
    this.close("closed");
  }

  private close(status: "closed" | "replaced"): void {
    this.status = status;
    this.line.close();
  }

  private send(message: ClientMessage): void {
    this.line.send(JSON.stringify(message));
  }
}
