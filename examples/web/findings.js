// The assessment beside the board.
import { find, make, signed, tone } from "./dom.js";

/** @typedef {import("./steinitz/index.js").Reason} Reason */

const verdict = find("verdict", HTMLElement);
const score = find("score", HTMLElement);
const findings = find("findings", HTMLElement);

/**
 * @param {import("./steinitz/index.js").Assessment} assessment
 * @param {[string, string]} sides
 * @param {string} mover
 * @param {(reason: Reason | null) => void} light
 */
export function showAssessment(assessment, [white, black], mover, light) {
  const { highlights, caution, glossary } = assessment;
  const [win, , loss] = assessment.wdl.map((chance) => Math.ceil(100 * chance - 0.5) || 0);
  const shares = [win, 100 - win - loss, loss];
  const bars = ["plus", "draw", "minus"].map((style) => make("span", style));
  for (const [index, bar] of bars.entries()) bar.style.flex = String(shares[index]);
  const results = [`${white} wins`, "draw", `${black} wins`];
  const rest = highlights.reduce((rest, theme) => rest - theme.score, assessment.score);
  const key =
    `The other themes come to ${signed(rest)}. Choose a reason to see its squares. A plus favours ${white} ` +
    `and a minus ${black}, but a number on a man tells how well it stands for its own side.`;
  const words = glossary.flatMap(({ word, meaning }) => [make("dt", "", word), make("dd", "", meaning)]);

  verdict.textContent = assessment.verdict;
  score.textContent = `${signed(assessment.score)} centipawns for ${white} \u00b7 ${mover} to move`;
  findings.replaceChildren(
    make("div", "odds", ...bars),
    make("p", "results", ...results.map((words, index) => make("span", "", `${words} ${shares[index]}%`))),
    caution ? make("p", "card", caution) : "",
    ...highlights.map(({ title, score, reasons }) =>
      make(
        "section",
        "card",
        make("h3", "", make("span", "", title), make("span", tone(score), signed(score))),
        ...reasons.map((reason) => button(reason, light)),
      ),
    ),
    make("p", "faint", key),
    words.length ? make("details", "", make("summary", "", "Words"), make("dl", "", ...words)) : "",
  );
}

/** For a board that is being set up, and is no position yet. @param {string} why */
export function showNoAssessment(why) {
  verdict.textContent = "Not a legal position yet";
  score.textContent = `${why[0].toUpperCase()}${why.slice(1)}.`;
  findings.replaceChildren();
}

/**
 * @param {Reason} reason
 * @param {(reason: Reason | null) => void} light
 */
function button(reason, light) {
  const value = make("span", tone(reason.score), signed(reason.score));
  const button = make("button", "reason", make("span", "", reason.text), value);
  button.ariaPressed = "false";
  button.onclick = () => {
    const isChosen = button.ariaPressed === "false";
    for (const other of findings.querySelectorAll(".reason")) other.ariaPressed = "false";
    button.ariaPressed = String(isChosen);
    light(isChosen ? reason : null);
    // On a phone the board now stays in sight, and may have come to cover the reason.
    button.scrollIntoView({ block: "nearest" });
  };
  return button;
}
