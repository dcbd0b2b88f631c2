export type {
  Assessment,
  Drawings,
  Explanation,
  Game,
  Info,
  Move,
  Options,
  Perspective,
  Position,
  Reason,
  Term,
  Theme,
} from "./steinitz.js";
export { Evaluator } from "./steinitz.js";
