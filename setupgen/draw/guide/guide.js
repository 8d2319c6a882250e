/** Shows a guide one step at a time. Every word, number and line is in the page already. */

/** @typedef {[number, number]} Point */

/**
 * @param {string} selector
 * @param {ParentNode} [within]
 * @returns {HTMLElement[]}
 */
const all = (selector, within = document) => Array.from(within.querySelectorAll(selector));
/** @type {(selector: string, within?: ParentNode) => HTMLElement} */
const one = (selector, within) => all(selector, within)[0];
/** @param {string | null | undefined} text */
const numbers = (text) => (text ?? "").split(" ").map(Number);

/** @type {{id: string, languages: Record<string, string>, units: string[], texts: string[][]}} */
const data = JSON.parse(one("#data").textContent ?? "");
const languages = Object.keys(data.languages);
/** @type {Record<string, Point>} */
const WAYS = { south: [0, 1], east: [1, 0], north: [0, -1], west: [-1, 0] };
/** @type {Record<string, string>} */
const ARROWS = { "0,1": "↓", "1,0": "→", "0,-1": "↑", "-1,0": "←" };
const LEAST_SHOWN = 0.5; // Of the table's width and depth, on a step.

const state = {
  language: 0,
  units: 0,
  turns: 0,
  players: false,
  /** @type {Record<string, {screen: number, all: boolean}>} */
  places: {},
};

/** Some viewers allow no storage, but a reload still has the tab's history. */
function remember() {
  try {
    history.replaceState(state, "");
    localStorage.setItem(data.id, JSON.stringify(state));
  } catch {}
}

function recall() {
  Object.assign(state, history.state);
  try {
    Object.assign(state, JSON.parse(localStorage.getItem(data.id) ?? "{}"));
  } catch {}
}

/** A round that is over is not in the guide, so its address gives the table's next. */
function currentGame() {
  const games = all("article");
  const id = location.hash.slice(1);
  const table = `${id.replace(/-round-.*/, "")}-`;
  const named = games.find((it) => it.id === id) ?? games.find((it) => it.id.startsWith(table));
  return one("#tables") ? named : games[0];
}

/** @param {HTMLElement} game */
function placeIn(game) {
  state.places[game.id] ??= { screen: 0, all: false };
  return state.places[game.id];
}

/**
 * Return the numbers of the screens to go through.
 * @param {HTMLElement} game
 */
function route(game) {
  const isSkipped = (/** @type {Element} */ it) => it.matches(".kept") && !placeIn(game).all;
  return all(".screen", game).flatMap((it, n) => (isSkipped(it) ? [] : [n]));
}

/**
 * @param {number[]} point
 * @returns {Point}
 */
function turned([x, y]) {
  for (let turn = 0; turn < state.turns; turn++) [x, y] = [-y, x];
  return [x + 0, y + 0];
}

