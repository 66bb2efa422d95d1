// The pages between the start and the game.

import type { End } from "../net/saved";
import type { Session } from "../net/session";
import { copy } from "../platform";
import type { Words } from "../words/en";
import { notice } from "../words/narration";
import { button, html, type Page, setText } from "./dom";
import { vignette } from "./ink";

const sheet = (id: string, message: string, ...rest: HTMLElement[]) =>
  html(
    "main",
    { id, class: "sheet lobby" },
    html("div", { class: "board" }, vignette()),
    html("h1", { id: "headline", role: "status" }, message),
    ...rest,
  );

export const joiningPage = (words: Words, knocking: boolean, leave: () => void): Page => ({
  root: sheet(
    "joining",
    knocking ? words.knocking : words.connecting,
    button("leave", words.cancel, leave),
  ),
});

export const refusedPage = (words: Words, why: End, back: () => void): Page => ({
  root: sheet("refused", words.ends[why], button("back", words.back, back)),
});

export const replacedPage = (words: Words, takeBack: () => void): Page => ({
  root: sheet("replaced", words.replaced, button("take-back", words.takeBack, takeBack, "main")),
});

export function waitingPage(words: Words, session: Session, leave: () => void): Page {
  const { welcome, request } = session.player.saved;
  const link = request.computer
    ? undefined
    : (welcome?.link ?? (welcome?.code && new URL(welcome.code, location.href).href));
  const trouble = html("p", { id: "notice", role: "status" });
  const tick = () => setText(trouble, notice(words, session));
  const parts = link ? invitation(words, link) : [];
  return {
    root: sheet(
      "waiting",
      words.waiting,
      ...parts,
      button("leave", words.cancel, leave, "quiet"),
      trouble,
    ),
    update: tick,
    tick,
  };
}

function invitation(words: Words, link: string): HTMLElement[] {
  const field = html("input", { id: "link", readonly: "", value: link, "aria-label": words.link });
  field.onclick = () => field.select();
  const outcome = html("p", { id: "copied", class: "hint", role: "status" });
  const copyLink = async () =>
    setText(outcome, (await copy(field)) ? words.copied : words.notCopied);
  const row = html(
    "div",
    { class: "row" },
    button("copy", words.copy, () => void copyLink(), "main"),
  );
  // Only a secure page may share. A refusal means that the player closed the system's sheet.
  if ("share" in navigator) {
    row.append(
      button(
        "share",
        words.share,
        () => void navigator.share({ title: words.title, url: link }).catch(() => undefined),
      ),
    );
  }
  return [html("p", {}, words.sendLink), field, row, outcome];
}
