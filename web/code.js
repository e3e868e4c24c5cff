// The two cards of code: the reader's program, with the button that has it judged, and a right program that
// they found, for a problem that has no solution.
import { makeCodeEditor } from "./code-editor.js";
import { button, byId, fill, onClick } from "./dom.js";
import { say } from "./language.js";
import { guessLanguage, mayBeIn } from "./programs.js";
import { recall, remember } from "./storage.js";

/**
 * @import { Language } from "./client.js"
 * @import { Code } from "./code-draft.js"
 * @import { Word } from "./language.js"
 * @import { Edit } from "./tools.js"
 *
 * @typedef {object} Listener
 * @property {(code: Code, whole?: boolean) => void} changed The reader has edited the code, or replaced it `whole`.
 * @property {() => void} check
 */

/** A program and its language. */
class CodeBox {
  #id;
  #listener;
  #languages;
  /** @type {Language[]} */
  #offered = [];
  /** What the text looked like at the last edit. */
  #guess = guessLanguage([], "");
  /** Whether the reader picked the language, which no look of the text then changes. */
  #chosen = false;

  /**
   * @param {string} id Of a textarea; ID-language and ID-language-remark go with it.
   * @param {{label: Word, placeholder: Word}} words
   * @param {Listener} listener
   */
  constructor(id, words, listener) {
    this.editor = makeCodeEditor(id, (edit) => this.#edited(edit));
    this.words = words;
    this.#id = id;
    this.#listener = listener;
    this.#languages = byId(`${id}-language`, HTMLSelectElement);
    this.#languages.addEventListener("change", () => this.#choose(this.#languages.value));
    byId(`${id}-card`).addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      listener.check();
    });
  }

  get code() {
    return { text: this.editor.text, language: this.#languages.value, chosen: this.#chosen };
  }

  /** @param {Language[]} languages */
  offer(languages) {
    const options = languages.map(({ id, name, version }) => Object.assign(new Option(name, id), { title: version }));
    this.#offered = languages;
    fill(this.#languages, ...options);
  }

  /** @param {Code} code */
  load({ text, language, chosen }) {
    const usual = recall(`${this.#id}-language`);
    if (text !== this.editor.text) this.editor.text = text;
    this.#guess = guessLanguage(this.#offered, text);
    this.#select(language ?? usual);
    this.#chosen = Boolean(chosen) || this.#languages.value === usual;
    this.#remarkOnLanguage();
  }

  /** @param {string | undefined} id */
  #find(id) {
    return this.#offered.find((language) => language.id === id);
  }

  /** @param {string} language */
  #choose(language) {
    remember(`${this.#id}-language`, language);
    this.#chosen = true;
    this.#select(language);
    this.#remarkOnLanguage();
    this.#listener.changed(this.code);
  }

  /** A file's name is proof of its language, and the look of a text only a guess. @param {Edit} edit */
  #edited({ whole, fileName = "" }) {
    const { text } = this.editor;
    const named = this.#offered.filter(({ extensions }) => extensions.some((ending) => fileName.endsWith(ending)));
    const guess = guessLanguage(this.#offered, text);
    const looked = this.#guess;
    this.#guess = guess ?? (text ? looked : undefined);
    if (named.length) {
      this.#chosen &&= named.some(({ id }) => id === this.#languages.value);
      if (!this.#chosen) this.#select(named[0].id);
    } else if (!this.#chosen && guess && (fileName || guess !== looked)) {
      this.#select(guess);
    }
    if (fileName || this.#guess !== looked) this.#remarkOnLanguage();
    this.#listener.changed(this.code, whole);
  }

  /** @param {string | undefined} language */
  #select(language) {
    if (language && this.#find(language)) this.#languages.value = language;
    const mode = this.#find(this.#languages.value)?.editor_mode;
    this.editor.setLanguage(mode, say(this.words.placeholder), say(this.words.label));
  }

  /** Says if the text looks like another language than the one that is selected. */
  #remarkOnLanguage() {
    const remark = byId(`${this.#id}-language-remark`);
    const [selected, guess] = [this.#find(this.#languages.value), this.#find(this.#guess)];
    if (!guess) return fill(remark, this.#guess && say("languageMissing"));
    if (!this.#chosen || !selected || mayBeIn(selected, guess)) return fill(remark);
    const adopt = () => {
      this.#choose(guess.id);
      this.#languages.focus();
    };
    const { name } = guess;
    fill(remark, say("otherLanguage", { name }), " ", button(say("useLanguage", { name }), adopt));
  }
}

export class CodeCard extends CodeBox {
  /** @param {Listener} listener */
  constructor(listener) {
    super("code", { label: "codeBox", placeholder: "codeHelp" }, listener);
    onClick("check", listener.check);
  }

  /** With none, the card says how to turn the runners on. @param {Language[]} languages */
  offer(languages) {
    super.offer(languages);
    byId("workspace").classList.toggle("with-code", languages.length > 0);
  }

  /** Words the card for what its button does. @param {import("./features.js").Check} check */
  offerCheck(check) {
    const label = byId("check-label");
    /** @type {Word} */
    const word = check === "hunt" ? "check" : check === "tests" ? "runTests" : "runBelow";
    this.words.placeholder = check === "hunt" ? "codeHelp" : "pasteCode";
    label.textContent = say((label.dataset.text = word));
  }
}

export class ReferenceCard extends CodeBox {
  #card = byId("reference-card", HTMLDetailsElement);

  /** @param {Listener} listener */
  constructor(listener) {
    super("reference", { label: "referenceBox", placeholder: "pasteReference" }, listener);
  }

  /** What a submission carries of it: nothing, if the box is empty or the problem takes no reference. */
  get fields() {
    const { text, language } = this.code;
    return !this.#card.hidden && /\S/.test(text) ? { reference: text, reference_language: language } : {};
  }

  /** Shows whether it takes part, which can be seen while the card is folded. */
  showUse() {
    byId("reference-used").hidden = !this.fields.reference;
  }

  fold() {
    this.#card.open = false;
  }

  unfold() {
    this.#card.open = true;
    this.#card.scrollIntoView({ block: "nearest" });
    this.editor.focus();
  }
}
