import type { Place } from "../address";
import { folder } from "../files";
import type { GameRequest } from "../game";
import { askAbout } from "../net/server";
import { preferences } from "../store/preferences";
import { type GameKind, isNetworked, type Slot } from "../store/slots";
import { localTime, tr } from "../words";
import { ask } from "./dialog";
import { button, html, type Page } from "./dom";
import { vignette } from "./ink";
import { nameField, playerName, tidy } from "./names";

export type Begin = (kind: GameKind, request: GameRequest) => void;

interface StartActions {
  begin: Begin;
  resume: (slot: Slot) => void;
  go: (place: Place) => void;
}

const CLOCKS = [15, 30, 60, 120];
const MOST_OFFERED = 3;

const levelNames = (): Record<string, string> => ({
  easy: tr("Easy"),
  medium: tr("Medium"),
  hard: tr("Hard"),
  expert: tr("Expert"),
});

export const rules = (): HTMLElement =>
  html(
    "details",
    {},
    html("summary", {}, tr("Rules")),
    html(
      "p",
      {},
      tr(
        "Each player hides ten ships: one of 4 cells, two of 3, three of 2 and four of 1. Ships are straight and never touch, not even at a corner.",
      ),
    ),
    html(
      "p",
      {},
      tr(
        "The player who created the game shoots first. A miss passes the turn; after a hit you shoot again. The first to sink the whole enemy fleet wins.",
      ),
    ),
    html(
      "p",
      {},
      tr(
        "A dot is a miss, a cross a hit, and a wave is water that needs no shot. A ring marks the last shot, and a flag your own note. The ships still afloat are listed under each field.",
      ),
    ),
    html(
      "p",
      {},
      tr(
        "In a hint or a review, a number is the cell’s chance of a ship in per cent, and the likeliest cells are framed. A triangle marks a wasted shot: one where no ship could be.",
      ),
    ),
  );

/** It needs nothing of the core, and so shows at once. */
export function startPage(unfinished: Slot[], { begin, resume, go }: StartActions): Page {
  const seats = unfinished.filter(isNetworked);
  const saved = unfinished.filter((slot) => !isNetworked(slot)).slice(0, MOST_OFFERED);
  const levels = Object.entries(levelNames()).map(([level, name]) =>
    button(`level-${level}`, name, () => begin("computer", { name: playerName(), level })),
  );
  const root: HTMLElement = html(
    "main",
    { id: "start", class: "sheet" },
    html("h1", {}, tr("Sea Battle")),
    html("div", { class: "board" }, vignette()),
    ...returnButtons([...seats, ...saved], resume),
    nameField("name", tr("Your name"), tr("Player")),
    html("fieldset", { class: "levels" }, html("legend", {}, tr("Play the computer")), ...levels),
    overNetwork(begin),
    html(
      "div",
      { class: "others" },
      button("share-device", tr("Two on one device"), () => askForNames(root, begin)),
      button("open-adviser", tr("Adviser"), () => go("adviser")),
      button("open-history", tr("History"), () => go("history")),
    ),
    rules(),
  );
  return { root };
}

export const returnButtons = (slots: Slot[], resume: (slot: Slot) => void): HTMLElement[] =>
  slots.map((slot, i) => {
    const opener = button(`resume-${i}`, returnLabel(slot), () => resume(slot), "marked");
    opener.append(" ", html("small", {}, localTime(slot.time)));
    return opener;
  });

function returnLabel({ opponent }: Slot): string {
  const name = opponent.level
    ? `${tr("Computer")}, ${levelNames()[opponent.level] ?? opponent.level}`
    : opponent.name;
  return name ? tr("Return to the game: %1", name) : tr("Return to your invitation");
}

function askForNames(root: HTMLElement, begin: Begin): void {
  const [first, second] = [tr("Player %1", 1), tr("Player %1", 2)];
  const ownName = tidy(preferences.get("name"));
  ask(root, {
    text: tr("Two on one device"),
    fields: [
      nameField("first-name", first, ownName || first),
      nameField("second-name", second, second),
    ],
    yes: tr("Start the game"),
    onYes: () =>
      begin("shared", {
        name: tidy(preferences.get("first-name")) || ownName || first,
        other: tidy(preferences.get("second-name")) || second,
      }),
  });
}

/** What the page's host offers. Its last answer stands in meanwhile, so that no button moves. */
function overNetwork(begin: Begin): HTMLElement {
  const key = `server.${folder.pathname}` as const;
  const root = html("div", { id: "network", class: "choices" });
  const show = (offer: string) => {
    if (root.dataset.offer === offer) return;
    root.dataset.offer = offer;
    root.hidden = !offer;
    if (offer === "rooms") root.replaceChildren(withFriend(begin));
    if (offer === "knock")
      root.replaceChildren(
        button("knock", tr("Ask to join"), () => begin("network", { name: playerName() }), "main"),
      );
    if (offer === "down") {
      root.replaceChildren(
        html(
          "p",
          { class: "hint", role: "status" },
          tr("The server does not answer. Check your network."),
        ),
        button("try-again", tr("Try again"), () => void check()),
      );
    }
  };
  async function check(): Promise<void> {
    show(preferences.get(key));
    const about = await askAbout();
    if (about === "down") {
      show(preferences.get(key) && about);
      return;
    }
    preferences.set(key, about === "none" ? "" : about.opensRooms ? "rooms" : "knock");
    show(preferences.get(key));
  }
  void check();
  return root;
}

/** The clock stands in the friend's box, since it is for no other game. */
function withFriend(begin: Begin): HTMLElement {
  const limits = CLOCKS.map((value) => html("option", { value }, tr("%n second(s)", value)));
  const clock = html(
    "select",
    { id: "move-time" },
    html("option", { value: "" }, tr("No limit")),
    ...limits,
  );
  clock.value = preferences.get("clock");
  clock.onchange = () => preferences.set("clock", clock.value);
  const invite = () =>
    begin("network", { name: playerName(), invite: true, clock: Number(clock.value) });
  return html(
    "fieldset",
    { class: "friend" },
    html("legend", {}, tr("Play with a friend")),
    html("label", {}, tr("Time for a shot"), clock),
    button("with-friend", tr("Get a link to send"), invite, "main"),
  );
}
