import { secureRandom } from "../net/secrets";
import type { Session } from "../net/session";
import { type Cell, columnOf, rowOf } from "../rules/cell";
import { type Draft, handFits, moveBy, moveTo, setDown, turn, undo } from "../rules/draft";
import { Drag, setDownClear } from "../rules/drag";
import { randomFleet } from "../rules/fleet";
import type { Words } from "../words/en";
import { button, html } from "./dom";
import type { Field } from "./field";
import { arrowStep, isLetterR } from "./keys";

const shuffle = (): Draft => ({ placed: randomFleet(secureRandom) });

/** Places the fleet by keys, mouse, touch and buttons. */
export class Placing {
  readonly root: HTMLElement;
  private readonly buttons;
  private drag?: Drag;
  private underPointer?: Cell;

  constructor(
    words: Words,
    private readonly session: Session,
    private readonly field: Field,
  ) {
    const editor = (id: string, label: string, change: (draft: Draft) => Draft, look?: string) =>
      button(id, label, () => this.edit(change), look);
    this.buttons = {
      turn: editor("turn", words.turn, turn),
      setDown: editor("set-down", words.setDown, setDownClear, "main"),
      toBattle: button(
        "to-battle",
        words.toBattle,
        () => session.act((player) => player.commit()),
        "main",
      ),
      random: editor("random", words.random, shuffle),
      undo: editor("undo", words.undo, undo),
    };
    this.root = html(
      "div",
      { class: "controls placing" },
      ...Object.values(this.buttons),
      html("p", { class: "hint for-keys" }, words.placingKeys),
      html("p", { class: "hint for-touch" }, words.placingTouch),
    );
    // After a click, Space and Enter must still go to the ship and not to the button.
    this.root.onclick = () => field.focus();

    const { grid } = field;
    grid.onpointerdown = (event) => this.press(event);
    grid.onpointermove = (event) => this.move(event);
    grid.onpointerup = (event) => this.release(event);
    grid.onpointercancel = () => (this.drag = undefined);
    grid.oncontextmenu = (event) => event.preventDefault();
  }

  update(): void {
    const { draft, buttons } = this;
    this.root.hidden = !draft;
    if (!draft) return;
    buttons.turn.disabled = buttons.setDown.hidden = !draft.hand;
    buttons.toBattle.hidden = !!draft.hand;
    buttons.setDown.disabled = !handFits(draft);
    buttons.undo.disabled = draft.placed.length === 0;
  }

  key(event: KeyboardEvent): boolean {
    const step = arrowStep(event);
    if (step) this.edit((draft) => moveBy(draft, ...step));
    else if (event.key === " ") this.edit(turn);
    else if (event.key === "Backspace") this.edit(undo);
    else if (isLetterR(event)) this.edit(shuffle);
    else if (event.key === "Enter") {
      this.edit(setDown);
      this.session.act((player) => player.commit());
    } else return false;
    return true;
  }

  private get draft(): Draft | undefined {
    const { player } = this.session;
    return player.stage === "placing" ? player.saved.game?.draft : undefined;
  }

  private edit(change: (draft: Draft) => Draft): void {
    this.session.act((player) => player.edit(change));
  }

  private press(event: PointerEvent): void {
    if (!this.draft || !event.isPrimary) return;
    const cell = (this.underPointer = this.field.cellAt(event));
    const here = (draft: Draft) => moveTo(draft, columnOf(cell), rowOf(cell));
    if (event.button === 2) {
      this.edit((draft) => here(turn(draft)));
    } else if (event.button === 0 && event.pointerType === "mouse" && this.draft.hand) {
      this.edit((draft) => setDown(here(draft)));
    } else if (event.button === 0) {
      const drag = (this.drag = new Drag(cell));
      this.field.grid.setPointerCapture(event.pointerId);
      this.edit((draft) => drag.press(draft));
    }
  }

  private move(event: PointerEvent): void {
    const { drag } = this;
    const cell = this.field.cellAt(event);
    // Only a change counts, so that a resting mouse does not fight the arrow keys.
    if (!this.draft || !event.isPrimary || cell === this.underPointer) return;
    this.underPointer = cell;
    this.edit((draft) =>
      drag ? drag.move(draft, cell) : moveTo(draft, columnOf(cell), rowOf(cell)),
    );
  }

  private release(event: PointerEvent): void {
    const { drag } = this;
    if (!drag || !event.isPrimary) return;
    this.drag = undefined;
    this.edit((draft) => drag.release(draft));
  }
}
