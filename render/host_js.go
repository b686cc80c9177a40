package render

import (
	"path/filepath"
	"slices"
	"strings"
	"syscall/js"

	"knockback/game"
)

// In a browser, the page (cmd/release/web) brings files in by their bare names, and downloads any that is written.
var page = js.Global().Get("knockback")

// taking is a function by which the page hands over the names of files.
func (w *window) taking(take func(names []string)) js.Func {
	return js.FuncOf(func(_ js.Value, values []js.Value) any {
		var names []string
		for _, value := range values {
			names = append(names, value.String())
		}
		if len(names) > 0 {
			w.chores.post(func() {
				take(names)
				w.redraw()
			})
		}
		return nil
	})
}

func (w *window) arrive() { page.Call("ready", w.taking(w.openTogether)) }

func (w *window) choose(extensions []string, several bool, take func(names []string)) {
	if !page.Call("choose", strings.Join(extensions, ","), several, w.taking(take)).Bool() {
		w.say("This browser shows its file chooser only after a click. Use the button or the menu, or drop the file here.")
	}
}

func (w *window) pickFile(_ string, extensions []string, picked func(path string)) {
	w.choose(extensions, false, func(names []string) { picked(names[0]) })
}

func (w *window) pickAndOpen() { w.choose(openable, true, w.openTogether) }

// openTogether opens a scenario with the pictures and characters that it
// names, since a page cannot look beside a file for them.
func (w *window) openTogether(names []string) {
	scenarios := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return !endsIn(name, ".toml") })
	if len(scenarios) == 0 {
		w.openFiles(names)
		return
	}
	if lesson := slices.IndexFunc(scenarios, game.IsLesson); lesson >= 0 {
		before := w.screen
		unneeded := unreadBy(names, func() { w.openFile(scenarios[lesson]) })
		if w.screen != before {
			w.tellOfUnneeded(scenarios[lesson], unneeded)
		}
		return
	}
	for _, name := range scenarios {
		var g *game.Game
		unneeded := unreadBy(names, func() { g, _ = game.Open(name, nil) }) // If none opens, each says why.
		if g != nil {
			w.play(g)
			w.tellOfUnneeded(name, w.addCharacters(unneeded))
			return
		}
	}
	w.openFiles(scenarios)
}

func endsIn(name, extension string) bool { return strings.EqualFold(filepath.Ext(name), extension) }

// unreadBy gives those of the files that some work has not looked into.
func unreadBy(names []string, work func()) []string {
	listed("opened")
	work()
	opened := listed("opened")
	return slices.DeleteFunc(slices.Clone(names), func(name string) bool { return slices.Contains(opened, name) })
}

// listed empties one of the page's lists of files.
func listed(list string) (names []string) {
	items := page.Get(list).Call("splice", 0)
	for i := range items.Length() {
		names = append(names, items.Index(i).String())
	}
	return names
}

// addCharacters has Hero Designer files join the battle, as they do when dropped on a desktop.
func (w *window) addCharacters(names []string) (others []string) {
	for _, name := range names {
		if endsIn(name, ".hdc") {
			w.openFile(name)
		} else {
			others = append(others, name)
		}
	}
	return others
}

func (w *window) tellOfUnneeded(scenario string, names []string) {
	if len(names) > 0 {
		w.open(newMessage(w, "Not every file was used", scenario+" is open, and does not name:\n\n"+
			strings.Join(names, "\n")+"\n\nTo open or bring in one of these, choose it by itself."))
	}
}

// tellOfDownloads names every file of a scenario that has just been saved.
func (w *window) tellOfDownloads() {
	sent := listed("sent")
	if last := len(sent) - 1; last > 0 && endsIn(sent[last], ".toml") {
		pictures := slices.Compact(slices.Sorted(slices.Values(sent[:last])))
		w.open(newMessage(w, "Sent to your downloads", sent[last]+"\n"+strings.Join(pictures, "\n")+
			"\n\nThe scenario needs its pictures. Keep these files together, and choose them all to open it again."))
	}
}

// pickSave leaves the place to the browser, which never writes over a file unasked.
func (w *window) pickSave(_, suggested string, picked func(path string)) {
	picked(filepath.Join("/.downloads", filepath.Base(suggested)))
}

func savedAs(path string) string { return "Sent to your downloads as " + filepath.Base(path) }

const aboutOpening = "\n\nIf a scenario names pictures or other files, choose or drop them all together with it."

func setTitle(title string) { js.Global().Get("document").Set("title", title) }
