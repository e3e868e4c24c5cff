// Reads a statement into markdown-it's tokens. The language is CommonMark with tables and formulas, but without
// HTML, and a star that multiplies is no emphasis.
import { loadLibrary } from "./libraries.js";

/**
 * @typedef {object} Token
 * @property {string} type One of markdown-it's, or "formula".
 * @property {string} tag
 * @property {-1 | 0 | 1} nesting Whether it closes an element, stands alone or opens one.
 * @property {number} level How many elements are open round it.
 * @property {string} content
 * @property {string} markup
 * @property {string} info A fence's label.
 * @property {boolean} hidden
 * @property {Token[] | null} children
 * @property {(name: string) => string | null} attrGet
 */

/** A longer statement, or one with more or deeper parts, could make more elements than a page can bear. */
const LONGEST = 50000;
const MOST_BLOCK_TOKENS = 30000;
const DEEPEST = 40;

const FORMULA = /(\$\$?)((?:\\[^]|[^\\$`])+)\1/y;

/** Whether what stands between two single dollar signs is a formula, and not the words between two prices. */
function isFormula(/** @type {string} */ tex, /** @type {string} */ next) {
  if (/\\[A-Za-z]/.test(tex)) return true;
  if (/\d/.test(next)) return false;
  return tex === tex.trim() || (/^ .*[A-Za-z].* $/.test(tex) && !/[A-Za-z]{2}|[가-힣]/.test(tex));
}

/** A rule of markdown-it's, for $…$ and $$…$$ in a paragraph. @type {(state: any, silent: boolean) => boolean} */
function readFormula(state, silent) {
  FORMULA.lastIndex = state.pos;
  const [whole, markup, content] = FORMULA.exec(state.src) ?? [];
  if (!whole || state.pos + whole.length > state.posMax) return false;
  if (markup === "$" && !isFormula(content, state.src.charAt(state.pos + whole.length))) return false;
  if (!silent) Object.assign(state.push("formula", "", 0), { markup, content });
  state.pos += whole.length;
  return true;
}

/**
 * A rule for $$…$$ on lines of its own, some of which may look like a list or a heading.
 * @type {(state: any, first: number, end: number, silent: boolean) => boolean}
 */
function readFormulaBlock(state, first, end, silent) {
  if (!state.src.startsWith("$$", state.bMarks[first] + state.tShift[first])) return false;
  let text = "";
  for (let line = first; line < end && !state.isEmpty(line); line++) {
    const next = state.getLines(line, line + 1, state.blkIndent, true);
    text += next;
    if (!next.includes("$$", line === first ? next.indexOf("$$") + 2 : 0)) continue;
    const [, content, rest] = text.trim().split("$$");
    if (rest !== "" || !text.trim().endsWith(`${content}$$`)) return false;
    if (silent) return true;
    Object.assign(state.push("formula", "", 0), { markup: "$$", content });
    state.line = line + 1;
    return true;
  }
  return false;
}

/**
 * A rule that keeps a footnote as a paragraph. CommonMark would take it for a link's definition, and hide it.
 * @type {(state: any, first: number, end: number) => boolean}
 */
function readFootnote(state, first, end) {
  const readParagraph = state.md.block.ruler.getRules("").at(-1);
  return state.src.startsWith("[^", state.bMarks[first] + state.tShift[first]) && readParagraph(state, first, end);
}

/**
 * Corrects what CommonMark lets a run of stars do, by the text round it.
 * @type {(run: {can_open: boolean, can_close: boolean, length: number}, before: string, after: string) => void}
 */
function restrainStars(run, before, after) {
  // Korean puts a particle straight after a word, also after one that ends in a bracket or a formula.
  if (/\S/.test(before) && /^[가-힣]/.test(after)) run.can_close = true;
  // These are products and powers: (a+b)*(c+d), 가로*세로, 10**5. But *k*th is emphasis.
  if (/[A-Za-z\d)\]]/.test(before) || (run.length === 1 && /[가-힣]/.test(before))) run.can_open = false;
  if (/[A-Za-z\d]/.test(before) && /^(?!th\b)[A-Za-z\d]/.test(after)) run.can_close = false;
}

/** @param {any} markdownit */
function makeParser(markdownit) {
  const parser = markdownit("commonmark", { html: false }).enable("table");
  // Addresses stay as they are written, and statement.js decides which of them to follow.
  parser.validateLink = () => true;
  parser.normalizeLink = parser.normalizeLinkText = (/** @type {string} */ address) => address;
  parser.inline.ruler.before("escape", "formula", readFormula);
  parser.block.ruler.after("fence", "formula", readFormulaBlock, { alt: ["paragraph"] });
  parser.block.ruler.before("reference", "footnote", readFootnote);
  parser.inline.State = class extends parser.inline.State {
    /** @type {(start: number, isStar: boolean) => object} */
    scanDelims(start, isStar) {
      const run = super.scanDelims(start, isStar);
      const end = start + run.length;
      if (isStar) restrainStars(run, this.src.charAt(start - 1), this.src.slice(end, end + 3));
      return run;
    }
  };
  parser.block.State = class extends parser.block.State {
    /** @param {unknown[]} token */
    push(...token) {
      if (this.tokens.length > MOST_BLOCK_TOKENS) throw new RangeError("the statement has too many parts");
      return super.push(...token);
    }
  };
  return parser;
}

/**
 * Gives undefined if the text is too much to format, or the library is missing.
 * @type {(text: string) => Promise<Token[] | undefined>}
 */
export async function parseMarkdown(text) {
  const markdownit = text.length <= LONGEST && (await loadLibrary("markdownit", "markdown-it.js"));
  if (!markdownit) return undefined;
  try {
    /** @type {Token[]} */
    const tokens = makeParser(markdownit).parse(text, {});
    return tokens.some(({ children }) => children?.some(({ level }) => level > DEEPEST)) ? undefined : tokens;
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}
