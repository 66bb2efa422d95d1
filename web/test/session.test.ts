import assert from "node:assert/strict";
import { test } from "node:test";
import { REFUSALS } from "../src/net/messages";
import { newcomer } from "../src/net/saved";
import { Seats } from "../src/net/seats";
import { commitment } from "../src/net/secrets";
import { CELLS } from "../src/rules/cell";
import { randomFleet } from "../src/rules/fleet";
import { en } from "../src/words/en";
import { headline, notice, remark } from "../src/words/narration";
import { DIGITS, FLEET, memoryShelf, Room, seeded, Tab } from "./support";

const SECRET = "ab".repeat(32);
const START = { type: "start", players: ["Bob", "Ann"], first: 0 };

/** The guest's tab, with the host to shoot. */
function inBattle(welcome: object = {}, start: object = {}): Tab {
  const tab = new Tab();
  tab.welcome(welcome);
  tab.hearNews({ ...START, ...start });
  tab.session.act((player) => {
    player.edit(() => ({ placed: FLEET }));
    player.commit();
  });
  tab.echo();
  tab.hearNews({ type: "commit", by: 0, hash: commitment(SECRET, DIGITS) });
  return tab;
}

function takeTurn(tab: Tab): Tab {
  tab.hearNews({ type: "shot", by: 0, cell: "J 9" });
  tab.echo();
  assert.equal(tab.player.stage, "my-turn");
  return tab;
}

function resignAndAudit(tab: Tab): Tab {
  tab.hearNews({ type: "forfeit", by: 0, reason: "resigned" });
  tab.echo();
  tab.hearNews({ type: "reveal", by: 0, secret: SECRET, fleet: DIGITS });
  return tab;
}

const types = (tab: Tab) => tab.sent.map((message) => message.type);

test("games with cuts and reloads at random points lose and double nothing", () => {
  for (let seed = 0; seed < 5; ++seed) {
    const random = seeded(seed);
    const room = new Room();
    const tabs = [new Tab(), new Tab()] as const;
    const greeted = [0, 0];
    const said: [string[], string[]] = [[], []];
    const isQuiet = (tab: Tab) =>
      tab.player.stage === "finished" && tab.player.saved.unconfirmed.length === 0;
    for (let step = 0; !tabs.every(isQuiet); ++step) {
      assert.ok(step < 20000, `seed ${seed} is stuck`);
      const seat = random() < 0.5 ? 0 : 1;
      const tab = tabs[seat];
      const luck = random();
      if (luck < 0.02) tab.wire?.closed();
      else if (luck < 0.025) tab.reload();
      else if (!tab.wire) tab.wait(5);
      else if (greeted[seat] !== tab.dials) {
        greeted[seat] = tab.dials;
        tab.wire.opened();
        room.receive(seat, tab.sent.shift() ?? assert.fail());
      } else if (luck < 0.45) {
        for (const message of tab.sent.splice(0, 2)) room.receive(seat, message);
      } else if (luck < 0.85) {
        for (const message of room.outbox[seat].splice(0, 3)) tab.hear(message);
      } else {
        tab.session.act((player) => {
          if (player.stage === "placing") player.edit(() => ({ placed: randomFleet(random) }));
          player.commit();
          const open = CELLS.filter((cell) => player.canFire(cell));
          player.fire(open[Math.floor(random() * open.length)] ?? 0);
          if (luck < 0.86 && player.hasCompany) {
            player.say(`line ${step}`);
            said[seat].push(`line ${step}`);
          }
        });
      }
    }
    assert.equal(room.duel.reason, "sunk");
    for (const { player, dials } of tabs) {
      assert.ok(dials > 5);
      assert.deepEqual(player.duel, room.duel);
      const mine = player.saved.chat.filter(({ by }) => by === player.seat);
      assert.deepEqual(
        mine.map(({ text }) => text),
        said[player.seat],
      );
    }
  }
});

test("the fleet stays secret until the battle ends", () => {
  const tab = takeTurn(inBattle());
  assert.ok(!JSON.stringify(tab.sent).includes(DIGITS));
  resignAndAudit(tab);
  assert.deepEqual(types(tab), ["hello", "commit", "answer", "reveal"]);
  assert.equal(headline(en, tab.player), "You win!");
});

test("a double click, a known cell and a click out of turn send nothing", () => {
  const tab = inBattle();
  const fire = (cell: number) => tab.session.act((player) => player.fire(cell));
  fire(5);
  takeTurn(tab);
  fire(90);
  fire(5);
  tab.echo();
  tab.hearNews({ type: "answer", by: 0, answer: "kill" });
  fire(90);
  fire(91);
  assert.deepEqual(types(tab), ["hello", "commit", "answer", "shot"]);
});

