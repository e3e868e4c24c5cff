// What the page can tell about a program without running it: its language.

/** @type {Record<string, RegExp>} */
const extensions = {
  c: /\.c$/,
  cpp: /\.(cpp|cc|cxx|c\+\+|C)$/,
  java: /\.java$/,
  python: /\.py$/,
  javascript: /\.c?js$/,
};

/** The first that matches wins. @type {[string, RegExp][]} */
const signs = [
  ["cpp", /^\s*#\s*include\s*[<"](\w+|bits\/.*)[>"]|^\s*using\s+namespace\b|\bstd::/m],
  ["c", /^\s*#\s*include\s*[<"]/m],
  ["java", /^\s*import\s+java\.|\bvoid\s+main\s*\(\s*(final\s+)?String\b/m],
  ["javascript", /\brequire\s*\(\s*["'`]|\bconsole\.log\b|\bprocess\.std(in|out)\b/],
  ["c", /\bint\s+main\s*\(/],
  ["python", /^\s*(def \w+\s*\(|from [\w.]+ import |import [\w., ]+$)|\b(input|print)\s*\(/m],
];

/** @type {(text: string, fileName?: string) => string | undefined} */
export function guessLanguage(text, fileName = "") {
  return (
    Object.keys(extensions).find((id) => extensions[id].test(fileName)) ??
    signs.find(([, sign]) => sign.test(text))?.[0]
  );
}
