import { LONGEST_NAME, other, type Request, tidy } from "../net/messages";
import type { Seat } from "../net/seats";
import { askAbout, browserShelf, codeInAddress } from "../platform";
import type { Words } from "../words/en";
import { levelName } from "../words/narration";
import { button, html, type Page } from "./dom";
import { vignette } from "./ink";

const NAME = "seabattle.name";
const CLOCKS = [15, 30, 60, 120];

/** Nothing here takes a seat until it is pressed: messengers open links to make previews. */
export function startPage(
  words: Words,
  unfinished: Seat[],
  enter: (name: string, request: Request) => void,
  resume: (seat: Seat) => void,
): Page {
  const name = html("input", {
    id: "name",
    maxlength: LONGEST_NAME,
    placeholder: words.player,
    autocomplete: "nickname",
  });
  name.value = browserShelf.get(NAME) ?? "";
  name.oninput = () => browserShelf.set(NAME, name.value);
  const play = (request: Request) => enter(tidy(name.value, LONGEST_NAME) || words.player, request);
  const choices = html("div", { class: "choices" });
  name.onkeydown = (event) => {
    if (event.key === "Enter") choices.querySelector<HTMLElement>(".main")?.click();
  };

  async function offerRooms(): Promise<void> {
    choices.replaceChildren(html("p", { class: "hint" }, words.connecting));
    const about = await askAbout();
    if (!about) {
      const retry = button("try-again", words.tryAgain, () => void offerRooms());
      choices.replaceChildren(
        html("p", { class: "alarm", role: "alert" }, words.ends.unreachable),
        retry,
      );
    } else if (about.opensRooms) {
      choices.replaceChildren(
        ...withFriend(words, play),
        ...withComputer(words, about.computers, play),
      );
    } else {
      choices.replaceChildren(button("knock", words.knock, () => play({}), "main"));
    }
  }

  const code = codeInAddress();
  if (code) choices.append(button("join", words.join, () => play({ code }), "main"));
  else void offerRooms();

  const returns = unfinished.map((seat, i) => {
    const { game, welcome } = seat.saved;
    const label =
      game && welcome ? words.resume(game.start.players[other(welcome.seat)]) : words.resumeWaiting;
    return button(`resume-${i}`, label, () => resume(seat), "marked");
  });
  return {
    root: html(
      "main",
      { id: "start", class: "sheet" },
      html("h1", {}, words.title),
      html("div", { class: "board" }, vignette()),
      ...(code ? [html("p", {}, words.invited)] : []),
      ...returns,
      html("label", {}, words.yourName, name),
      choices,
      html(
        "details",
        {},
        html("summary", {}, words.rulesTitle),
        ...words.rules.map((rule) => html("p", {}, rule)),
      ),
    ),
  };
}

function withFriend(words: Words, play: (request: Request) => void): HTMLElement[] {
  const limits = CLOCKS.map((value) => html("option", { value }, words.seconds(value)));
  const clock = html(
    "select",
    { id: "move-time" },
    html("option", { value: "" }, words.noClock),
    ...limits,
  );
  const open = () => play({ open: true, ...(clock.value && { clock: Number(clock.value) }) });
  return [
    button("with-friend", words.withFriend, open, "main"),
    html("label", {}, words.moveClock, clock),
  ];
}

function withComputer(
  words: Words,
  levels: string[],
  play: (request: Request) => void,
): HTMLElement[] {
  const buttons = levels.map((computer) =>
    button(`level-${computer}`, levelName(words, computer), () => play({ open: true, computer })),
  );
  return levels.length > 0
    ? [html("fieldset", {}, html("legend", {}, words.withComputer), ...buttons)]
    : [];
}
