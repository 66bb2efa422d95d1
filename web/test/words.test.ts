import assert from "node:assert/strict";
import { test } from "node:test";
import { chooseLanguage, WORDS } from "../src/words/languages";
import { cellName } from "../src/words/narration";

const { en, uk, ru } = WORDS;

test("the first wish that the game speaks wins", () => {
  assert.equal(chooseLanguage(["", "de", "UK-ua", "ru"]), "uk");
  assert.equal(chooseLanguage(["rue", "fr"]), "en");
});

test("nouns agree with numbers", () => {
  const counts = [1, 2, 5, 11, 21];
  assert.equal(counts.map(uk.seconds).join(), "1 секунда,2 секунди,5 секунд,11 секунд,21 секунда");
  assert.deepEqual([1, 4, 10].map(ru.afloat), [
    "На плаву 1 корабль",
    "На плаву 4 корабля",
    "На плаву 10 кораблей",
  ]);
  assert.deepEqual([0, 1].map(en.afloat), ["0 ships afloat", "1 ship afloat"]);
});

test("cells have their customary names", () => {
  assert.deepEqual(
    [en, uk, ru].map((words) => cellName(words, 99)),
    ["J10", "И-10", "К-10"],
  );
  assert.deepEqual(
    [en, uk, ru].map((words) => cellName(words, 6)),
    ["G1", "Є-1", "Ж-1"],
  );
});
