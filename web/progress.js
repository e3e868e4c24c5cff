// How far a submission has got.
import { byId } from "./dom.js";
import { isFolder } from "./features.js";
import { say, sayNumber } from "./language.js";

/** @import { Problem, Progress } from "./client.js" */

/** @type {(problem: Problem, progress: Progress) => void} */
export function showProgress(problem, { phase, runs, tests = 0, place = 0, edits = 0, report }) {
  const bar = byId("progress-bar", HTMLProgressElement);
  const values = { runs: sayNumber(runs), tests, place: sayNumber(place), edits: sayNumber(edits) };
  byId("phase").textContent = say(place ? "placeInQueue" : `${phase}Phase`, values);
  byId("first-use").hidden = !isFolder(problem) || runs > 0 || place > 0 || phase === "repair" || Boolean(report);
  if (tests) bar.value = runs / tests;
  else bar.removeAttribute("value");
}
