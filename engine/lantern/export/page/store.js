// Saves in IndexedDB, as a log of changes to files, which other tabs and other people's pages may share.
// A copy is kept here too, to start the engine again from, and to catch up from after a failure.

const LOG = "changes";
const CREWS = "";
const PATIENCE_MS = 4000;

/** @typedef {Change & { shelf: string, tab: number, number: number }} Logged */

/**
 * A page reads its own adventures' files, and everybody's crews.
 * @param {string} path
 */
function shelfOf(path) {
  return path.split("/")[1] === "crews" ? CREWS : path.split(/[-/]/)[0];
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @returns {Promise<IDBDatabase>} */
function openDatabase() {
  const request = indexedDB.open("lantern", 1);
  request.onupgradeneeded = () => {
    const log = request.result.createObjectStore(LOG, { keyPath: "number", autoIncrement: true });
    log.createIndex("path", "path");
    log.createIndex("shelf", "shelf");
  };
  return Promise.race([result(request), new Promise((_, reject) => setTimeout(reject, PATIENCE_MS))]);
}

/**
 * @param {Map<string, string>} files
 * @param {Change} change
 */
function apply(files, { path, text, append }) {
  if (text === null) files.delete(path);
  else files.set(path, (append ? (files.get(path) ?? "") : "") + text);
}

export class Store {
  /** @type {"" | "refused" | "full"} Why the latest changes are not stored. */
  fault = "";
  /** @type {Map<string, string>} */
  #files = new Map();
  /** @type {Set<string>} The files that the browser lacks, as they now stand. */
  #unstored = new Set();
  /** @type {IDBDatabase | null} */
  #database = null;
  #seen = 0;
  #tab = Math.random();
  #retryAt = 0;
  #shelves;

  /** @param {string[]} adventures */
  constructor(adventures) {
    this.#shelves = [CREWS, ...adventures];
  }

  get isBehind() {
    return this.#unstored.size > 0;
  }

  /** @returns {Change[]} */
  get everything() {
    return Array.from(this.#files, ([path, text]) => ({ path, text }));
  }

  /**
   * Keeps other tabs out from a read to the write that follows it, where the browser has locks.
   * @template T
   * @param {() => Promise<T>} work
   * @returns {Promise<T>}
   */
  async exclusively(work) {
    let began = false;
    const begin = () => {
      began = true;
      return work();
    };
    try {
      return await navigator.locks.request("lantern", { signal: AbortSignal.timeout(PATIENCE_MS) }, begin);
    } catch (error) {
      if (began) throw error;
      return work();
    }
  }

  /** What has been stored since the last look, other than by this tab. */
  async read() {
    if (!this.#database && performance.now() < this.#retryAt) return [];
    const began = performance.now();
    try {
      const changes = await (this.#database
        ? this.#readNews(this.#database).catch(() => this.#connect())
        : this.#connect());
      for (const change of changes) {
        apply(this.#files, change);
        if (!change.append) this.#unstored.delete(change.path);
      }
      return changes;
    } catch {
      this.#disconnect();
      this.fault = "refused";
      // A refusal that was slow to come is not waited for on every turn.
      this.#retryAt = performance.now() + 20 * (performance.now() - began);
      return [];
    }
  }

  /** @param {IDBDatabase} database */
  async #readNews(database) {
    const log = database.transaction(LOG).objectStore(LOG);
    /** @type {Logged[]} */
    const news = await result(log.getAll(IDBKeyRange.lowerBound(this.#seen, true)));
    this.#seen = news.at(-1)?.number ?? this.#seen;
    return news.filter(({ tab, shelf }) => tab !== this.#tab && this.#shelves.includes(shelf));
  }

  /** @returns {Promise<Change[]>} */
  async #connect() {
    this.#disconnect();
    const database = await openDatabase();
    this.#database = database;
    database.onversionchange = () => this.#disconnect();
    const log = database.transaction(LOG).objectStore(LOG);
    const last = result(log.openKeyCursor(null, "prev"));
    /** @type {Logged[][]} */
    const shelved = await Promise.all(this.#shelves.map((shelf) => result(log.index("shelf").getAll(shelf))));
    this.#seen = Number((await last)?.key ?? 0);
    /** @type {Map<string, string>} */
    const stored = new Map();
    for (const change of shelved.flat()) apply(stored, change);
    // The browser's data may have been cleared under a game.
    for (const path of this.#files.keys()) if (!stored.has(path)) this.#unstored.add(path);
    this.fault = this.isBehind ? this.fault : "";
    return Array.from(stored, ([path, text]) => ({ path, text })).filter((it) => it.text !== this.#files.get(it.path));
  }

  #disconnect() {
    this.#database?.close();
    this.#database = null;
  }

  /**
   * Stores them all or none, with whatever an earlier failure left out.
   * @param {Change[]} changes
   */
  async write(changes) {
    for (const change of changes) apply(this.#files, change);
    const behind = Array.from(this.#unstored, (path) => ({ path, text: this.#files.get(path) ?? null }));
    const batch = [...behind, ...changes.filter(({ path }) => !this.#unstored.has(path))];
    if (!batch.length) return;
    for (const { path } of batch) this.#unstored.add(path);
    try {
      // Removals go first and apart, since they may be what makes room.
      await this.#commit(batch.filter(({ text }) => text === null));
      await this.#commit(batch.filter(({ text }) => text !== null));
      this.fault = "";
    } catch (error) {
      this.fault = error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "refused";
    }
  }

  /** @param {Change[]} batch */
  async #commit(batch) {
    if (!batch.length) return;
    if (!this.#database) throw new Error("no database");
    const transaction = this.#database.transaction(LOG, "readwrite");
    const log = transaction.objectStore(LOG);
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
      try {
        for (const change of batch) this.#log(log, change);
      } catch (error) {
        reject(error);
        transaction.abort();
      }
    });
    for (const { path } of batch) this.#unstored.delete(path);
  }

  /**
   * @param {IDBObjectStore} log
   * @param {Change} change
   */
  #log(log, change) {
    if (!change.append) {
      const superseded = log.index("path").getAllKeys(change.path);
      superseded.onsuccess = () => {
        for (const key of superseded.result) log.delete(key);
      };
    }
    log.add({ ...change, shelf: shelfOf(change.path), tab: this.#tab });
  }
}
