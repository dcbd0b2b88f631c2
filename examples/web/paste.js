// What a visitor pastes: a position or some games, of chess or Janggi.
import { cause } from "./dom.js";
import { Variant } from "./variant.js";

/**
 * @typedef {object} Line A first position and the moves from it.
 * @property {string} title
 * @property {string} start
 * @property {import("./steinitz/index.js").Move[]} moves
 */

/** @typedef {import("./steinitz/index.js").Game} Game */
/** @typedef {{ variant: Variant, lines: Line[], note: string }} Pasted */

/**
 * Reads the text as the game on the board, or else as the other one. Throws if it is neither.
 * @param {string} text
 * @param {Variant} variant
 * @returns {Pasted}
 */
export function readPaste(text, variant) {
  const variants = [variant, Variant.of(variant.isChess ? "janggi" : "chess")];
  // A record is of the game in which more of its moves can be played.
  const [record] = variants
    .map((variant) => ({ variant, games: variant.evaluator.games(text) }))
    .sort((a, b) => countMoves(b.games) - countMoves(a.games));
  if (record.games.some(({ tags, moves }) => moves.length + Object.keys(tags).length > 0)) {
    return readGames(record.games, record.variant);
  }
  try {
    return readPosition(text, variant);
  } catch (error) {
    if (/it may be (Janggi|chess)/.test(cause(error))) return readPosition(text, variants[1]);
    throw text.includes("/") || text.includes("startpos")
      ? error
      : new Error("the text is no FEN, and no game with a legal first move");
  }
}

/** @param {Game[]} games */
function countMoves(games) {
  return games.reduce((count, game) => count + game.moves.length, 0);
}

/**
 * @param {string} text
 * @param {Variant} variant
 * @returns {Pasted}
 */
function readPosition(text, variant) {
  const { fen, repairs } = variant.evaluator.position(text);
  const note = repairs.length ? `Loaded, but ${repairs.join("; ")}.` : "";
  return { variant, lines: [{ title: "", start: fen, moves: [] }], note };
}

/**
 * @param {Game[]} games
 * @param {Variant} variant
 * @returns {Pasted}
 */
function readGames(games, variant) {
  const lines = games.map(({ tags, start, moves, fault }, index) => {
    if (fault || !start) throw new Error(fault ?? "a game has no first position");
    return { title: `${index + 1}. ${tags.White ?? "?"} \u2013 ${tags.Black ?? "?"}`, start, moves };
  });
  if (countMoves(games) === 0 && !games[0].tags.FEN) throw new Error("the game has no moves");
  const named = games[0].tags.Variant?.toLowerCase() ?? "";
  const isKnown = /^(chess960|janggi(traditional|modern|casual)?)$/.test(named);
  return { variant: isKnown ? Variant.of(named) : variant, lines, note: "" };
}
