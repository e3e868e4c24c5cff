// What the page can tell about a program without running it: its language.

/** @import { Language } from "./client.js" */

/**
 * For the languages that have no one sign of their own. The first that matches wins.
 * @type {[string, RegExp][]}
 */
const signs = [
  ["cpp", /^\s*#\s*include\s*[<"](\w+|bits\/.*)[>"]|^\s*using\s+namespace\b|\bstd::/m],
  ["c", /^\s*#\s*include\s*[<"]/m],
  ["java", /^\s*import\s+java\.|\bvoid\s+main\s*\(\s*(final\s+)?String\b/m],
  ["javascript", /\brequire\s*\(\s*["'`]|\bconsole\.log\b|\bprocess\.std(in|out)\b/],
  ["c", /\bint\s+main\s*\(/],
  ["python", /^\s*(def \w+\s*\(|from [\w.]+ import |import [\w., ]+$)|\b(input|print)\s*\(/m],
];

/** @type {(languages: Language[], text: string) => string | undefined} */
export function guessLanguage(languages, text) {
  return (
    languages.find(({ sign }) => sign && new RegExp(sign, "m").test(text))?.id ??
    signs.find(([, sign]) => sign.test(text))?.[0]
  );
}

/**
 * Whether code that looks like `guess` may well be in `language`: Python in PyPy, or C in C++.
 * @type {(language: Language, guess: Language) => boolean}
 */
export function mayBeIn(language, guess) {
  return language.extensions.includes(guess.extensions[0]) || (language.id === "cpp" && guess.id === "c");
}
