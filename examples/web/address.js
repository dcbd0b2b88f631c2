// The position in the page's address. It follows the `#`, so no server hears of it.

/** Browsers refuse a page that changes its address too often, as a held key would. */
const PAUSE_MS = 350;
let written = -PAUSE_MS;
let timer = 0;

export function readAddress() {
  clearTimeout(timer);
  const fields = new URLSearchParams(location.hash.slice(1));
  const fen = fields.get("fen")?.replaceAll("_", " ") ?? "startpos";
  return { fen, rules: fields.get("rules") ?? (fen.split("/").length === 10 ? "janggi" : "chess") };
}

/**
 * @param {string} rules
 * @param {string} fen
 */
export function writeAddress(rules, fen) {
  const hash = `#${rules === "chess" ? "" : `rules=${rules}&`}fen=${fen.replaceAll(" ", "_")}`;
  const write = () => {
    written = performance.now();
    history.replaceState(null, "", hash);
  };
  clearTimeout(timer);
  if (hash === location.hash) return;
  const wait = written + PAUSE_MS - performance.now();
  if (wait > 0) timer = setTimeout(write, wait);
  else write();
}
