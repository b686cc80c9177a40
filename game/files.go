package game

import (
	"context"
	"io"
	"time"

	"knockback/game/internal/disk"
	"knockback/game/internal/picker"
	"knockback/game/internal/source"
)

// storage is where every save, setting and export is kept.
var storage disk.Disk = disk.System{}

// WriteFile writes a whole file, or leaves the old one as it was and says why.
func WriteFile(path string, data []byte) error {
	return disk.Unwritten(path, storage.Replace(path, data))
}

// StreamFile is WriteFile for a file that is made bit by bit. If the path is a bad one, write is never called.
func StreamFile(path string, write func(io.Writer) error) error {
	return disk.Unwritten(path, storage.Stream(path, write))
}

// KeepOld copies a file that is about to be replaced to "name (old).ext", or the
// like, and gives the copy's path. Where there is nothing to keep, that is empty.
func KeepOld(path string) (string, error) { return disk.KeepOld(storage, path) }

// Watch calls changed, on a goroutine of its own, whenever a file has been
// written and has then lain still for one interval.
func Watch(ctx context.Context, path string, interval time.Duration, changed func()) {
	source.Watch(ctx, storage, path, interval, changed)
}

// A Picker is someone's way through the folders to a file.
type Picker = picker.Picker

// A PickerEntry is a file or a folder.
type PickerEntry = picker.Entry

// NewPicker begins in a folder, or if that is empty in the user's documents. It
// shows the files with those extensions; when saving, a name gets the first.
func NewPicker(folder string, extensions []string, saving bool) *Picker {
	return picker.New(storage, folder, extensions, saving)
}

// UsualFolders lists those that the user has.
func UsualFolders() []PickerEntry { return picker.UsualFolders(storage) }

// FileName makes a battle's name into one for a file, with nothing in it that could choose a folder.
func FileName(name string) string { return picker.FileName(name) }
