// The pipe to the players' screen, which is a second window of this page. render/internal/tv/line_js.go calls it.
// That window has no opener, so that it runs by itself and cannot hold the GM's up.
"use strict";

globalThis.playersScreen = (() => {
	const prefix = "#players-", patience = 15_000;

	// An end keeps what it is sent in its inbox, and what it sends until the other end has said hello.
	function join(name) {
		const channel = new BroadcastChannel(name);
		let outbox = [];
		const finish = (state) => {
			if (end.state !== "open") return;
			channel.postMessage("goodbye");
			channel.close();
			end.state = state;
			end.stir();
		};
		const end = {
			state: "open", inbox: [], stir() {},
			send: (bytes) => end.state === "open" && (outbox ? outbox.push(bytes) : channel.postMessage(bytes)),
			close: () => finish("closed"),
		};
		channel.onmessage = ({ data }) => {
			if (data === "goodbye") return end.close();
			if (data !== "hello") {
				end.inbox.push(data);
				end.stir();
			} else if (outbox) {
				for (const message of ["hello", ...outbox]) channel.postMessage(message);
				outbox = null;
			}
		};
		channel.postMessage("hello");
		setTimeout(() => outbox && finish("blocked"), patience);
		addEventListener("pagehide", end.close);
		return end;
	}

	// It says hello at once, as the program may take long to arrive.
	const here = location.hash.startsWith(prefix) && join(location.hash);

	return {
		isHere: Boolean(here),
		answer: (stir) => Object.assign(here, { stir }),
		open(stir) {
			const name = prefix + crypto.getRandomValues(new Uint32Array(2)).join("");
			const end = Object.assign(join(name), { stir });
			window.open(location.pathname + location.search + name, "_blank", "noopener,popup,width=1280,height=720");
			return end;
		},
	};
})();
