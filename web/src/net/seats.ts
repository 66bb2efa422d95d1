import type { Saved } from "./saved";
import { freshSecret } from "./secrets";
import type { Locker } from "./session";

/** Storage that never throws. */
export interface Shelf {
  keys(): string[];
  get(key: string): string | undefined;
  /** Removes the key if there is no value. */
  set(key: string, value?: string): void;
}

export interface Seat {
  /** The path of the page at which it was taken. */
  page: string;
  /** When it last changed. */
  time: number;
  saved: Saved;
}

/** The number changes with the shape of `Saved`. */
const SEAT = "seabattle.seat1.";
const HOLDER = "seabattle.holder.";
const CURRENT = "seabattle.current";
const KEPT_FOR = 24 * 60 * 60 * 1000;

const folderOf = (page: string) => page.slice(0, page.lastIndexOf("/") + 1);

/**
 * The seats that this browser holds. They lie on a shelf that all tabs share, because a phone
 * discards tabs; each tab also notes its own, so that two tabs can play each other.
 */
export class Seats {
  constructor(
    private readonly shared: Shelf,
    private readonly tab: Shelf,
    private readonly now: () => number,
  ) {}

  /** The seat to resume without asking: this tab's, or the one that this invitation won. */
  find(page: string): Seat | undefined {
    const here = this.all().filter((seat) => seat.page === page);
    return (
      here.find(({ saved }) => saved.secret === this.tab.get(CURRENT)) ??
      here.find(({ saved }) => saved.request.code)
    );
  }

  /** The seats on this page's server whose games may still go on, newest first. */
  unfinished(page: string): Seat[] {
    return this.all().filter(
      (seat) => folderOf(seat.page) === folderOf(page) && seat.saved.welcome && !seat.saved.end,
    );
  }

  /** The seat as it was last kept, by whichever tab. */
  latest(secret: string): Seat | undefined {
    return this.all().find(({ saved }) => saved.secret === secret);
  }

  /** Takes the seat for this tab. Another that held it stops before it changes anything more. */
  take(page: string, secret: string): Locker {
    const { shared } = this;
    const token = freshSecret();
    shared.set(HOLDER + secret, token);
    this.tab.set(CURRENT, secret);
    return {
      isMine: () => (shared.get(HOLDER + secret) ?? token) === token,
      keep: (saved) => {
        // A refusal is not worth coming back to: the next attempt may fare better.
        if (saved.end && !saved.game) this.forget(secret);
        else if (shared.get(HOLDER + secret)) {
          shared.set(
            SEAT + secret,
            JSON.stringify({ page, time: this.now(), saved } satisfies Seat),
          );
        }
      },
    };
  }

  /** Its locker keeps nothing from then on. */
  forget(secret: string): void {
    this.shared.set(SEAT + secret);
    this.shared.set(HOLDER + secret);
  }

  private all(): Seat[] {
    const seats: Seat[] = [];
    for (const key of this.shared.keys().filter((name) => name.startsWith(SEAT))) {
      const seat = parse(this.shared.get(key));
      if (seat && this.now() - seat.time < KEPT_FOR) seats.push(seat);
      else this.forget(key.slice(SEAT.length));
    }
    return seats.sort((a, b) => b.time - a.time);
  }
}

function parse(json = ""): Seat | undefined {
  try {
    return JSON.parse(json) as Seat;
  } catch {
    return undefined;
  }
}
