import { address } from "../address";
import type { Adviser, AdviserView, Answer, Cell } from "../core/views";
import type { Rulebook } from "../rulebook";
import { preferences } from "../store/preferences";
import { tr } from "../words";
import { copy } from "./clipboard";
import { ask } from "./dialog";
import { button, html, labelled, type Page, setOptions, setText } from "./dom";
import { Field } from "./field";
import { backButton } from "./frame";
import { upTo } from "./grid";
import { obeyKey } from "./keys";
import { RulePicker } from "./rule-picker";

/** The board and its labels, as the part of a link after "#". */
const linkOf = ({ linkPart, letters, from, down }: AdviserView) =>
  `adviser&${linkPart}&letters=${encodeURIComponent(letters)}${down ? "&down" : ""}&from=${from}`;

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
  private readonly numbers = html("select", { id: "numbers" });
  private readonly ownShips = html("select", { id: "own-ships" });
  private readonly salvo = labelled(tr("Your ships afloat"), this.ownShips);
  private readonly caveat = html("p", { id: "caveat", class: "hint", role: "status" });
  private readonly rules: RulePicker;
  private readonly answers: HTMLButtonElement[];
  private readonly answerRow = html("div", { class: "row" });
  private readonly options = html("div", {
    id: "options",
    role: "group",
    "aria-labelledby": "headline",
  });
  private readonly undo: HTMLButtonElement;
  private readonly suggestion: HTMLElement;
  /** The cursor goes to the next advised shot, unless a mark is being changed step by step. */
  private awaitsAdvice = true;
  private hash = "";
  /** How often the answers and the options have changed places under the finger. */
  private swaps = 0;

  constructor(
    private readonly adviser: Adviser,
    rulebook: Rulebook,
    private readonly back: () => void,
  ) {
    const answer = (given: Answer, label: string) =>
      button(given, label, () => this.mark(adviser.view.shot, given), "main");
    this.answers = [
      answer("miss", tr("Miss")),
      answer("hit", tr("Hit")),
      answer("kill", tr("Sunk")),
    ];
    this.answerRow.append(...this.answers);
    this.rules = new RulePicker(rulebook, (rules) => {
      this.change({ do: "rules", rules });
      this.focus();
    });
    this.ownShips.onchange = () =>
      this.change({ do: "own-ships", count: Number(this.ownShips.value) });
    this.undo = button("undo", tr("Undo"), () => this.change({ do: "undo" }));
    this.letters.onchange = this.numbers.onchange = () => this.relabel();
    this.board.onClick = (cell) => this.cycle(cell);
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
      this.answerRow,
      this.options,
      this.caveat,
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
        labelled(tr("Letters"), this.letters),
        labelled(tr("Numbers"), this.numbers),
        this.rules.root,
        this.salvo,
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
    const hasWords =
      view.shot !== null || view.options.length > 0 || view.isInConflict || view.isWon;
    this.status.setAttribute("aria-busy", String(!hasWords));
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
    setText(this.caveat, view.field.caveat);
    this.showOptions(view.options);
    this.showRules(view);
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
    this.adviser.send({ do: "paste" }, text);
  }

  get scene(): string {
    return String(this.swaps);
  }

  focus(): void {
    this.board.focus();
  }

  private mark(cell: Cell | null, answer?: Answer): void {
    if (cell === null) return;
    this.change({ do: "mark", cell, answer });
    const { options } = this.adviser.view;
    if (options.length === 0) return;
    this.swaps++;
    this.showOptions(options);
    this.options.querySelector("button")?.focus({ preventScroll: true });
  }

  private giveDetail(option: number): void {
    this.swaps++;
    this.change({ do: "detail", option });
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

  /** They take the answers' place, so that the finger has not far to go. */
  private showOptions(names: string[]): void {
    this.options.hidden = names.length === 0;
    this.answerRow.hidden = names.length > 0;
    if (this.options.textContent === names.join("")) return;
    if (this.options.contains(document.activeElement)) this.focus();
    this.options.replaceChildren(
      ...names.map((name, option) =>
        button(`option-${option}`, name, () => this.giveDetail(option)),
      ),
    );
  }

  private showRules({ rules, ownShips, field }: AdviserView): void {
    this.rules.show(rules);
    this.salvo.hidden = ownShips === null;
    const counts = upTo(field.list.length).map((i) => ({ value: i + 1, label: String(i + 1) }));
    setOptions(this.ownShips, counts, ownShips ?? 1);
  }

  private showLabels({ alphabets, letters, from, down, field }: AdviserView): void {
    const choices = [...new Set([...alphabets, letters])];
    setOptions(
      this.letters,
      choices.map((value) => ({ value, label: value })),
      letters,
    );
    const count = (down ? field.columns : field.rows).length;
    const ranges = [1, 0].map((value) => ({ value, label: `${value}–${value + count - 1}` }));
    setOptions(this.numbers, ranges, from);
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
    const rows = this.board.shape.height + 1;
    const text = html("textarea", { id: "pasted", rows, "aria-label": tr("Paste a board") });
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
