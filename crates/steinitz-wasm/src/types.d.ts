/** What an evaluator is made of. */
export interface Options {
  /** By default that of the weights, or else chess. */
  game?: "chess" | "janggi";
  /** By default that of the weights, or else `standard`. `fast` is for chess, and `parametric` for Janggi. */
  stack?: "standard" | "fast" | "parametric" | "classic" | "material";
  /** By default the game's name. */
  rules?: "chess" | "chess960" | "janggi" | "janggitraditional" | "janggimodern" | "janggicasual";
  /** The text of a weight file. */
  weights?: string;
}

/** What an evaluator was made of. */
export interface Info extends Required<Omit<Options, "weights">> {
  /** What players call the sides, the first mover first. Elsewhere Cho is "white". */
  sides: [string, string];
  /** The board's width. */
  files: number;
  /** The board's height. */
  ranks: number;
  /** A sentence for each part that the weight file lacked. */
  warnings: string[];
}

/** For whom a positive score is good: the side to move, or one of the two. */
export type Perspective = "side" | "white" | "black" | "cho" | "han";

/** Who stands better and why. Scores are centipawns for White. */
export interface Assessment {
  fen: string;
  score: number;
  /** The chances that White wins, draws and loses. */
  wdl: [number, number, number];
  /** A sentence, such as "White is slightly better". */
  verdict: string;
  /** Why the figures may mislead, as when a capture is pending. */
  caution: string | null;
  /** Every theme, always in the same order. They add up to the score. */
  themes: Theme[];
  /** The themes and reasons that are not near zero, the largest first. */
  highlights: Theme[];
  /** How much better each man stands than an ordinary one of its kind, for its own side. */
  men: { square: string; score: number }[];
  /** The players' words that the reasons use. */
  glossary: { word: string; meaning: string }[];
  /** What `steinitz assess` prints. */
  text: string;
}

/** What one of a player's headings adds to the score. */
export interface Theme {
  /** For programs, such as "king_safety". */
  name: string;
  /** For people, such as "King safety". */
  title: string;
  score: number;
  /** The few main reasons, the largest first. Smaller ones make up the rest. */
  reasons: Reason[];
}

/** Something on the board, and what it is worth. */
export interface Reason {
  text: string;
  score: number;
  /** The names of the squares that show it. */
  squares: string[];
}

/** A score term by term. Scores are centipawns for White. */
export interface Explanation {
  fen: string;
  score: number;
  /** The middlegame's share in the blend, from 1 in the opening to 0 in a bare ending. */
  phase: number;
  /** The terms and then the steps. They add up to the score. */
  terms: Term[];
}

/** A term of the evaluation, or a part of one. */
export interface Term {
  name: string;
  score: number;
  squares: string[];
  /** White's middlegame and endgame sums. A step on the total has none. */
  white?: { mg: number; eg: number };
  /** Black's, from Black's own view. */
  black?: { mg: number; eg: number };
  /** Its parts, which add up to it. */
  terms: Term[];
}

/** A legal position. */
export interface Position {
  /** In full, and mended. */
  fen: string;
  turn: "white" | "black";
  /** The FEN letter on each square that has a man. */
  men: Record<string, string>;
  /** All that are legal. */
  moves: Move[];
  /** A sentence for each thing that was mended, such as a stale castling right. */
  repairs: string[];
}

/** A move. In castling it leads to the rook's square, and a pass in Janggi goes nowhere. */
export interface Move {
  from: string;
  to: string;
  uci: string;
  san: string;
  /** The position after it. */
  fen: string;
}

/** A game's main line, as far as it can be played. */
export interface Game {
  tags: Record<string, string>;
  /** The first position, unless that is unknown or illegal. */
  start: string | null;
  moves: Move[];
  /** Why the moves stop before the game's text does, with the line. */
  fault: string | null;
}

/** SVG elements that need no font, each 100 units to a square. */
export interface Drawings {
  board: string;
  /** By FEN letter. */
  men: Record<string, string>;
}
