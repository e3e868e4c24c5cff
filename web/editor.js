// A text box with line numbers, which marks lines and can undo. A browser takes seconds to lay
// out megabytes, so a large text stays in a string and the box shows a read-only excerpt.
import { endOfChange } from "./difference.js";
import { byId, fill, html } from "./dom.js";
import { charactersHidden, excerpt, startOfLine } from "./excerpt.js";
import { say, saySize } from "./language.js";
import { installTools } from "./tools.js";
import { UndoList } from "./undo.js";

/**
 * @import { Edit } from "./tools.js"
 * @typedef {{line: number, mood: "bad" | "hint" | "clue" | "faded", message?: string}} Mark Lines count from 1.
 */

const LARGEST_EDITABLE = 60000;
const LINES_ABOVE_A_MARK = 3;

export class Editor {
  #text = "";
  /** Where an excerpt begins. */
  #firstLine = 1;
  /** @type {import("./excerpt.js").Focus | undefined} */
  #focus;
  /** @type {Mark[]} */
  #marks = [];
  #earlier = new UndoList("");
  #area;
  #onEdit;
  #gutter = html("pre", { class: "gutter", "aria-hidden": "true" });
  #bands = html("div", { class: "marks" });
  #remark;

  /**
   * @param {string} id Of a textarea; ID-remark and what tools.js names go with it.
   * @param {(edit: Edit) => void} onEdit Hears of the reader's changes only.
   */
  constructor(id, onEdit) {
    const area = byId(id, HTMLTextAreaElement);
    this.#area = area;
    this.#onEdit = onEdit;
    this.#remark = byId(`${id}-remark`);

    area.before(this.#bands, this.#gutter);
    area.addEventListener("input", (event) => this.#typed(/** @type {InputEvent} */ (event)));
    area.addEventListener("beforeinput", (event) => this.#undoFromMenu(event));
    area.addEventListener("scroll", () => this.#align());
    area.addEventListener("paste", (event) => this.#paste(event));
    area.addEventListener("copy", (event) => this.#copy(event));
    installTools(id, this);
    this.#show();
  }

  get text() {
    return this.#text;
  }

  set text(text) {
    this.#put(text);
    this.#earlier.add(this.#text);
  }

  /** @param {string} text */
  set placeholder(text) {
    this.#area.placeholder = text;
  }

  /** Begins again with a text that cannot be undone. @param {string} text */
  reset(text) {
    this.#put(text);
    this.#earlier = new UndoList(this.#text);
  }

  /** Notes where the text came from, for undo to tell. @param {Edit["source"]} source */
  set source(source) {
    this.#earlier.current.source = source;
  }

  /** Empties the box for a text that has not come. Undo brings the last one back. */
  blank() {
    this.#put("");
  }

  /** @type {(text: string, edit: Edit) => void} */
  replace(text, edit) {
    this.text = text;
    this.#onEdit(edit);
  }

  undo() {
    const { text } = this.#earlier.current;
    this.#restore(text === this.#text ? this.#earlier.move(-1) : text);
  }

  redo() {
    this.#restore(this.#earlier.move(1));
  }

  focus() {
    this.#area.focus();
  }

  /** They last until the text changes. @param {Mark[]} marks */
  setMarks(marks) {
    if (!marks.length && !this.#marks.length) return;
    this.#marks = marks;
    this.#show();
  }

  /** Marks one wrong line, or none, and shows it unless the reader is typing. @param {number} [line] */
  mark(line) {
    const typing = document.activeElement === this.#area && !this.#area.readOnly;
    this.setMarks(line ? [{ line, mood: "bad" }] : []);
    if (line && !typing) this.scrollToLine(line);
  }

  /** @param {number} line */
  scrollToLine(line) {
    if (this.#area.readOnly) {
      this.#firstLine = Math.max(1, line - LINES_ABOVE_A_MARK);
      this.#show();
    }
    const lineHeight = parseFloat(getComputedStyle(this.#area).lineHeight);
    this.#area.scrollTop = (line - this.#firstLine - LINES_ABOVE_A_MARK) * lineHeight;
  }

  /** Selects the word at a column of a line, or else all of it. @type {(line: number, column?: number) => void} */
  goToLine(line, column) {
    this.#focus = this.#area.readOnly && column ? { line, column } : undefined;
    this.scrollToLine(line); // An excerpt must hold the line before it can be selected.
    const { value } = this.#area;
    const start = startOfLine(value, line - this.#firstLine + 1);
    const [text] = value.slice(start).split("\n", 1);
    const from = Math.min((column ?? 1) - 1 - charactersHidden(this.#focus), text.length);
    const length = column ? text.slice(from).search(/[\s,]|$/) : text.length;
    const longest = value.split("\n").reduce((most, row) => Math.max(most, row.length), 1);

    this.#area.focus();
    this.#area.setSelectionRange(start + from, start + from + length);
    this.#area.scrollLeft = (from / longest) * this.#area.scrollWidth - this.#area.clientWidth / 2;
    this.scrollToLine(line);
  }

  /** @param {string} text */
  #put(text) {
    this.#text = text.includes("\r") ? text.replace(/\r\n?/g, "\n") : text;
    this.#firstLine = 1;
    this.#focus = undefined;
    this.#marks = [];
    this.#show();
  }

  /** @param {InputEvent} event */
  #typed({ timeStamp }) {
    const oneKey = Math.abs(this.#area.value.length - this.#text.length) <= 1;
    this.#put(this.#area.value);
    this.#earlier.add(this.#text, oneKey ? timeStamp : undefined);
    this.#onEdit({});
  }

  /** @param {string | undefined} text */
  #restore(text) {
    if (text === undefined) return;
    const before = this.#area.value;
    this.#put(text);
    this.#area.selectionStart = this.#area.selectionEnd = endOfChange(before, this.#area.value);
    this.#onEdit({ source: this.#earlier.current.source });
  }

  /** @param {InputEvent} event */
  #undoFromMenu(event) {
    if (!event.inputType.startsWith("history")) return;
    event.preventDefault();
    if (event.inputType === "historyUndo") this.undo();
    else this.redo();
  }

  /** @param {ClipboardEvent} event */
  #paste(event) {
    const pasted = event.clipboardData?.getData("text/plain") ?? "";
    const { readOnly, value, selectionStart, selectionEnd } = this.#area;
    if (!pasted || (!readOnly && pasted.length <= LARGEST_EDITABLE)) return;
    event.preventDefault();
    this.replace(readOnly ? pasted : value.slice(0, selectionStart) + pasted + value.slice(selectionEnd), {});
  }

  /** To copy all of an excerpt is to copy the whole text. @param {ClipboardEvent} event */
  #copy(event) {
    const { readOnly, value, selectionStart, selectionEnd } = this.#area;
    if (!readOnly || selectionEnd - selectionStart < value.length) return;
    event.preventDefault();
    event.clipboardData?.setData("text/plain", this.#text);
  }

  #show() {
    const large = this.#text.length > LARGEST_EDITABLE;
    const shown = large ? excerpt(this.#text, this.#firstLine, this.#focus) : this.#text;
    const numbers = shown.split("\n").map((_, index) => this.#firstLine + index);
    const marked = new Set(this.#marks.map(({ line }) => line));

    if (this.#area.value !== shown) this.#area.value = shown;
    this.#area.readOnly = large;
    this.#area.setAttribute("aria-invalid", String(this.#marks.length > 0));
    this.#remark.textContent = large ? say("excerpt", { size: saySize(this.#text.length) }) : "";
    this.#gutter.textContent = numbers.map((line) => (marked.has(line) ? `▸${line}` : line)).join("\n");
    fill(this.#bands, ...this.#marks.map((mark) => this.#band(mark)));
    this.#area.parentElement?.style.setProperty("--digits", String(Math.max(2, String(numbers.at(-1)).length)));
    this.#align();
  }

  /** @param {Mark} mark */
  #band({ line, mood }) {
    const band = html("div", { class: `mark ${mood}` });
    band.style.setProperty("--row", String(line - this.#firstLine));
    return band;
  }

  #align() {
    this.#gutter.style.translate = this.#bands.style.translate = `0 ${-this.#area.scrollTop}px`;
  }
}
