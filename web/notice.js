// Telling the reader what happened: a passing message, or an error in the place that it concerns.
import { GavelError } from "./client.js";
import { byId, fill, html } from "./dom.js";
import { glyph } from "./glyphs.js";
import { say } from "./language.js";

/** Returns what takes the message away early. @type {(message: string, seconds?: number) => () => void} */
export function toast(message, seconds = 4) {
  const element = html("p", {}, message);
  fill(byId("toast"), element);
  if (seconds < Infinity) setTimeout(() => element.remove(), seconds * 1000);
  return () => element.remove();
}

/** @type {Record<string, import("./language.js").Word>} */
const titles = {
  invalid_input: "invalidInput",
  malformed_request: "invalidInput",
  too_large: "tooLarge",
  time_limit_exceeded: "overTime",
  memory_limit_exceeded: "overMemory",
  unknown_problem: "notFound",
  not_found: "notFound",
  not_supported: "notSupported",
  broken_problem: "brokenProblem",
  bad_reference: "badReference",
};

/** @type {(mood: "good" | "bad" | "hint", title: string, ...more: import("./dom.js").Child[]) => HTMLElement} */
export function callout(mood, title, ...more) {
  const heading = html("strong", {}, glyph({ good: "check", bad: "cross", hint: "clue" }[mood]), title);
  return html("div", { class: `callout ${mood}` }, heading, ...more);
}

/**
 * Any other error is a fault of this page's, and is thrown on.
 * @type {(error: unknown, ownTitles?: typeof titles) => HTMLElement}
 */
export function explain(error, ownTitles = {}) {
  if (!(error instanceof GavelError)) throw error;
  // The daemon words its own errors in the reader's language, and the client words this one in English.
  const detail = error.code === "unexpected_reply" ? say("unexpectedReply", { status: error.status }) : error.message;
  const whose = error.code === "broken_problem" && html("p", { class: "quiet" }, say("notYourFault"));
  const title = say(ownTitles[error.code] ?? titles[error.code] ?? "failed");
  return callout("bad", title, html("p", { class: "unformatted" }, detail), whose);
}
