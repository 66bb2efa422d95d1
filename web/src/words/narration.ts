// What the page says about a game.

import type { Duel } from "../net/duel";
import { other } from "../net/messages";
import type { Player } from "../net/player";
import type { Session } from "../net/session";
import { type Cell, columnOf, rowOf } from "../rules/cell";
import { type Draft, handFits, isStuck } from "../rules/draft";
import type { Words } from "./en";

export const cellName = (words: Words, cell: Cell): string =>
  words.cell(words.columns.charAt(columnOf(cell)), rowOf(cell) + 1);

export const levelName = (words: Words, level: string): string =>
  Object.entries(words.levels).find(([name]) => name === level)?.[1] ?? level;

/** Then the verdict is only a guess, which is not worth announcing. */
const wasCutOff = ({ saved, duel, seat }: Player): boolean =>
  !!saved.end && !saved.left[other(seat)] && duel?.reason === "disconnected";

export function headline(words: Words, player: Player): string {
  switch (player.stage) {
    case "joining":
      return words.connecting;
    case "awaiting-opponent":
      return words.waiting;
    case "placing":
      return words.placeShips;
    case "awaiting-fleet":
      return words.theyPlace;
    case "my-turn":
    case "shot-in-flight":
      return words.yourTurn;
    case "their-turn":
      return words.theirTurn;
    case "auditing":
      return words.auditing;
    case "finished":
    case "turned-away":
      if (player.duel?.winner === undefined || wasCutOff(player)) return words.over;
      return player.duel.winner === player.seat ? words.won : words.lost;
  }
}

export function remark(words: Words, player: Player): string {
  const { duel, saved, stage } = player;
  if (!duel || !saved.game) return "";
  if (stage === "placing") return placing(words, saved.game.draft);
  if (stage === "finished") return ending(words, player, duel);
  if (!duel.lastShot || stage === "auditing") return "";
  const { by, cell, answer } = duel.lastShot;
  return (by === player.seat ? words.yourShot : words.theirShot)[answer](cellName(words, cell));
}

/** Trouble with the line or the opponent. */
export function notice(words: Words, session: Session): string {
  const { away } = session.countdowns;
  if (session.player.saved.leaving) return "";
  if (session.status === "reconnecting") return words.reconnecting(session.patience);
  return away !== undefined && session.player.hasCompany ? words.away(away) : "";
}

/** What stands between a finished game and the next. */
export function prospect(words: Words, player: Player): string {
  const { left, end, game } = player.saved;
  if (left[other(player.seat)]) return words.theyLeft;
  if (end) return wasCutOff(player) || player.saved.leaving ? "" : words.ends[end];
  if (player.wantsRematch) return words.rematchAsked;
  return game?.rematch[other(player.seat)] ? words.rematchOffered : "";
}

function placing(words: Words, draft: Draft): string {
  if (!draft.hand) return words.fleetStands;
  if (handFits(draft)) return words.shipNumber(draft.placed.length + 1);
  return isStuck(draft) ? words.stuck : words.doesNotFit;
}

function ending(words: Words, player: Player, duel: Duel): string {
  const { seat, saved } = player;
  const enemy = duel.sides[other(seat)];
  if (enemy.offence) return `${words.auditFailed} ${words.offences[enemy.offence]}`;
  if (saved.end && wasCutOff(player)) return words.ends[saved.end];
  switch (duel.reason) {
    case "cheated":
      return words.ownAuditFailed;
    case "disconnected":
      return words.opponentLost;
    case "sunk":
    case "resigned":
    case "timeout": {
      const cause = words.endings[duel.reason][duel.winner === seat ? "won" : "lost"];
      return enemy.fleet && enemy.field.shots.length > 0 ? `${cause} ${words.auditPassed}` : cause;
    }
    default:
      return words.botFailed;
  }
}
