// What a problem can do. A built-in problem can do everything, and a folder what its files allow.
import { byId } from "./dom.js";
import { say } from "./language.js";

/**
 * @import { Feature, Problem, Summary } from "./client.js"
 * @typedef {"hunt" | "tests" | "input"} Check A program is run on the tests and a search, the tests, or one input.
 */

/** @type {(problem: Summary | undefined, feature: Feature) => boolean} */
export function has(problem, feature) {
  return problem?.features.includes(feature) ?? false;
}

/** @param {Summary} problem */
export function isFolder(problem) {
  return !problem.built_in;
}

/** Whether a program can be judged, if only with a reference or on one input. @param {Summary} problem */
export function canJudge(problem) {
  return has(problem, "judge") || has(problem, "reference") || (has(problem, "submit") && !problem.cannot_judge);
}

/** The most that a check can do. @type {(problem: Summary | undefined, withReference: boolean) => Check} */
export function checkOf(problem, withReference) {
  if (has(problem, "hunt") || (has(problem, "reference") && (withReference || !has(problem, "tests")))) return "hunt";
  return has(problem, "tests") ? "tests" : "input";
}

/** Hides the parts of the page that the problem has no use for. @param {Problem} problem */
export function showFeatures(problem) {
  const takesCode = canJudge(problem) && (has(problem, "submit") || has(problem, "reference"));
  const shown = {
    "no-judge": !canJudge(problem),
    "no-code": takesCode,
    "code-card": takesCode,
    "reference-card": has(problem, "reference"),
    "no-hunt": checkOf(problem, false) === "input",
    "input-card": has(problem, "solve") || has(problem, "validate") || has(problem, "reference"),
    sources: problem.tests.length > 0 || has(problem, "generate"),
    generate: has(problem, "generate"),
    size: has(problem, "generate") && has(problem, "validate"),
    form: Boolean(problem.input_schema),
    "input-actions": has(problem, "reference") || (has(problem, "solve") && has(problem, "tests")),
    "output-card": has(problem, "judge"),
    boards: Boolean(problem.boards),
  };
  for (const [id, wanted] of Object.entries(shown)) byId(id).hidden = !wanted;
  byId("no-judge").textContent = say("cannotJudge", { reason: problem.cannot_judge ?? say("lacksSolution") });
}
