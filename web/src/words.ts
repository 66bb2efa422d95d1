// The page's part of src/words/catalogue.json, by the rules of src/base/phrase.h.

type Forms = string | [one: string, few: string, many: string];
export type Words = Record<string, { uk: Forms; ru: Forms } | undefined>;

/** Those of the script itself, which the first screen needs at once. */
declare const WORDS: Words;
const words = WORDS;

export const addWords = (more: Words): void => void Object.assign(words, more);

/** Each goes by its own name, for one who cannot read the present one. */
export const LANGUAGES = { en: "English", uk: "Українська", ru: "Русский" };
export type Language = keyof typeof LANGUAGES;

const PLURALS = { uk: new Intl.PluralRules("uk"), ru: new Intl.PluralRules("ru") };
const isSpoken = (code: string): code is Language => Object.hasOwn(LANGUAGES, code);

export let language: Language = "en";

/** Takes the first of these tags, such as `uk-UA`, that the game speaks. */
export function chooseLanguage(wishes: readonly string[]): void {
  language = wishes.map((tag) => tag.toLowerCase().replace(/-.*/, "")).find(isSpoken) ?? "en";
}

/** The text in the present language and in the plural form for `count`, with "%1" still in it. */
export function pattern(english: string, count: number): string {
  const forms = language !== "en" && words[english]?.[language];
  if (language === "en" || !forms) return english.replace(/\((e?s)\)/, count === 1 ? "" : "$1");
  if (typeof forms === "string") return forms;
  const form = PLURALS[language].select(count);
  return form === "one" ? forms[0] : form === "few" ? forms[1] : forms[2];
}

/** "%1" to "%9" stand for the values. "%n" stands for the last, and chooses the plural form. */
export function tr(english: string, ...values: (string | number)[]): string {
  return pattern(english, Number(values.at(-1))).replace(/%([1-9n])/g, (_, place: string) =>
    String(values.at(place === "n" ? -1 : Number(place) - 1)),
  );
}

export function localTime(date: string | number): string {
  const time = new Date(date);
  return isNaN(time.getTime())
    ? "—"
    : time.toLocaleString(language, { dateStyle: "medium", timeStyle: "short" });
}
