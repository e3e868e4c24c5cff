// The box for code: CodeMirror, behind the same methods as the plain Editor. The build takes CodeMirror
// from a package and serves it as codemirror.js, which is empty if the package was not there.
import { byId, fill, html, withCode } from "./dom.js";
import { Editor } from "./editor.js";
import { installTools } from "./tools.js";

/**
 * @import {} from "codemirror/addon/display/placeholder.js"
 * @import {} from "codemirror/addon/edit/matchbrackets.js"
 * @import { Mark } from "./editor.js"
 * @import { Edit } from "./tools.js"
 */

const { CodeMirror } = /** @type {{CodeMirror?: typeof import("codemirror")}} */ (/** @type {unknown} */ (window));

/** @type {(mark: Mark, before?: string) => HTMLElement} */
function messageOf({ mood, message }, before) {
  return html("p", { class: `line-message ${mood}` }, before, ...withCode(message));
}

class RichEditor {
  #view;
  #onEdit;
  /** @type {{mark: Mark, handle: import("codemirror").LineHandle, widget: import("codemirror").LineWidget}[]} */
  #drawn = [];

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
    this.#view.on("changes", (_, changes) => changes.some(({ origin }) => origin !== "setValue") && onEdit({}));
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
    this.setMarks([]);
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
   * Highlights the text in one of CodeMirror's modes, and words the box in the page's.
   * @type {(mode: string | undefined, placeholder: string, label: string) => void}
   */
  setLanguage(mode, placeholder, label) {
    if (this.#view.getOption("mode") !== mode) this.#view.setOption("mode", mode);
    this.#view.setOption("placeholder", placeholder);
    this.#view.setOption("screenReaderLabel", label);
  }

  /** Marks that are already in place are left alone, since a new message would move the text. @param {Mark[]} marks */
  setMarks(marks) {
    const view = this.#view;
    const describe = (/** @type {Mark[]} */ list) => JSON.stringify(list, ["line", "mood", "message"]);
    const drawn = this.#drawn.map(({ mark, handle }) => ({ ...mark, line: (view.getLineNumber(handle) ?? -1) + 1 }));
    if (describe(drawn) === describe(marks)) return;

    const top = () => view.cursorCoords(true, "local").top - view.getScrollInfo().top;
    const cursorTop = top();
    for (const { handle, widget } of this.#drawn) {
      view.removeLineClass(handle, "wrap");
      widget.clear();
    }
    this.#drawn = marks.map((mark) => {
      const handle = view.getLineHandle(mark.line - 1);
      const isFirst = marks.find(({ line }) => line === mark.line) === mark;
      if (isFirst) view.addLineClass(handle, "wrap", `marked-line ${mark.mood}`);
      const widget = view.addLineWidget(handle, messageOf(mark), { noHScroll: true, handleMouseEvents: true });
      return { mark, handle, widget };
    });
    if (view.hasFocus()) view.scrollTo(null, view.getScrollInfo().top + top() - cursorTop);
  }

  /** @param {number} line */
  scrollToLine(line) {
    this.#view.scrollTo(0, this.#view.heightAtLine(line - 1, "local") - 100);
  }

  /** Selects it backwards, so that its start stays in sight. @param {number} line */
  goToLine(line) {
    this.#view.setSelection({ line: line - 1, ch: this.#view.getLine(line - 1).length }, { line: line - 1, ch: 0 });
    this.scrollToLine(line);
    this.#view.getWrapperElement().scrollIntoView({ block: "nearest" });
    this.#view.focus();
  }

  /** @param {import("codemirror").Editor} view */
  #indent(view) {
    if (view.somethingSelected()) view.execCommand("indentMore");
    else view.execCommand(view.getOption("indentWithTabs") ? "insertTab" : "insertSoftTab");
  }
}

class PlainEditor extends Editor {
  /** A text box has no room between its lines, so the messages go under it. @param {Mark[]} marks */
  setMarks(marks) {
    super.setMarks(marks);
    fill(byId("code-messages"), ...marks.map((mark) => messageOf(mark, `▸${mark.line} `)));
  }

  /** @type {RichEditor["setLanguage"]} */
  setLanguage(_, placeholder) {
    this.placeholder = placeholder;
  }
}

/** @type {(id: string, onEdit: (edit: Edit) => void) => RichEditor | PlainEditor} */
export function makeCodeEditor(id, onEdit) {
  return CodeMirror ? new RichEditor(CodeMirror, id, onEdit) : new PlainEditor(id, onEdit);
}
