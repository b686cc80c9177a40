package main

import (
	"path/filepath"
	"slices"

	"knockback/render"
)

// desktopFlag is how the entry in Linux's applications menu calls the program.
const desktopFlag = "--desktop"

// droppedFiles gives the files of a call that a desktop has made, where nobody would see a message that was printed.
// Unheard says that the program has no terminal, and no pipe in its place.
func droppedFiles(args []string, unheard bool) (files []string, dropped bool) {
	if len(args) > 0 && args[0] == desktopFlag {
		return args[1:], true
	}
	// Explorer gives whole paths, and never a command or a flag.
	return args, unheard && len(args) > 0 && !slices.ContainsFunc(args, func(arg string) bool { return !filepath.IsAbs(arg) })
}

// openDropped has the window open the files, and say what is wrong with any of them.
func openDropped(files []string) error { return render.Options{Files: files}.Run(nil) }
