//go:build !js

package disk

const (
	isFull      = "the disk is full"
	isForbidden = "the file or its folder is read-only or not yours"
)

// Place names one of the program's own folders for a user.
func Place(folder string) string { return folder }
