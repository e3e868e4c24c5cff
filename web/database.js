// The browser's own database, as a map from keys to values. It is IndexedDB, since an input can be
// larger than all of localStorage. What cannot be stored stays in memory and is tried again. Until it
// is stored the page says so, and the browser asks before it lets the page go.
import { byId } from "./dom.js";

/** @typedef {(string | number)[]} Key */

/** Raising this stops the pages that are open in other tabs from saving, so convert records as they are read. */
const VERSION = 1;
const STORE = "drafts";
const LONGEST_WAIT_SECONDS = 16;

/** The writes that are under way, or have failed. @type {Map<string, {key: Key, value: unknown, failed?: boolean}>} */
const unsaved = new Map();
/** @type {Promise<IDBDatabase> | undefined} */
let connection;

addEventListener("beforeunload", (event) => {
  if (unsaved.size) event.preventDefault();
});

function showFailures() {
  byId("unsaved").hidden = ![...unsaved.values()].some(({ failed }) => failed);
}

/** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function connect() {
  const request = indexedDB.open("gavel", VERSION);
  request.onupgradeneeded = () => request.result.createObjectStore(STORE);
  const database = await resultOf(request);
  database.onversionchange = () => database.close(); // This lets a newer page in another tab upgrade it.
  return database;
}

/** A connection that has failed or closed is made anew the next time. @param {IDBTransactionMode} mode */
async function openStore(mode) {
  try {
    return (await (connection ??= connect())).transaction(STORE, mode).objectStore(STORE);
  } catch (error) {
    connection = undefined;
    throw error;
  }
}

/**
 * Gives undefined if the database cannot be read.
 * @type {<T>(ask: (store: IDBObjectStore) => IDBRequest<T>) => Promise<T | undefined>}
 */
async function read(ask) {
  try {
    return await resultOf(ask(await openStore("readonly")));
  } catch {
    return undefined;
  }
}

/** Says whether it worked. @type {(change: (store: IDBObjectStore) => void) => Promise<boolean>} */
async function write(change) {
  try {
    const store = await openStore("readwrite");
    change(store);
    store.transaction.commit(); // The page may be closing, so this cannot wait.
    await new Promise((resolve, reject) => Object.assign(store.transaction, { oncomplete: resolve, onabort: reject }));
    return true;
  } catch {
    return false;
  }
}

/** Gives undefined if there is no such value. @type {(key: Key) => Promise<any>} */
export async function load(key) {
  return unsaved.get(JSON.stringify(key))?.value ?? read((store) => store.get(key));
}

/** Of the keys that are `prefix` and then a number, gives the numbers in order. @param {Key} prefix */
export async function numbersAfter(prefix) {
  const waiting = [...unsaved.values()].map(({ key }) => key);
  const stored = await read((store) => store.getAllKeys(IDBKeyRange.bound([...prefix, 0], [...prefix, Infinity])));
  const numbers = [...waiting, .../** @type {Key[]} */ (stored ?? [])]
    .filter((key) => JSON.stringify(key.slice(0, -1)) === JSON.stringify(prefix))
    .map((key) => Number(key.at(-1)));
  return [...new Set(numbers)].sort((a, b) => a - b);
}

/** Ends once the value is stored, or is no longer the key's. @type {(key: Key, value: unknown) => Promise<void>} */
export async function save(key, value) {
  const name = JSON.stringify(key);
  const entry = { key, value, failed: unsaved.get(name)?.failed };
  unsaved.set(name, entry);
  for (let seconds = 1; unsaved.get(name) === entry; seconds = Math.min(2 * seconds, LONGEST_WAIT_SECONDS)) {
    entry.failed = !(await write((store) => store.put(value, key)));
    if (!entry.failed && unsaved.get(name) === entry) unsaved.delete(name);
    showFailures();
    if (entry.failed) await new Promise((resolve) => setTimeout(resolve, seconds * 1000));
  }
}

/** @param {Key} key */
export async function remove(key) {
  unsaved.delete(JSON.stringify(key));
  showFailures();
  await write((store) => store.delete(key));
}
