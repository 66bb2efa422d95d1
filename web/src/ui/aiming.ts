import type { Session } from "../net/session";
import { type Cell, columnOf, nearestCell, rowOf } from "../rules/cell";
import type { Words } from "../words/en";
import { cellName } from "../words/narration";
import { button, html, setText } from "./dom";
import type { Field } from "./field";
import { arrowStep } from "./keys";

/** In CSS pixels. A finger may well miss a smaller cell, so there the first tap only aims. */
const FINGER = 44;

/** Shoots by keys, mouse and touch. */
export class Aiming {
  readonly root: HTMLElement;
  private readonly trigger: HTMLButtonElement;
  private byFinger = matchMedia("(pointer: coarse)").matches;
  private aim?: Cell = this.byFinger ? undefined : 0;
  private underMouse?: Cell;

  constructor(
    private readonly words: Words,
    private readonly session: Session,
    private readonly field: Field,
  ) {
    this.trigger = button("fire", words.fire, () => this.fire(), "main for-touch");
    this.root = html(
      "div",
      { class: "controls" },
      this.trigger,
      html("p", { class: "hint for-keys" }, words.battleKeys),
      html("p", { class: "hint for-touch" }, words.battleTouch),
    );
    field.grid.onpointerdown = (event) => (this.byFinger = event.pointerType !== "mouse");
    field.grid.onpointermove = (event) => {
      const cell = field.cellAt(event);
      if (event.pointerType !== "mouse" || cell === this.underMouse) return;
      this.byFinger = false;
      this.aimAt((this.underMouse = cell));
    };
    field.cells.forEach((element, cell) => (element.onclick = () => this.click(cell)));
  }

  update(): void {
    const { aim, words } = this;
    const { player } = this.session;
    const myTurn = player.stage === "my-turn" || player.stage === "shot-in-flight";
    const loaded = aim !== undefined && player.canFire(aim);
    this.root.hidden = !myTurn && player.stage !== "their-turn";
    this.trigger.disabled = !loaded;
    setText(this.trigger, loaded ? `${words.fire}: ${cellName(words, aim)}` : words.fire);
    this.field.showAim(myTurn ? aim : undefined, this.byFinger);
  }

  key(event: KeyboardEvent): boolean {
    if (this.root.hidden) return false;
    const step = arrowStep(event);
    const from = this.aim ?? 0;
    if (step) this.aimAt(nearestCell(columnOf(from) + step[0], rowOf(from) + step[1]));
    else if (event.key === "Enter") this.fire();
    else return false;
    return true;
  }

  private click(cell: Cell): void {
    if (!this.session.player.canFire(cell)) return;
    const isSure = !this.byFinger || this.field.cellSize >= FINGER || this.aim === cell;
    this.aimAt(cell);
    if (isSure) this.fire();
  }

  private aimAt(cell: Cell): void {
    this.aim = cell;
    this.update();
  }

  private fire(): void {
    const { aim } = this;
    if (aim === undefined) return;
    if (this.byFinger) this.aim = undefined;
    this.session.act((player) => player.fire(aim));
  }
}
