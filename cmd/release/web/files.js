// The files that the program sees. Go reaches them through globalThis.fs, which has the shape of Node's,
// so the code that reads and writes them is the same as on a desktop.
//
// What is under /.kept (autosaves and settings) is in IndexedDB before a write returns. Everything else is
// one flat folder: reading gives what the user has chosen or dropped, and a finished file is downloaded.
// /.downloads is always empty, for files that should not seem to replace one of the user's.
"use strict";

const files = (() => {
	const kept = "/.kept", downloads = "/.downloads";
	// held gives each path's {data, changed}. Data is bytes, or a File that is read only when it is asked for.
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
	const find = (path) => held.get(path) ?? fail("ENOENT");

	// A browser does not tell a file's folder, so "pictures/map.png" has to mean "map.png".
	const resolve = (path) => isKept(path) || path.startsWith(downloads) ? path : "/" + nameOf(path).replace(/^\.+$/, "");

	function addFolder(path) {
		for (; !folders.has(path); path = folderOf(path)) folders.add(path);
	}

	// change makes all of its changes or none. A path without an entry is removed.
	async function change(...changes) {
		if (isKept(changes[0][0])) {
			if (!database) fail("EACCES");
			await new Promise((done, failed) => {
				const transaction = database.transaction("files", "readwrite");
				transaction.oncomplete = done;
				transaction.onabort = () => failed(transaction.error);
				const store = transaction.objectStore("files");
				for (const [path, entry] of changes) entry ? store.put({ ...entry, path }) : store.delete(path);
			});
		}
		for (const [path, entry] of changes) entry ? held.set(path, entry) : held.delete(path);
	}

	function download(name, data) {
		const href = URL.createObjectURL(new Blob([data], { type: "application/octet-stream" }));
		Object.assign(document.createElement("a"), { href, download: name }).click();
		sent.push(name);
		setTimeout(() => URL.revokeObjectURL(href), 60_000);
	}

	function describe(path) {
		const folder = folders.has(path);
		const { data, changed } = folder ? { data: [], changed: 0 } : find(path);
		if (!inodes.has(path)) inodes.set(path, inodes.size + 1);
		return {
			mode: folder ? 0o40755 : 0o100644, size: data.length ?? data.size, ino: inodes.get(path),
			atimeMs: changed, mtimeMs: changed, ctimeMs: changed,
			dev: 0, nlink: 1, uid: 0, gid: 0, rdev: 0, blksize: 4096, blocks: 0, isDirectory: () => folder,
		};
	}

	const constants = { O_WRONLY: 1, O_RDWR: 2, O_CREAT: 64, O_EXCL: 128, O_TRUNC: 512, O_APPEND: 1024, O_DIRECTORY: 65536 };
	const decoder = new TextDecoder();

	// The program writes a file only at its end, and finishes one by giving it its name.
	const calls = {
		stat: (path) => describe(resolve(path)),
		lstat: (path) => describe(resolve(path)),
		fstat: (handle) => describe(handles.get(handle).path),
		readdir: (path) => [...folders, ...held.keys()].filter((p) => p !== "/" && folderOf(p) === resolve(path)).map(nameOf),
		mkdir: (path) => addFolder(resolve(path)),
		open(path, flags) {
			path = resolve(path);
			if (flags & constants.O_CREAT && !held.has(path)) held.set(path, { data: new Uint8Array(), changed: Date.now() });
			describe(path);
			if (folderOf(path) === "/") opened.push(nameOf(path));
			handles.set(++lastHandle, { path, position: 0 });
			return lastHandle;
		},
		close: (handle) => void handles.delete(handle),
		async read(handle, buffer, offset, length, position) {
			const file = handles.get(handle), from = position ?? file.position;
			let part = find(file.path).data.slice(from, from + length);
			if (part instanceof Blob) part = new Uint8Array(await part.arrayBuffer());
			buffer.set(part, offset);
			if (position === null) file.position += part.length;
			return part.length;
		},
		async write(handle, buffer) {
			if (handle <= 2) return fs.writeSync(handle, buffer);
			const { path } = handles.get(handle), old = find(path).data;
			const data = new Uint8Array(old.length + buffer.length);
			data.set(old);
			data.set(buffer, old.length);
			await change([path, { data, changed: Date.now() }]);
			return buffer.length;
		},
		rename(from, to) {
			[from, to] = [resolve(from), resolve(to)];
			if (isKept(to)) return change([from], [to, find(from)]);
			download(nameOf(to), find(from).data);
			return change([from]);
		},
		unlink: (path) => change([resolve(path)]),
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

	const answerTo = (request) => new Promise((done, failed) => {
		request.onsuccess = () => done(request.result);
		request.onerror = () => failed(request.error);
	});

	return {
		kept, opened, sent,

		// recall reads what earlier visits kept. If the browser refuses, the program says so when it first writes.
		async recall() {
			try {
				const opening = indexedDB.open("knockback", 1);
				opening.onupgradeneeded = () => opening.result.createObjectStore("files", { keyPath: "path" });
				database = await answerTo(opening);
				for (const entry of await answerTo(database.transaction("files").objectStore("files").getAll())) {
					held.set(entry.path, entry);
					addFolder(folderOf(entry.path));
				}
			} catch (error) {
				console.error(error);
			}
		},

		// bringIn lets the program read the user's files, and gives their names.
		bringIn: (chosen) => Array.from(chosen, (file) => {
			held.set("/" + file.name, { data: file, changed: file.lastModified });
			return file.name;
		}),
	};
})();
