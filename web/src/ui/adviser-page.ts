import { address } from "../address";
import { followLink, linkOf } from "../adviser-link";
import type { Adviser, AdviserView, Answer, Cell } from "../core/views";
import { preferences } from "../store/preferences";
import { tr } from "../words";
import { copy } from "./clipboard";
import { ask } from "./dialog";
import { button, html, type Page, setText } from "./dom";
import { Field } from "./field";
import { backButton } from "./frame";
import { obeyKey } from "./keys";

/** The board of a game that is played elsewhere. Its address always holds the position. */
export class AdviserPage implements Page {
  readonly root: HTMLElement;
  readonly title = tr("Adviser");
  private readonly advice = html("h1", { id: "headline" });
  private readonly remark = html("p", { id: "remark" });
  private readonly status = html(
    "div",
    { class: "status", "aria-live": "polite" },
    this.advice,
    this.remark,
  );
  private readonly outcome = html("p", { id: "outcome", class: "hint", role: "status" });
  private readonly board = new Field("board");
  private readonly fleet = new Field("fleet");
  private readonly ships = html("p", { id: "ships" });
  private readonly letters = html("select", { id: "letters" });
  private readonly numbers = html(
    "select",
    { id: "numbers" },
    html("option", { value: 1 }, "1–10"),
    html("option", { value: 0 }, "0–9"),
  );
  private readonly answers: HTMLButtonElement[];
  private readonly undo: HTMLButtonElement;
  private readonly suggestion: HTMLElement;
  /** The cursor goes to the next advised shot, unless a mark is being changed step by step. */
  private awaitsAdvice = true;
  private hash = "";

  constructor(
    private readonly adviser: Adviser,
    private readonly back: () => void,
  ) {
    const answer = (given: Answer, label: string) =>
      button(given, label, () => this.mark(adviser.view.shot, given), "main");
    this.answers = [
      answer("miss", tr("Miss")),
      answer("hit", tr("Hit")),
      answer("kill", tr("Sunk")),
    ];
    this.undo = button("undo", tr("Undo"), () => this.change({ do: "undo" }));
    this.letters.onchange = this.numbers.onchange = () => this.relabel();
    this.board.cells.forEach((element, cell) => (element.onclick = () => this.cycle(cell)));
    this.board.grid.oncontextmenu = (event) => {
      event.preventDefault();
      this.mark(this.board.cellAt(event));
    };
    this.suggestion = html(
      "div",
      { class: "suggestion" },
      this.fleet.root,
      this.ships,
      button("copy-fleet", tr("Copy the fleet"), () => void this.copy(adviser.view.fleetText)),
    );
    const panel = html(
      "div",
      { class: "panel" },
      html("div", { class: "row" }, ...this.answers),
      html(
        "p",
        { class: "hint for-touch" },
        tr("These answer the advised shot. Tap any cell to change its mark."),
      ),
      html(
        "p",
        { class: "hint for-keys" },
        tr(
          "Click a cell to change its mark. M, H and S mark the cell under the cursor, and Delete clears it.",
        ),
      ),
      html(
        "div",
        { class: "tools" },
        this.undo,
        button("clear", tr("New board"), () => this.change({ do: "clear" })),
        button("paste", tr("Paste a board"), () => this.askForBoard()),
        button("copy-board", tr("Copy the board"), () => void this.copy(adviser.view.boardText)),
        button("copy-link", tr("Copy link"), () => void this.copy(location.href)),
        button("suggest", tr("Suggest a fleet"), () => adviser.send({ do: "suggest" })),
        html("label", {}, tr("Letters"), this.letters),
        html("label", {}, tr("Numbers"), this.numbers),
      ),
      this.outcome,
    );
    this.root = html(
      "main",
      { id: "adviser" },
      backButton(back),
      this.status,
      this.board.root,
      panel,
      this.suggestion,
    );
  }

