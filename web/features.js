// What a problem can do. A built-in problem can do everything, and a folder what its files allow.
import { byId } from "./dom.js";

/** @import { Feature, Problem, Summary } from "./client.js" */

/** @type {(problem: Summary | undefined, feature: Feature) => boolean} */
export function has(problem, feature) {
  return problem?.features.includes(feature) ?? false;
}

/** @param {Summary} problem */
export function isFolder(problem) {
  return !problem.built_in;
}

/** Hides the parts of the page that the problem has no use for. @param {Problem} problem */
export function showFeatures(problem) {
  const shown = {
    "no-judge": !has(problem, "judge"),
    "no-code": has(problem, "submit"),
    "code-card": has(problem, "submit"),
    "no-hunt": !has(problem, "hunt"),
    "input-card": has(problem, "solve") || has(problem, "validate"),
    sources: has(problem, "tests"),
    generate: has(problem, "generate"),
    size: has(problem, "generate") && has(problem, "validate"),
    form: Boolean(problem.input_schema),
    "input-actions": has(problem, "hunt"),
    "output-card": has(problem, "judge"),
    boards: Boolean(problem.boards),
  };
  for (const [id, wanted] of Object.entries(shown)) byId(id).hidden = !wanted;
}
