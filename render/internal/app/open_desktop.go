//go:build !js

package app

// OpenFiles opens files that have been picked or dropped.
func (a *App) OpenFiles(paths []string) { a.openEach(paths) }
