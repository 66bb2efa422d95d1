import assert from "node:assert/strict";
import { test } from "node:test";
import { type Cell, columnOf } from "../src/rules/cell";
import {
  type Draft,
  EMPTY_DRAFT,
  handFits,
  isStuck,
  moveBy,
  moveTo,
  setDown,
  turn,
  undo,
} from "../src/rules/draft";
import { Drag } from "../src/rules/drag";
import { digitsOf, parseFleet, randomFleet } from "../src/rules/fleet";
import { cellsOf, findShips, lacking } from "../src/rules/ship";
import { isLetterR } from "../src/ui/keys";
import { FLEET, seeded } from "./support";

function touch(draft: Draft, start: Cell, ...path: Cell[]): Draft {
  const drag = new Drag(start);
  return drag.release(path.reduce((held, cell) => drag.move(held, cell), drag.press(draft)));
}

test("any order of actions leaves a valid draft", () => {
  const random = seeded(1);
  const below = (limit: number) => Math.floor(random() * limit);
  const actions: ((draft: Draft) => Draft)[] = [
    turn,
    setDown,
    setDown,
    undo,
    (draft) => moveBy(draft, below(21) - 10, below(21) - 10),
    (draft) => touch(draft, below(100)),
    (draft) => touch(draft, below(100), below(100)),
    (draft) => (below(20) ? draft : { placed: randomFleet(random) }),
  ];
  let draft = EMPTY_DRAFT;
  for (let step = 0; step < 5000; ++step) {
    draft = actions[below(actions.length)]?.(draft) ?? draft;
    const { placed, hand } = draft;
    assert.equal(findShips(placed.flatMap(cellsOf))?.length, placed.length);
    if (hand) {
      assert.ok(lacking(placed).includes(hand.length));
      assert.ok(
        cellsOf(hand).every((cell) => cell < 100 && columnOf(cell) >= columnOf(hand.origin)),
      );
    } else {
      assert.ok(parseFleet(digitsOf(placed)));
    }
  }
});

test("turning at the edge nudges the ship inside", () => {
  assert.deepEqual(turn(moveTo(EMPTY_DRAFT, 9, 9)).hand, { origin: 66, length: 4, down: true });
});

test("a ship that does not fit stays in hand", () => {
  const draft = moveTo(setDown(EMPTY_DRAFT), 4, 1);
  assert.ok(!handFits(draft) && !isStuck(draft));
  assert.equal(setDown(draft), draft);
});

test("a draft knows when no room is left", () => {
  const across = (origin: Cell, length: number) => ({ origin, length, down: false });
  const placed = [
    across(11, 3),
    across(16, 3),
    across(41, 2),
    across(46, 2),
    across(81, 2),
    across(85, 1),
    across(88, 1),
    across(64, 1),
    across(68, 1),
  ];
  assert.ok(isStuck({ placed, hand: across(0, 4) }));
});

test("a drag holds the ship where it was grabbed, and the next comes up clear", () => {
  const draft = touch(EMPTY_DRAFT, 2, 34, 55);
  assert.deepEqual(draft.placed, [{ origin: 53, length: 4, down: false }]);
  assert.ok(handFits(draft));
});

test("a tap turns a ship, and on water only brings the ship there", () => {
  assert.deepEqual(touch(EMPTY_DRAFT, 1), turn(EMPTY_DRAFT));
  assert.deepEqual(touch(EMPTY_DRAFT, 55), moveTo(EMPTY_DRAFT, 4, 5));
  assert.deepEqual(touch({ placed: FLEET }, 99), { placed: FLEET });
  assert.deepEqual(touch({ placed: FLEET }, 1).placed.at(-1), { origin: 0, length: 2, down: true });
});

test("R works in any layout", () => {
  assert.ok(isLetterR({ key: "к", code: "KeyR" }));
  assert.ok(isLetterR({ key: "R", code: "KeyO" }));
  assert.ok(!isLetterR({ key: "p", code: "KeyR" }));
});
