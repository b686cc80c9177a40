//go:build !windows

package main

// unheard cannot be told here: a desktop's log looks like any other pipe or file.
func unheard() bool { return false }
