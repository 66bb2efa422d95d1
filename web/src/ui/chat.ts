import { LONGEST_CHAT } from "../net/messages";
import type { Session } from "../net/session";
import type { Words } from "../words/en";
import { button, html, setText } from "./dom";

/** Beside the fields on a wide screen. Elsewhere a sheet that `opener` brings up. */
export class Chat {
  readonly root: HTMLElement;
  readonly opener: HTMLButtonElement;
  /** Shows a new line for a moment while the sheet is down. */
  readonly peek = html("div", { id: "peek", role: "status" });
  private readonly log = html("div", { id: "log", role: "log", tabindex: 0 });
  private readonly problem = html("p", { class: "alarm", role: "alert" });
  private readonly badge = html("span", { class: "badge" });
  private readonly input: HTMLInputElement;
  private readonly sender: HTMLButtonElement;
  private shownUpTo = 0;
  private unread = 0;

  constructor(
    private readonly words: Words,
    private readonly session: Session,
  ) {
    this.input = html("input", {
      id: "message",
      maxlength: LONGEST_CHAT,
      autocomplete: "off",
      enterkeyhint: "send",
      placeholder: words.message,
      "aria-label": words.message,
    });
    this.sender = html("button", { "aria-label": words.send }, "→");
    const form = html("form", {}, this.input, this.sender);
    form.onsubmit = (event) => {
      event.preventDefault();
      session.act((player) => player.say(this.input.value));
      this.input.value = "";
    };
    const closer = button("close-chat", words.close, () => this.setOpen(false), "quiet");
    this.root = html(
      "section",
      { id: "chat" },
      html("header", {}, html("h2", {}, words.chat), closer),
      this.log,
      this.problem,
      form,
    );
    this.root.onkeydown = (event) => {
      if (event.key === "Escape") this.setOpen(false);
    };
    this.log.setAttribute("aria-label", words.chat);
    this.opener = button("open-chat", words.chat, () => this.setOpen(true), "quiet");
    this.opener.append(this.badge);
    this.root.hidden = this.opener.hidden = !!session.player.saved.request.computer;
    this.addLines();
  }

  update(): void {
    const heard = this.addLines();
    const last = heard.at(-1);
    if (last && !this.root.offsetHeight) {
      this.unread += heard.length;
      this.peek.replaceChildren(last.cloneNode(true));
    }
    setText(this.badge, this.unread ? String(this.unread) : "");
    setText(this.problem, this.session.chatRefused ? this.words.chatRefused : "");
    this.input.disabled = this.sender.disabled = !this.session.player.hasCompany;
  }

  /** Returns the opponent's among the new lines. */
  private addLines(): HTMLElement[] {
    const { saved, seat, opponent = "" } = this.session.player;
    return saved.chat
      .filter(({ n }) => n > this.shownUpTo)
      .flatMap(({ n, by, text }) => {
        const mine = by === seat;
        const line = html(
          "p",
          { class: mine ? "mine" : "theirs" },
          html("b", {}, html("bdi", {}, mine ? this.words.you : opponent)),
          " ",
          html("bdi", { class: "said" }, text),
        );
        this.shownUpTo = n;
        this.log.append(line);
        if (this.log.childElementCount > saved.chat.length) this.log.firstElementChild?.remove();
        this.log.scrollTop = this.log.scrollHeight;
        return mine ? [] : [line];
      });
  }

  private setOpen(open: boolean): void {
    this.root.classList.toggle("open", open);
    this.unread = 0;
    this.peek.replaceChildren();
    this.update();
    this.log.scrollTop = this.log.scrollHeight;
    if (open) this.input.focus();
    else this.input.blur();
  }
}
