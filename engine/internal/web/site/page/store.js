
/**
 * A file, as files.Change has it. Its digest is "" if it has been removed.
 * @typedef {{path: string, bytes: Uint8Array, modified: number, digest: string, before?: string}} StoredFile
 */

/**
 * Store keeps the visitor's files in IndexedDB, and tells the site's other tabs of each change.
 * The database's name and its records are stored, so every later release must read them.
 */
class Store {
  static VERSION = 1;
  static FILES = "files";

  /**
   * @param {{changed: (files: StoredFile[]) => void, failed: (error: Error) => void, recovered: () => void,
   *   clashed: (copy: string) => void}} listener
   */
  constructor(listener) {
    this.listener = listener;
    // Each site on a host has its own files.
    this.name = `monsterm ${location.pathname.replace(/\/index\.html$/, "/")}`;
    /** @type {IDBDatabase?} */
    this.database = null;
    /** @type {Map<string, StoredFile>} the changes that have not been stored yet */
    this.waiting = new Map();
    this.isWriting = false;
    /** @type {Error?} why the last attempt failed */
    this.error = null;
    this.tabs = new BroadcastChannel(this.name);
  }

  /**
   * Returns the files that are stored. If storage is refused, there are none.
   * @returns {Promise<StoredFile[]>}
   */
  async open() {
    try {
      const opening = indexedDB.open(this.name, Store.VERSION);
      opening.onupgradeneeded = () => opening.result.createObjectStore(Store.FILES, {keyPath: "path"});
      this.database = await Store.resultOf(opening);
      this.tabs.onmessage = (message) => this.reread(message.data);
      return await Store.resultOf(this.files("readonly").getAll());
    } catch (error) {
      this.database = null;
      this.fail(error);
      return [];
    }
  }

  /** @param {IDBRequest} request */
  static resultOf(request) {
    return new Promise((resolve, reject) => {
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });
  }

  /** @param {IDBTransactionMode} mode */
  files(mode) {
    return this.database.transaction(Store.FILES, mode).objectStore(Store.FILES);
  }

  /** @param {string[]} paths that another tab has changed */
  async reread(paths) {
    const files = this.files("readonly");
    const read = async (path) =>
      await Store.resultOf(files.get(path)) ?? {path, bytes: new Uint8Array(), modified: 0, digest: ""};
    // This tab's own change to a file is newer, and meets the other one when it is stored.
    const changed = await Promise.all(paths.map(read));
    this.listener.changed(changed.filter((file) => !this.waiting.has(file.path)));
  }

  /** Reports whether some work is only in this tab's memory. */
  get isBehind() {
    return this.waiting.size > 0;
  }

  /** @param {StoredFile[]} changes */
  keep(changes) {
    for (const change of changes) {
      const before = (this.waiting.get(change.path) ?? change).before;
      this.waiting.set(change.path, {...change, before});
    }
    if (this.database && !this.isWriting) this.write();
  }

  /** What fails stays waiting, and is tried again with the next change. */
  async write() {
    this.isWriting = true;
    try {
      while (this.isBehind) {
        const changes = [...this.waiting.values()];
        const copies = await this.writeAll(changes);
        for (const change of changes) {
          const latest = this.waiting.get(change.path);
          latest.before = change.digest;
          if (latest === change) this.waiting.delete(change.path);
        }
        this.tabs.postMessage([...changes, ...copies].map((file) => file.path));
        if (copies.length > 0) this.listener.changed(copies);
        for (const copy of copies) this.listener.clashed(copy.path);
      }
      if (this.error) this.listener.recovered();
      this.error = null;
    } catch (error) {
      this.fail(error);
    }
    this.isWriting = false;
  }

  /**
   * Stores all of some changes, or none. Where another tab has changed a file since this one read it, that version
   * is kept as a copy.
   * @param {StoredFile[]} changes
   * @returns {Promise<StoredFile[]>} the copies
   */
  writeAll(changes) {
    const files = this.files("readwrite");
    const copies = [];
    const replace = (stored, {before, ...file}) => {
      if (stored && stored.digest !== before && stored.digest !== file.digest) {
        const copy = {...stored, path: `other-tab-${stored.digest.slice(0, 4)}/${stored.path}`};
        copies.push(copy);
        files.put(copy);
      }
      if (file.digest === "") {
        files.delete(file.path);
      } else {
        files.put(file);
      }
    };
    return new Promise((resolve, reject) => {
      for (const change of changes) files.get(change.path).onsuccess = (found) => replace(found.target.result, change);
      files.transaction.oncomplete = () => resolve(copies);
      files.transaction.onabort = () => reject(files.transaction.error ?? new Error("the writing was stopped"));
    });
  }

  /** @param {Error} error */
  fail(error) {
    const isNews = !this.error;
    this.error = error;
    if (isNews) this.listener.failed(error);
  }
}
