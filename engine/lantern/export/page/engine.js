// The page's side of the Worker. A request is not answered until what it changed has been stored, or has failed to be.

import { config, embedded } from "./config.js";
import { editionOf } from "./language.js";
import { Store } from "./store.js";

const PARTS = ["loader", "module", "wasm", "lock", "library", "core", "adventures", "babel", "catalogues"];
const EMPTY_MODULE = [0, 97, 115, 109, 1, 0, 0, 0];
const FILE_PATIENCE_MS = 60_000;

export const store = new Store(config.stories.map((story) => story.id));

/** @type {Worker} */
let worker;
let isNew = true;

export function hasWebAssembly() {
  try {
    return Boolean(new WebAssembly.Module(new Uint8Array(EMPTY_MODULE)));
  } catch {
    return false;
  }
}

/**
 * @param {unknown} message
 * @param {number} [patience] In milliseconds.
 * @returns {Promise<string>}
 */
function exchange(message, patience) {
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => ("failure" in data ? reject(new Error(data.failure)) : resolve(data.answer));
    worker.onerror = (event) => reject(new Error(event.message));
    worker.postMessage(message);
    if (patience) setTimeout(() => reject(new Error("no answer")), patience);
  });
}

/** Also starts it again, after it has failed. */
export async function start() {
  worker?.terminate();
  // A blob: module Worker fails on file://, and Pyodide refuses a classic one.
  worker = new Worker(`data:text/javascript,${encodeURIComponent(config.worker)}`, { type: "module" });
  isNew = true;
  await exchange(Object.fromEntries(PARTS.map((name) => [name, embedded(name)])));
}

/**
 * @param {string} action A method of `Host`, in ui/web/host.py.
 * @param {object} given Its arguments.
 * @returns {Promise<View>}
 */
export function request(action, given) {
  return store.exclusively(async () => {
    const unsaved = store.isBehind;
    const news = await store.read();
    const stored = isNew ? store.everything : news;
    isNew = false;
    const languages = Object.fromEntries(config.stories.map((story) => [story.id, editionOf(story).language]));
    const message = JSON.stringify({ action, arguments: given, stored, unsaved, languages });
    const { view, changes } = JSON.parse(await exchange(message, action === "open_file" ? FILE_PATIENCE_MS : 0));
    await store.write(changes);
    return view;
  });
}
