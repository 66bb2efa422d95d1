import type { Direction } from "../core/views";

const ARROWS: Record<string, Direction | undefined> = {
  ArrowLeft: "left",
  ArrowRight: "right",
  ArrowUp: "up",
  ArrowDown: "down",
};

export const arrow = ({ key }: KeyboardEvent): Direction | undefined => ARROWS[key];

/**
 * The key's name, such as "Enter", "r" or "Ctrl+z". Under a layout without Latin letters, a letter is
 * the one that the key would type.
 */
export function keyName({ key, code, ctrlKey, metaKey }: KeyboardEvent): string {
  const letter = /^[a-z]$/i.test(key) ? key : /^Key(.)$/.exec(code)?.[1];
  return (ctrlKey || metaKey ? "Ctrl+" : "") + (letter?.toLowerCase() ?? key);
}

/** Does what that key stands for, and says whether it stands for anything. */
export function obeyKey(
  event: KeyboardEvent,
  actions: Record<string, (() => unknown) | undefined>,
): boolean {
  const action = actions[keyName(event)];
  action?.();
  return !!action;
}
