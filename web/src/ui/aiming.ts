import type { Cell, TableView } from "../core/views";
import type { Game } from "../game";
import { tr } from "../words";
import { button, html, setText } from "./dom";
import type { Field } from "./field";
import { obeyKey } from "./keys";

/** In CSS pixels. A finger may well miss a smaller cell, so there the first tap only aims. */
const FINGER = 44;

/** Shoots, pencils notes and asks for the hint, by keys, mouse and touch. */
export class Aiming {
  readonly root: HTMLElement;
  private readonly trigger = button("fire", "", () => this.atAim("fire"), "main for-touch");
  private readonly salvo = button("fire-salvo", "", () => this.fireSalvo(), "main");
  private readonly help = html("p", { class: "hint for-keys" });
  private readonly pencil = button("note", "⚑", () => this.takePencil(), "for-touch");
  private readonly hint = button("hint", tr("Hint"), () => this.game.send({ do: "hint" }));
  /** The next tap pencils a note. */
  private hasPencil = false;
  private byFinger = matchMedia("(pointer: coarse)").matches;
  private underMouse?: Cell;

  constructor(
    private readonly game: Game,
    private readonly field: Field,
  ) {
    this.pencil.setAttribute("aria-label", tr("Pencil a note, or rub it out"));
    this.root = html(
      "div",
      { class: "controls aiming" },
      this.trigger,
      this.salvo,
      this.pencil,
      this.hint,
      this.help,
    );
    this.root.onclick = () => field.focus();
    field.onAim = () => {
      this.byFinger = false;
      this.update();
    };
    field.grid.onpointerdown = (event) => (this.byFinger = event.pointerType !== "mouse");
    field.grid.onpointermove = (event) => {
      const cell = field.cellAt(event);
      if (event.pointerType !== "mouse" || cell === this.underMouse) return;
      this.byFinger = false;
      this.aimAt((this.underMouse = cell));
    };
    field.grid.oncontextmenu = (event) => {
      event.preventDefault();
      game.send({ do: "note", cell: field.cellAt(event) });
    };
    field.onClick = (cell) => this.click(cell);
  }

  /** For a new game, or the other player at this device. */
  reset(): void {
    this.underMouse = undefined;
    this.hasPencil = false;
    this.field.aimAt(this.byFinger ? undefined : 0);
  }

  update(): void {
    const { stage, table } = this.game.view;
    const { aim } = this.field;
    this.field.showCrosshair(this.byFinger ? aim : undefined);
    const isInBattle = stage === "my-turn" || stage === "shot-in-flight" || stage === "their-turn";
    this.root.hidden = !isInBattle || !!table?.claim;
    const isLoaded = aim !== undefined && this.canFire(aim);
    this.trigger.disabled = !isLoaded;
    this.pencil.setAttribute("aria-pressed", String(this.hasPencil));
    setText(
      this.trigger,
      isLoaded ? `${tr("Fire")}: ${table?.enemy.names[aim] ?? ""}` : tr("Tap a cell"),
    );
    this.showSalvo(table?.salvo ?? null);

    this.hint.hidden = !table?.offersHint;
    this.hint.setAttribute("aria-pressed", String(table?.hintIsOn));
  }

  key(event: KeyboardEvent): boolean {
    if (this.root.hidden) return false;
    // From the player's own field, Enter must not fire at a cell that is out of mind.
    const isElsewhere =
      event.target !== this.field.grid &&
      event.target instanceof Element &&
      event.target.matches("[role=grid]");
    return (
      this.field.moveAim(event) ||
      obeyKey(event, {
        Enter: () => isElsewhere || this.atAim("fire"),
        " ": () => isElsewhere || this.atAim("note"),
        f: () => this.fireSalvo(),
        h: () => this.game.send({ do: "hint" }),
      })
    );
  }

  private showSalvo(salvo: TableView["salvo"]): void {
    this.trigger.hidden = !!salvo;
    this.salvo.hidden = !salvo;
    this.salvo.disabled = !salvo?.isReady;
    // The core's label names a key, which a phone has not.
    const isCounting = salvo?.isAiming && !salvo.isReady;
    setText(this.salvo, this.byFinger && !isCounting ? tr("Fire the salvo") : (salvo?.label ?? ""));
    setText(
      this.help,
      salvo
        ? tr(
            "A click or Enter aims at a cell, or takes the aim back. The right button or Space pencils a note.",
          )
        : tr(
            "Click a cell to shoot, or use the arrows and Enter. The right button or Space pencils a note.",
          ),
    );
  }

  private fireSalvo(): void {
    this.game.send({ do: "fire-salvo" });
  }

  private canFire(cell: Cell): boolean {
    const { stage, table } = this.game.view;
    return stage === "my-turn" && !!table?.enemy.open.includes(cell);
  }

  private takePencil(): void {
    if (this.field.aim === undefined) this.hasPencil = !this.hasPencil;
    this.atAim("note");
    this.update();
  }

  private click(cell: Cell): void {
    if (this.hasPencil) {
      this.hasPencil = false;
      this.game.send({ do: "note", cell });
      this.update();
      return;
    }
    if (!this.canFire(cell)) return;
    // A salvo's aim can be taken back, so a slip costs nothing there.
    const isSafe = !this.byFinger || !!this.game.view.table?.salvo;
    const isSure = isSafe || this.field.cellSize >= FINGER || this.field.aim === cell;
    this.aimAt(cell);
    if (isSure) this.atAim("fire");
  }

  private aimAt(cell: Cell | undefined): void {
    this.field.aimAt(cell);
    this.update();
  }

  private atAim(action: "fire" | "note"): void {
    const cell = this.field.aim;
    if (cell === undefined) return;
    if (this.byFinger) this.aimAt(undefined);
    this.game.send({ do: action, cell });
  }
}
