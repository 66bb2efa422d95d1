/** Storage that never throws. What the browser will not keep is held until the page is closed. */
export class Shelf {
  onFailure?: () => void;
  private readonly held = new Map<string, string>();

  constructor(private readonly storage: () => Storage) {}

  keys(prefix: string): string[] {
    const stored = this.attempt((items) => Object.keys(items)) ?? [];
    return [...new Set([...stored, ...this.held.keys()])].filter((key) => key.startsWith(prefix));
  }

  get(key: string): string | undefined {
    return this.held.get(key) ?? this.attempt((items) => items.getItem(key)) ?? undefined;
  }

  /** Says whether it will outlast the page. */
  set(key: string, value: string): boolean {
    try {
      this.storage().setItem(key, value);
      this.held.delete(key);
      return true;
    } catch {
      this.held.set(key, value);
      this.onFailure?.();
      return false;
    }
  }

  remove(key: string): void {
    this.held.delete(key);
    this.removeStored(key);
  }

  /** Leaves any newer value that is only held. */
  removeStored(key: string): void {
    this.attempt((items) => items.removeItem(key));
  }

  private attempt<Value>(use: (items: Storage) => Value): Value | undefined {
    try {
      return use(this.storage());
    } catch {
      return undefined;
    }
  }
}

export const browserShelf = new Shelf(() => localStorage);
export const tabShelf = new Shelf(() => sessionStorage);
