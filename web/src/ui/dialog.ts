import { tr } from "../words";
import { button, html } from "./dom";

export interface Question {
  text: string;
  fields?: HTMLElement[];
  yes: string;
  isDangerous?: boolean;
  /** It stays open unless this agrees. */
  check?(): boolean;
  onYes(): void;
  /** Called whichever way it closes. */
  onClose?(): void;
}

/** The browser's own `confirm` would stop the script, and with it the heartbeat. */
export function ask(parent: HTMLElement, question: Question): HTMLDialogElement {
  const form = html(
    "form",
    {},
    html("p", {}, question.text),
    ...(question.fields ?? []),
    html(
      "div",
      { class: "row" },
      button("no", tr("Cancel"), () => close()),
      html("button", { id: "yes", class: question.isDangerous ? "danger" : "main" }, question.yes),
    ),
  );
  const dialog = html("dialog", { "aria-label": question.text }, form);
  // At once, and not on the event "close": a key may come before that does.
  const close = () => {
    if (!dialog.isConnected) return;
    dialog.close();
    dialog.remove();
    question.onClose?.();
  };
  form.onsubmit = (event) => {
    event.preventDefault();
    if (question.check?.() === false) return;
    close();
    question.onYes();
  };
  dialog.oncancel = dialog.onclose = close;
  parent.append(dialog);
  dialog.showModal();
  return dialog;
}
