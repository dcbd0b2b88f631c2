// The entry for Node.js, whose `fetch` does not read files.
import { readFileSync } from "node:fs";
import { initSync } from "./steinitz.js";

initSync({ module: readFileSync(new URL("steinitz_bg.wasm", import.meta.url)) });

export { Evaluator } from "./steinitz.js";