  update(): void {
    const { view } = this.adviser;
    // A screen reader waits for the advice, and skips "Working it out".
    this.status.setAttribute(
      "aria-busy",
      String(view.shot === null && !view.isInConflict && !view.isWon),
    );
    setText(this.advice, view.advice);
    setText(this.remark, view.remark);
    this.advice.classList.toggle("alarm", view.isInConflict);
    this.board.show(view.field, tr("Enemy fleet"));
    this.board.showCrosshair(view.shot);
    if (view.shot !== null && this.awaitsAdvice) {
      this.awaitsAdvice = false;
      this.board.aimAt(view.shot);
    }
    for (const answer of this.answers) answer.disabled = view.isInConflict || view.isWon;
    this.undo.disabled = !view.canUndo;
    this.showLabels(view);
    this.showFleet(view);
    this.keep(view);
  }

  key(event: KeyboardEvent): boolean {
    const cell = this.board.aim ?? null;
    const cycle = () => cell !== null && this.cycle(cell);
    return (
      this.board.moveAim(event) ||
      obeyKey(event, {
        m: () => this.mark(cell, "miss"),
        h: () => this.mark(cell, "hit"),
        s: () => this.mark(cell, "kill"),
        Delete: () => this.mark(cell),
        Enter: cycle,
        " ": cycle,
        Backspace: () => this.change({ do: "undo" }),
        "Ctrl+z": () => this.change({ do: "undo" }),
        Escape: this.back,
      })
    );
  }

  paste(text: string): void {
    this.awaitsAdvice = true;
    if (!followLink(this.adviser, text)) this.adviser.send({ do: "paste" }, text);
  }

  focus(): void {
    this.board.focus();
  }

  private mark(cell: Cell | null, answer?: Answer): void {
    if (cell !== null) this.change({ do: "mark", cell, answer });
  }

  private cycle(cell: Cell): void {
    this.awaitsAdvice = false;
    this.board.aimAt(cell);
    this.adviser.send({ do: "cycle", cell });
  }

  private change(command: Parameters<Adviser["send"]>[0]): void {
    this.awaitsAdvice = true;
    this.adviser.send(command);
  }

  private relabel(): void {
    const { letters, down } = this.adviser.view;
    const chosen = this.letters.value;
    this.adviser.send({
      do: "label",
      letters: chosen,
      from: Number(this.numbers.value),
      down: down && chosen === letters,
    });
    this.focus();
  }

  private showLabels({ alphabets, letters, from }: AdviserView): void {
    const choices = [...new Set([...alphabets, letters])];
    if (this.letters.textContent !== choices.join("")) {
      this.letters.replaceChildren(...choices.map((value) => html("option", { value }, value)));
    }
    this.letters.value = letters;
    this.numbers.value = String(from);
  }

  private showFleet({ fleet, fleetWords }: AdviserView): void {
    const isNew = this.ships.textContent !== fleetWords && !this.ships.textContent;
    this.suggestion.hidden = !fleet;
    setText(this.ships, fleetWords);
    if (fleet) this.fleet.show(fleet, tr("A hard-to-find fleet"));
    if (isNew) this.suggestion.scrollIntoView({ block: "nearest" });
  }

  private keep(view: AdviserView): void {
    const hash = linkOf(view);
    if (hash === this.hash) return;
    this.hash = hash;
    address.replace(hash);
    preferences.set("adviser", hash);
    setText(this.outcome, "");
  }

  private askForBoard(): void {
    const text = html("textarea", { id: "pasted", rows: 11, "aria-label": tr("Paste a board") });
    ask(this.root, {
      text: tr(
        "Paste a board or a link. Use . for unknown, o for a miss, x for a hit and # for sunk.",
      ),
      fields: [text],
      yes: tr("Take it"),
      onYes: () => this.paste(text.value),
      onClose: () => this.focus(),
    });
  }

  private async copy(text: string): Promise<void> {
    setText(
      this.outcome,
      (await copy(text)) ? tr("Copied") : tr("This browser does not allow copying."),
    );
  }
}
