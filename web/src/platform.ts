// What the logic needs of the browser. Every URL is relative, since a proxy may add folders.

import type { Network } from "./net/line";
import type { Shelf } from "./net/seats";

export const network: Network = {
  now: () => Date.now(),
  dial(events) {
    const socket = new WebSocket(new URL("play", location.href).href.replace(/^http/, "ws"));
    socket.onopen = () => events.opened();
    socket.onmessage = (message) => events.received(String(message.data));
    socket.onclose = () => events.closed();
    return socket;
  },
};

/** Where storage is forbidden or full the game goes on, and only a reload would lose it. */
function shelf(storage: () => Storage): Shelf {
  function attempt<T>(use: (storage: Storage) => T): T | undefined {
    try {
      return use(storage());
    } catch {
      return undefined;
    }
  }
  return {
    keys: () => attempt(Object.keys) ?? [],
    get: (key) => attempt((items) => items.getItem(key)) ?? undefined,
    set: (key, value) =>
      attempt((items) => (value === undefined ? items.removeItem(key) : items.setItem(key, value))),
  };
}

export const browserShelf = shelf(() => localStorage);
export const tabShelf = shelf(() => sessionStorage);

export interface About {
  opensRooms: boolean;
  computers: string[];
}

/** Nothing if the server does not answer. */
export async function askAbout(): Promise<About | undefined> {
  try {
    const about = (await (await fetch("about")).json()) as Record<string, unknown>;
    const computers = Array.isArray(about.computers) ? about.computers.map(String) : [];
    return { opensRooms: about.opens_rooms === true, computers };
  } catch {
    return undefined;
  }
}

/** The invitation's code in the page's address, or an empty string. */
export const codeInAddress = (): string => /\/([^/.]*)$/.exec(location.pathname)?.[1] ?? "";

/** Says whether it worked. Plain http has no clipboard object, only the old command. */
export async function copy(field: HTMLInputElement): Promise<boolean> {
  field.focus();
  field.setSelectionRange(0, field.value.length);
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // eslint-disable-next-line @typescript-eslint/no-deprecated
    return document.execCommand("copy");
  }
}
