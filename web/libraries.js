// The libraries that only a statement needs, each loaded at its first use. The build takes them from
// packages, and a library's files are empty if its package was not there.
import { html } from "./dom.js";

/** @type {Map<string, Promise<unknown>>} */
const loads = new Map();

/** A file that does not arrive is asked for again the next time. @param {string} name */
function loadFile(name) {
  if (!loads.has(name)) {
    const url = new URL(name, import.meta.url).href;
    const isStyle = name.endsWith(".css");
    const element = isStyle ? html("link", { rel: "stylesheet", href: url }) : html("script", { src: url });
    loads.set(name, new Promise((resolve) => (element.onload = element.onerror = resolve)));
    element.addEventListener("error", () => loads.delete(name));
    document.head.append(element);
  }
  return loads.get(name);
}

/**
 * Gives the global `name` that the files define, or undefined without them.
 * @type {(name: string, ...files: string[]) => Promise<any>}
 */
export async function loadLibrary(name, ...files) {
  await Promise.all(files.map(loadFile));
  return Reflect.get(window, name);
}
