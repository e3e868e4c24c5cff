// The result card and the marks in the editor, which both follow a report as the reader edits the code.
import { bringIntoView, byId } from "./dom.js";
import { marksOf, placesOf } from "./lines.js";
import { Parts, part } from "./parts.js";
import { describeResult } from "./result.js";

/**
 * @import { CodeCard, ReferenceCard } from "./code.js"
 * @import { Actions, Report } from "./result.js"
 *
 * @typedef {object} State
 * @property {Report} [report]
 * @property {HTMLElement} [notice] Why there is no result, or no more of it.
 * @property {"replacing" | "adding"} [work] What the daemon is doing to the report, if it is busy.
 */

export class ResultCard {
  /** @type {State} */
  #state = {};
  #card = byId("result");
  #body = byId("result-body");
  #parts = new Parts(this.#body);
  #code;
  #reference;
  #actions;

  /** @param {CodeCard} code @param {ReferenceCard} reference @param {Actions} actions */
  constructor(code, reference, actions) {
    this.#code = code;
    this.#reference = reference;
    this.#actions = actions;
  }

  /** @param {State} state */
  show(state) {
    const { report } = state;
    const firstLine = (/** @type {Report | undefined} */ of) => of?.result.lines?.at(0)?.line ?? of?.result.source_line;
    const last = this.#state.report;
    const line = firstLine(report);
    const isNews = line !== firstLine(last) || report?.request.source !== last?.request.source;
    const wasAtCancel = document.activeElement === byId("cancel");

    this.#state = state;
    this.redraw();
    // A reader who has gone on typing keeps their place in the editor.
    if (line && isNews && report?.request.source === this.#code.editor.text) this.#code.editor.scrollToLine(line);
    if (wasAtCancel && !state.work) this.#parts.focus("fix", "verdict");
  }

  redraw() {
    const { report, notice, work } = this.#state;
    const { text } = this.#code.code;
    const places = report ? placesOf(report.result, report.request.source, text) : [];
    const stale = report !== undefined && !this.#isCurrent(report.request);

    this.#card.hidden = !report && !notice && !work;
    this.#card.classList.toggle("adding", work === "adding");
    this.#body.ariaBusy = String(work === "replacing");
    byId("progress").hidden = !work;
    byId("result-stale").hidden = !stale;
    this.#body.classList.toggle("stale", stale);
    this.#code.editor.setMarks(marksOf(places));
    this.#parts.show([
      ...(report ? describeResult({ ...report, text, places, working: work === "adding" }, this.#actions) : []),
      ...(notice ? [part("notice", [notice], () => notice)] : []),
    ]);
  }

  /** Whether both programs are still those that were checked. @param {Report["request"]} checked */
  #isCurrent(checked) {
    const { text, language } = this.#code.code;
    const { reference, reference_language } = this.#reference.fields;
    return (
      checked.source === text &&
      checked.language === language &&
      checked.reference === reference &&
      checked.reference_language === reference_language
    );
  }

  bringIntoView() {
    if (this.#card.getBoundingClientRect().top > innerHeight - 150 || scrollY) bringIntoView(this.#card);
  }
}
