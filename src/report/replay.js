// Steps through the page's sample games. Names and bots' output only ever become text nodes.

/**
 * @typedef {object} Game
 * @property {number[]} players Two indices into the names.
 * @property {string[]} fleets A mark for each cell, with 0 for water. Empty if never shown.
 * @property {number} first
 * @property {string} shots Four characters a shot: who fired it, its row and its column in base
 *   16, and m, h or k.
 * @property {string[]} [told] The whole answer to each hit and kill, where the rules tell more.
 * @property {number} winner 0, 1, or -1 for nobody.
 * @property {string} reason
 * @property {string} detail
 */

/**
 * @typedef {object} Rules
 * @property {number} width
 * @property {number} height
 * @property {boolean} touching Whether ships may meet, and so need outlines.
 * @property {boolean} lettered Whether answers name ships by their letters.
 * @property {boolean} salvos
 */

/** @typedef {{shooter: number, row: number, column: number, answer: string, told?: string}} Shot */

/** @param {number} column */
const letterOf = (column) => String.fromCharCode("A".charCodeAt(0) + column);

/**
 * @param {Game} game
 * @returns {Shot[]}
 */
function shotsOf(game) {
  const told = (game.told ?? []).values();
  return (game.shots.match(/..../g) ?? []).map(([side, row, column, answer]) => ({
    shooter: Number(side),
    row: parseInt(row, 16),
    column: parseInt(column, 16),
    answer,
    told: answer === "m" ? undefined : told.next().value,
  }));
}

/**
 * @param {Shot[]} shots
 * @param {number} index
 * @returns {number[]} Where that shot's salvo starts, and where the next does.
 */
function salvoAround(shots, index) {
  let [start, end] = [index, index];
  while (shots[start - 1]?.shooter === shots[index].shooter) start--;
  while (shots[end]?.shooter === shots[index].shooter) end++;
  return [start, end];
}

/**
 * @param {HTMLElement} field
 * @param {Rules} rules
 * @returns {HTMLElement[]} Its cells in reading order.
 */
function buildField(field, { width, height }) {
  /** @type {(className: string, text: string) => HTMLElement} */
  const add = (className, text) =>
    field.appendChild(Object.assign(document.createElement("div"), { className, textContent: text }));
  const columns = Array.from({ length: width }, (_, column) => letterOf(column));
  field.style.setProperty("--columns", String(width + 1));
  for (const label of ["", ...columns]) add("label", label);
  const cells = [];
  for (let row = 0; row < height; row++) {
    add("label", String(row));
    cells.push(...columns.map(() => add("cell", "")));
  }
  return cells;
}

/**
 * @param {HTMLElement[]} cells
 * @param {string} fleet
 * @param {Rules} rules
 */
function drawFleet(cells, fleet, { width, touching, lettered }) {
  cells.forEach((cell, i) => {
    const mark = fleet[i] ?? "0";
    cell.className = mark === "0" ? "cell" : "cell ship";
    if (mark === "0" || !(touching || lettered)) return;
    const column = i % width;
    const topRightBottomLeft = [i - width, column < width - 1 ? i + 1 : -1, i + width, column > 0 ? i - 1 : -1];
    const edges = topRightBottomLeft.map((next) => (fleet[next] === mark ? "0" : "1.5px"));
    cell.classList.add("hull");
    cell.style.setProperty("--edges", edges.join(" "));
    cell.dataset.letter = lettered && fleet.indexOf(mark) === i ? mark : "";
  });
}

/** The controls and the two fields for the games of one rule set. */
class Replayer {
  /** @param {HTMLElement} section */
  constructor(section) {
    this.section = section;
    /** @type {{names: string[], words: Record<string, string>, rules: Rules, games: Game[]}} */
    this.data = JSON.parse(this.find(".samples", HTMLScriptElement).text);
    this.left = this.find(".left", HTMLSelectElement);
    this.right = this.find(".right", HTMLSelectElement);
    this.choice = this.find(".game", HTMLSelectElement);
    this.slider = this.find(".shot", HTMLInputElement);
    this.captions = [...section.querySelectorAll("figcaption")];
    /** @type {NodeListOf<HTMLElement>} */
    const fields = section.querySelectorAll(".field");
    this.fields = [...fields].map((field) => buildField(field, this.data.rules));
  }

  /**
   * @template {Element} T
   * @param {string} selector
   * @param {new () => T} type
   * @returns {T}
   */
  find(selector, type) {
    const element = this.section.querySelector(selector);
    if (!(element instanceof type)) throw new Error(`the replays have no ${selector}`);
    return element;
  }

  /**
   * @param {string} key
   * @param {...(string | number)} values They take the places of %1, %2 and so on.
   */
  say(key, ...values) {
    return this.data.words[key].replace(/%(\d)/g, (_, place) => String(values[place - 1]));
  }

