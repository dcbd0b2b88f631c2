// Making and finding elements. Text goes in only as text.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} classes
 * @param {...(Node | string)} children
 */
export function make(tag, classes, ...children) {
  const element = document.createElement(tag);
  if (classes) element.className = classes;
  element.append(...children);
  return element;
}

/**
 * @template {HTMLElement} Kind
 * @param {string} id
 * @param {new () => Kind} kind
 */
export function find(id, kind) {
  const element = document.getElementById(id);
  if (!(element instanceof kind)) throw new Error(`the page has no #${id}`);
  return element;
}

/** One of the module's own drawings. @param {string} svg */
export function drawing(svg) {
  return document.createRange().createContextualFragment(svg);
}

/** @param {number} score */
export function signed(score) {
  return score > 0 ? `+${score}` : String(score).replace("-", "\u2212");
}

/** The style of a score for White. @param {number} score */
export function tone(score) {
  return score > 0 ? "plus" : score < 0 ? "minus" : "level";
}

/** @param {unknown} error */
export function cause(error) {
  return error instanceof Error ? error.message : String(error);
}
