const byId = (id) => document.getElementById(id);
const [{ files, ranks, left, sides, themes }, ...games] = JSON.parse(byId("data").textContent);
const drawings = new Map(
  [...document.querySelectorAll("[data-man]")].map((man) => [man.dataset.man, man]),
);

let game;
let ply = 0;
// The graph's rows: each has the values that it draws, its number and its cursor.
let strips = [];

// Text goes in as text nodes only, so nothing from a game can become markup.
function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}
const html = (name, attributes, ...children) =>
  fill(document.createElement(name), attributes, children);
const svg = (name, attributes, ...children) =>
  fill(document.createElementNS(byId("board").namespaceURI, name), attributes, children);

const tone = (score) => ["minus", "zero", "plus"][Math.sign(score) + 1];
const pawns = (score) => ["−", "", "+"][Math.sign(score) + 1] + (Math.abs(score) / 100).toFixed(2);
const number = (score, text = pawns(score)) => html("span", { class: `number ${tone(score)}` }, text);
const scoreOf = ({ score, value }) => number(score, value.startsWith("#") ? value : undefined);

function corner(square) {
  return [left + 100 * (square % files), 100 * (ranks - 1 - Math.floor(square / files))];
}

function mark(square, kind) {
  const [x, y] = corner(square);
  return svg("rect", { class: kind, x: x + 2, y: y + 2, width: 96, height: 96, rx: 8 });
}

// Shows the game's position or, if `ahead`, the one that was judged.
function drawBoard(ahead, lit = []) {
  const moment = game.moments[ply];
  const fen = ahead ? moment.judged : moment.fen;
  const men = [];
  for (const [row, text] of fen.split(" ")[0].split("/").entries()) {
    const letters = [...text.replace(/\d+/g, (gap) => " ".repeat(gap))];
    for (const [file, letter] of letters.entries()) {
      const man = drawings.get(letter)?.cloneNode(true);
      const transform = `translate(${corner((ranks - 1 - row) * files + file)})`;
      if (man) men.push(fill(man, { transform }, []));
    }
  }
  byId("men").replaceChildren(...men);
  const played = ahead ? [] : (moment.squares ?? []);
  byId("marks").replaceChildren(
    ...played.map((square) => mark(square, "played")),
    ...lit.map((square) => mark(square, "reason")),
  );
  byId("board").setAttribute("aria-label", fen);
  byId("fen").textContent = fen;
  byId("move").textContent = ahead ? `after ${moment.line}` : (moment.move ?? "Start");
  byId("line").setAttribute("aria-pressed", ahead);
  for (const button of byId("themes").querySelectorAll("button")) {
    button.setAttribute("aria-pressed", false);
  }
}

function reasonRow([text, score, ...squares]) {
  const button = html("button", { type: "button" }, game.texts[text], number(score));
  button.addEventListener("click", () => {
    const chosen = button.getAttribute("aria-pressed") !== "true";
    drawBoard(chosen && "judged" in game.moments[ply], chosen ? squares : []);
    button.setAttribute("aria-pressed", chosen);
  });
  return html("li", {}, button);
}

function themeRow([score, ...reasons], index) {
  const heading = html("h3", {}, themes[index][1], number(score));
  const row = html("li", {}, heading, html("ul", {}, ...reasons.map(reasonRow)));
  row.hidden = score === 0 && reasons.length === 0;
  return row;
}

// Small scores get the most room, and no score leaves the graph: `half` reaches half way.
const height = (score, half) => (-100 * score) / (Math.abs(score) + half);

function strip(title, values, half, remarked) {
  const end = Math.max(values.length - 1, 1);
  const point = (score, at) => `${at} ${height(score, half).toFixed(1)}`;
  const area = (kind, clamp) => {
    const points = values.map((score, at) => point(clamp(score, 0), at));
    return svg("path", { class: kind, d: `M0 0L${points.join(" ")}V0z` });
  };
  const rules = [-half, 0, half].map((score) => `M${point(score, 0)}H${end}`);
  const dots = game.moments.map((moment, at) =>
    remarked(moment) ? `M${point(values[at], at)}h0` : "",
  );
  const cursor = svg("path", { class: "cursor" });
  const picture = svg(
    "svg",
    { viewBox: `0 -100 ${end} 200`, preserveAspectRatio: "none" },
    svg("path", { d: rules.join("") }),
    area("plus", Math.max),
    area("minus", Math.min),
    svg("path", { class: "dots", d: dots.join("") }),
    cursor,
  );
  const label = html("div", {}, title, number(0));
  return { node: html("div", { class: "strip" }, label, picture), label, cursor };
}

