// The box for code: CodeMirror, behind the same methods as the plain Editor. The build takes CodeMirror
// from a package and serves it as codemirror.js, which is empty if the package was not there.
import { byId, html } from "./dom.js";
import { Editor } from "./editor.js";
import { say } from "./language.js";
import { installTools } from "./tools.js";

/**
 * @import {} from "codemirror/addon/display/placeholder.js"
 * @import {} from "codemirror/addon/edit/matchbrackets.js"
 * @import { Edit } from "./tools.js"
 */

const { CodeMirror } = /** @type {{CodeMirror?: typeof import("codemirror")}} */ (/** @type {unknown} */ (window));

/** @type {Record<string, string>} */
const modes = {
  c: "text/x-csrc",
  cpp: "text/x-c++src",
  java: "text/x-java",
  python: "text/x-python",
  pypy: "text/x-python",
  javascript: "text/javascript",
};

class RichEditor {
  #view;
  #onEdit;
  /** @type {import("codemirror").LineHandle | undefined} */
  #marked;

  /**
   * @param {typeof import("codemirror")} library
   * @param {string} id Of the textarea that it replaces.
   * @param {(edit: Edit) => void} onEdit
   */
  constructor(library, id, onEdit) {
    const area = byId(id);
    this.#onEdit = onEdit;
    this.#view = library((element) => area.replaceWith(html("div", { id }, element)), {
      lineNumbers: true,
      indentUnit: 4,
      matchBrackets: true,
      extraKeys: { Tab: (view) => this.#indent(view), "Shift-Tab": "indentLess", Esc: () => byId("check").focus() },
    });
    this.#view.on("changes", (_, changes) => changes.some(({ origin }) => origin !== "setValue") && this.#typed());
    // Python rejects a mix of tabs and spaces, so new lines get whichever the code has.
    this.#view.on("changes", (view) => view.setOption("indentWithTabs", /^\t/m.test(this.text)));
    this.#view.getScrollerElement().tabIndex = 0;
    new ResizeObserver(() => this.#view.refresh()).observe(byId(id));
    installTools(id, this);
  }

  get text() {
    return this.#view.getValue();
  }

  set text(text) {
    this.mark();
    this.#view.setValue(text);
  }

  /** @param {string} text */
  reset(text) {
    this.text = text;
    this.#view.clearHistory();
  }

  /** @type {(text: string, edit: Edit) => void} */
  replace(text, edit) {
    this.text = text;
    this.#onEdit(edit);
  }

  undo() {
    this.#view.undo();
  }

  redo() {
    this.#view.redo();
  }

  focus() {
    this.#view.focus();
  }

  /**
   * Highlights the text as a programming language, and words the box in the page's.
   * @type {(language: string, placeholder: string) => void}
   */
  setLanguage(language, placeholder) {
    if (this.#view.getOption("mode") !== modes[language]) this.#view.setOption("mode", modes[language]);
    this.#view.setOption("placeholder", placeholder);
    this.#view.setOption("screenReaderLabel", say("codeBox"));
  }

  /** Marks a line, from 1, or none. @param {number} [line] */
  mark(line = 0) {
    const index = Math.min(line, this.#view.lineCount()) - 1;
    if (this.#marked) this.#view.removeLineClass(this.#marked, "wrap", "marked-line");
    this.#marked = line ? this.#view.addLineClass(index, "wrap", "marked-line") : undefined;
    if (line) this.#view.scrollTo(0, this.#view.heightAtLine(index, "local") - 100);
  }

  goToMark() {
    const line = this.#marked && this.#view.getLineNumber(this.#marked);
    this.#view.focus();
    if (typeof line !== "number") return;
    this.#view.setSelection({ line, ch: this.#view.getLine(line).length }, { line, ch: 0 }); // its start stays in sight
  }

  #typed() {
    this.mark();
    this.#onEdit({});
  }

  /** @param {import("codemirror").Editor} view */
  #indent(view) {
    if (view.somethingSelected()) view.execCommand("indentMore");
    else view.execCommand(view.getOption("indentWithTabs") ? "insertTab" : "insertSoftTab");
  }
}

class PlainEditor extends Editor {
  /** @type {RichEditor["setLanguage"]} */
  setLanguage(_, placeholder) {
    this.placeholder = placeholder;
  }
}

/** @type {(id: string, onEdit: (edit: Edit) => void) => RichEditor | PlainEditor} */
export function makeCodeEditor(id, onEdit) {
  return CodeMirror ? new RichEditor(CodeMirror, id, onEdit) : new PlainEditor(id, onEdit);
}
