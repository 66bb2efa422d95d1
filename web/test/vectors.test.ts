// The vectors that hold this client to the C++ rules: tests/net/vectors_test.cpp checks them too.

import assert from "node:assert/strict";
import { test } from "node:test";
import vectors from "../../tests/data/vectors.json";
import { Duel } from "../src/net/duel";
import { decode, type Move, other, type Side } from "../src/net/messages";
import { commitment } from "../src/net/secrets";
import { cellText } from "../src/rules/cell";
import { type Answer, answerTo, digitsOf, parseFleet } from "../src/rules/fleet";
import { Position } from "../src/rules/position";

type Step = (typeof vectors.duels)[number]["steps"][number];

const shotsOf = (written: string) =>
  (written.match(/\S+/g) ?? []).map((word): [number, Answer] => [
    word.charCodeAt(0) - 65 + 10 * Number(word[1]),
    word[2] === "o" ? "miss" : word[2] === "x" ? "hit" : "kill",
  ]);

/** Says whether the duel took the step. */
function takeStep(duel: Duel, step: Step): boolean {
  if (typeof step === "string") {
    return shotsOf(step).every(
      ([cell, answer]) =>
        duel.apply(duel.turn, { type: "shot", cell: cellText(cell) }) &&
        duel.apply(other(duel.turn), { type: "answer", answer }),
    );
  }
  if ("viewer" in step) {
    duel.abandon(step.viewer as Side, (step.absent ?? undefined) as Side | undefined);
    return true;
  }
  const move = decode(JSON.stringify({ ...step, n: 1 })) as Move & { by: Side };
  return duel.apply(move.by, move);
}

test("fleets", () => {
  for (const { name, digits, legal } of vectors.fleets) {
    const fleet = parseFleet(digits);
    assert.equal(fleet && digitsOf(fleet), legal ? digits : undefined, name);
  }
});

test("answers", () => {
  for (const given of vectors.answers) {
    const fired: number[] = [];
    for (const [cell, answer] of shotsOf(given.shots)) {
      assert.equal(answerTo(parseFleet(given.fleet) ?? [], cell, fired), answer, given.name);
      fired.push(cell);
    }
  }
});

test("positions", () => {
  for (const { name, shots, contradictory } of vectors.positions) {
    const position = new Position();
    for (const shot of shotsOf(shots)) position.record(...shot);
    assert.equal(position.isContradictory(), contradictory, name);
  }
});

test("lies show at the same answer", () => {
  for (const shots of vectors.lies) {
    const position = new Position();
    for (const shot of shotsOf(shots)) {
      assert.ok(!position.isContradictory(), shots);
      position.record(...shot);
    }
    assert.ok(position.isContradictory(), shots);
  }
});

test("commitments", () => {
  for (const { secret, fleet, hash } of vectors.commitments)
    assert.equal(commitment(secret, fleet), hash);
});

for (const { name, steps, winner, reason } of vectors.duels) {
  test(`duel: ${name}`, () => {
    const duel = new Duel(0);
    for (const step of steps) {
      const refused = typeof step !== "string" && "refused" in step;
      assert.equal(takeStep(duel, step), !refused, JSON.stringify(step));
    }
    assert.deepEqual([duel.phase, duel.winner ?? null, duel.reason], ["finished", winner, reason]);
  });
}
