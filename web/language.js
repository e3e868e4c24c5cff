// The interface's language: the reader's last choice, else the browser's.
import { recall, remember } from "./storage.js";
import { words } from "./words.js";

/** @typedef {keyof typeof words} Word */

const preferred = recall("language") ?? navigator.languages.find((tag) => /^(en|ko)\b/.test(tag));

/** @type {"en" | "ko"} */
export let language = preferred?.startsWith("ko") ? "ko" : "en";

/** @param {string} choice */
export function setLanguage(choice) {
  language = choice === "ko" ? "ko" : "en";
  remember("language", language);
  translatePage();
}

/** @type {(word: Word, values?: Record<string, string | number>) => string} */
export function say(word, values = {}) {
  return words[word][language === "ko" ? 1 : 0].replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/** @type {(value: number, decimals?: number) => string} */
export function sayNumber(value, decimals = 0) {
  return value.toLocaleString(language, { maximumFractionDigits: decimals });
}

/** @param {number} bytes */
export function saySize(bytes) {
  if (bytes < 1e3) return `${sayNumber(bytes)} B`;
  return bytes < 1e6 ? `${sayNumber(bytes / 1e3)} KB` : `${sayNumber(bytes / 1e6, 1)} MB`;
}

/** Fills in what the page asks for with data-text, data-label and data-placeholder. */
export function translatePage() {
  document.documentElement.lang = language;
  for (const element of document.querySelectorAll("[data-text], [data-label], [data-placeholder]")) {
    const { text, label, placeholder } = /** @type {Record<string, Word>} */ (
      /** @type {HTMLElement} */ (element).dataset
    );
    if (text) element.textContent = say(text);
    if (label) element.setAttribute("aria-label", say(label));
    if (label && element.matches("button, select")) element.setAttribute("title", say(label));
    if (placeholder) element.setAttribute("placeholder", say(placeholder));
  }
}