for (const [what, news] of Object.entries({
  "shoots for the player": { type: "shot", by: 1, cell: "A 0" },
  "resigns for the player": { type: "forfeit", by: 1, reason: "resigned" },
  "calls time without a clock": { type: "forfeit", by: 1, reason: "timeout" },
  "calls a present player absent": { type: "forfeit", by: 1, reason: "disconnected" },
  "speaks for the player": { type: "chat", by: 1, text: "I give up" },
  "lets the other shoot out of turn": { type: "shot", by: 0, cell: "A 0" },
  "starts another game": START,
  "sends a cell off the field": { type: "shot", by: 0, cell: "K 0" },
})) {
  test(`a host whose room ${what} loses, and never sees the fleet`, () => {
    const tab = takeTurn(inBattle({ neutral: false }));
    tab.hearNews(news);
    assert.deepEqual([tab.player.saved.end, tab.player.duel?.winner], ["broken", 1]);
    assert.ok(!types(tab).includes("reveal"));
  });
}

test("a gap in the news, or a count of acts never sent, breaks the protocol", () => {
  for (const message of [
    { type: "chat", by: 0, text: "hi", n: 9 },
    { type: "ping", heard: 9 },
  ]) {
    const tab = inBattle();
    tab.hear(message);
    assert.deepEqual([tab.player.saved.end, tab.player.duel?.winner], ["broken", undefined]);
  }
});

test("unknown types and fields are ignored", () => {
  const tab = inBattle();
  tab.hear({ type: "constructor" });
  tab.hearNews({ type: "emote", by: 0 });
  tab.hearNews({ type: "chat", by: 0, text: "hi", colour: "red" });
  assert.deepEqual(tab.player.saved.chat, [{ n: 5, by: 0, text: "hi" }]);
});

test("a lie is named at the end", () => {
  const tab = takeTurn(inBattle());
  tab.session.act((player) => player.fire(0));
  tab.echo();
  tab.hearNews({ type: "answer", by: 0, answer: "miss" });
  resignAndAudit(tab);
  assert.equal(remark(en, tab.player), "Your opponent failed the audit: an answer was false.");
});

test("the clock runs, stands while its player is away, and can lose the game", () => {
  const tab = inBattle({}, { clock: 30 });
  const { countdowns } = tab.session;
  tab.hear({ type: "clock", seat: 0, seconds: 30 });
  tab.wait(4);
  tab.hear({ type: "presence", here: false, seconds: 120 });
  tab.wait(7);
  assert.equal(notice(en, tab.session), "Your opponent is away: 113 s left.");
  tab.hear({ type: "presence", here: true });
  tab.wait(1);
  assert.deepEqual([countdowns.clock(0), notice(en, tab.session)], [25, ""]);
  takeTurn(tab);
  assert.equal(countdowns.clock(0), undefined);
  tab.hearNews({ type: "forfeit", by: 1, reason: "timeout" });
  tab.echo();
  tab.hearNews({ type: "reveal", by: 0, secret: SECRET, fleet: DIGITS });
  assert.equal(remark(en, tab.player), "You ran out of time.");
});

test("silence drops the line, attempts back off, and a sign of the network cuts the pause", () => {
  const tab = inBattle();
  tab.wait(7);
  assert.deepEqual([tab.dials, tab.session.status], [1, "online"]);
  tab.wait(2);
  assert.deepEqual([tab.dials, tab.session.status], [2, "reconnecting"]);
  for (let tick = 0; tick < 300; ++tick) {
    tab.wire?.closed();
    tab.wait(0.1);
  }
  assert.ok(tab.dials > 8 && tab.dials < 25, String(tab.dials));
  tab.wire?.closed();
  tab.session.hurry();
  tab.welcome({ heard: 1 });
  assert.deepEqual([types(tab), tab.session.status], [["hello"], "online"]);
});

test("after a long sleep the room is asked before the game is given up", () => {
  const tab = inBattle();
  tab.wait(3600);
  assert.equal(tab.session.status, "reconnecting");
  tab.wait(121);
  assert.deepEqual([tab.player.saved.end, tab.player.duel?.winner], ["unreachable", undefined]);
  tab.reload();
  assert.deepEqual([tab.player.stage, tab.player.duel?.winner], ["finished", undefined]);
});

test("each refusal turns a newcomer away, and leaves nothing stored", () => {
  for (const why of REFUSALS.filter((refusal) => refusal !== "replaced")) {
    const tab = new Tab();
    tab.wire?.opened();
    tab.hear({ type: "refused", why });
    tab.wait(60);
    assert.deepEqual([tab.player.stage, tab.player.saved.end, tab.dials], ["turned-away", why, 1]);
    assert.deepEqual(tab.shelf.keys(), []);
  }
});

