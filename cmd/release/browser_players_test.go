package main

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

// TestThePlayersScreenIsASecondWindowOfThePage listens to the page's own channel between the two windows.
func TestThePlayersScreenIsASecondWindowOfThePage(t *testing.T) {
	v := visit(t)
	yard := filepath.Join(t.TempDir(), "yard.toml")
	check(t, os.WriteFile(yard, []byte(`name = "Ambush"
rules = "hero5"
map = {columns = 9, rows = 9}
character = [{name = "Ann", at = "B2"}, {name = "Lurker", side = "villains", at = "G7", hidden = true}]
`), 0o600))
	v.open(yard)
	v.sees("Ambush")
	v.ask(`(() => {
		const open = window.open;
		window.open = (address, ...rest) => {
			window.heard = "";
			window.ear = new BroadcastChannel(address.slice(address.indexOf("#")));
			ear.onmessage = ({data}) => heard += typeof data === "string" ? data : new TextDecoder().decode(data);
			open(address, ...rest);
		};
	})()`)
	heard := func(text string) bool { return v.ask(`window.heard?.includes('`+text+`')`) == "true" }
	v.click(994, 186)
	v.press(kb.ArrowDown, kb.Enter)
	v.until("the second window says what it shows", func() bool { return heard(`{"From":`) })
	v.photograph("frame")
	if !heard("Ann") || heard("Lurker") || heard("Ambush") {
		t.Error("it was sent", v.ask("heard"))
	}
	v.click(994, 186)
	v.press(kb.ArrowDown, kb.Enter)
	v.until("it is closed", func() bool { return heard("goodbye") })
}
