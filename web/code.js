// The code card: the reader's program, its language, and the button that has it judged.
import { makeCodeEditor } from "./code-editor.js";
import { byId, fill, onClick } from "./dom.js";
import { say } from "./language.js";
import { guessLanguage } from "./programs.js";
import { recall, remember } from "./storage.js";

/**
 * @import { Language } from "./client.js"
 * @import { Code } from "./code-draft.js"
 * @import { Edit } from "./tools.js"
 *
 * @typedef {object} Listener
 * @property {(code: Code, whole?: boolean) => void} changed The reader has edited the code, or replaced it `whole`.
 * @property {() => void} check
 */

export class CodeCard {
  editor = makeCodeEditor("code", (edit) => this.#edited(edit));
  #listener;
  #languages = byId("code-language", HTMLSelectElement);
  /** @type {Language[]} */
  #offered = [];
  /** What the text looked like at the last edit. The reader's choice stands until this changes. */
  #guess = guessLanguage([], "");
  #hunts = true;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
    this.#languages.addEventListener("change", () => {
      remember("code-language", this.#languages.value);
      this.#select(this.#languages.value);
      listener.changed(this.code);
    });
    onClick("check", listener.check);
    byId("code-card").addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      listener.check();
    });
  }

  get code() {
    return { text: this.editor.text, language: this.#languages.value };
  }

  /** With none, the card says how to turn the runners on. @param {Language[]} languages */
  offer(languages) {
    const options = languages.map(({ id, name, version }) => Object.assign(new Option(name, id), { title: version }));
    this.#offered = languages;
    fill(this.#languages, ...options);
    byId("workspace").classList.toggle("with-code", languages.length > 0);
  }

  /** Without a hunt, the button runs the code on the input card's text. @param {boolean} offered */
  offerHunt(offered) {
    const label = byId("check-label");
    this.#hunts = offered;
    label.textContent = say((label.dataset.text = offered ? "check" : "runBelow"));
  }

  /** @param {Code} code */
  load({ text, language }) {
    if (text !== this.editor.text) this.editor.text = text;
    this.#guess = guessLanguage(this.#offered, text);
    this.#select(language ?? recall("code-language"));
  }

  /** @param {Edit} edit */
  #edited({ whole, fileName }) {
    const { text } = this.editor;
    const guess = guessLanguage(this.#offered, text);
    if (fileName || (guess && guess !== this.#guess)) this.#select(guessLanguage(this.#offered, text, fileName));
    this.#guess = guess ?? (text ? this.#guess : undefined);
    this.#listener.changed(this.code, whole);
  }

  /** @param {string | undefined} language */
  #select(language) {
    const offered = this.#offered.some(({ id }) => id === language);
    if (language && offered) this.#languages.value = language;
    const mode = this.#offered.find(({ id }) => id === this.#languages.value)?.editor_mode;
    this.editor.setLanguage(mode, say(this.#hunts ? "codeHelp" : "pasteCode"));
    byId("language-remark").textContent = language && !offered && this.editor.text ? say("languageMissing") : "";
  }
}
