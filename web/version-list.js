// The dialog that lists the versions of the code, or of the input and the output, to restore or delete one.
import { button, byId, fill, html, onClick } from "./dom.js";
import { language, say, sayNumber } from "./language.js";
import { listing } from "./takeaway.js";

/**
 * @import { Code } from "./code-draft.js"
 * @import { Version } from "./drafts.js"
 * @import { Child } from "./dom.js"
 * @import { Listed, Versions } from "./versions.js"
 */

/** @type {(problem: string, code: Code) => Child[]} */
export function describeCode(problem, { text }) {
  const length = html("span", { class: "quiet" }, say("characters", { count: sayNumber(text.length) }));
  return [listing("yourCode", `${problem}.txt`, text, length)];
}

/** @type {(problem: string, version: Version) => Child[]} */
export function describeInput(problem, { source, output, stderr }) {
  return [
    "input" in source
      ? listing("input", `${problem}.in`, source.input)
      : html("p", { class: "quiet" }, "test" in source ? source.test : say("seed", source)),
    output && listing("yourOutput", `${problem}.out`, output),
    stderr && listing("stderr", `${problem}.err`, stderr),
  ];
}

export class VersionList {
  #dialog = byId("versions", HTMLDialogElement);
  #list = byId("version-list");

  constructor() {
    onClick("versions-close", () => this.close());
  }

  /**
   * @template {object} T
   * @param {Versions<T>} versions
   * @param {(value: T) => Child[]} describe
   * @param {(value: T) => void} restore
   */
  async open(versions, describe, restore) {
    /** @param {Listed<T>} version */
    const itemFor = ({ value, time, ids, current }) => {
      const when = new Date(time).toLocaleString(language, { dateStyle: "medium", timeStyle: "medium" });
      const choose = () => {
        this.close();
        restore(value);
      };
      const discard = () => {
        if (!confirm(say("confirmDelete"))) return;
        versions.remove(ids);
        item.remove();
        byId("versions-close").focus();
      };
      const actions = current
        ? [html("span", { class: "quiet" }, say("shownNow"))]
        : [button(say("delete"), discard, { class: "plain" }), button(say("restore"), choose)];
      const item = html("li", {}, html("header", {}, html("strong", {}, when), ...actions), ...describe(value));
      return item;
    };
    // The dialog opens first, so that nothing can change behind it while the versions are read.
    const items = html("ol");
    fill(this.#list, items);
    this.#dialog.showModal();
    const listed = await versions.list();
    if (listed.length) fill(items, ...listed.map(itemFor));
    else items.replaceWith(html("p", { class: "quiet" }, say("noVersions")));
  }

  close() {
    this.#dialog.close();
  }
}
