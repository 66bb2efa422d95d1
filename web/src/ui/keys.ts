const ARROWS: Record<string, [columns: number, rows: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export const arrowStep = ({ key }: Pick<KeyboardEvent, "key">): [number, number] | undefined =>
  ARROWS[key];

/** The key that types R, or under a layout without Latin letters the key that would. */
export const isLetterR = ({ key, code }: Pick<KeyboardEvent, "key" | "code">): boolean =>
  /^[a-z]$/i.test(key) ? key.toLowerCase() === "r" : code === "KeyR";
