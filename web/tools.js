// What the card round an editor offers: opening or dropping a file, clearing, undo and redo.
import { byId, html, onClick } from "./dom.js";
import { readText } from "./files.js";

/**
 * @typedef {{whole?: boolean, fileName?: string, source?: import("./link.js").Source}} Edit `whole` is set if a
 *   file or Clear replaced the text, and `source` if undo has brought back a test or a generated input.
 *
 * @typedef {object} Editable
 * @property {(text: string, edit: Edit) => void} replace
 * @property {() => void} undo
 * @property {() => void} redo
 * @property {() => void} focus
 */

/** @type {(card: HTMLElement, load: (file?: File) => void) => void} */
function acceptDrops(card, load) {
  /** @type {(type: "dragover" | "dragleave" | "drop", action?: (files: FileList) => void) => void} */
  const on = (type, action) => {
    const listener = (/** @type {DragEvent} */ event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      event.stopPropagation();
      card.classList.toggle("dropping", type === "dragover");
      action?.(event.dataTransfer.files);
    };
    card.addEventListener(type, listener, { capture: true });
  };
  on("dragover");
  on("dragleave");
  on("drop", (files) => load(files[0]));
}

/**
 * The keys work in the whole card, since a click on Generate leaves the focus there.
 * @type {(card: HTMLElement, editor: Editable) => void}
 */
function bindUndoKeys(card, editor) {
  card.addEventListener("keydown", (event) => {
    const { ctrlKey, metaKey, altKey, shiftKey, key, code } = event;
    const letter = /^[a-z]$/i.test(key) ? key.toUpperCase() : code.replace("Key", ""); // a Korean layout gives ㅋ
    const fold = /** @type {Element} */ (event.target).closest("details");
    const elsewhere = event.defaultPrevented || (fold && fold !== card);
    if (elsewhere || !(ctrlKey || metaKey) || altKey || (letter !== "Z" && letter !== "Y")) return;
    event.preventDefault();
    if (letter === "Y" || shiftKey) editor.redo();
    else editor.undo();
  });
}

/**
 * Wires up ID-card and its buttons ID-open, ID-clear, ID-undo and ID-redo.
 * @type {(id: string, editor: Editable) => void}
 */
export function installTools(id, editor) {
  const picker = html("input", { type: "file" });
  const load = async (/** @type {File | undefined} */ file) => {
    const text = file && (await readText(file));
    picker.value = ""; // so that the same file can be opened again once it has changed
    if (text !== undefined) editor.replace(text, { whole: true, fileName: file?.name });
  };

  picker.addEventListener("change", () => load(picker.files?.[0]));
  onClick(`${id}-open`, () => picker.click());
  onClick(`${id}-undo`, () => editor.undo());
  onClick(`${id}-redo`, () => editor.redo());
  onClick(`${id}-clear`, () => {
    editor.replace("", { whole: true });
    editor.focus();
  });
  acceptDrops(byId(`${id}-card`), load);
  bindUndoKeys(byId(`${id}-card`), editor);
}
