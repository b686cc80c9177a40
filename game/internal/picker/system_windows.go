package picker

import (
	"strings"
	"syscall"
)

// roots are the drives that there might be.
func roots() (drives []Entry) {
	for letter := 'C'; letter <= 'Z'; letter++ {
		drives = append(drives, Entry{Name: "Drive " + string(letter), Path: string(letter) + `:\`})
	}
	return drives
}

// markedHidden is true of what Explorer leaves out, such as $Recycle.Bin and AppData.
func markedHidden(path string) bool {
	name, _ := syscall.UTF16PtrFromString(path) // It came from Windows.
	marks, err := syscall.GetFileAttributes(name)
	return err == nil && marks&syscall.FILE_ATTRIBUTE_HIDDEN != 0
}

// forbidden says why no file can have a name, if none can.
func forbidden(name string) (why string) {
	switch {
	case strings.ContainsAny(name, `:*?"<>|`):
		return `Windows allows none of : * ? " < > | in a file’s name.`
	case device.MatchString(name):
		return "Windows keeps that name for a device. Choose another."
	}
	return ""
}
