// What each of the two fields shows, apart from how it is drawn.

import { other, type Side } from "../net/messages";
import type { Player } from "../net/player";
import { type Cell, CELLS, parseCell } from "../rules/cell";
import { type Draft, handFits } from "../rules/draft";
import { Position } from "../rules/position";
import { borders, cellsOf, lacking, type Ship } from "../rules/ship";
import type { Words } from "../words/en";

export interface FieldState {
  shots: Position;
  /** The ships that this player may see. */
  ships: readonly Ship[];
  /** Where no ship can be. */
  water: readonly Cell[];
  /** The lengths for the list under the field. */
  listed: readonly number[];
  inPlay: boolean;
  hand?: { ship: Ship; fits: boolean };
  pendingShot?: Cell;
}

function underFire(player: Player, owner: Side, ships: readonly Ship[] = []) {
  const shots = player.duel?.sides[owner].field ?? new Position();
  const water = CELLS.filter((cell) => shots.marks[cell] === "." && !shots.isOpen(cell));
  return { shots, ships, water, listed: shots.afloat };
}

function beingPlaced(draft: Draft): FieldState {
  const { placed, hand } = draft;
  const beside = (cell: Cell) =>
    placed.some((ship) => borders(ship, cell) && !cellsOf(ship).includes(cell));
  return {
    shots: new Position(),
    ships: placed,
    water: hand ? CELLS.filter(beside) : [],
    listed: lacking(placed),
    inPlay: true,
    hand: hand && { ship: hand, fits: handFits(draft) },
  };
}

export function ownField(player: Player): FieldState {
  const { game } = player.saved;
  if (game && player.stage === "placing") return beingPlaced(game.draft);
  return {
    ...underFire(player, player.seat, game?.draft.placed),
    inPlay: player.stage === "their-turn",
  };
}

export function enemyField(player: Player): FieldState {
  const enemy = other(player.seat);
  return {
    ...underFire(player, enemy, player.duel?.sides[enemy].fleet),
    inPlay: player.stage === "my-turn" || player.stage === "shot-in-flight",
    pendingShot: parseCell(player.pendingShot),
  };
}

/** What a screen reader says of a cell. */
export function describe(state: FieldState, cell: Cell): keyof Words["marks"] {
  const mark = state.shots.marks[cell];
  const covers = (ship: Ship) => cellsOf(ship).includes(cell);
  if (state.hand && covers(state.hand.ship)) return "hand";
  if (mark !== ".") return mark === "o" ? "miss" : mark === "x" ? "hit" : "sunk";
  if (state.ships.some(covers)) return "ship";
  return state.ships.length > 0 || state.hand || state.water.includes(cell) ? "water" : "unknown";
}
