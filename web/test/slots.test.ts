import assert from "node:assert/strict";
import { test } from "node:test";
import type { GameKind } from "../src/store/slots";
import { FakeStorage, openTab } from "./support";

const DAY = 24 * 60 * 60 * 1000;

async function withSlots(...kinds: GameKind[]) {
  const storage = new FakeStorage();
  const { slots, clock } = await openTab(storage);
  const lockers = kinds.map((kind) =>
    slots.take({ id: kind, kind, page: "/club/code", time: 0, text: "", opponent: {} }),
  );
  const keep = (text: string) => lockers.forEach((locker) => locker.keep({ text, opponent: {} }));
  keep("old");
  const listed = (page: string) =>
    slots
      .list(page)
      .map(({ kind }) => kind)
      .sort();
  return { storage, clock, keep, listed };
}

void test("a seat belongs to its server and lasts a day, but a saved game stays", async () => {
  const { clock, listed } = await withSlots("computer", "network");
  assert.deepEqual(listed("/other/"), ["computer"]);
  clock.time += DAY;
  assert.deepEqual(listed("/club/"), ["computer", "network"]);
  clock.time += 1;
  assert.deepEqual(listed("/club/"), ["computer"]);
});

void test("full storage keeps an older game, but no older seat", async () => {
  const { storage, keep, listed } = await withSlots("computer", "network");
  storage.fill();
  keep("new");
  assert.deepEqual(listed("/club/"), ["computer", "network"]);
  const reloaded = (await openTab(storage)).slots.list("/club/");
  assert.deepEqual(
    reloaded.map(({ kind, text }) => [kind, text]),
    [["computer", "old"]],
  );
});

void test("what cannot be read is passed over and left alone", async () => {
  const { storage, listed } = await withSlots("shared");
  const strangers = {
    "seabattle.slot1.a": "{",
    "seabattle.slot1.b": "null",
    "seabattle.seat1.c": "{}",
  };
  Object.assign(storage, strangers);
  assert.deepEqual(listed("/"), ["shared"]);
  for (const [key, value] of Object.entries(strangers)) assert.equal(storage.getItem(key), value);
});
