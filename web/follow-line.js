// Where a line of a text is after any edits. Only the two texts are compared, so the answer is the same
// whether the reader typed, pasted or undid, and also for edits that were made while a check ran.
//
// The search narrows both texts to the stretch that holds the line. It drops the lines with which both begin
// and end, and cuts at lines that each has only once. In what is left, the line is the one most like it.

/** An edited line is still the same line while it keeps this share of its text. */
const LEAST_KEPT = 0.5;

/** Where each line is, or -1 for one that is there twice. @param {string[]} lines */
function placesOf(lines) {
  /** @type {Map<string, number>} */
  const places = new Map();
  lines.forEach((line, index) => places.set(line, places.has(line) ? -1 : index));
  return places;
}

/**
 * The two places of the line nearest to `index` that each side has once, and that is not blank.
 * @type {(before: string[], after: string[], index: number) => [number, number] | undefined}
 */
function findAnchor(before, after, index) {
  const places = placesOf(after);
  /** @type {[number, number] | undefined} */
  let anchor;
  for (const [line, from] of placesOf(before)) {
    const to = places.get(line) ?? -1;
    const nearer = !anchor || Math.abs(from - index) < Math.abs(anchor[0] - index);
    if (from >= 0 && to >= 0 && line.trim() && nearer) anchor = [from, to];
  }
  return anchor;
}

/** A line's pairs of neighbouring characters, without its indentation. @param {string} line */
function pairsOf(line) {
  const text = ` ${line.trim()} `;
  return new Set(Array.from({ length: text.length - 1 }, (_, index) => text.slice(index, index + 2)));
}

/** From 0, if `after` is not an edited `before`, to 1. @type {(before: Set<string>, after: Set<string>) => number} */
function likeness(before, after) {
  const shared = [...before].filter((pair) => after.has(pair)).length;
  return shared < before.size * LEAST_KEPT ? 0 : (2 * shared) / (before.size + after.size);
}

/** @type {(before: string[], after: string[], index: number) => number | undefined} */
function findEdited(before, after, index) {
  const wanted = pairsOf(before[index]);
  const [best] = after
    .map((line, at) => ({ at, score: likeness(wanted, pairsOf(line)) }))
    .sort((a, b) => b.score - a.score || Math.abs(a.at - index) - Math.abs(b.at - index));
  if (!best?.score) return undefined;

  // A deleted line must not pass its mark to a neighbour that looks like it.
  const found = pairsOf(after[best.at]);
  const isAnothers = after.length < before.length && before.some((line) => likeness(pairsOf(line), found) > best.score);
  return isAnothers ? undefined : best.at;
}

/** @type {(before: string[], after: string[], index: number) => number | undefined} */
function find(before, after, index) {
  for (let skipped = 0; ; ) {
    const shorter = Math.min(before.length, after.length);
    let [head, tail] = [0, 0];
    while (head < shorter && before[head] === after[head]) head++;
    while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
    if (index < head) return skipped + index;
    if (index >= before.length - tail) return skipped + index + after.length - before.length;
    [before, after] = [before, after].map((lines) => lines.slice(head, lines.length - tail));
    [index, skipped] = [index - head, skipped + head];

    const anchor = findAnchor(before, after, index);
    if (!anchor) {
      const edited = findEdited(before, after, index);
      return edited === undefined ? undefined : skipped + edited;
    }
    const [from, to] = anchor;
    if (from === index) return skipped + to;
    if (from > index) [before, after] = [before.slice(0, from), after.slice(0, to)];
    else [before, after, index, skipped] = [before.slice(from), after.slice(to), index - from, skipped + to];
  }
}

/**
 * Lines count from 1, and one past the end stands for the last. A line that has been deleted gives undefined.
 * @type {(before: string, after: string, line: number) => {line: number, edited: boolean} | undefined}
 */
export function followLine(before, after, line) {
  const [old, lines] = [before.split("\n"), after.split("\n")];
  const from = Math.min(line, old.length) - 1;
  const to = find(old, lines, from);
  return to === undefined ? undefined : { line: to + 1, edited: lines[to] !== old[from] };
}
