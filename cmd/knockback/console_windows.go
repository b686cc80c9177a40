package main

import (
	"syscall"
	"unsafe"
)

// unheard reports whether messages would go to no pipe or file, and to no console that outlasts the program.
func unheard() bool {
	if kind, _ := syscall.GetFileType(syscall.Stderr); kind == syscall.FILE_TYPE_DISK || kind == syscall.FILE_TYPE_PIPE {
		return false
	}
	var process uint32
	list := syscall.NewLazyDLL("kernel32.dll").NewProc("GetConsoleProcessList")
	sharing, _, _ := list.Call(uintptr(unsafe.Pointer(&process)), 1) // With no console, that is 0.
	return sharing <= 1
}
