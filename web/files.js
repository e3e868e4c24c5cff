// Files, in and out.
import { say, saySize } from "./language.js";
import { html } from "./dom.js";
import { toast } from "./notice.js";

/** Well past the daemon's default limit, and well short of what would hang the tab. */
const LARGEST_FILE = 128e6;

/**
 * UTF-8, or UTF-16 with a byte order mark, which is what PowerShell's `>` writes.
 * @type {(file: File) => Promise<string | undefined>}
 */
export async function readText(file) {
  if (file.size > LARGEST_FILE) return void toast(say("fileTooLarge", { name: file.name, size: saySize(file.size) }));
  try {
    const bytes = new Uint8Array(await file.arrayBuffer());
    const mark = (bytes[0] << 8) | bytes[1];
    return new TextDecoder({ 0xfffe: "utf-16le", 0xfeff: "utf-16be" }[mark] ?? "utf-8").decode(bytes);
  } catch {
    return void toast(say("fileUnreadable", { name: file.name }));
  }
}

/** @type {(name: string, text: string) => void} */
export function saveText(name, text) {
  saveFile(name, new Blob([text], { type: "text/plain" }));
}

/** @type {(name: string, content: Blob) => void} */
export function saveFile(name, content) {
  const url = URL.createObjectURL(content);
  html("a", { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}
