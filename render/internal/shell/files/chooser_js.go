package files

import (
	"path/filepath"
	"slices"
	"strings"
	"syscall/js"
)

// In a browser, the page (cmd/release/web) brings files in by their bare names, and downloads any that is written.
var page = js.Global().Get("knockback")

// taking is a function by which the page hands over the names of files.
func (c *Chooser) taking(take func(names []string)) js.Func {
	return js.FuncOf(func(_ js.Value, values []js.Value) any {
		var names []string
		for _, value := range values {
			names = append(names, value.String())
		}
		if len(names) > 0 {
			c.Wake(func() { take(names) })
		}
		return nil
	})
}

// TakeDrops tells the page that the window is ready for the files that are dropped on it.
func (c *Chooser) TakeDrops(take func(names []string)) { page.Call("ready", c.taking(take)) }

func (c *Chooser) toOpen(_ string, kind Kind, several bool, take func(names []string)) {
	if !page.Call("choose", strings.Join(kind, ","), several, c.taking(take)).Bool() {
		c.Say("This browser shows its file chooser only after a click. " +
			"Use the button or the menu, or drop the file here.")
	}
}

// UnreadBy gives those of the files that some work has not looked into.
func UnreadBy(names []string, work func()) []string {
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

// TellOfDownloads names every file of a scenario that has just been saved.
func (c *Chooser) TellOfDownloads() {
	sent := listed("sent")
	if last := len(sent) - 1; last > 0 && Scenarios.Has(sent[last]) {
		pictures := slices.Compact(slices.Sorted(slices.Values(sent[:last])))
		c.Dialogs.Tell("Sent to your downloads", sent[last]+"\n"+strings.Join(pictures, "\n")+
			"\n\nThe scenario needs its pictures. Keep these files together, and choose them all to open it again.")
	}
}

// toSave leaves the place to the browser, which never writes over a file unasked.
func (c *Chooser) toSave(_, suggested string, picked func(path string)) {
	picked(filepath.Join("/.downloads", filepath.Base(suggested)))
}

// SavedAs tells the user where a file has gone.
func SavedAs(path string) string { return "Sent to your downloads as " + filepath.Base(path) }

// AboutOpening follows the reason why a scenario cannot be opened.
const AboutOpening = "\n\nIf a scenario names pictures or other files, choose or drop them all together with it."
