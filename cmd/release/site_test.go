package main

import (
	"encoding/base64"
	"fmt"
	"net/http"
	"net/http/httptest"
	"path"
	"path/filepath"
	"strings"
	"testing"
)

// A tab is one of a browser's, by remote control.
type tab interface {
	visit(address string)
	// ask gives the value of some JavaScript, or of its promise, as text.
	ask(script string) string
	// raise brings it to the front.
	raise()
	// another opens a blank one beside it.
	another() tab
}

// A site is the web folder on a server of the test's own. The browser is also given that server
// as its proxy, so that anything which it asks of the internet gets no further.
type site struct {
	*httptest.Server
	downloads string
}

func newSite(t *testing.T) site {
	t.Helper()
	pages := http.NewServeMux() // It is served from a folder, as on most sites.
	pages.Handle("/games/", http.StripPrefix("/games", http.FileServer(http.Dir(shipped(t, "web")))))
	s := site{httptest.NewServer(pages), t.TempDir()}
	t.Cleanup(s.Close)
	return s
}

// A visit is the browser build, in one tab.
type visit struct {
	tab
	desk *desk
	site site
}

func (v visit) load() {
	v.desk.Helper()
	v.visit(v.site.URL + "/games/")
	v.desk.until("the program starts", func() bool {
		if words := v.ask(`document.getElementById("words").textContent`); words != "Loading…" {
			v.desk.Fatal(words)
		}
		return v.ask(`document.getElementById("notice").hidden`) == "true"
	})
	v.ask(`addEventListener("keyup", ({key}) => globalThis.caughtUp ||= key === "ScrollLock", {capture: true})`)
	v.desk.face("^Knockback")
	v.settle()
}

// settle sends a key that means nothing, which arrives after all before it. The program then takes a key a tick.
func (v visit) settle() {
	v.desk.Helper()
	v.ask(`globalThis.caughtUp = false`)
	v.desk.until("the page has the keyboard", func() bool {
		v.desk.xdotool("key", "Scroll_Lock")
		return v.ask(`globalThis.caughtUp`) == "true"
	})
	v.ask(`(async () => { for (let i = 0; i < 4; i++) await new Promise(requestAnimationFrame) })()`)
}

func (v visit) holds(text string) bool {
	return v.ask(fmt.Sprintf(`new Promise((done) => {
		indexedDB.open("knockback").onsuccess = ({target}) => {
			target.result.transaction("files").objectStore("files").getAll().onsuccess = ({target}) => done(
				target.result.some(({path, data}) => !path.endsWith(".part") && new TextDecoder().decode(data).includes(%q)))
		}
	})`, text)) == "true"
}

func (v visit) sees(battle string) {
	v.desk.Helper()
	v.desk.until(battle+" is open", func() bool { return v.ask(`document.title`) == battle+" — Knockback" })
	v.settle()
}

func (v visit) downloaded(pattern string) string {
	v.desk.Helper()
	return v.desk.appears(filepath.Join(v.site.downloads, pattern))
}

// script is JavaScript for the file as a browser hands it to a page.
func (f file) script() string {
	return fmt.Sprintf(`new File([Uint8Array.from(atob(%q), (c) => c.charCodeAt())], %q)`,
		base64.StdEncoding.EncodeToString(f.data), path.Base(f.name))
}

func (v visit) drop(files ...file) {
	var adds strings.Builder
	for _, f := range files {
		fmt.Fprintf(&adds, "dataTransfer.items.add(%s);", f.script())
	}
	v.ask(`(() => {
		const dataTransfer = new DataTransfer();` + adds.String() + `
		document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true}));
	})()`)
}

// commandLine calls the program again, inside the page.
func (v visit) commandLine(script file, args ...string) string {
	v.desk.Helper()
	return v.ask(fmt.Sprintf(`(async () => {
		files.bringIn([%s]);
		const {log, error} = console, said = [];
		console.log = console.error = (text) => said.push(text);
		await run(...%q.split(" "));
		Object.assign(console, {log, error});
		return said.join("");
	})()`, script.script(), strings.Join(args, " ")))
}
