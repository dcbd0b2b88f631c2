// The entry for browsers and bundlers. Importing it fetches the module that lies beside it.
import init from "./steinitz.js";

await init();

export { Evaluator } from "./steinitz.js";
