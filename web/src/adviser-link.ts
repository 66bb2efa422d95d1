// The adviser's board and labels, as the part of a link after "#".

import type { Adviser, AdviserView } from "./core/views";

export const linkOf = ({ linkPart, letters, from, down }: AdviserView): string =>
  `adviser&${linkPart}&letters=${encodeURIComponent(letters)}${down ? "&down" : ""}&from=${from}`;

/** Says whether the link held a board. */
export function followLink(
  adviser: Adviser,
  link: string,
  how: "paste" | "restore" = "paste",
): boolean {
  const parts = new URLSearchParams(link.trim());
  if (!parts.has("marks")) return false;
  const [letters, from] = [parts.get("letters") ?? "", parts.get("from") === "0" ? 0 : 1];
  adviser.send({ do: "label", letters, from, down: parts.has("down") });
  adviser.send({ do: how }, `marks=${parts.get("marks") ?? ""}`);
  return true;
}