/** @param {number[]} coordinates Of some points. Their turned bounds come back. */
function bounds(coordinates) {
  const points = coordinates.flatMap((it, n) => (n % 2 ? [] : [turned([it, coordinates[n + 1]])]));
  return [Math.min, Math.max].flatMap((end) => [0, 1].map((n) => end(...points.map((p) => p[n]))));
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 */
function drawn(tag, attributes, text = "") {
  const made = document.createElementNS(one("svg").namespaceURI, tag);
  for (const [key, value] of Object.entries(attributes)) made.setAttribute(key, String(value));
  made.textContent = text;
  return made;
}

/**
 * Return the part of the turned table that a step needs: its item and its lines.
 * @param {number[]} table
 * @param {number[]} needed
 */
function framed(table, needed) {
  const spans = [0, 1].map((n) => {
    const size = table[n + 2] - table[n];
    const [low, high] = [needed[n] - size / 12, needed[n + 2] + size / 12];
    const more = Math.max(0, size * LEAST_SHOWN - (high - low));
    return [Math.max(table[n], low - more), Math.min(table[n + 2], high + more)];
  });
  return [spans[0][0], spans[1][0], spans[0][1], spans[1][1]];
}

/**
 * @param {HTMLElement} mark
 * @param {HTMLElement[]} marks Of its step.
 * @param {number} pixel In the map's units.
 */
function tapeLine(mark, marks, pixel) {
  const [a, b, c, d] = numbers(mark.dataset.line);
  const [[x, y], [u, v]] = [turned([a, b]), turned([c, d])];
  const edge = mark.dataset.edge ?? "";
  const [across, down] = turned(WAYS[edge]);
  mark.dataset.arrow = "";
  mark.style.setProperty("--arrow", `"${ARROWS[`${across},${down}`]}"`);
  const head = [1, -1].map((it) => {
    const [back, aside] = [8 * pixel, 5 * pixel * it];
    return `${u - across * back + down * aside} ${v - down * back + across * aside}`;
  });
  const text = one("b", mark).textContent.replace(/\s*[^\d¼-¾⅛-⅞]+$/, "");
  // Of two lines that run side by side, each has its number on the outside.
  const rival = marks.find(
    (it) => it !== mark && !WAYS[it.dataset.edge ?? ""][0] === !WAYS[edge][0],
  );
  // A lone line has it away from the edge that the other runs to.
  const other = marks.find((it) => it !== mark) ?? mark;
  const [p, q] = turned(numbers((rival ?? other).dataset.line).slice(rival ? 0 : 2));
  const away = pixel * (across ? 15 * (y > q ? 1 : -1) : (9 + 7 * text.length) * (x < p ? -1 : 1));
  const at = {
    x: x + (u - x) * 0.6 + (across ? 0 : away),
    y: y + (v - y) * 0.6 + (across && away),
  };
  // A token is its own dot, which the line must not cover.
  const clear = Math.min(Number(mark.closest("li")?.dataset.radius ?? 0), Math.hypot(u - x, v - y));
  const [wide, high] = [9 * pixel * down, 9 * pixel * across];
  const bar = { d: `M${x - wide} ${y - high}L${x + wide} ${y + high}` };
  return [
    drawn("path", {
      d: `M${x + across * clear} ${y + down * clear}L${u} ${v}`,
      class: mark === marks[2] ? "turn" : "",
    }),
    drawn("path", { d: `M${head[0]}L${u} ${v}L${head[1]}` }),
    drawn(
      "path",
      mark.dataset.to === "side" ? bar : { d: clear ? "" : `M${x} ${y}h0`, class: "dot" },
    ),
    drawn("text", { ...at, style: `font-size:${22 * pixel}px` }, text),
  ];
}

/**
 * @param {HTMLElement} side
 * @param {number[]} table
 * @param {number[]} frame
 * @param {number} pixel
 */
function sideName(side, table, frame, pixel) {
  const way = turned(WAYS[side.dataset.side ?? ""]);
  const axis = way[0] ? 0 : 1;
  const end = axis + (way[axis] > 0 ? 2 : 0);
  const at = [0, 1].map((n) =>
    n === axis ? table[end] + way[n] * 11 * pixel : (frame[n] + frame[n + 2]) / 2,
  );
  const transform = `translate(${at})rotate(${way[0] * 90})`;
  const style = `font-size:${14 * pixel}px`;
  return drawn("text", { transform, style, class: "side" }, side.textContent ?? "");
}

/**
 * @param {HTMLElement} game
 * @param {HTMLElement | undefined} step
 */
function showMap(game, step) {
  const map = one(".map", game);
  const marks = step ? all("[data-units]:not([hidden]) [data-line]", step) : [];
  const table = bounds(numbers(map.dataset.table));
  const needed = [step?.dataset.box, ...marks.map((it) => it.dataset.line)].flatMap(numbers);
  const frame = step ? framed(table, bounds(needed)) : table;
  const [width, height] = [frame[2] - frame[0], frame[3] - frame[1]];
  const room = map.getBoundingClientRect();
  const pixel = Math.max(width / (room.width - 44), height / (room.height - 44));
  const box = [frame[0] - 22 * pixel, frame[1] - 22 * pixel, width + 44 * pixel];
  map.setAttribute("viewBox", [...box, height + 44 * pixel].join(" "));
  one(".turning", map).setAttribute("transform", `rotate(${90 * state.turns})`);
  for (const name of all(".turning text", map)) {
    const at = `${name.getAttribute("x")} ${name.getAttribute("y")}`;
    name.setAttribute("transform", `rotate(${-90 * state.turns} ${at})`);
    name.style.fontSize = `${14 * pixel}px`;
  }
  const screens = all(".screen", game);
  const later = route(game).filter((n) => step && n > screens.indexOf(step));
  const toCome = later.map((n) => screens[n].dataset.item);
  for (const item of all("[data-item]", map)) {
    item.toggleAttribute("hidden", toCome.includes(item.dataset.item));
    item.setAttribute("class", item.dataset.item === step?.dataset.item ? "current" : "");
  }
  one(".tape", map)?.remove();
  const tape = map.appendChild(drawn("g", { class: "tape" }));
  tape.append(...all("[data-side]", game).map((it) => sideName(it, table, frame, pixel)));
  const lines = marks.flatMap((it) => tapeLine(it, marks, pixel));
  tape.append(...lines, ...lines.filter((it) => it.matches("text"))); // Over every line.
}

function showWords() {
  const wording = state.language * data.units.length + state.units;
  document.documentElement.lang = languages[state.language];
  for (const it of all("[data-text]")) {
    const text = data.texts[Number(it.dataset.text)][wording];
    if (it.textContent !== text) it.textContent = text;
  }
  const units = data.units[state.units];
  for (const it of all("[data-units]")) it.hidden = it.dataset.units !== units;
  for (const it of all("[data-kept]")) {
    it.classList.toggle("kept", it.dataset.kept?.split(" ").includes(units));
  }
  const other = languages[(state.language + 1) % languages.length];
  Object.assign(one("#language"), { lang: other, textContent: data.languages[other] });
}

function show() {
  const game = currentGame();
  for (const it of all("article, #tables")) it.hidden = it !== (game ?? one("#tables"));
  for (const it of all("#turn, #players, #units")) it.hidden = !game;
  one("#players")?.setAttribute("aria-pressed", String(state.players));
  const screens = game ? all(".screen", game) : [];
  const isForPlayers = state.players || !screens.length;
  one("footer").hidden = isForPlayers;
  let step;
  if (game && !isForPlayers) {
    const [place, way] = [placeIn(game), route(game)];
    const done = way.findIndex((n) => n >= place.screen);
    Object.assign(one("input", game) ?? {}, { checked: place.all });
    one(".steps", game).classList.toggle("whole", place.all);
    for (const [n, it] of screens.entries()) it.hidden = n !== way[done];
    step = screens[way[done]].matches("li") ? screens[way[done]] : undefined;
    one("#count").textContent = step ? `${done} / ${way.length - 2}` : "";
    one("#back").setAttribute("aria-disabled", String(done === 0));
    one("#next").hidden = done === way.length - 1;
    one("#again").hidden = done < way.length - 1;
  }
  document.body.classList.toggle("players", isForPlayers);
  document.body.classList.toggle("on-a-step", Boolean(step));
  if (game) showMap(game, step);
  remember();
}

/** @param {number} by */
function go(by) {
  const game = currentGame();
  if (!game || one("footer").hidden) return;
  const [place, way] = [placeIn(game), route(game)];
  place.screen = way[Math.max(0, way.findIndex((n) => n >= place.screen) + by)] ?? place.screen;
  const hadFocus = document.activeElement?.matches("#next, #again");
  show();
  if (hadFocus) one("#next:not([hidden]), #again:not([hidden])").focus();
  scrollTo(0, 0);
}

/** @type {Record<string, () => unknown>} */
const SWITCHES = {
  turn: () => ({ turns: (state.turns + 1) % 4 }),
  units: () => ({ units: 1 - state.units }),
  language: () => ({ language: (state.language + 1) % languages.length }),
  players: () => ({ players: !state.players }),
};
/** @type {Record<string, number>} */
const KEYS = { ArrowRight: 1, ArrowLeft: -1 };

for (const [id, changed] of Object.entries(SWITCHES)) {
  one(`#${id}`)?.addEventListener("click", () => {
    Object.assign(state, changed());
    showWords();
    show();
  });
}
one("#next").addEventListener("click", () => go(1));
one("#again").addEventListener("click", () => go(-Infinity));
one("#back").addEventListener("click", () => go(-1));
addEventListener("keydown", (event) => {
  if (event.key in KEYS && !event.altKey && !event.metaKey) go(KEYS[event.key]);
});
addEventListener("change", () => {
  const game = currentGame();
  if (game) placeIn(game).all = one("input", game).matches(":checked");
  show();
});
addEventListener("hashchange", () => {
  show();
  scrollTo(0, 0);
});
addEventListener("resize", show);
addEventListener("load", () => scrollTo(0, 0)); // An address that names a round would skip the tools.

recall();
document.body.classList.add("stepping");
for (const it of all(".steps")) it.setAttribute("aria-live", "polite");
for (const it of all("#tools, .all")) it.hidden = false;
showWords();
show();
