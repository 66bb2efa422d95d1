// Steps through the page's sample games. Names and bots' output only ever become text nodes.

/**
 * @typedef {object} Game
 * @property {number[]} players Two indices into the names.
 * @property {string[]} fleets 100 digits each, or empty if never shown.
 * @property {number} first
 * @property {string} shots Four characters a shot: who fired it, its row, its column, and m, h or k.
 * @property {number} winner 0, 1, or -1 for nobody.
 * @property {string} reason
 * @property {string} detail
 */

/**
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
function byId(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new Error(`the page has no ${id}`);
  return element;
}

const SHOT_LENGTH = 4;
const COLUMNS = "ABCDEFGHIJ";


/** @type {{names: string[], words: Record<string, string>, games: Game[]}} */
const { names, words, games } = JSON.parse(byId("samples", HTMLScriptElement).text);
const section = byId("replay", HTMLElement);
const left = byId("left", HTMLSelectElement);
const right = byId("right", HTMLSelectElement);
const choice = byId("game", HTMLSelectElement);
const slider = byId("shot", HTMLInputElement);
const captions = [...section.querySelectorAll("figcaption")];
const fields = [...section.querySelectorAll(".field")].map(buildField);

/**
 * @param {Element} field
 * @returns {HTMLElement[]} Its cells in reading order.
 */
function buildField(field) {
  /** @type {(className: string, text: string) => HTMLElement} */
  const add = (className, text) =>
    field.appendChild(Object.assign(document.createElement("div"), { className, textContent: text }));
  for (const label of ["", ...COLUMNS]) add("label", label);
  const cells = [];
  for (let row = 0; row < 10; row++) {
    add("label", String(row));
    cells.push(...Array.from(COLUMNS, () => add("cell", "")));
  }
  return cells;
}

/**
 * @param {string} key
 * @param {...(string | number)} values They take the places of %1, %2 and so on.
 */
function say(key, ...values) {
  return words[key].replace(/%(\d)/g, (_, place) => String(values[place - 1]));
}

/** @param {Game} game */
function outcome(game) {
  if (game.winner < 0) return say("nobodyWins", say(game.reason));
  const winner = names[game.players[game.winner]];
  return say(game.reason === "sunk" ? "wins" : "winsByForfeit", winner, say(game.reason));
}

function draw() {
  const game = games[Number(choice.value)];
  const shown = Number(slider.value);
  const atEnd = shown === Number(slider.max);
  fields.forEach((cells, side) => {
    captions[side].textContent = say("fleetOf", names[game.players[side]]);
    cells.forEach((cell, i) => (cell.className = game.fleets[side][i] === "1" ? "cell ship" : "cell"));
  });

  let status = say("opens", names[game.players[game.first]]);
  for (let i = 0; i < shown; i++) {
    const [side, row, column, answer] = game.shots.slice(SHOT_LENGTH * i, SHOT_LENGTH * (i + 1));
    const shooter = Number(side);
    const cell = fields[1 - shooter][Number(row + column)];
    if (!cell.classList.contains("hit")) cell.classList.add(answer === "m" ? "miss" : "hit");
    cell.classList.toggle("last", i === shown - 1);
    const place = `${COLUMNS[Number(column)]} ${row}`;
    status = say("fires", i + 1, slider.max, names[game.players[shooter]], place, say(answer));
  }
  byId("status", HTMLElement).textContent = atEnd ? `${status} ${outcome(game)}.` : status;
  byId("detail", HTMLElement).textContent = atEnd ? game.detail : "";
}

/** @param {number} shot */
function goTo(shot) {
  slider.value = String(shot);
  draw();
}

function showGame() {
  const game = games[Number(choice.value)];
  slider.max = String(game.shots.length / SHOT_LENGTH);
  // What matters in a forfeit is its end.
  goTo(game.reason === "sunk" ? 0 : Number(slider.max));
}

/**
 * @param {number} bot
 * @param {number} wantedOpponent Falls back on another, if these two never met.
 */
function showPairing(bot, wantedOpponent) {
  /** @type {(game: Game) => number} */
  const opponentIn = ({ players }) => (players.includes(bot) ? players[0] + players[1] - bot : -1);
  const met = [...new Set(games.map(opponentIn))].filter((index) => index >= 0).sort((a, b) => a - b);
  const opponent = met.includes(wantedOpponent) ? wantedOpponent : met[0];
  left.value = String(bot);
  right.replaceChildren(...met.map((index) => new Option(names[index], String(index))));
  right.value = String(opponent);
  choice.replaceChildren(...games.flatMap((game, index) =>
    opponentIn(game) === opponent ? [new Option(outcome(game), String(index))] : []));
  showGame();
}

left.append(...names.map((name, index) => new Option(name, String(index))));
for (const select of [left, right]) {
  select.onchange = () => showPairing(Number(left.value), Number(right.value));
}
choice.onchange = showGame;
slider.oninput = draw;
byId("start", HTMLElement).onclick = () => goTo(0);
byId("back", HTMLElement).onclick = () => goTo(Number(slider.value) - 1);
byId("next", HTMLElement).onclick = () => goTo(Number(slider.value) + 1);
byId("end", HTMLElement).onclick = () => goTo(Number(slider.max));
document.getElementById("cross")?.addEventListener("click", ({ target }) => {
  if (!(target instanceof HTMLTableCellElement) || !target.matches(".ahead, .behind")) return;
  showPairing(target.closest("tr")?.sectionRowIndex ?? 0, target.cellIndex - 2);
  section.scrollIntoView();
});
showPairing(0, 1);
section.hidden = false;
