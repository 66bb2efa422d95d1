import { html } from "./dom";

/** Says whether it worked. Plain http has no clipboard object, only the old command. */
export async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    const focused = document.activeElement;
    const holder = html("textarea", { class: "unseen", readonly: "" }, text);
    document.body.append(holder);
    holder.select();
    // eslint-disable-next-line @typescript-eslint/no-deprecated
    const copied = document.execCommand("copy");
    holder.remove();
    if (focused instanceof HTMLElement) focused.focus();
    return copied;
  }
}
