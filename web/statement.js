// A statement's elements, with its formulas and pictures. Anyone may have written a folder's statement, so they
// are built from tokens and never from HTML. A fence may be labelled input, output or grid. A grid is rows of
// cells, with "." for a blank one.
import { html } from "./dom.js";
import { excerpt } from "./excerpt.js";
import { say } from "./language.js";
import { loadLibrary } from "./libraries.js";
import { parseMarkdown } from "./markdown.js";

/**
 * @import { Token } from "./markdown.js"
 *
 * @typedef {object} Pending What stands as text until a library or a file has come.
 * @property {{place: HTMLElement, tex: string, displayMode: boolean}[]} formulas
 * @property {{place: HTMLElement, name: string}[]} pictures
 */

/** KaTeX draws \vec with a style attribute, which the page's policy forbids. */
const MACROS = { "\\vec": "\\overrightarrow" };
const LARGEST_FORMULA_EM = 20;

/** Gives undefined for anything but an http or https address. @param {string} address */
export function webLink(address) {
  if (!/^https?:\/\//i.test(address) || !URL.canParse(address)) return undefined;
  return html("a", { href: new URL(address).href, target: "_blank", rel: "noopener noreferrer" });
}

/** The path in the problem's folder that an address names, if it names one. @param {string} address */
function pathInFolder(address) {
  try {
    const steps = decodeURIComponent(address).split("/");
    const leaves = /^[a-z][a-z\d+.-]*:/i.test(address) || steps.some((step) => step === "" || step === "..");
    return leaves ? "" : steps.filter((step) => step !== ".").join("/");
  } catch {
    return "";
  }
}

/** @param {string} body */
function diagram(body) {
  const cell = (/** @type {string} */ text) => (text === "." ? html("td", { class: "blank" }) : html("td", {}, text));
  const rows = body
    .trim()
    .split("\n")
    .map((line) => html("tr", {}, ...line.trim().split(/ +/).map(cell)));
  const table = html("table", { "aria-label": say("diagram") }, html("tbody", {}, ...rows));
  return html("div", { class: "diagram", tabindex: 0 }, table);
}

/** @type {(label: string, body: string) => HTMLElement} */
export function renderFence(label, body) {
  if (label === "grid") return diagram(body);
  const text = (/** @type {string} */ shown) => html("pre", { tabindex: 0 }, shown);
  if (label !== "input" && label !== "output") return html("figure", { class: "sample wide" }, text(body));
  return html("figure", { class: "sample" }, html("figcaption", {}, say(label)), text(excerpt(body)));
}

/** @type {(token: Token, pending: Pending) => Node | string} */
function renderLeaf(token, pending) {
  const { type, content, markup } = token;
  if (type === "inline") return renderTokens(token.children ?? [], pending);
  if (type === "fence" || type === "code_block") return renderFence(token.info.trim(), content);
  if (type === "code_inline") return html("code", {}, content);
  if (type === "softbreak") return "\n";
  if (type === "hardbreak" || type === "hr") return document.createElement(token.tag);
  if (type === "formula") {
    const displayMode = markup === "$$";
    const place = html("span", displayMode ? { class: "formula", tabindex: 0 } : {}, markup + content + markup);
    pending.formulas.push({ place, tex: content, displayMode });
    return place;
  }
  if (type === "image") {
    const alt = renderTokens(token.children ?? [], { formulas: [], pictures: [] }).textContent;
    const place = html("span", {}, alt || `[${say("picture")}]`);
    const name = pathInFolder(token.attrGet("src") ?? "");
    if (name) pending.pictures.push({ place, name });
    return place;
  }
  return content;
}

/** The element that a token opens, round its `content`. @type {(token: Token, content: Node) => Node} */
function renderBranch(token, content) {
  const { tag, markup } = token;
  if (token.hidden) return content;
  if (tag === "a") {
    const address = token.attrGet("href") ?? "";
    const link = webLink(address);
    link?.append(content);
    // What is no link stays as it was written, since it may be something like a[i](x).
    return link ?? html("span", {}, ...(markup === "autolink" ? [`<${address}>`] : ["[", content, `](${address})`]));
  }
  if (tag === "table") return html("div", { class: "table", tabindex: 0 }, html("table", {}, content));
  if (tag === "ol") return html("ol", { start: token.attrGet("start") ?? undefined }, content);
  if (/^h\d$/.test(tag)) return html(tag <= "h2" ? "h2" : "h3", {}, content);
  const alignment = token.attrGet("style")?.replace("text-align:", "");
  return html(/** @type {keyof HTMLElementTagNameMap} */ (tag), { class: alignment }, content);
}

/** @type {(tokens: Token[], pending: Pending) => DocumentFragment} */
function renderTokens(tokens, pending) {
  let content = new DocumentFragment();
  /** @type {{opening: Token, outer: DocumentFragment}[]} */
  const open = [];
  for (const token of tokens) {
    const closed = token.nesting < 0 && open.pop();
    if (closed) {
      closed.outer.append(renderBranch(closed.opening, content));
      content = closed.outer;
    } else if (token.nesting > 0) {
      open.push({ opening: token, outer: content });
      content = new DocumentFragment();
    } else {
      content.append(renderLeaf(token, pending));
    }
  }
  return content;
}

/** @param {Pending["formulas"]} formulas */
async function setFormulas(formulas) {
  const katex = formulas.length > 0 && (await loadLibrary("katex", "katex.js", "katex.css"));
  if (!katex) return;
  for (const { place, tex, displayMode } of formulas) {
    const written = place.textContent;
    try {
      katex.render(tex, place, { displayMode, strict: false, maxSize: LARGEST_FORMULA_EM, macros: { ...MACROS } });
    } catch {
      place.textContent = written;
    }
  }
}

/** At a blob: address, an SVG picture that is opened in a tab would have the page's origin. @param {Blob} blob */
function dataAddressOf(blob) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result);
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}

/** @type {(pictures: Pending["pictures"], fetchFile: (name: string) => Promise<Blob>) => Promise<void>} */
async function setPictures(pictures, fetchFile) {
  /** @type {Map<string, Promise<string>>} */
  const addresses = new Map();
  for (const { place, name } of pictures) {
    try {
      if (!addresses.has(name)) addresses.set(name, fetchFile(name).then(dataAddressOf));
      const picture = html("img", { src: await addresses.get(name), alt: place.textContent ?? "" });
      await picture.decode();
      place.replaceWith(picture);
    } catch {
      // The picture's text stays in its place.
    }
  }
}

/**
 * The pictures arrive later, one at a time.
 * @type {(markdown: string, fetchFile: (name: string) => Promise<Blob>) => Promise<Node>}
 */
export async function renderStatement(markdown, fetchFile) {
  const tokens = await parseMarkdown(markdown);
  if (!tokens) return html("p", { class: "unformatted" }, markdown);
  /** @type {Pending} */
  const pending = { formulas: [], pictures: [] };
  const content = renderTokens(tokens, pending);
  setPictures(pending.pictures, fetchFile);
  await setFormulas(pending.formulas);
  return content;
}