function drawGraph() {
  const scores = game.moments.map((moment) => moment.score);
  strips = [{ ...strip("Score", scores, 200, (moment) => moment.remark), numberAt: scoreOf }];
  for (const [index, [name, title]] of themes.entries()) {
    // Where the rules decide there are no themes, and each line runs on level.
    let latest = 0;
    const values = game.moments.map((moment) => {
      latest = moment.themes?.[index][0] ?? latest;
      return latest;
    });
    if (name === "tempo" || values.every((score) => score === 0)) continue;
    const numberAt = (moment) => (moment.themes ? number(moment.themes[index][0]) : number(0, "–"));
    strips.push({ ...strip(title, values, 100, (moment) => moment.about === name), numberAt });
  }
  byId("graph").replaceChildren(...strips.map(({ node }) => node));
  byId("graph").setAttribute("aria-valuemax", game.moments.length - 1);
}

function moveButton(moment, at) {
  const text = at > 1 ? moment.move.replace(/^\d+\.\.\./, "") : moment.move;
  const button = html("button", { type: "button" }, text);
  button.classList.toggle("remarked", "remark" in moment);
  button.classList.toggle("commented", "comments" in moment);
  button.addEventListener("click", () => show(at));
  return button;
}

function markMove() {
  const list = byId("moves");
  list.querySelector("[aria-current]")?.removeAttribute("aria-current");
  const button = list.children[ply - 1];
  button?.setAttribute("aria-current", true);
  // Only the list scrolls, where `scrollIntoView` would move the page too.
  const top = (button?.offsetTop ?? 0) - list.scrollTop;
  if (top < 0 || top > list.clientHeight - 32) list.scrollTop += top - list.clientHeight / 2;
}

function show(wanted) {
  const end = game.moments.length - 1;
  ply = Math.max(0, Math.min(wanted, end));
  const moment = game.moments[ply];
  byId("verdict").textContent = game.texts[moment.verdict];
  byId("value").replaceChildren(scoreOf(moment));
  byId("pending").hidden = !moment.line;
  byId("line").textContent = moment.line ?? "";
  byId("remark").textContent = moment.remark ?? "";
  byId("comments").replaceChildren(...(moment.comments ?? []).map((text) => html("p", {}, text)));
  const when = moment.line ? `These hold after ${moment.line}. ` : "";
  byId("hint").textContent = moment.themes
    ? `${when}Choose a reason to see its squares.`
    : "The rules decide here, so the themes do not count.";
  byId("themes").replaceChildren(...(moment.themes ?? []).map(themeRow));
  for (const { label, cursor, numberAt } of strips) {
    label.lastChild.replaceWith(numberAt(moment));
    cursor.setAttribute("d", `M${ply}-100v200`);
  }
  fill(byId("graph"), { "aria-valuenow": ply, "aria-valuetext": moment.move ?? "Start" }, []);
  byId("first").disabled = byId("back").disabled = ply === 0;
  byId("next").disabled = byId("last").disabled = ply === end;
  drawBoard(false);
  markMove();
}

function openGame(index) {
  game = games[index];
  document.title = document.querySelector("h1").textContent = game.title;
  byId("details").textContent = game.details;
  const played = game.moments.slice(1);
  byId("moves").replaceChildren(...played.map((moment, at) => moveButton(moment, at + 1)));
  drawGraph();
  show(0);
}

function seek(event) {
  const { x, width } = byId("graph").getBoundingClientRect();
  show(Math.round(((event.clientX - x) / width) * (game.moments.length - 1)));
}

function listen() {
  const steps = { first: -Infinity, back: -1, next: 1, last: Infinity };
  const keys = { Home: "first", ArrowLeft: "back", ArrowRight: "next", End: "last" };
  for (const [id, step] of Object.entries(steps)) {
    byId(id).addEventListener("click", () => show(ply + step));
  }
  document.addEventListener("keydown", (event) => {
    const isTaken = event.altKey || event.ctrlKey || event.metaKey || event.target === byId("games");
    if (isTaken || !(event.key in keys)) return;
    event.preventDefault();
    show(ply + steps[keys[event.key]]);
  });
  byId("graph").addEventListener("click", seek);
  byId("graph").addEventListener("pointermove", (event) => {
    // A finger that moves mostly up or down is scrolling.
    if (event.buttons && Math.abs(event.movementX) > Math.abs(event.movementY)) seek(event);
  });
  byId("line").addEventListener("click", () =>
    drawBoard(byId("line").getAttribute("aria-pressed") !== "true"),
  );
  byId("games").addEventListener("change", () => openGame(byId("games").selectedIndex));
}

byId("legend").textContent =
  `Above the middle line favours ${sides[0]}, below it ${sides[1]}. The outer lines are two pawns ` +
  "for the score and one for a theme. A dot marks a remark. Tempo only follows the turn, " +
  "and is not drawn.";
byId("games").append(
  ...games.map(({ title, details }, at) => new Option(`${at + 1}. ${title} · ${details}`)),
);
byId("games").hidden = games.length < 2;
document.querySelector("main").hidden = games.length === 0;
if (games.length > 0) {
  listen();
  openGame(0);
}
