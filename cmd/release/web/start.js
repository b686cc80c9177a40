// Starts the program, and lends it the browser's file chooser and drops.
"use strict";

// knockback is what render/internal/shell calls, in host_js.go and files/chooser_js.go.
globalThis.knockback = {
	opened: files.opened,
	sent: files.sent,

	// choose calls take with the names of the files that the user picks. It reports whether the chooser could be shown.
	choose(extensions, several, take) {
		document.getElementById("chooser")?.remove();
		const chooser = Object.assign(document.createElement("input"), {
			id: "chooser", type: "file", hidden: true, accept: extensions, multiple: several,
			onchange: () => take(...files.bringIn(chooser.files)),
		});
		document.body.append(chooser);
		const allowed = navigator.userActivation?.isActive !== false;
		chooser.click();
		return allowed;
	},

	// ready takes the notice away, and calls take with the names of any files that are dropped.
	ready(take) {
		notice.hidden = true;
		addEventListener("dragover", (event) => event.preventDefault());
		addEventListener("drop", (event) => {
			event.preventDefault();
			event.stopPropagation();
			take(...files.bringIn(event.dataTransfer.files));
		}, { capture: true });
	},
};

const notice = document.getElementById("notice");

function explain(words) {
	document.getElementById("words").textContent = words;
	notice.hidden = false;
}

async function compile() {
	if (location.protocol === "file:") {
		throw new Error("this folder has to be on a web server; a browser will not run it from a disk");
	}
	const response = await fetch("knockback.wasm");
	if (!response.ok) {
		throw new Error(`the server answered ${response.status} for knockback.wasm`);
	}
	// Not every server names the type that streaming demands.
	const streams = response.headers.get("Content-Type") === "application/wasm";
	return streams ? WebAssembly.compileStreaming(response) : WebAssembly.compile(await response.arrayBuffer());
}

const program = compile();

// run is one call of the program, as from a command line.
async function run(...words) {
	const go = new Go();
	go.argv = ["knockback", ...words];
	go.env = { HOME: "/", XDG_DATA_HOME: files.kept, XDG_CONFIG_HOME: files.kept };
	if (playersScreen.isHere) go.env.KNOCKBACK_PLAYERS_SCREEN = "window";
	await go.run(await WebAssembly.instantiate(await program, go.importObject));
}

async function start() {
	await Promise.all([program, playersScreen.isHere || files.recall()]);
	if (!document.createElement("canvas").getContext("webgl2")) {
		throw new Error("it needs WebGL 2, which this browser lacks or has switched off");
	}
	if (playersScreen.isHere) {
		document.title = "Players’ screen";
		notice.hidden = true;
		await run();
		explain("");
		return close();
	}
	await run();
	explain("Knockback has stopped. Reload the page and press Continue to go on with your battle.");
}

start().catch((error) => explain(`Knockback could not start: ${error.message}.`));
