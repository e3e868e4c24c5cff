// The dialog in which a problem is searched for and chosen. The daemon does the searching.
import { gavel } from "./connection.js";
import { byId, fill, html, onClick } from "./dom.js";
import { canJudge, isFolder } from "./features.js";
import { say, sayNumber } from "./language.js";
import { Latest, sleep } from "./latest.js";
import { explain } from "./notice.js";

/** @import { ProblemPage, Summary } from "./client.js" */

const LONGEST_SEARCH_BYTES = 200;
const PATIENCE_MS = 1500;

/** As much of a query as the daemon takes. @param {string} query */
function searchFor(query) {
  const { read } = new TextEncoder().encodeInto(query.trim(), new Uint8Array(LONGEST_SEARCH_BYTES));
  return query.trim().slice(0, read);
}

/** @type {(problem: Summary, index: number) => HTMLElement} */
function optionFor(problem, index) {
  const { id, title, origin, cannot_judge } = problem;
  const trouble = [say("notJudged"), cannot_judge].filter(Boolean).join(": ");
  const facts = [isFolder(problem) ? id !== title && id : origin, !canJudge(problem) && trouble];
  return html(
    "li",
    { id: `match-${index}`, role: "option", "data-id": id },
    html("strong", {}, title),
    html("span", { class: "quiet" }, facts.filter(Boolean).join(" · ")),
  );
}

/** @param {ProblemPage} page */
function remarkOn({ total, next }) {
  if (next !== null) return say("someProblems", { shown: sayNumber(next), total: sayNumber(total) });
  return !total && say("noProblem");
}

export class Picker {
  #dialog = byId("picker", HTMLDialogElement);
  #query = byId("query", HTMLInputElement);
  #list = byId("matches");
  #remark = byId("matches-remark");
  #work = new Latest((error) => fill(this.#remark, explain(error)));
  #searching = Promise.resolve();
  #search = "";
  /** The last page of the list, unless the query has changed since. @type {ProblemPage | undefined} */
  #page;
  #active = 0;

  /** @param {(id: string) => void} onChoose */
  constructor(onChoose) {
    onClick("problem", () => this.#open());
    onClick("picker-close", () => this.#dialog.close());
    onClick("more-matches", () => {
      this.#query.focus();
      this.#extend();
    });
    // An input method repeats the text when it ends a syllable, which must not move the selection.
    this.#query.addEventListener("input", () => searchFor(this.#query.value) !== this.#search && this.#find());
    this.#dialog.addEventListener("close", () => this.#dialog.open || this.#work.cancel());
    this.#query.addEventListener("keydown", (event) => this.#press(event));
    this.#dialog.addEventListener("click", ({ target }) => {
      const id = /** @type {Element} */ (target).closest("[data-id]")?.getAttribute("data-id");
      if (id || target === this.#dialog) this.#dialog.close();
      if (id) onChoose(id);
    });
  }

  #open() {
    this.#query.value = "";
    this.#dialog.showModal();
    this.#find();
  }

  #find() {
    this.#search = searchFor(this.#query.value);
    this.#page = undefined;
    this.#list.ariaBusy = "true";
    this.#searching = this.#work.run(async (signal) => {
      if (this.#search) await sleep(gavel.typingPauseMs, signal);
      await this.#fetch(0, signal);
    });
  }

  /** Adds the next page, and goes to its first problem. The keys do not wait for it. */
  #extend() {
    const from = this.#page?.next;
    if (from) this.#work.run((signal) => this.#fetch(from, signal));
  }

  /** @type {(from: number, signal: AbortSignal) => Promise<void>} */
  async #fetch(from, signal) {
    const timer = setTimeout(() => {
      if (!from) fill(this.#list);
      fill(this.#remark, say("listAwaited"));
      byId("more-matches").hidden = true;
    }, PATIENCE_MS);
    const search = this.#search || undefined;
    const page = await gavel.problems({ search, from }, signal).finally(() => clearTimeout(timer));
    signal.throwIfAborted();
    this.#show(page, from);
  }

  /** The problems before `from` are in the list already. @type {(page: ProblemPage, from: number) => void} */
  #show(page, from) {
    this.#page = page;
    if (!from) fill(this.#list);
    this.#list.append(...page.problems.map((problem, index) => optionFor(problem, from + index)));
    this.#list.ariaBusy = "false";
    fill(this.#remark, remarkOn(page));
    byId("more-matches").hidden = page.next === null;
    this.#activate(from);
    if (from) this.#list.children[from]?.scrollIntoView({ block: "start" });
  }

  /** @param {KeyboardEvent} event */
  async #press(event) {
    if (event.isComposing || !["ArrowDown", "ArrowUp", "Enter"].includes(event.key)) return;
    event.preventDefault();
    await this.#searching;
    if (!this.#page || !this.#dialog.open) return;
    if (event.key === "Enter") this.#list.querySelector("[aria-selected=true]")?.querySelector("strong")?.click();
    else if (event.key === "ArrowUp") this.#activate(this.#active - 1);
    else if (this.#active + 1 < this.#list.children.length) this.#activate(this.#active + 1);
    else if (!event.repeat) this.#extend();
  }

  /** @param {number} index */
  #activate(index) {
    const options = [...this.#list.children];
    this.#active = Math.max(0, Math.min(index, options.length - 1));
    options.forEach((option, place) => option.setAttribute("aria-selected", String(place === this.#active)));
    options[this.#active]?.scrollIntoView({ block: "nearest" });
    this.#query.setAttribute("aria-activedescendant", options[this.#active]?.id ?? "");
  }
}
