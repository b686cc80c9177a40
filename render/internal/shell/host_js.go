package shell

import "syscall/js"

// Arrive tells the page that the window is ready for files.
func (w *Window) Arrive() { w.chooser.TakeDrops(w.Drop) }

func setTitle(title string) { js.Global().Get("document").Set("title", title) }
