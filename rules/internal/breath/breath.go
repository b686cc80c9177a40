//go:build !js

// Package breath lets a web page stay alive through long work. It changes no result.
package breath

// Take is called now and then by long work. Outside a page, other threads keep the window alive.
func Take() {}
