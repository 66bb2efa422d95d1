import type { Call, CoreEvent, Payload } from "./instance";

/** A piece of the engine's work, or its result. Only the core can read the bytes. */
export interface EngineMessage {
  id: number;
  bytes: number[];
}

export type EngineQuery = EngineMessage & { pause: number; needsHistory: boolean };
type Listeners<Events> = { [Name in keyof Events]: (detail: Events[Name]) => void };

/** The page's own instance of the core. The engine's work goes to another, by `ask`. */
export class Core {
  private readonly listeners = new Map<number, Record<string, (detail: unknown) => void>>();
  private readonly events: CoreEvent[] = [];
  private isDispatching = false;
  private lastId = 0;

  constructor(
    private readonly instance: Call,
    private readonly ask: (query: EngineQuery) => void,
    readonly now = () => Date.now(),
  ) {}

  /** Nothing if the payload is of no use. Its first events come with its first call. */
  open<Command extends object, View, Events>(
    request: { model: string } & Record<string, unknown>,
    listeners: Listeners<Events> & { change(): void },
    payload?: Payload,
  ): Model<Command, View> | undefined {
    const id = ++this.lastId;
    const { result, events } = this.instance({ do: "open", id, ...request }, payload);
    if (!result) return undefined;
    const model = new Model<Command, View>(this, id);
    const change = () => {
      model.forgetView();
      listeners.change();
    };
    this.listeners.set(id, { ...(listeners as object), change });
    this.events.push(...events);
    queueMicrotask(() => this.dispatch());
    return model;
  }

  close(id: number): void {
    this.listeners.delete(id);
    this.call({ do: "close", id });
  }

  reply({ id, bytes }: EngineMessage): void {
    this.call({ do: "reply", id }, Uint8Array.from(bytes));
  }

  call(command: object, payload?: Payload): unknown {
    const { result, events } = this.instance({ ...command, now: this.now() }, payload);
    this.events.push(...events);
    this.dispatch();
    return result;
  }

  /** In order, even if a listener calls the core again: a seat is saved before its mail is sent. */
  private dispatch(): void {
    if (this.isDispatching) return;
    this.isDispatching = true;
    try {
      for (let next = this.events.shift(); next; next = this.events.shift()) {
        if (next.event === "query") this.ask(next.detail as EngineQuery);
        else this.listeners.get(next.id)?.[next.event]?.(next.detail);
      }
    } finally {
      this.isDispatching = false;
    }
  }
}

/** A game, a review, a history or an adviser that lives in the core. */
export class Model<Command extends object, View> {
  private known?: View;

  constructor(
    private readonly core: Core,
    private readonly id: number,
  ) {}

  get view(): View {
    return (this.known ??= this.core.call({ do: "view", id: this.id }) as View);
  }

  /** For when the language or the time has changed. */
  forgetView(): void {
    this.known = undefined;
  }

  send(command: Command, payload?: Payload): unknown {
    return this.core.call({ ...command, id: this.id }, payload);
  }

  close(): void {
    this.core.close(this.id);
  }
}