test("a busy server or a refused chat line does not cost the seat", () => {
  const tab = inBattle();
  tab.session.act((player) => player.say("😀".repeat(400)));
  assert.deepEqual(tab.sent.at(-1), { type: "chat", text: "😀".repeat(300) });
  tab.hear({ type: "refused", why: "bad-move" });
  assert.ok(tab.session.chatRefused);
  tab.hear({ type: "refused", why: "busy" });
  tab.wait(1);
  tab.welcome({ heard: 2 });
  assert.equal(tab.player.stage, "their-turn");
});

test("a rematch needs both, keeps the score and starts afresh", () => {
  const tab = resignAndAudit(takeTurn(inBattle()));
  tab.hearNews({ type: "rematch", by: 0 });
  tab.session.act((player) => player.askRematch());
  tab.echo();
  tab.hearNews(START);
  tab.reload();
  assert.deepEqual([tab.player.stage, tab.player.score], ["placing", [0, 1]]);
  assert.deepEqual([tab.player.duel?.lastShot, tab.kept().game?.secret], [undefined, undefined]);
});

test("a win before the first shot is in the score", () => {
  const { player } = resignAndAudit(inBattle());
  assert.deepEqual([player.duel?.winner, player.score], [1, [0, 1]]);
});

test("a long cut from a hosted game claims no win", () => {
  const tab = inBattle({ neutral: false });
  tab.wait(9);
  tab.wait(121);
  assert.deepEqual([tab.player.saved.end, tab.player.duel?.winner], ["unreachable", undefined]);
});

test("resigning loses at once while the other is away", () => {
  const tab = inBattle();
  tab.hear({ type: "presence", here: false, seconds: 120 });
  tab.session.act((player) => player.resign());
  tab.hearNews({ type: "forfeit", by: 1, reason: "resigned" });
  assert.equal(types(tab).at(-1), "leave");
  tab.hear({ type: "refused", why: "gone" });
  assert.deepEqual([headline(en, tab.player), tab.player.duel?.reason], ["You lose", "resigned"]);
});

test("leaving resigns and reveals at once, and the last player leaves by itself", () => {
  const leaver = inBattle();
  leaver.session.leave();
  assert.deepEqual(types(leaver).slice(2), ["forfeit", "reveal", "leave"]);
  const last = resignAndAudit(inBattle());
  last.hearNews({ type: "leave", by: 0 });
  assert.equal(types(last).at(-1), "leave");
});

test("a tab that lost its seat to another neither answers nor overwrites", () => {
  const old = inBattle();
  const heir = new Tab(old.shelf, old.kept());
  old.hearNews({ type: "shot", by: 0, cell: "A 0" });
  assert.deepEqual([old.session.status, types(old)], ["replaced", ["hello", "commit"]]);
  assert.equal(heir.kept().seen, 3);
});

test("a new tab resumes a guest by the link, only offers the host's seat, and forgets old ones", () => {
  const guest = inBattle();
  const host = { ...newcomer("Bob", { open: true }), welcome: guest.kept().welcome };
  guest.seats.take("/", host.secret).keep(host);
  const fresh = new Seats(guest.shelf, memoryShelf(), guest.now);
  assert.equal(fresh.find("/CODE")?.saved.name, "Ann");
  assert.deepEqual([fresh.find("/"), fresh.find("/OTHER")], [undefined, undefined]);
  assert.deepEqual([fresh.unfinished("/").length, fresh.unfinished("/elsewhere/").length], [2, 0]);
  guest.time += 25 * 3600 * 1000;
  assert.deepEqual([fresh.unfinished("/"), guest.shelf.keys()], [[], []]);
});

test("a knock waits for as long as the server pings, and ends in a seat", () => {
  const tab = new Tab(memoryShelf(), newcomer("Ann", {}));
  tab.wire?.opened();
  assert.deepEqual(Object.keys(tab.sent[0] ?? {}), ["type", "protocol", "name", "secret"]);
  tab.hear({ type: "knocked" });
  for (let ping = 0; ping < 20; ++ping) {
    tab.wait(3);
    tab.hear({ type: "ping", heard: 0 });
  }
  assert.deepEqual([tab.session.status, tab.sent.length], ["knocking", 21]);
  tab.hear({ type: "welcome", protocol: 1, seat: 1, heard: 0, grace: 120, neutral: false });
  tab.hearNews(START);
  assert.equal(tab.player.stage, "placing");
});
