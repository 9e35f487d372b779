// The player's folder in IndexedDB, behind the Node-style `fs` that Go's os package calls. Every call
// asks the database, so two tabs see each other's files as two copies of the game do on a desktop.
"use strict";

globalThis.storage = (() => {
  const borrowed = "/borrowed"; // files from the picker, which are only in memory
  const pending = "/.snake-pending-"; // how package store names a file until it is whole

  // A tab that closes gets no more answers from the database. So in a hurry, which lasts until the next answer,
  // entries are taken to be as this tab last saw them, and a new file is also left in localStorage for the next start.
  const lastWords = "raspberry-snake last words";
  let hurried = false;
  const seen = new Map();
  const calmly = then => value => { hurried = false; then(value); };

  const fail = code => { throw Object.assign(new Error(code), { code }); };
  const answer = request => new Promise((resolve, reject) => {
    request.onsuccess = calmly(() => resolve(request.result));
    request.onerror = calmly(() => reject(request.error));
  });
  const resolved = path => "/" + path.split("/").filter(part => part && part !== ".").join("/");
  const folderOf = path => resolved(path.slice(0, path.lastIndexOf("/")));

  // A shelf holds entries, {path, folder, isFolder, size, modified}, and the bytes of those that are files.
  function memoryShelf() {
    const entries = new Map(), contents = new Map();
    return {
      entry: async path => entries.get(path),
      list: async folder => [...entries.values()].filter(entry => entry.folder === folder),
      read: async path => contents.get(path),
      async change(removed, entry, bytes) {
        entries.delete(removed);
        contents.delete(removed);
        if (entry) entries.set(entry.path, entry);
        if (bytes) contents.set(entry.path, bytes);
      },
    };
  }

  function leave(entry, bytes) {
    try {
      return localStorage[lastWords] = JSON.stringify({ entry, text: btoa(Array.from(bytes, byte => String.fromCharCode(byte)).join("")) });
    } catch {
      return false; // the database may yet have time
    }
  }

  // recover stores what a tab left, unless the file has since been replaced or deleted.
  async function recover() {
    const { entry, text } = JSON.parse(localStorage[lastWords]);
    if ((await lasting.entry(entry.path))?.modified < entry.modified) {
      await lasting.change(undefined, entry, Uint8Array.from(atob(text), letter => letter.charCodeAt()));
    }
    localStorage.removeItem(lastWords);
  }

  function databaseShelf(database) {
    const store = name => database.transaction(name).objectStore(name);
    return {
      async entry(path) {
        if (!hurried || !seen.has(path)) seen.set(path, await answer(store("entries").get(path)));
        return seen.get(path);
      },
      list: folder => answer(store("entries").index("folder").getAll(folder)),
      read: path => answer(store("contents").get(path)),
      change: (removed, entry, bytes) => new Promise((resolve, reject) => {
        const all = database.transaction(["entries", "contents"], "readwrite");
        const entries = all.objectStore("entries"), contents = all.objectStore("contents");
        if (removed) [entries, contents].forEach(from => from.delete(removed));
        if (entry) entries.put(entry);
        seen.set(removed, undefined).set(entry?.path, entry);
        if (bytes) contents.put(bytes, entry.path);
        const left = hurried && bytes && leave(entry, bytes);
        all.oncomplete = calmly(() => resolve(left && localStorage.removeItem(lastWords)));
        all.onabort = calmly(() => reject(all.error));
      }),
    };
  }

  const memory = memoryShelf();
  let lasting = memory;
  const shelfOf = path => path.startsWith(borrowed) || path.includes(pending) ? memory : lasting;

  // Go asks about each name of a folder that it has just listed. Those answers are at hand for a moment.
  let listed = new Map(), listedAt = 0;

  async function find(path) {
    if (path === "/") return { path, isFolder: true, size: 0, modified: 0 };
    const known = performance.now() - listedAt < 1000 && listed.get(path);
    listed.delete(path);
    return known || shelfOf(path).entry(path);
  }
  const existing = async path => await find(path) ?? fail("ENOENT");

  async function put(path, fields, bytes, removed) {
    if (!(await existing(folderOf(path))).isFolder) fail("ENOTDIR");
    const entry = { isFolder: false, size: bytes?.length ?? 0, modified: Date.now(), ...fields, path, folder: folderOf(path) };
    listed.clear();
    await shelfOf(path).change(removed, entry, bytes);
    return entry;
  }

  async function remove(path, asFolder) {
    if ((await existing(path)).isFolder !== asFolder) fail(asFolder ? "ENOTDIR" : "EISDIR");
    if (asFolder && (await shelfOf(path).list(path)).length > 0) fail("ENOTEMPTY");
    listed.clear();
    await shelfOf(path).change(path);
  }

  const statOf = ({ isFolder, size, modified }) => ({
    dev: 0, ino: 0, nlink: 1, uid: 0, gid: 0, rdev: 0, blksize: 0, blocks: 0, size,
    mode: isFolder ? 0o40777 : 0o100666, atimeMs: modified, mtimeMs: modified, ctimeMs: modified, isDirectory: () => isFolder,
  });

  // An open file is all in memory from its first use, and is stored whole when it is synced or closed.
  const files = new Map();
  let lastFile = 2;
  const fileOf = fd => files.get(fd) ?? fail("EBADF");
  async function loaded(fd) {
    const file = fileOf(fd), { path, isFolder } = file.entry;
    if (isFolder) fail("EISDIR");
    if (!file.bytes) file.size = (file.bytes = await shelfOf(path).read(path) ?? fail("ENOENT")).length;
    return file;
  }
  const constants = { O_WRONLY: 1, O_RDWR: 2, O_CREAT: 64, O_EXCL: 128, O_TRUNC: 512, O_APPEND: 1024, O_DIRECTORY: 65536 };

  const operations = {
    async open(path, flags) {
      let entry = await find(path = resolved(path));
      if (entry && flags & constants.O_EXCL) fail("EEXIST");
      if (!entry && !(flags & constants.O_CREAT)) fail("ENOENT");
      if (!entry || flags & constants.O_TRUNC) entry = await put(path, {}, new Uint8Array());
      if (flags & constants.O_DIRECTORY && !entry.isFolder) fail("ENOTDIR");
      files.set(++lastFile, { entry, size: entry.size, at: flags & constants.O_APPEND ? entry.size : 0 });
      return lastFile;
    },
    async read(fd, into, offset, length, position) {
      const file = await loaded(fd), from = position ?? file.at, part = file.bytes.subarray(from, Math.min(from + length, file.size));
      into.set(part, offset);
      if (position === null) file.at += part.length;
      return part.length;
    },
    async write(fd, from, offset, length, position) {
      if (fd <= 2) return fs.writeSync(fd, from);
      const file = await loaded(fd), at = position ?? file.at;
      if (at + length > file.bytes.length) {
        const larger = new Uint8Array(2 * (at + length));
        larger.set(file.bytes);
        file.bytes = larger;
      }
      file.bytes.set(from.subarray(offset, offset + length), at);
      Object.assign(file, { size: Math.max(file.size, at + length), at: position === null ? at + length : file.at, changed: true });
      return length;
    },
    async fsync(fd) {
      const file = fileOf(fd);
      if (file.changed) file.entry = await put(file.entry.path, {}, file.bytes.slice(0, file.size));
      file.changed = false;
    },
    close: fd => operations.fsync(fd).finally(() => files.delete(fd)),
    fstat: fd => statOf({ ...fileOf(fd).entry, size: fileOf(fd).size }),
    stat: async path => statOf(await existing(resolved(path))),
    lstat: path => operations.stat(path),
    async readdir(path) {
      const entries = await shelfOf(path = resolved(path)).list(path);
      [listed, listedAt] = [new Map(entries.map(entry => [entry.path, entry])), performance.now()];
      return entries.map(entry => entry.path.slice(entry.path.lastIndexOf("/") + 1));
    },
    async mkdir(path) {
      if (await find(path = resolved(path))) fail("EEXIST");
      await put(path, { isFolder: true });
    },
    async rename(from, to) {
      const entry = await existing(from = resolved(from));
      if (entry.isFolder) fail("EXDEV");
      const together = shelfOf(from) === shelfOf(to = resolved(to));
      await put(to, entry, await shelfOf(from).read(from), together ? from : undefined);
      if (!together) await shelfOf(from).change(from);
    },
    unlink: path => remove(resolved(path), false),
    rmdir: path => remove(resolved(path), true),
    fchmod() {},
  };

  const decoder = new TextDecoder();
  globalThis.path = { resolve: resolved };
  globalThis.fs = { constants, writeSync: (_, bytes) => (console.log(decoder.decode(bytes).trimEnd()), bytes.length) };
  for (const [name, operation] of Object.entries(operations)) {
    fs[name] = (...values) => {
      const done = values.pop();
      (async () => operation(...values))().then(result => done(null, result), error => {
        done({ code: typeof error?.code === "string" ? error.code : error?.name === "QuotaExceededError" ? "ENOSPC" : "EIO" });
      });
    };
  }

  const locks = new Set(); // or the collector would close them

  return {
    // open reports whether the browser lets the page store anything. If not, files last as long as the page.
    async open() {
      try {
        const request = indexedDB.open("raspberry-snake", 1);
        request.onupgradeneeded = () => {
          request.result.createObjectStore("entries", { keyPath: "path" }).createIndex("folder", "folder");
          request.result.createObjectStore("contents");
        };
        lasting = databaseShelf(await answer(request));
      } catch {
        return false;
      }
      await recover().catch(() => {}); // most often nothing was left
      return true;
    },

    hurry() {
      hurried = lasting !== memory;
      lasting.read("/"); // so that an answer comes
    },

    async borrow(name, bytes) {
      await put(borrowed, { isFolder: true });
      return (await put(borrowed + "/" + name, {}, bytes)).path;
    },

    // tryLock gives done a function that unlocks, or null if another tab has the lock. A page at a plain-http address
    // has no Web Locks. So a lock is an open database, whose version no other tab can raise until this one closes it or goes.
    tryLock(name, done) {
      if (lasting === memory) return done(() => {});
      const lock = "raspberry-snake " + name, request = indexedDB.open(lock, Math.floor((performance.timeOrigin + performance.now()) * 1000));
      let upgraded = false, answered = false;
      const settle = calmly(unlock => { if (!answered) done(unlock); answered = true; });
      const queued = setTimeout(() => settle(null), 1000); // behind another tab's blocked request
      request.onblocked = request.onerror = () => settle(null);
      request.onupgradeneeded = () => { upgraded = true; clearTimeout(queued); };
      request.onsuccess = () => {
        locks.add(request.result);
        const unlock = () => { locks.delete(request.result); request.result.close(); indexedDB.deleteDatabase(lock); };
        if (answered || !upgraded) unlock();
        settle(upgraded ? unlock : null);
      };
    },
  };
})();
