// The board: it shows men, and tells what a mouse, a finger or the keyboard does on it.
import { drawing, make, signed, tone } from "./dom.js";

/**
 * @typedef {object} Scene
 * @property {import("./variant.js").Variant} variant
 * @property {boolean} flipped
 * @property {Record<string, string>} men
 * @property {{ square: string, score: number }[]} standings
 * @property {string[]} moved The squares of the last move.
 * @property {string | null} chosen
 * @property {string[]} targets Where the chosen man may go.
 */

/** A pointer that has gone less far, in pixels, is still tapping. */
const DRAG = 6;
/** A man's standing is shown from this size. */
const NOTABLE = 10;
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class Board {
  /** In the order shown. @type {HTMLButtonElement[]} */
  #squares = [];
  #layout = "";
  #files = 8;
  /** @type {{ square: HTMLButtonElement, x: number, y: number, dragged: boolean } | null} */
  #grip = null;
  #wasDragged = false;
  #root;
  #hands;

  /**
   * @param {HTMLElement} root
   * @param {object} hands
   * @param {(square: string) => void} hands.choose A click, a tap or Enter.
   * @param {(square: string | null) => void} hands.lift The start of a drag, or Escape.
   * @param {(from: string, to: string | null) => void} hands.drop Its end, maybe off the board.
   */
  constructor(root, hands) {
    this.#root = root;
    this.#hands = hands;
    root.addEventListener("pointerdown", (event) => this.#press(event));
    root.addEventListener("pointermove", (event) => this.#drag(event));
    root.addEventListener("pointerup", (event) => this.#release(event));
    root.addEventListener("pointercancel", () => this.#letGo());
    root.addEventListener("keydown", (event) => this.#key(event));
    root.addEventListener("click", (event) => {
      const square = this.#squares.find((square) => square === event.target);
      // A drag with a mouse ends in a click too. One from the keyboard has no count.
      if (!square || (this.#wasDragged && event.detail > 0)) return;
      this.#moveCursor(square);
      hands.choose(square.name);
    });
  }

  /** @param {Scene} scene */
  show(scene) {
    const { variant, men, flipped } = scene;
    const layout = `${variant.info.game} ${flipped}`;
    if (layout !== this.#layout) this.#build(scene);
    this.#layout = layout;
    for (const [index, square] of this.#squares.entries()) {
      const { name } = square;
      const letter = men[name];
      const score = scene.standings.find((man) => man.square === name)?.score ?? 0;
      const isTarget = scene.targets.includes(name);
      square.replaceChildren(letter ? drawing(variant.drawings.men[letter]) : "");
      if (index % this.#files === 0) square.append(make("span", "rank", name.slice(1)));
      if (index + this.#files >= this.#squares.length) square.append(make("span", "file", name[0]));
      if (Math.abs(score) >= NOTABLE) {
        square.append(make("span", score > 0 ? "standing good" : "standing", signed(score)));
      }
      square.className = "square";
      square.classList.toggle("moved", scene.moved.includes(name));
      square.classList.toggle("target", isTarget);
      square.ariaPressed = String(name === scene.chosen);
      const words = [name, letter && variant.describe(letter), isTarget && "legal move"];
      square.ariaLabel = words.filter(Boolean).join(", ");
    }
  }

  /** Lights a reason's squares, or none. @param {import("./steinitz/index.js").Reason | null} reason */
  light(reason) {
    for (const square of this.#squares) {
      square.classList.remove("lit", "plus", "minus", "level");
      if (reason?.squares.includes(square.name)) square.classList.add("lit", tone(reason.score));
    }
  }

  /** @param {Scene} scene */
  #build({ variant, flipped }) {
    const names = variant.ranks().flat();
    this.#files = variant.info.files;
    this.#squares = (flipped ? names.reverse() : names).map((name) =>
      Object.assign(make("button", "square"), { name, type: "button", tabIndex: -1 }),
    );
    this.#squares[names.length - this.#files].tabIndex = 0;
    const squares = make("div", "squares", ...this.#squares);
    Object.assign(squares, { role: "group", ariaLabel: "Board" });
    this.#root.style.setProperty("--files", String(this.#files));
    this.#root.style.setProperty("--ranks", String(variant.info.ranks));
    this.#root.replaceChildren(drawing(variant.drawings.board), squares);
  }

  /** Only one square is a stop for Tab. @param {HTMLButtonElement} to */
  #moveCursor(to) {
    for (const square of this.#squares) square.tabIndex = square === to ? 0 : -1;
    to.focus({ preventScroll: true });
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    if (event.key === "Escape") this.#hands.lift(null);
    const arrow = ARROWS[event.key];
    if (!arrow || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const index = this.#squares.indexOf(/** @type {HTMLButtonElement} */ (event.target));
    const file = (index % this.#files) + arrow[0];
    const next = this.#squares[index + arrow[0] + arrow[1] * this.#files];
    if (next && file >= 0 && file < this.#files) this.#moveCursor(next);
  }

  /** @param {PointerEvent} event */
  #press(event) {
    if (!event.isPrimary) return;
    this.#wasDragged = false;
    const square = this.#squares.find((square) => square === event.target);
    if (event.button !== 0 || !square?.querySelector("svg")) return;
    square.setPointerCapture(event.pointerId);
    this.#grip = { square, x: event.clientX, y: event.clientY, dragged: false };
  }

  /** @param {PointerEvent} event */
  #drag(event) {
    const grip = this.#grip;
    if (!grip || !event.isPrimary) return;
    const [x, y] = [event.clientX - grip.x, event.clientY - grip.y];
    if (!grip.dragged) {
      if (Math.hypot(x, y) < DRAG) return;
      grip.dragged = true;
      this.#hands.lift(grip.square.name);
      grip.square.classList.add("carried");
    }
    grip.square.querySelector("svg")?.style.setProperty("translate", `${x}px ${y}px`);
  }

  /** @param {PointerEvent} event */
  #release(event) {
    const grip = this.#grip;
    if (!event.isPrimary) return;
    this.#letGo();
    if (!grip?.dragged) return;
    this.#wasDragged = true;
    const under = document.elementFromPoint(event.clientX, event.clientY);
    const to = this.#squares.find((square) => square === under);
    // A man that is put back stays chosen, since a shaky tap looks the same.
    if (to !== grip.square) this.#hands.drop(grip.square.name, to?.name ?? null);
  }

  #letGo() {
    this.#grip?.square.classList.remove("carried");
    this.#grip?.square.querySelector("svg")?.style.removeProperty("translate");
    this.#grip = null;
  }
}
