// Programs to paste, in each language.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";

export const problem = "baby-shark";

/** A right program, and the same with one mistake: the shark cannot pass a fish of its own size. */
async function program(path, right, wrong) {
  const file = await readFile(new URL(`../../bench/${path}`, import.meta.url), "utf8");
  const text = file.replaceAll("BabyShark", "Main"); // The original judge takes no other name for a Java class.
  assert.ok(text.includes(right), path);
  return { right: text, wrong: text.replace(right, wrong) };
}

export const programs = {
  c: await program("right/baby-shark.c", "board[nr][nc] > size", "board[nr][nc] >= size"),
  cpp: await program("languages/baby-shark.cpp", "board[next] <= size", "board[next] < size"),
  java: await program("languages/BabyShark.java", "board[next] <= size", "board[next] < size"),
  python: await program("languages/baby-shark.py", "board[y][x] <= size", "board[y][x] < size"),
  javascript: await program("languages/baby-shark.cjs", "board[cell] <= size", "board[cell] < size"),
};

/** Runs in the page: what a browser does when the reader pastes. */
export function paste(text) {
  const event = new Event("paste", { bubbles: true, cancelable: true });
  document.activeElement.dispatchEvent(Object.assign(event, { clipboardData: { getData: () => text } }));
}
