import type { Words } from "../words/en";
import { button, html } from "./dom";

/** The browser's own `confirm` would stop the script, and with it the heartbeat. */
export function ask(
  parent: HTMLElement,
  words: Words,
  question: string,
  yes: string,
  agreed: () => void,
): void {
  const agree = () => {
    dialog.close();
    agreed();
  };
  const dialog: HTMLDialogElement = html(
    "dialog",
    { "aria-label": question },
    html("p", {}, question),
    html(
      "div",
      { class: "row" },
      button("no", words.cancel, () => dialog.close()),
      button("yes", yes, agree, "danger"),
    ),
  );
  dialog.onclose = () => dialog.remove();
  parent.append(dialog);
  dialog.showModal();
}
