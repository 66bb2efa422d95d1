import { buildSync } from "esbuild";
import { readFileSync } from "node:fs";

/**
 * The part of the catalogue that the page's script or its core can ask for.
 * @param {Buffer} core
 */
export function wordsUsed(core) {
  /** @type {Record<string, { uk: unknown, ru: unknown }>} */
  const catalogue = JSON.parse(readFileSync("../src/words/catalogue.json", "utf8"));
  const { outputFiles } = buildSync({
    entryPoints: ["src/main.ts"],
    charset: "utf8",
    bundle: true,
    write: false,
  });
  const script = outputFiles[0]?.text ?? "";
  const used = Object.entries(catalogue).filter(
    ([english]) => core.includes(`${english}\0`) || script.includes(JSON.stringify(english)),
  );
  return Object.fromEntries(used.map(([english, { uk, ru }]) => [english, { uk, ru }]));
}
