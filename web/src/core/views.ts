// What the core's models take and show. Each is made by the file of that name in src/wasm/.

import type { Model } from "./core";

/** Its index in reading order. */
export type Cell = number;

export interface Ship {
  origin: Cell;
  length: number;
  down: boolean;
}

export interface HeatSpot {
  cell: Cell;
  /** In per cent of the highest chance. */
  shade: number;
  figure: string;
  framed: boolean;
}

export interface FieldView {
  columns: string[];
  rows: string[];
  names: string[];
  /** What a screen reader says of each cell. */
  descriptions: string[];
  shipsLeft: string;
  ships: Ship[];
  wrecks: Ship[];
  hand: Ship | null;
  handFits: boolean;
  list: { length: number; present: boolean }[];
  open: Cell[];
  misses: Cell[];
  hits: Cell[];
  water: Cell[];
  notes: Cell[];
  wasted: Cell[];
  conflicts: Cell[];
  lastShot: Cell | null;
  shotInFlight: Cell | null;
  heat: HeatSpot[];
  inPlay: boolean;
}

export type Stage =
  | "joining"
  | "knocking"
  | "awaiting-opponent"
  | "placing"
  | "awaiting-fleet"
  | "my-turn"
  | "shot-in-flight"
  | "their-turn"
  | "auditing"
  | "finished"
  | "turned-away";

export interface ChatLine {
  mine: boolean;
  /** The room has yet to take it. */
  unsaid: boolean;
  speaker: string;
  text: string;
}

/** What there is once a game has begun. */
export interface TableView {
  /** Changes with each rematch. */
  round: number;
  seat: number;
  own: FieldView;
  enemy: FieldView;
  ownTitle: string;
  enemyTitle: string;
  remark: string;
  alarming: boolean;
  lateShot: string;
  /** The button's text while the device is being passed. */
  claim: string;
  score: [number, number];
  grip: Cell | null;
  canUndo: boolean;
  offersHint: boolean;
  hintIsOn: boolean;
  hasCompany: boolean;
  wantsRematch: boolean;
  isOfferedRematch: boolean;
  hasChat: boolean;
  chat: ChatLine[];
  linesSaid: number;
  shots: string[];
}

export interface GameView {
  stage: Stage;
  headline: string;
  clockEnd: number | null;
  /** With the connection or the opponent's. */
  trouble: string;
  /** What stands between a finished game and the next. */
  prospect: string;
  isSeated: boolean;
  code: string;
  link: string;
  table: TableView | null;
}

export type Direction = "left" | "right" | "up" | "down";
export type DraftStep =
  | Direction
  | "move"
  | "turn"
  | "grab"
  | "pick-up"
  | "let-go"
  | "set-down"
  | "set-down-clear"
  | "undo";

export type GameCommand =
  | {
      do: "random" | "expert" | "commit" | "hint" | "take-device" | "resign" | "rematch" | "record";
    }
  | { do: "edit"; steps: DraftStep[]; cell?: Cell }
  | { do: "fire" | "note"; cell: Cell }
  | { do: "say"; text: string }
  | { do: "connect" | "receive" | "leave" }
  | { do: "lose"; down: boolean };

export interface ReviewView {
  step: number;
  shot: string;
  result: string;
  fault: string;
  hasWasted: boolean;
  hasCostliest: boolean;
  countsAsBots: boolean;
  shots: { mine: boolean; hit: boolean; wasted: boolean }[];
  halves: [ReviewHalf, ReviewHalf];
}

export interface ReviewHalf {
  name: string;
  field: FieldView;
  appraisal: string[];
}

export type Review = Model<
  { do: "go"; step: number } | { do: "wasted" | "costliest" | "as-bots" },
  ReviewView
>;

export interface HistoryView {
  count: number;
  unreadable: number;
  opponentHeadings: string[];
  opponents: string[][];
  gameHeadings: string[];
  games: { date: string; cells: string[] }[];
  skills: { date: string; hinted: boolean; skill: number | null }[];
  skillSummary: string;
}

export type History = Model<{ do: "game"; row: number } | { do: "more" }, HistoryView>;

export interface RecordFile {
  lines: string[];
  problems: string[];
  skipped: number;
}

export type Answer = "miss" | "hit" | "kill";

export interface Labels {
  letters: string;
  from: number;
  /** The letters name the rows. */
  down: boolean;
}

export interface AdviserView extends Labels {
  field: FieldView;
  advice: string;
  remark: string;
  shot: Cell | null;
  isInConflict: boolean;
  isWon: boolean;
  canUndo: boolean;
  linkPart: string;
  alphabets: string[];
  boardText: string;
  fleet: FieldView | null;
  fleetWords: string;
  fleetText: string;
}

export type Adviser = Model<
  | { do: "mark"; cell: Cell; answer?: Answer }
  | { do: "cycle"; cell: Cell }
  | { do: "undo" | "clear" | "paste" | "restore" | "suggest" }
  | ({ do: "label" } & Labels),
  AdviserView
>;
