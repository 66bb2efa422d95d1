// Seats as the released page stored them, taken by tests/outside/browser_release_test.py.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { FakeStorage, openTab } from "./support";

interface Sample {
  name: string;
  seat: { page: string; time: number; saved: { secret: string; seen: number } };
}

const samples = readFileSync("tests/released/data/page_seats.jsonl", "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line) as Sample);

/** Opens the seat, and then the slot that today's page has made of it. */
async function resume(name: string) {
  const { seat } = samples.find((sample) => sample.name === name) ?? assert.fail(name);
  const storage = new FakeStorage();
  storage.setItem(`seabattle.seat1.${seat.saved.secret}`, JSON.stringify(seat));
  const first = await openTab(storage, seat.time);
  const { table } = (await first.open(first.slots.list(seat.page)[0] ?? assert.fail())).view;
  assert.deepEqual(
    Object.keys(storage).filter((key) => key.includes("seat1")),
    [],
  );

  const tab = await openTab(storage, seat.time);
  const { view } = await tab.open(tab.slots.list(seat.page)[0] ?? assert.fail());
  assert.deepEqual(view.table?.enemy, table?.enemy);
  const socket = tab.network.sockets[0] ?? assert.fail();
  socket.events.opened();
  const { type, secret, seen } = socket.sent[0] ?? assert.fail();
  assert.deepEqual([type, secret, seen], ["hello", seat.saved.secret, seat.saved.seen]);
  return view;
}

void test("a host who waits", async () => {
  const { stage, code } = await resume("waiting");
  assert.deepEqual([stage, code.length], ["awaiting-opponent", 16]);
});

void test("a fleet that is half placed", async () => {
  assert.deepEqual((await resume("placing")).table?.own.ships, [
    { origin: 30, length: 3, down: false },
    { origin: 10, length: 4, down: false },
  ]);
});

void test("a battle, with a shot and a line that were never sent", async () => {
  const { own, enemy, chat } =
    (await resume("battle_with_a_shot_and_a_line_unsent")).table ?? assert.fail();
  assert.equal(own.list.length, 10);
  assert.deepEqual(new Set([...enemy.misses, ...enemy.hits]), new Set([0, 5]));
  assert.deepEqual(enemy.inFlight, [99]);
  assert.deepEqual(
    chat.map(({ text, unsaid }) => [text, unsaid]),
    [
      ["Привіт", false],
      ["unsent", true],
    ],
  );
});

void test("a game with the server's computer", async () => {
  const { stage, table } = await resume("computer");
  assert.deepEqual([stage, table?.enemyTitle], ["my-turn", "Computer (easy)"]);
});

void test("a finished game, with a rematch offered", async () => {
  const { headline, table } = await resume("finished_with_a_rematch_offered");
  assert.deepEqual([headline, table?.wantsRematch, table?.score], ["You win!", true, [1, 0]]);
});
