// A game under one rule set: its evaluator, its drawings and its words.
import { Evaluator } from "./steinitz/index.js";

/** @typedef {import("./steinitz/index.js").Info["rules"]} Rules */

/** @type {Record<string, Record<string, string>>} */
const NAMES = {
  chess: { k: "king", q: "queen", r: "rook", b: "bishop", n: "knight", p: "pawn" },
  janggi: { k: "king", r: "rook", c: "cannon", n: "horse", b: "elephant", a: "advisor", p: "pawn" },
};

/** @type {Map<string, Variant>} */
const made = new Map();

export class Variant {
  /** Throws if there is no such rule set. @param {string} rules */
  static of(rules) {
    const variant = made.get(rules) ?? new Variant(/** @type {Rules} */ (rules));
    made.set(rules, variant);
    return variant;
  }

  /** @param {Rules} rules */
  constructor(rules) {
    this.evaluator = new Evaluator({ game: rules.startsWith("janggi") ? "janggi" : "chess", rules });
    this.info = this.evaluator.info;
    this.drawings = this.evaluator.drawings();
    this.isChess = this.info.game === "chess";
    /** Black's FEN letters. */
    this.letters = Object.keys(NAMES[this.info.game]);
  }

  /** The names of the squares, rank by rank as a FEN has them. */
  ranks() {
    const { files, ranks } = this.info;
    const names = [..."abcdefghi".slice(0, files)];
    return Array.from({ length: ranks }, (_, row) => names.map((file) => file + (ranks - row)));
  }

  /** Such as "White rook". @param {string} letter */
  describe(letter) {
    const lower = letter.toLowerCase();
    return `${this.info.sides[letter === lower ? 1 : 0]} ${NAMES[this.info.game][lower]}`;
  }
}
