import { askAbout } from "../net/server";
import { tr } from "../words";
import { button, html, type Page, setText } from "./dom";
import { sheet } from "./lobby-pages";
import { nameField, playerName } from "./names";
import { type Begin, rules } from "./start-page";

/** Nothing here takes a seat until it is pressed: messengers open links to make previews. */
export function invitationPage(
  code: string,
  returns: HTMLElement[],
  begin: Begin,
  toStart: () => void,
): Page {
  const choices = html("div", { class: "choices" });
  const root = sheet("invitation", "", ...returns, choices, rules());
  const headline = root.querySelector("h1") ?? root;
  headline.setAttribute("aria-live", "polite");
  const show = (message: string, ...parts: HTMLElement[]) => {
    setText(headline, message);
    choices.replaceChildren(...parts);
  };

  function invite(host: string, clock?: number): void {
    const form = html(
      "form",
      { class: "choices" },
      nameField("name", tr("Your name"), tr("Player")),
      html("button", { id: "join", class: "main" }, tr("Join the game")),
    );
    form.onsubmit = (event) => {
      event.preventDefault();
      begin("network", { name: playerName(), code });
    };
    const terms = clock
      ? tr("Each shot may take %n second(s).", clock)
      : tr("There is no time limit.");
    show(tr("%1 invites you to a game.", host), html("p", { id: "terms" }, terms), form);
  }

  async function check(): Promise<void> {
    show(tr("Checking the link…"));
    const about = await askAbout(code);
    if (about === "none") {
      toStart();
      return;
    }
    const { refused, host, clock } = (about === "down" ? undefined : about.invitation) ?? {};
    const start = button("to-start", tr("Start a game of your own"), toStart);
    const retry = button("try-again", tr("Try again"), () => void check(), "main");
    if (host !== undefined) invite(host, clock);
    else if (refused === "full") show(tr("This game already has two players."), start);
    else if (refused === "wrong-code")
      show(
        tr("No game is waiting at this link. It may be over, or the link may be incomplete."),
        start,
      );
    else if (refused)
      show(tr("The server at %1 is too busy. Try again later.", location.host), retry);
    else show(tr("The server does not answer. Check your network."), retry, start);
  }

  void check();
  return { root };
}
