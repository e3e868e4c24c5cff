// The dialog in which a problem is searched for and chosen.
import { findMore, findProblems } from "./catalogue.js";
import { byId, fill, html, onClick } from "./dom.js";
import { canJudge, isFolder } from "./features.js";
import { say, sayNumber } from "./language.js";
import { Latest } from "./latest.js";
import { explain } from "./notice.js";

/**
 * @import { Found } from "./catalogue.js"
 * @import { Summary } from "./client.js"
 */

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

/** @param {Found} found */
function remarkOn({ problems, total, next, searched }) {
  if (searched) return say("partlySearched", { searched });
  if (next !== null) return say("someProblems", { shown: sayNumber(problems.length), total: sayNumber(total) });
  return !total && say("noProblem");
}

export class Picker {
  #dialog = byId("picker", HTMLDialogElement);
  #query = byId("query", HTMLInputElement);
  #list = byId("matches");
  #remark = byId("matches-remark");
  #work = new Latest((error) => fill(this.#remark, explain(error)));
  #searching = Promise.resolve();
  /** What the list shows, unless the query has changed since. @type {Found | undefined} */
  #found;
  #active = 0;

  /** @param {(id: string) => void} onChoose */
  constructor(onChoose) {
    onClick("problem", () => this.#open());
    onClick("picker-close", () => this.#dialog.close());
    onClick("more-matches", () => {
      this.#query.focus();
      this.#extend();
    });
    this.#query.addEventListener("input", () => this.#search());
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
    this.#search();
  }

  #search() {
    this.#found = undefined;
    this.#list.ariaBusy = "true";
    this.#searching = this.#work.run(async (signal) => {
      const found = await findProblems(this.#query.value, signal);
      signal.throwIfAborted();
      this.#show(found, 0);
    });
  }

  /** Adds the next page, and goes to its first problem. The keys do not wait for it. */
  #extend() {
    const shown = this.#found;
    if (!shown || shown.next === null) return;
    this.#work.run(async (signal) => {
      const found = await findMore(this.#query.value, shown, signal);
      signal.throwIfAborted();
      this.#show(found, shown.problems.length);
    });
  }

  /** The problems before `from` are in the list already. @type {(found: Found, from: number) => void} */
  #show(found, from) {
    this.#found = found;
    if (!from) fill(this.#list);
    this.#list.append(...found.problems.slice(from).map((problem, index) => optionFor(problem, from + index)));
    this.#list.ariaBusy = "false";
    fill(this.#remark, remarkOn(found));
    byId("more-matches").hidden = found.next === null;
    this.#activate(from);
    if (from) this.#list.children[from]?.scrollIntoView({ block: "start" });
  }

  /** @param {KeyboardEvent} event */
  async #press(event) {
    if (event.isComposing || !["ArrowDown", "ArrowUp", "Enter"].includes(event.key)) return;
    event.preventDefault();
    await this.#searching;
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
