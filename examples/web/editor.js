// Setting up a position.
import { drawing, find, make } from "./dom.js";

const palette = find("palette", HTMLElement);
const turn = find("turn", HTMLSelectElement);
const castling = find("castling", HTMLElement);
const rights = [...castling.querySelectorAll("input")];

export class Editor {
  /** A FEN letter, "move" or "remove". */
  tool = "move";
  #variant;
  /** The position that it began with, whose other fields last until something changes. */
  #first;

  /**
   * @param {import("./variant.js").Variant} variant
   * @param {import("./steinitz/index.js").Position} position
   * @param {() => void} changed
   */
  constructor(variant, position, changed) {
    this.#variant = variant;
    this.men = { ...position.men };
    const upper = variant.letters.map((letter) => letter.toUpperCase());
    const tools = ["move", ...upper, "remove", ...variant.letters];
    palette.style.setProperty("--columns", String(tools.length / 2));
    palette.replaceChildren(...tools.map((tool) => this.#button(tool, changed)));
    turn.replaceChildren(...variant.info.sides.map((side, index) => new Option(`${side} to move`, "wb"[index])));
    turn.value = position.turn[0];
    castling.hidden = !variant.isChess;
    for (const right of rights) right.checked = position.fen.split(" ")[2].includes(right.value);
    turn.onchange = changed;
    castling.onchange = changed;
    this.#first = { fields: this.#fields(), fen: position.fen };
  }

  /** The board as it stands, which need not be legal. */
  fen() {
    const fields = this.#fields();
    return fields === this.#first.fields ? this.#first.fen : fields;
  }

  /** Uses the tool on a square. A man on its own kind takes it off. @param {string} square */
  apply(square) {
    if (this.tool === "remove" || this.men[square] === this.tool) delete this.men[square];
    else this.men[square] = this.tool;
  }

  /**
   * @param {string} from
   * @param {string | null} to Nowhere takes the man off.
   */
  move(from, to) {
    const man = this.men[from];
    delete this.men[from];
    if (to) this.men[to] = man;
  }

  #fields() {
    const ranks = this.#variant.ranks().map((rank) => rank.map((square) => this.men[square] ?? ".").join(""));
    const board = ranks.join("/").replace(/\.+/g, (gap) => String(gap.length));
    const kept = rights.filter((right) => right.checked).map((right) => right.value);
    return `${board} ${turn.value} ${kept.join("") || "-"}`;
  }

  /**
   * @param {string} tool
   * @param {() => void} changed
   */
  #button(tool, changed) {
    const svg = this.#variant.drawings.men[tool];
    const button = make("button", "", svg ? drawing(svg) : tool === "move" ? "Move" : "Erase");
    if (svg) button.ariaLabel = this.#variant.describe(tool);
    button.ariaPressed = String(tool === this.tool);
    button.onclick = () => {
      this.tool = tool;
      for (const other of palette.children) other.ariaPressed = String(other === button);
      changed();
    };
    return button;
  }
}
