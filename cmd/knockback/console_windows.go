package main

import (
	"os"
	"syscall"
	"unsafe"
)

// unheard reports whether messages would go to no pipe or file, and to no console that outlasts the program.
func unheard() bool {
	if info, err := os.Stderr.Stat(); err == nil && info.Mode()&os.ModeCharDevice == 0 {
		return false
	}
	var process uint32
	list := syscall.NewLazyDLL("kernel32.dll").NewProc("GetConsoleProcessList")
	sharing, _, _ := list.Call(uintptr(unsafe.Pointer(&process)), 1) // With no console, that is 0.
	return sharing <= 1
}
