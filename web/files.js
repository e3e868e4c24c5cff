// Files, in and out.
import { say, saySize } from "./language.js";
import { html } from "./dom.js";
import { toast } from "./notice.js";

/** Well past the daemon's default limit, and well short of what would hang the tab. */
const LARGEST_FILE = 128e6;

/** @type {(bytes: Uint8Array, encoding: string) => string | undefined} */
function decode(bytes, encoding) {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/**
 * UTF-8, or UTF-16 with a byte order mark, which is what PowerShell's `>` writes. Anything else is tried as
 * CP949, which Korean Windows writes and browsers call EUC-KR, and the reader is told.
 * @type {(file: File) => Promise<string | undefined>}
 */
export async function readText(file) {
  const { name, size } = file;
  if (size > LARGEST_FILE) return void toast(say("fileTooLarge", { name, size: saySize(size) }));
  const buffer = await file.arrayBuffer().catch(() => undefined);
  if (!buffer) return void toast(say("fileUnreadable", { name }));

  const bytes = new Uint8Array(buffer);
  const encoding = { 0xfffe: "utf-16le", 0xfeff: "utf-16be" }[(bytes[0] << 8) | bytes[1]] ?? "utf-8";
  const text = decode(bytes, encoding);
  if (text !== undefined) return text;
  const korean = decode(bytes, "euc-kr");
  toast(say(korean ? "readAsKorean" : "garbled", { name }), 10);
  return korean ?? new TextDecoder(encoding).decode(bytes);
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
