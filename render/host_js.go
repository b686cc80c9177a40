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

// openTogether takes whatever comes with a scenario to be the pictures and
// characters that it names, since a page cannot look beside a file for them.
func (w *window) openTogether(names []string) {
	scenarios := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return !strings.EqualFold(filepath.Ext(name), ".toml") })
	if len(scenarios) == 0 {
		w.openFiles(names)
		return
	}
	if lesson := slices.IndexFunc(scenarios, game.IsLesson); lesson >= 0 {
		w.openFile(scenarios[lesson])
		return
	}
	for _, name := range scenarios {
		if g, err := game.Open(name, nil); err == nil {
			w.play(g)
			return
		}
	}
	w.openFiles(scenarios)
}

// pickSave leaves the place to the browser, which never writes over a file unasked.
func (w *window) pickSave(_, suggested string, picked func(path string)) {
	picked(filepath.Join("/.downloads", filepath.Base(suggested)))
}

func savedAs(path string) string { return "Sent to your downloads as " + filepath.Base(path) }

const aboutOpening = "\n\nIf a scenario names pictures or other files, choose or drop them all together with it."

func setTitle(title string) { js.Global().Get("document").Set("title", title) }
