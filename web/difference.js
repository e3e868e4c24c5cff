// What an edit did to a text.

/** An edit that takes away this many characters is more than a correction. */
const MUCH = 20;

/** Where the caret belongs once `before` has become `after`: at the end of what changed. */
export function endOfChange(before = "", after = "") {
  let same = 0;
  while (same < Math.min(before.length, after.length) && before.at(-1 - same) === after.at(-1 - same)) same++;
  return after.length - same;
}

/**
 * The parts of the two texts that lie between what they begin with and end with alike.
 * @type {(before: string, after: string) => {removed: string, added: string}}
 */
export function difference(before, after) {
  if (before === after) return { removed: "", added: "" };
  const newEnd = endOfChange(before, after);
  const oldEnd = newEnd + before.length - after.length;
  let start = 0;
  while (start < Math.min(oldEnd, newEnd) && before[start] === after[start]) start++;
  return { removed: before.slice(start, oldEnd), added: after.slice(start, newEnd) };
}

/**
 * Whether `after` lacks much of `before`, or half of a short text.
 * @type {(before: string, after: string) => boolean}
 */
export function losesMuch(before, after) {
  const { length } = difference(before, after).removed.trim();
  return length > 0 && length >= Math.min(MUCH, before.trim().length / 2);
}
