// The files that the program sees. Go reaches them through globalThis.fs, which has the shape of Node's,
// so the code that reads and writes them is the same as on a desktop.
//
// What is under /.kept (autosaves, settings, My characters and My scenes) is in IndexedDB before a write returns,
// and is always read from there, since another tab may have changed it. Everything else is one flat folder:
// reading gives what the user has chosen or dropped, and a finished file is downloaded.
// /.downloads is always empty, for files that should not seem to replace one of the user's.
"use strict";

const files = (() => {
	const kept = "/.kept", downloads = "/.downloads";
	// An entry is a file's {path, data, changed}. Data is bytes, or a File that is read only when it is asked for.
	const held = new Map();
	const folders = new Set(["/", downloads]);
	const handles = new Map();
	const inodes = new Map();
	// The names of the user's files that have been opened, and of those downloaded, until the program takes them.
	const opened = [], sent = [];
	let database, lastHandle = 2;

	const isKept = (path) => (path + "/").startsWith(kept + "/");
	const nameOf = (path) => path.slice(path.lastIndexOf("/") + 1);
	const folderOf = (path) => path.slice(0, path.lastIndexOf("/")) || "/";
	const fail = (code) => { throw Object.assign(new Error(code), { code }); };
	const answerTo = (request) => new Promise((done, failed) => {
		request.onsuccess = () => done(request.result);
		request.onerror = () => failed(request.error);
	});

	// A browser does not tell a file's folder, so "pictures/map.png" has to mean "map.png".
	const resolve = (path) => isKept(path) || path.startsWith(downloads) ? path : "/" + nameOf(path).replace(/^\.+$/, "");

	function addFolder(path) {
		for (; !folders.has(path); path = folderOf(path)) folders.add(path);
	}

	const inMemory = {
		get: (path) => held.get(path),
		under: (folder) => [...held.keys()].filter((path) => path.startsWith(folder)),
		put: (entry) => void held.set(entry.path, entry),
		remove: (path) => void held.delete(path),
	};
	const inDatabase = (store) => ({
		get: (path) => answerTo(store.get(path)),
		under: (folder) => answerTo(store.getAllKeys(IDBKeyRange.bound(folder, folder + "\uffff"))),
		put: (entry) => void store.put(entry),
		remove: (path) => void store.delete(path),
	});

	// within gives some work the store that a path belongs to. The database makes all of the
	// work's changes or none, and lets no other tab come between its reading and its writing.
	async function within(path, mode, work) {
		if (!isKept(path) || !database && mode === "readonly") return work(inMemory);
		if (!database) fail("EACCES");
		const transaction = database.transaction("files", mode);
		const finished = new Promise((done, failed) => {
			transaction.oncomplete = done;
			transaction.onabort = () => failed(transaction.error);
		});
		const [result] = await Promise.all([work(inDatabase(transaction.objectStore("files"))), finished]);
		return result;
	}
	const look = (path, work) => within(path, "readonly", work);
	const change = (path, work) => within(path, "readwrite", work);
	const find = async (store, path) => await store.get(path) ?? fail("ENOENT");
	const inside = (folder) => folder.replace(/\/?$/, "/");

	// entryOf gives a folder as an entry with no data. The database has no folders but those that its paths imply.
	const entryOf = (path) => look(path, async (store) => await store.get(path) ??
		(folders.has(path) || (await store.under(inside(path))).length > 0 ? { path, changed: 0 } : fail("ENOENT")));

	function download(name, data) {
		const href = URL.createObjectURL(new Blob([data], { type: "application/octet-stream" }));
		Object.assign(document.createElement("a"), { href, download: name }).click();
		sent.push(name);
		setTimeout(() => URL.revokeObjectURL(href), 60_000);
	}

	function describe({ path, data, changed }) {
		const folder = !data;
		if (!inodes.has(path)) inodes.set(path, inodes.size + 1);
		return {
			mode: folder ? 0o40755 : 0o100644, size: data?.length ?? data?.size ?? 0, ino: inodes.get(path),
			atimeMs: changed, mtimeMs: changed, ctimeMs: changed,
			dev: 0, nlink: 1, uid: 0, gid: 0, rdev: 0, blksize: 4096, blocks: 0, isDirectory: () => folder,
		};
	}

	const constants = { O_WRONLY: 1, O_RDWR: 2, O_CREAT: 64, O_EXCL: 128, O_TRUNC: 512, O_APPEND: 1024, O_DIRECTORY: 65536 };
	const decoder = new TextDecoder();

	// The program writes a file only at its end, and finishes one by giving it its name.
	const calls = {
		stat: async (path) => describe(await entryOf(resolve(path))),
		lstat: (path) => calls.stat(path),
		fstat: (handle) => describe(handles.get(handle)),
		async readdir(path) {
			const folder = inside(resolve(path));
			const paths = [...folders, ...await look(folder, (store) => store.under(folder))];
			const below = paths.filter((p) => p !== folder && p.startsWith(folder));
			return [...new Set(below.map((p) => p.slice(folder.length).split("/")[0]))];
		},
		mkdir: (path) => addFolder(resolve(path)),
		// A file is read as it was when it was opened.
		async open(path, flags) {
			path = resolve(path);
			if (flags & constants.O_CREAT) {
				const empty = { path, data: new Uint8Array(), changed: Date.now() };
				await change(path, async (store) => await store.get(path) ?? store.put(empty));
			}
			const entry = await entryOf(path);
			if (folderOf(path) === "/") opened.push(nameOf(path));
			handles.set(++lastHandle, { ...entry, position: 0 });
			return lastHandle;
		},
		close: (handle) => void handles.delete(handle),
		async read(handle, buffer, offset, length, position) {
			const file = handles.get(handle), from = position ?? file.position;
			let part = (file.data ?? fail("EISDIR")).slice(from, from + length);
			if (part instanceof Blob) part = new Uint8Array(await part.arrayBuffer());
			buffer.set(part, offset);
			if (position === null) file.position += part.length;
			return part.length;
		},
		write(handle, buffer) {
			if (handle <= 2) return fs.writeSync(handle, buffer);
			const { path } = handles.get(handle);
			return change(path, async (store) => {
				const old = (await find(store, path)).data;
				const data = new Uint8Array(old.length + buffer.length);
				data.set(old);
				data.set(buffer, old.length);
				store.put({ path, data, changed: Date.now() });
				return buffer.length;
			});
		},
		rename(from, to) {
			[from, to] = [resolve(from), resolve(to)];
			return change(from, async (store) => {
				const entry = await find(store, from);
				store.remove(from);
				isKept(to) ? store.put({ ...entry, path: to }) : download(nameOf(to), entry.data);
			});
		},
		unlink: (path) => change(resolve(path), (store) => store.remove(resolve(path))),
		rmdir: () => fail("ENOTDIR"),
		chmod() {},
		fsync() {},
	};

	// Go knows only Node's names for errors.
	const codeOf = (error) => typeof error?.code === "string" ? error.code : error?.name === "QuotaExceededError" ? "ENOSPC" : "EIO";

	globalThis.fs = {
		constants,
		writeSync(handle, buffer) {
			console[handle === 1 ? "log" : "error"](decoder.decode(buffer, { stream: true }));
			return buffer.length;
		},
	};
	for (const [name, call] of Object.entries(calls)) {
		fs[name] = (...args) => {
			const answer = args.pop();
			(async () => call(...args))().then((result) => answer(null, result), (error) => answer({ code: codeOf(error) }));
		};
	}
	globalThis.process = { cwd: () => "/", getuid: () => 0, getgid: () => 0, geteuid: () => 0, getegid: () => 0, pid: 1, ppid: 0 };

	return {
		kept, opened, sent,

		// recall opens what earlier visits kept. If the browser refuses, the program says so when it first writes.
		async recall() {
			try {
				const opening = indexedDB.open("knockback", 1);
				opening.onupgradeneeded = () => opening.result.createObjectStore("files", { keyPath: "path" });
				database = await answerTo(opening);
			} catch (error) {
				console.error(error);
			}
		},

		// bringIn lets the program read the user's files, and gives their names.
		bringIn: (chosen) => Array.from(chosen, (file) => {
			held.set("/" + file.name, { path: "/" + file.name, data: file, changed: file.lastModified });
			return file.name;
		}),
	};
})();
