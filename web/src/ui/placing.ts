import type { Cell, DraftStep, FieldView } from "../core/views";
import type { Game } from "../game";
import { tr } from "../words";
import { button, html } from "./dom";
import type { Field } from "./field";
import { arrow, obeyKey } from "./keys";

/** A mouse that stays this long on a cell has come to it, and is not passing through. */
const REST = 200;

/** One touch, from press to release. A drag moves a ship, and a tap turns it. */
interface Drag {
  on: "hand" | "standing" | "water";
  hasMoved: boolean;
}

/** Places the fleet by keys, mouse, touch and buttons. */
export class Placing {
  readonly root: HTMLElement;
  private readonly buttons;
  private drag?: Drag;
  private under?: { cell: Cell; since: number };
  /** Where the ship goes back to when the mouse leaves the field. */
  private rest?: Cell;

  constructor(
    private readonly game: Game,
    private readonly field: Field,
  ) {
    this.buttons = {
      turn: button("turn", tr("Turn"), () => this.edit(["turn"]), "repeats"),
      setDown: button("set-down", tr("Set down"), () => this.edit(["set-down-clear"]), "main"),
      toBattle: button("to-battle", tr("To battle!"), () => game.send({ do: "commit" }), "main"),
      random: button("random", tr("Random"), () => game.send({ do: "random" }), "repeats"),
      expert: button("expert", tr("As the expert"), () => game.send({ do: "expert" }), "repeats"),
      undo: button("undo", tr("Undo"), () => this.edit(["undo"]), "repeats"),
    };
    this.root = html(
      "div",
      { class: "controls placing" },
      ...Object.values(this.buttons),
      html(
        "p",
        { class: "hint for-keys" },
        tr(
          "Point and click to set the ship down; the right button turns it. A ship that stands can be dragged.",
        ),
        html("br"),
        tr(
          "Arrows move, Space turns, Enter sets down. R places at random, E as the expert, Backspace undoes.",
        ),
      ),
      html("p", { class: "hint for-touch" }, tr("Drag a ship to move it, tap it to turn it.")),
    );
    // After a click, Space and Enter must still go to the ship and not to the button.
    this.root.onclick = () => field.focus();

    const { grid } = field;
    grid.onpointerdown = (event) => this.press(event);
    grid.onpointermove = (event) => this.move(event);
    grid.onpointerup = (event) => this.release(event);
    grid.onpointerleave = (event) => this.leave(event);
    grid.onpointercancel = () => (this.drag = undefined);
    grid.oncontextmenu = (event) => event.preventDefault();
  }

  update(): void {
    const { own, buttons } = this;
    this.root.hidden = !own;
    if (!own) return;
    buttons.turn.disabled = buttons.setDown.hidden = !own.hand;
    buttons.toBattle.hidden = !!own.hand;
    buttons.setDown.disabled = !own.handFits;
    buttons.undo.disabled = !this.game.view.table?.canUndo;
  }

  key(event: KeyboardEvent): boolean {
    const direction = arrow(event);
    if (direction) this.edit([direction]);
    const hasHand = !!this.own?.hand;
    return (
      !!direction ||
      obeyKey(event, {
        " ": () => this.edit([hasHand ? "turn" : "pick-up"], this.field.aim ?? 0),
        Enter: () => (hasHand ? this.edit(["set-down"]) : this.game.send({ do: "commit" })),
        Backspace: () => this.edit(["undo"]),
        "Ctrl+z": () => this.edit(["undo"]),
        r: () => this.game.send({ do: "random" }),
        e: () => this.game.send({ do: "expert" }),
      })
    );
  }

  private get own(): FieldView | undefined {
    const { stage, table } = this.game.view;
    return stage === "placing" ? table?.own : undefined;
  }

  /** All but the mouse's own moves leave the ship where the player wants it. */
  private edit(steps: DraftStep[], cell?: Cell): void {
    this.game.send({ do: "edit", steps, cell });
    this.rest = undefined;
  }

  private press(event: PointerEvent): void {
    const { own } = this;
    if (!own || !event.isPrimary) return;
    const cell = this.field.cellAt(event);
    this.under = { cell, since: event.timeStamp };
    const isMouse = event.pointerType === "mouse";
    const isOnStanding = own.ships.some((ship) => this.field.shape.covers(ship, cell));
    // The yellow ship is always under the mouse, but a finger may mean the one that it hides.
    const isOnHand = !isMouse && !!own.hand && this.field.shape.covers(own.hand, cell);

    if (event.button === 2) {
      this.edit(isOnStanding ? ["pick-up", "turn", "set-down", "let-go"] : ["turn", "move"], cell);
    } else if (event.button === 0 && isMouse && !isOnStanding) {
      this.edit(["move", "set-down-clear"], cell);
    } else if (event.button === 0) {
      const on = isOnHand ? "hand" : isOnStanding ? "standing" : "water";
      this.drag = { on, hasMoved: false };
      this.field.grid.setPointerCapture(event.pointerId);
      this.edit([on === "standing" ? "pick-up" : "grab"], cell);
    }
  }

  private move(event: PointerEvent): void {
    const cell = this.field.cellAt(event);
    // Only a change counts, so that a resting mouse does not fight the arrow keys.
    if (!this.own?.hand || !event.isPrimary || cell === this.under?.cell) return;
    if (this.drag) this.drag.hasMoved = true;
    this.noteRest(event);
    this.under = { cell, since: event.timeStamp };
    this.game.send({ do: "edit", steps: ["move"], cell });
  }

  private release(event: PointerEvent): void {
    const { drag } = this;
    if (!drag || !event.isPrimary) return;
    this.drag = undefined;
    const isTap = !drag.hasMoved && event.pointerType !== "mouse";
    const steps: DraftStep[] = [];
    if (isTap && drag.on !== "water") steps.push("turn");
    if (drag.hasMoved || drag.on === "standing") steps.push("set-down-clear");
    this.edit([...steps, "let-go"]);
  }

  /** On its way to a button, the mouse must not take the ship along. */
  private leave(event: PointerEvent): void {
    if (event.pointerType !== "mouse" || this.drag || !this.own?.hand) return;
    this.noteRest(event);
    this.under = undefined;
    if (this.rest !== undefined) this.edit(["move"], this.rest);
  }

  private noteRest({ timeStamp }: PointerEvent): void {
    const hasRested = !!this.under && timeStamp - this.under.since >= REST;
    if (hasRested || this.rest === undefined) this.rest = this.game.view.table?.grip ?? undefined;
  }
}
