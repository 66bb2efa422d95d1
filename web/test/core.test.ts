import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { BUILD, FakeStorage, freshInstance, openTab } from "./support";

const seabattle = (...words: string[]) =>
  execFileSync(`${BUILD}/bin/seabattle`, words, { encoding: "utf8" });

void test("the solver has the native signature", async () => {
  const native = JSON.parse(seabattle("bench", "--json")) as { signature: string };
  const { signature } = (await freshInstance())({ do: "bench" }).result as typeof native;
  assert.equal(BigInt(signature), BigInt(`0x${native.signature}`));
});

void test("a game can be taken up from its slot after every shot, and is recorded once", async () => {
  const tab = await openTab();
  let game = await tab.open({}, { level: "expert" });
  game.send({ do: "random" });
  game.send({ do: "commit" });
  while (game.view.stage !== "finished") {
    const { own, enemy } = game.view.table ?? assert.fail();
    game.leave();
    game = await tab.open(tab.slots.list("/")[0] ?? assert.fail());
    assert.deepEqual(game.view.table?.own, own);
    assert.deepEqual(game.view.table.enemy, enemy);
    game.send({ do: "fire", cell: enemy.open[0] ?? assert.fail() });
  }
  assert.equal(tab.records.length, 1);
  assert.deepEqual(tab.slots.list("/"), []);
});

void test("a tab whose game another has taken changes it no more", async () => {
  const storage = new FakeStorage();
  const [first, second] = [await openTab(storage), await openTab(storage)];
  const game = await first.open({});
  game.send({ do: "random" });
  const twin = await second.open(second.slots.list("/")[0] ?? assert.fail());
  const kept = JSON.stringify(storage);
  game.send({ do: "random" });
  assert.deepEqual([game.isReplaced, twin.isReplaced], [true, false]);
  assert.equal(JSON.stringify(storage), kept);
});

void test("a slot that is cut short opens as no kind of game", async () => {
  const tab = await openTab();
  (await tab.open({})).send({ do: "random" });
  const { text } = tab.slots.list("/")[0] ?? assert.fail();
  for (const kind of ["computer", "shared", "network", "seat1"] as const) {
    for (const damaged of [text.slice(0, text.length / 2), "[]", "{}"]) {
      assert.equal((await tab.open({ kind, text: damaged })).isOpen, false);
    }
  }
});
