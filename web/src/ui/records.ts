// The history as a record file, which the window and `seabattle` read and write too.

import type { RecordFile } from "../core/views";
import { MOST_GAMES, storedGames } from "../store/games";
import { tr } from "../words";
import { html } from "./dom";

export type ReadRecords = (file: Uint8Array, most: number) => RecordFile;

const LARGEST_FILE_MB = 10;

export function exportGames(): void {
  const url = URL.createObjectURL(new Blob([storedGames.text()], { type: "application/jsonl" }));
  html("a", { href: url, download: "seabattle-games.jsonl" }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

/** Gives what came of it, in words. */
export async function importGames(file: File, read: ReadRecords): Promise<string> {
  if (file.size > LARGEST_FILE_MB * 1e6)
    return tr("Nothing was imported: the file is over %1 MB.", LARGEST_FILE_MB);
  const bytes = await file.arrayBuffer().catch(() => undefined);
  if (!bytes) return tr("Cannot read %1.", file.name);
  const { lines, problems, skipped } = read(new Uint8Array(bytes), MOST_GAMES + 1);
  const fresh = [...new Set(lines)].filter((line) => !storedGames.has(line));
  if (
    lines.length > MOST_GAMES ||
    (fresh.length > 0 && storedGames.count() + fresh.length > MOST_GAMES)
  ) {
    return tr("Nothing was imported: the history would have over %1 games.", MOST_GAMES);
  }
  fresh.forEach(storedGames.addImported);

  const sentences = [tr("Games added: %1.", fresh.length)];
  if (fresh.length < lines.length)
    sentences.push(tr("Here already: %1.", lines.length - fresh.length));
  if (skipped > 0) sentences.push(tr("Lines that could not be read: %1.", skipped));
  return [
    ...sentences,
    ...problems.map((problem) => tr("Skipped in %1: %2.", file.name, problem)),
  ].join("\n");
}
