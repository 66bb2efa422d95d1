export interface Socket {
  send(text: string): void;
  close(): void;
}

export interface SocketEvents {
  opened(): void;
  received(text: string): void;
  closed(): void;
}

export interface Network {
  dial(events: SocketEvents): Socket;
  /** In milliseconds. It must keep running while the device sleeps. */
  now(): number;
}

const SILENCE = 8000;
const FIRST_PAUSE = 250;
const LONGEST_PAUSE = 4000;

/** A connection that notices silence and dials again. It has no timer: its owner calls `tick`. */
export class Line {
  private socket?: Socket;
  private lastSign = 0;
  private nextDial = 0;
  private pause = 0;

  constructor(
    private readonly network: Network,
    private readonly events: SocketEvents,
  ) {}

  tick(): void {
    if (this.socket && this.network.now() - this.lastSign > SILENCE) this.drop();
    if (!this.socket && this.network.now() >= this.nextDial) this.dial();
  }

  /** Cuts the pause short, when there is reason to think that the network is back. */
  hurry(): void {
    if (this.nextDial !== Infinity) this.nextDial = this.pause = 0;
    this.tick();
  }

  /** The connection has proved good, so its loss deserves an attempt at once. */
  trust(): void {
    this.pause = 0;
  }

  send(text: string): void {
    this.socket?.send(text);
  }

  close(): void {
    const { socket } = this;
    this.socket = undefined;
    this.nextDial = Infinity;
    socket?.close();
  }

  drop(): void {
    this.close();
    // The jitter keeps a whole class from coming back in step.
    this.nextDial = this.network.now() + this.pause * (0.5 + Math.random() / 2);
    this.pause = Math.min(Math.max(2 * this.pause, FIRST_PAUSE), LONGEST_PAUSE);
    this.events.closed();
  }

  private dial(): void {
    const ifCurrent = (handle: () => void) => {
      if (this.socket !== socket) return;
      this.lastSign = this.network.now();
      handle();
    };
    const socket = this.network.dial({
      opened: () => ifCurrent(() => this.events.opened()),
      received: (text) => ifCurrent(() => this.events.received(text)),
      closed: () => ifCurrent(() => this.drop()),
    });
    this.socket = socket;
    this.lastSign = this.network.now();
  }
}
