// KaTeX and Vega, from the copies that Streamlit ships. quizkit/web/player/mount.py finds their files.

/** @type {{katex: string, vega: string}} */
let files;
/** @type {(tree: object, file: object) => void} */
let katex;
/** @type {Promise<{embed: Function, expressionInterpreter: object}> | undefined} */
let vega;

/** Any card may have formulas, so the player waits for KaTeX. @param {{katex: string, vega: string}} addresses */
export async function loadLibraries(addresses) {
  files = addresses;
  katex ??= (await import(files.katex)).default();
}

/** Vega is large, so the question does not wait for it. */
export function loadVega() {
  vega ??= import(files.vega).then((module) => /** @type {Function} */ (Object.values(module)[0])());
  return vega;
}

/** The formula as a tree of plain objects (hast). @param {string} latex @param {boolean} display */
export function typeset(latex, display) {
  const properties = { className: [display ? "math-display" : "math-inline"] };
  const formula = { type: "element", tagName: "span", properties, children: [{ type: "text", value: latex }] };
  const tree = { type: "root", children: [formula] };
  katex(tree, { message() {} });
  return tree.children;
}
