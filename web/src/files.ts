/** The names that bundle/main.js gave to the page's other files. */
declare const FILES: { core: string; worker: string; serviceWorker: string };

/** The page's folder. A proxy or a file host may put it anywhere. */
export const folder = new URL(".", location.href);

export const fileUrl = (file: keyof typeof FILES): URL => new URL(FILES[file], folder);