  get game() {
    return this.data.games[Number(this.choice.value)];
  }

  /** @param {number} side */
  nameOf(side, game = this.game) {
    return this.data.names[game.players[side]];
  }

  /** @param {Game} game */
  outcome(game) {
    const reason = this.say(game.reason);
    if (game.winner < 0) return this.say("nobodyWins", reason);
    return this.say(game.reason === "sunk" ? "wins" : "winsByForfeit", this.nameOf(game.winner, game), reason);
  }

  /**
   * @param {Shot[]} shots
   * @param {number} index
   */
  describe(shots, index) {
    const { shooter, row, column, answer, told } = shots[index];
    const place = `${letterOf(column)} ${row}`;
    const sentences = [this.say("fires", index + 1, shots.length, this.nameOf(shooter), place, this.say(answer))];
    if (told?.includes(" ")) sentences.push(this.say("answer", told));
    if (this.data.rules.salvos) {
      const [start, end] = salvoAround(shots, index);
      sentences.push(this.say("inSalvo", index - start + 1, end - start));
    }
    return sentences.join(" ");
  }

  draw() {
    const { game } = this;
    const { rules } = this.data;
    const shots = shotsOf(game);
    const last = Number(this.slider.value) - 1;
    this.fields.forEach((cells, side) => {
      this.captions[side].textContent = this.say("fleetOf", this.nameOf(side));
      drawFleet(cells, game.fleets[side], rules);
    });

    const salvoStart = rules.salvos && last >= 0 ? salvoAround(shots, last)[0] : last;
    shots.slice(0, last + 1).forEach(({ shooter, row, column, answer }, i) => {
      const cell = this.fields[1 - shooter][row * rules.width + column];
      if (!cell.classList.contains("hit")) cell.classList.add(answer === "m" ? "miss" : "hit");
      if (i >= salvoStart) cell.classList.add(i === last ? "last" : "in-salvo");
    });

    const atEnd = last + 1 === shots.length;
    const status = last < 0 ? this.say("opens", this.nameOf(game.first)) : this.describe(shots, last);
    this.find("[aria-live]", HTMLElement).textContent = atEnd ? `${status} ${this.outcome(game)}.` : status;
    this.find(".detail", HTMLElement).textContent = atEnd ? game.detail : "";
  }

  /** @param {number} shot */
  goTo(shot) {
    this.slider.value = String(shot);
    this.draw();
  }

  showGame() {
    const shots = shotsOf(this.game).length;
    this.slider.max = String(shots);
    // What matters in a forfeit is its end.
    this.goTo(this.game.reason === "sunk" ? 0 : shots);
  }

  /**
   * @param {number} bot
   * @param {number} wantedOpponent Falls back on another, if these two never met.
   */
  showPairing(bot, wantedOpponent) {
    const { names, games } = this.data;
    /** @type {(game: Game) => number} */
    const opponentIn = ({ players }) => (players.includes(bot) ? players[0] + players[1] - bot : -1);
    const met = [...new Set(games.map(opponentIn))].filter((index) => index >= 0).sort((a, b) => a - b);
    const opponent = met.includes(wantedOpponent) ? wantedOpponent : met[0];
    this.left.value = String(bot);
    this.right.replaceChildren(...met.map((index) => new Option(names[index], String(index))));
    this.right.value = String(opponent);
    this.choice.replaceChildren(...games.flatMap((game, index) =>
      opponentIn(game) === opponent ? [new Option(this.outcome(game), String(index))] : []));
    this.showGame();
  }

  start() {
    const { left, right, slider, section } = this;
    left.append(...this.data.names.map((name, index) => new Option(name, String(index))));
    for (const select of [left, right]) {
      select.onchange = () => this.showPairing(Number(left.value), Number(right.value));
    }
    this.choice.onchange = () => this.showGame();
    slider.oninput = () => this.draw();
    this.find(".start", HTMLElement).onclick = () => this.goTo(0);
    this.find(".back", HTMLElement).onclick = () => this.goTo(Number(slider.value) - 1);
    this.find(".next", HTMLElement).onclick = () => this.goTo(Number(slider.value) + 1);
    this.find(".end", HTMLElement).onclick = () => this.goTo(Number(slider.max));
    section.parentElement?.querySelector(".cross")?.addEventListener("click", ({ target }) => {
      if (!(target instanceof HTMLTableCellElement) || !target.matches(".ahead, .behind")) return;
      this.showPairing(target.closest("tr")?.sectionRowIndex ?? 0, target.cellIndex - 2);
      section.scrollIntoView();
    });
    this.showPairing(0, 1);
    section.hidden = false;
  }
}

for (const section of document.querySelectorAll(".replay")) {
  if (section instanceof HTMLElement) new Replayer(section).start();
}
