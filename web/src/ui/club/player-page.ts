import { address } from "../../address";
import type { ClubContext } from "../../club/pages";
import type { Core } from "../../core/core";
import type { FieldView } from "../../core/views";
import {
  type CellCounts,
  getProfile,
  type PlayedGame,
  type Profile,
  queryText,
} from "../../net/club";
import { localTime, tr } from "../../words";
import { ratingChart, scaled } from "../charts";
import { button, html, labelled, type Page } from "../dom";
import { Field } from "../field";
import { anchor } from "../links";
import { type Row, table } from "../table";
import { botMark, clubSheet, offerRules, playerLink, Progress, ratingText } from "./parts";

function ratingFigure({ ratings }: Profile): HTMLElement[] {
  const [first, last] = [ratings[0], ratings.at(-1)];
  if (!first || !last) return [];
  const values = ratings.map(({ rating }) => rating);
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const [low, high] = [100 * Math.ceil(least / 100 - 1), 100 * Math.floor(most / 100 + 1)];
  const chart = scaled(
    ratingChart(values.map((rating) => (rating - low) / (high - low))),
    [high, (high + low) / 2, low].map(String),
    [first.date, last.date],
  );
  const caption = tr("The rating after each game: lowest %1, highest %2.", least, most);
  return [html("figure", { id: "ratings" }, html("figcaption", {}, caption), chart)];
}

function heatMap(id: string, title: string, empty: FieldView, counts: CellCounts): HTMLElement[] {
  if (counts.games === 0) return [];
  const most = Math.max(1, ...counts.cells);
  const shares = empty.names.map((_, cell) =>
    Math.round((100 * (counts.cells[cell] ?? 0)) / counts.games),
  );
  const heat = shares.map((share, cell) => ({
    cell,
    shade: (100 * (counts.cells[cell] ?? 0)) / most,
    figure: String(share),
    framed: false,
  }));
  const field = new Field(id);
  field.show(
    {
      ...empty,
      list: [],
      shipsLeft: "",
      heat: heat.filter(({ shade }) => shade > 0),
      descriptions: empty.names.map((name, cell) => `${name}, ${shares[cell]}%`),
    },
    title,
    tr("%n game(s)", counts.games),
  );
  return [field.root];
}

function heatMaps({ rules, hides, shoots }: Profile, core: Core): HTMLElement[] {
  const empty = core.call({ do: "empty-field", rules }) as FieldView;
  const maps = [
    ...heatMap("hides", tr("Hides ships"), empty, hides),
    ...heatMap("shoots", tr("Opening shots"), empty, shoots),
  ];
  if (maps.length === 0) return [];
  const legend = tr(
    "A number is the per cent of games in which that cell had a ship, or was among the opening shots.",
  );
  return [html("div", { class: "fields" }, ...maps), html("p", { class: "hint" }, legend)];
}

function gameRow({ id, date, seat, winner, opponent, rating }: PlayedGame): Row {
  const opener = anchor(`game=${id}`, localTime(date));
  opener.setAttribute("aria-label", `${localTime(date)}. ${tr("Review the game")}`);
  const result =
    winner === null ? tr("Nobody won") : winner === seat ? tr("Victory") : tr("Defeat");
  return [opener, playerLink(opponent), result, String(rating ?? "—")];
}

function gameList(profile: Profile): HTMLElement[] {
  if (profile.games.length === 0) return [html("p", {}, tr("There are no games here yet."))];
  const progress = new Progress();
  const list = html("div");
  const games: PlayedGame[] = [];
  let before = 0;
  function add({ games: older, next }: Profile): void {
    const known = games.length;
    games.push(...older);
    const headings = [tr("Date"), tr("Opponent"), tr("Result"), tr("Rating")];
    list.replaceChildren(
      table("games", tr("Games: choose one to review"), headings, games.map(gameRow)),
    );
    if (known > 0) list.querySelectorAll<HTMLElement>("td:first-child a")[known]?.focus();
    before = next ?? 0;
    more.hidden = !next;
  }
  const more = button("more", tr("Show more"), () =>
    progress.run(() => getProfile(profile.id, profile.rules, before), add),
  );
  add(profile);
  return [list, progress.root, more];
}

export function playerPage({ core, rulebook, back, change }: ClubContext): Page {
  const id = address.number("player");
  const progress = new Progress();
  const name = html("h1", {}, tr("Player"));
  const choice = html("select", { id: "ladders" });
  const filter = html("div", { class: "filter", hidden: "" }, labelled(tr("Rules"), choice));
  const body = html("div", { class: "parts" });
  const sheet = clubSheet("player", back, name, filter, progress.root, body);
  const page = { ...sheet, title: tr("Player") };

  function show(profile: Profile): void {
    name.replaceChildren(html("bdi", {}, profile.name), ...(profile.bot ? [" ", botMark()] : []));
    page.title = profile.name;
    const played = profile.ladders.map(({ rules }) => rules);
    offerRules(choice, rulebook, played, profile.rules);
    filter.hidden = false;
    const standing = profile.ladders.find(({ rules }) => rules === profile.rules);
    const summary = standing
      ? tr("Rating: %1 · Games: %2 · Wins: %3", ratingText(standing), standing.games, standing.wins)
      : tr("No rated games under these rules yet.");
    body.replaceChildren(
      html("p", { id: "standing" }, summary),
      ...ratingFigure(profile),
      ...heatMaps(profile, core),
      ...gameList(profile),
      html("p", { class: "hint" }, tr("Joined: %1", localTime(profile.joined))),
    );
    change();
  }

  const load = (rules?: string) => void progress.run(() => getProfile(id, rules), show);
  choice.onchange = () => {
    address.replace(queryText({ player: id, rules: choice.value }));
    load(choice.value);
  };
  load(address.part("rules"));
  return page;
}
