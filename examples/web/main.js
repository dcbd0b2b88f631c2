// The page's state, and what each control does to it.
import { readAddress, writeAddress } from "./address.js";
import { Board } from "./board.js";
import { cause, drawing, find, make } from "./dom.js";
import { Editor } from "./editor.js";
import { showAssessment, showNoAssessment } from "./findings.js";
import { readPaste } from "./paste.js";
import { Variant } from "./variant.js";

/** @typedef {import("./steinitz/index.js").Move} Move */

const rules = find("rules", HTMLSelectElement);
const games = find("games", HTMLSelectElement);
const text = find("text", HTMLTextAreaElement);
const message = find("message", HTMLElement);
const moveList = find("moves", HTMLElement);
const promotion = find("promotion", HTMLDialogElement);
const control = (/** @type {string} */ id) => find(id, HTMLButtonElement);

let variant = Variant.of("chess");
let position = variant.evaluator.position("startpos");
/** The games that were pasted. @type {import("./paste.js").Line[]} */
let lines = [];
/** The one on the board, with the visitor's own moves. @type {import("./paste.js").Line} */
let line = { title: "", start: position.fen, moves: [] };
let ply = 0;
let flipped = false;
/** @type {string | null} */
let chosen = null;
/** @type {Editor | null} */
let editor = null;

const board = new Board(find("board", HTMLElement), { choose, lift, drop });

function show() {
  /** @type {import("./steinitz/index.js").Assessment | null} */
  let assessment = null;
  try {
    const shown = editor ? variant.evaluator.position(editor.fen()) : position;
    const { sides } = variant.info;
    assessment = variant.evaluator.assess(shown.fen);
    showAssessment(assessment, sides, sides[shown.turn === "white" ? 0 : 1], (reason) => board.light(reason));
    find("fen", HTMLInputElement).value = shown.fen;
    writeAddress(variant.info.rules, shown.fen);
  } catch (error) {
    showNoAssessment(cause(error));
  }
  const last = editor ? null : line.moves[ply - 1];
  board.show({
    variant,
    flipped,
    chosen,
    men: (editor ?? position).men,
    standings: assessment?.men ?? [],
    moved: last ? [last.from, last.to] : [],
    targets: editor ? [] : position.moves.filter((move) => move.from === chosen).flatMap(targets),
  });
  rules.value = variant.info.rules;
  find("playing", HTMLElement).hidden = editor !== null;
  find("editing", HTMLElement).hidden = editor === null;
  control("pass").hidden = variant.isChess;
  // Not `disabled`, which would take the keyboard's place away at either end of a game.
  const [isFirst, isLast] = [ply === 0, ply === line.moves.length];
  const idle = { first: isFirst, back: isFirst, forward: isLast, last: isLast, pass: !pass(), done: !assessment };
  for (const [id, isIdle] of Object.entries(idle)) control(id).ariaDisabled = String(isIdle);
}

function listMoves() {
  const buttons = line.moves.map((move, index) => {
    const [, turn, , , , number] = (line.moves[index - 1]?.fen ?? line.start).split(" ");
    const label = turn === "w" ? `${number}. ` : index === 0 ? `${number}\u2026 ` : "";
    return Object.assign(make("button", "", label + move.san), { tabIndex: -1, onclick: () => goTo(index + 1) });
  });
  moveList.replaceChildren(...buttons);
}

/** @param {number} target Half-moves from the line's start. */
function goTo(target) {
  ply = Math.max(0, Math.min(line.moves.length, target));
  position = variant.evaluator.position(line.moves[ply - 1]?.fen ?? line.start);
  chosen = null;
  editor = null;
  moveList.querySelector("[aria-current]")?.removeAttribute("aria-current");
  const current = moveList.children[ply - 1];
  if (current instanceof HTMLElement) {
    current.ariaCurrent = "step";
    moveList.scrollTop = current.offsetTop - moveList.clientHeight / 2;
  }
  show();
}

/** @param {import("./paste.js").Pasted} pasted */
function open(pasted) {
  ({ variant, lines } = pasted);
  games.replaceChildren(...lines.map(({ title }) => new Option(title)));
  games.hidden = lines.length < 2;
  say(pasted.note);
  pickGame();
}

function pickGame() {
  line = lines[games.selectedIndex];
  listMoves();
  goTo(0);
}

/**
 * Throws, and changes nothing, if there is no such position.
 * @param {Variant} variant
 * @param {string} fen
 */
function openPosition(variant, fen) {
  const start = variant.evaluator.position(fen).fen;
  open({ variant, lines: [{ title: "", start, moves: [] }], note: "" });
}

/** @param {string} words */
function say(words, isFault = false) {
  message.textContent = words;
  message.classList.toggle("fault", isFault);
  if (isFault) message.scrollIntoView({ block: "nearest" });
}

