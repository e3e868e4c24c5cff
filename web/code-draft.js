// The reader's code for one problem, saved at every change. A tab comes back to the version that it
// changed last, and any other tab opens the latest. The records are:
//
//     [problem, "code", id]      {text, language, chosen, changed}
//     [problem, "latest-code"]   the id of the version that was changed last
//     [problem, "code"]          {text, language, replaced}, from a page that kept no versions of code
//
// A reference program has the same records, with "reference" in place of "code".
import { load, remove } from "./database.js";
import { recall, remember } from "./storage.js";
import { Versions } from "./versions.js";

/** @typedef {{text: string, language?: string, chosen?: boolean}} Code `chosen` if the reader picked the language. */

export class CodeDraft {
  /** Whether another tab had changed the code since this one did, when the draft was opened. */
  behind = false;
  /** What an empty box held last, which undo may bring back. @type {string | undefined} */
  cleared;

  /** @param {string} problem @param {"code" | "reference"} kind */
  constructor(problem, kind = "code") {
    this.problem = problem;
    this.kind = kind;
    /** @type {Versions<Code>} */
    this.versions = new Versions(
      { prefix: [problem, kind], pointer: [problem, `latest-${kind}`], textsOf: ({ text }) => [text] },
      { text: "" },
    );
  }

  get code() {
    return this.versions.value;
  }

  async open() {
    const { versions } = this;
    await this.#convertSingleRecord();
    const latest = await versions.latest();
    if (!(await versions.takeUp(Number(recall(this.#setting, "sessionStorage"))))) await versions.takeUp(latest);
    this.behind = ((await versions.load(latest)) ?? this.code).text !== this.code.text;
    if (!this.code.text) this.cleared = (await versions.list()).at(0)?.value.text;
    versions.prune(latest);
  }

  /** @type {(code: Code, whole?: boolean) => void} */
  update(code, whole) {
    this.versions.change(code, whole);
    this.versions.markLatest();
    remember(this.#setting, String(this.versions.id), "sessionStorage");
  }

  get #setting() {
    return `${this.kind}.${this.problem}`;
  }

  /** Both texts of the record become versions, and it goes only once they are stored. */
  async #convertSingleRecord() {
    const key = [this.problem, this.kind];
    const record = await load(key);
    if (!record) return;
    const replaced = record.replaced && this.versions.setAside({ text: record.replaced });
    const last = this.versions.setAside({ text: record.text, language: record.language });
    await this.versions.takeUp(last.id);
    this.versions.markLatest();
    Promise.all([replaced?.stored, last.stored]).then(() => remove(key));
  }
}
