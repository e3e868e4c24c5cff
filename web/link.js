// What the page shows, kept in the address's fragment, which a browser never sends to the server:
//
//     #problem=ID & (input=TEXT | test=NAME | seed=N&size=SIZE) & case=N & step=N
//       & (mistake=NAME | twin=TEXT) & parting=N & row=N & col=N

/**
 * @typedef {{input: string} | {test: string} | {seed: number, size: import("./client.js").Size}} Source
 * @typedef {{row?: number, col?: number}} Centre Of a large board's window, from 1; by default the action.
 * @typedef {{case?: number, step?: number, mistake?: string, parting?: number, twin?: string} & Centre} Position
 * @typedef {{problem?: string, source?: Source, position?: Position}} Place
 */

/** Holds any typed input, and stays within what every browser takes. */
const LONGEST_INPUT = 30000;
const SIZES = /** @type {const} */ (["tiny", "small", "large", "max"]);

/** @type {(text: string | null) => number | undefined} */
function wholeNumber(text) {
  return text && /^\d+$/.test(text) && Number(text) < 2 ** 32 ? Number(text) : undefined;
}

/** @type {(fields: URLSearchParams) => Source | undefined} */
function readSource(fields) {
  const input = fields.get("input");
  const test = fields.get("test");
  const seed = wholeNumber(fields.get("seed"));
  const size = SIZES.find((name) => name === fields.get("size")) ?? "small";

  if (input !== null) return { input };
  if (test) return { test };
  return seed === undefined ? undefined : { seed, size };
}

/** @returns {Place} */
export function readLink(fragment = location.hash) {
  const fields = new URLSearchParams(fragment.slice(1));
  return {
    problem: fields.get("problem") || undefined,
    source: readSource(fields),
    position: {
      case: wholeNumber(fields.get("case")) || undefined,
      step: wholeNumber(fields.get("step")),
      mistake: fields.get("mistake") || undefined,
      parting: wholeNumber(fields.get("parting")),
      twin: fields.get("twin") || undefined,
      row: wholeNumber(fields.get("row")) || undefined,
      col: wholeNumber(fields.get("col")) || undefined,
    },
  };
}

/** @type {(a?: Source, b?: Source) => boolean} */
export function sameSource(a, b) {
  return JSON.stringify(a) === JSON.stringify(b);
}

/** @param {Source | undefined} source */
export function fitsInLink(source) {
  return !(source && "input" in source && source.input.length > LONGEST_INPUT);
}

/** @param {Place} place */
export function linkTo({ problem, source, position }) {
  const fields = new URLSearchParams();
  for (const [name, value] of Object.entries({ problem, ...(fitsInLink(source) && { ...source, ...position }) })) {
    if (value !== undefined && String(value).length <= LONGEST_INPUT) fields.set(name, String(value));
  }
  return `#${fields}`;
}