/** A king castles onto its rook, or to where it lands. @param {Move} move */
function targets({ from, to, san }) {
  if (!san.startsWith("O-O")) return from === to ? [] : [to];
  const landing = (san.startsWith("O-O-O") ? "c" : "g") + from[1];
  return landing === from ? [to] : [to, landing];
}

function pass() {
  return position.moves.find((move) => move.from === move.to);
}

/** @param {Move} move */
function play(move) {
  if (line.moves[ply]?.uci !== move.uci) {
    line = { ...line, moves: [...line.moves.slice(0, ply), move] };
    listMoves();
  }
  say("");
  goTo(ply + 1);
}

/**
 * Gives false if there is no such move.
 * @param {string} from
 * @param {string} to
 */
function tryMove(from, to) {
  const fitting = position.moves.filter((move) => move.from === from && targets(move).includes(to));
  // In Chess960 a king's step may end where castling does.
  const exact = fitting.filter((move) => move.to === to);
  if (exact.length > 1) askPromotion(exact);
  else if (fitting.length > 0) play(exact[0] ?? fitting[0]);
  return fitting.length > 0;
}

/** @param {Move[]} moves */
function askPromotion(moves) {
  const buttons = [..."qrbn"].map((kind) => {
    const letter = position.turn === "white" ? kind.toUpperCase() : kind;
    const button = make("button", "", drawing(variant.drawings.men[letter]));
    const move = moves.find((move) => move.uci.endsWith(kind));
    return Object.assign(button, { ariaLabel: variant.describe(letter), onclick: () => move && play(move) });
  });
  promotion.firstElementChild?.replaceChildren(...buttons);
  promotion.showModal();
}

/** @param {string} square */
function choose(square) {
  if (editor && editor.tool !== "move") {
    editor.apply(square);
    lift(null);
  } else if (square === chosen) lift(null);
  else if (editor && chosen) drop(chosen, square);
  else if (!chosen || !tryMove(chosen, square)) lift(square);
}

/** @param {string | null} square */
function lift(square) {
  const mayMove = editor ? square !== null && square in editor.men : position.moves.some(({ from }) => from === square);
  chosen = mayMove ? square : null;
  show();
}

/**
 * @param {string} from
 * @param {string | null} to
 */
function drop(from, to) {
  editor?.move(from, to);
  if (editor || !to || !tryMove(from, to)) lift(null);
}

function followAddress() {
  try {
    const address = readAddress();
    openPosition(Variant.of(address.rules), address.fen);
  } catch (error) {
    show();
    say(`The address holds no position: ${cause(error)}.`, true);
  }
}

/** @param {string} pasted */
function load(pasted) {
  try {
    open(readPaste(pasted, variant));
    find("board", HTMLElement).scrollIntoView({ block: "nearest" });
  } catch (error) {
    say(`That was not loaded: ${cause(error)}.`, true);
  }
}

/** @type {Record<string, () => void>} */
const buttons = {
  first: () => goTo(0),
  back: () => goTo(ply - 1),
  forward: () => goTo(ply + 1),
  last: () => goTo(line.moves.length),
  restart: () => openPosition(variant, "startpos"),
  pass() {
    const move = pass();
    if (move) play(move);
  },
  flip() {
    flipped = !flipped;
    show();
  },
  edit() {
    editor = new Editor(variant, position, () => lift(null));
    lift(null);
    find("palette", HTMLElement).querySelector("button")?.focus();
  },
  clear() {
    if (editor) editor.men = {};
    lift(null);
  },
  cancel() {
    goTo(ply);
    control("edit").focus();
  },
  done() {
    if (!editor || control("done").ariaDisabled === "true") return;
    openPosition(variant, editor.fen());
    control("edit").focus();
  },
};
for (const [id, action] of Object.entries(buttons)) control(id).onclick = action;

games.onchange = pickGame;
rules.onchange = () => {
  const next = Variant.of(rules.value);
  openPosition(next, next.isChess === variant.isChess ? position.fen : "startpos");
};
find("entry", HTMLFormElement).onsubmit = (event) => {
  event.preventDefault();
  load(text.value);
};
addEventListener("paste", (event) => {
  // Into the box, a paste may be only a part of what is being written.
  if (event.target === text && text.selectionEnd - text.selectionStart < text.value.length) return;
  event.preventDefault();
  text.value = event.clipboardData?.getData("text") ?? "";
  load(text.value);
});
addEventListener("keydown", (event) => {
  const action = { ArrowLeft: buttons.back, ArrowRight: buttons.forward }[event.key];
  const isTaken = event.target instanceof Element && event.target.closest("input, select, textarea, dialog");
  const isModified = event.altKey || event.ctrlKey || event.metaKey;
  if (!isTaken && !isModified && !editor && !event.defaultPrevented) action?.();
});
addEventListener("hashchange", followAddress);
followAddress();
