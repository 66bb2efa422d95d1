import { en } from "./en";
import { ru } from "./ru";
import { uk } from "./uk";

export const WORDS = { en, uk, ru };
export type Language = keyof typeof WORDS;
export const LANGUAGES = Object.keys(WORDS) as Language[];

/** The first of these tags, such as `uk-UA`, that the game speaks. */
export function chooseLanguage(wishes: readonly string[]): Language {
  const spoken = (tag: string) =>
    LANGUAGES.filter((name) => name === tag.toLowerCase().split("-")[0]);
  return wishes.flatMap(spoken)[0] ?? "en";
}
