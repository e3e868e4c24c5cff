// Opening the runs that the player shows.
import { GavelError } from "./client.js";
import { describeComparison } from "./comparison.js";
import { gavel } from "./connection.js";
import { say } from "./language.js";
import { locate } from "./locate.js";
import { toast } from "./notice.js";
import { Pager } from "./pager.js";

/**
 * @import { Subject } from "./input.js"
 * @import { Position } from "./link.js"
 * @import { Target } from "./locate.js"
 */

const REFUSALS = ["malformed_request", "not_found", "invalid_input"];

/** The right run, then any other. @type {(subject: Subject, position: Position, signal: AbortSignal) => Pager[]} */
export function openRuns({ problem, source }, { mistake, twin, case: number, row, col }, signal) {
  const other = mistake ? [{ ...source, mistake }] : twin ? [{ input: twin }] : [];
  return [source, ...other].map(
    (run) => new Pager((from, count) => gavel.trace(problem, { ...run, case: number, row, col, from, count }, signal)),
  );
}

/**
 * Fetches all that the player needs to open at `target`.
 * @type {(subject: Subject, target: Target, signal: AbortSignal) =>
 *   Promise<{position: Position, runs: Pager[], description: string}>}
 */
async function prepare(subject, target, signal) {
  const position = await locate(subject, target, signal);
  const runs = openRuns(subject, position, signal);
  const [description] = await Promise.all([
    describeComparison(subject.problem, position, signal),
    ...runs.map((run) => run.step(position.step ?? 0)),
  ]);
  return { position, runs, description };
}

/**
 * A link may name what the input lacks, and an edit may take the case away. What the daemon refuses is left out.
 * @type {typeof prepare}
 */
export async function prepareNearest(subject, target, signal) {
  const { case: number, step, mistake, twin } = target;
  const comparing = Boolean(mistake || twin);
  const targets = [target, ...(comparing ? [{ mistake, twin }, { case: number, step }] : []), {}];
  let refusal;
  for (const next of targets) {
    try {
      const prepared = await prepare(subject, next, signal);
      if (refusal && (step || comparing)) toast(say("notInTrace"), 10);
      return prepared;
    } catch (error) {
      if (!(error instanceof GavelError) || !REFUSALS.includes(error.code)) throw error;
      refusal = error;
    }
  }
  throw refusal;
}
