package files

import (
	"io/fs"
	"path/filepath"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/maps"
	"knockback/render/internal/shell/await"
	"knockback/render/internal/shell/dialog"
)

// An Opener brings files in.
type Opener struct {
	chooser *Chooser
	dialogs *dialog.Stack
	waiter  *await.Waiter
	// open does with files whatever suits their kind.
	open func(paths []string)
}

// NewOpener makes one that hands the files of PickAndOpen to open.
func NewOpener(chooser *Chooser, dialogs *dialog.Stack, waiter *await.Waiter, open func(paths []string)) *Opener {
	return &Opener{chooser, dialogs, waiter, open}
}

// PickAndOpen asks for any file that can be opened, and opens it.
func (o *Opener) PickAndOpen() {
	o.PickFiles("Open a save or a scenario, or import a file", openable, o.open)
}

// PickFile asks for a file to read.
func (o *Opener) PickFile(title string, kind Kind, picked func(path string)) {
	o.chooser.toOpen(title, kind, false, func(paths []string) { picked(paths[0]) })
}

// PickFiles asks for a file to read, or for several Storeys.
func (o *Opener) PickFiles(title string, kind Kind, picked func(paths []string)) {
	o.chooser.toOpen(title, kind, true, picked)
}

// PickImport asks for a file of another program's, and reads it. Where maps are asked for, several make a building.
func (o *Opener) PickImport(title string, kind Kind, take func(maps.Imported)) {
	o.chooser.toOpen(title, kind, slices.Contains(kind, Maps[0]), func(paths []string) { o.Import(paths, take) })
}

// Import reads a file of another program's, or several as one building, or says why it cannot.
func (o *Opener) Import(paths []string, take func(maps.Imported)) {
	o.waiter.Await("Importing "+filepath.Base(paths[0]), func() func() {
		imported, err := maps.ImportTogether(maps.FromTheGroundUp(paths)...)
		return func() { o.takeImport(paths, imported, err, take) }
	})
}

func (o *Opener) takeImport(paths []string, imported maps.Imported, err error, take func(maps.Imported)) {
	switch {
	case err == nil:
		take(imported)
	case len(paths) > 1:
		o.dialogs.Tell("These files cannot be made into one building", err.Error())
	default:
		o.dialogs.CannotOpen(filepath.Base(paths[0]), err.Error())
	}
}

// Dropped gives the paths of what Ebiten says has been dropped on the window.
func Dropped(dropped fs.FS) (paths []string) {
	if dropped == nil {
		return nil
	}
	entries, _ := fs.ReadDir(dropped, ".") // Those that can be listed are opened.
	for _, entry := range entries {
		if file, onDisk := entry.(ebiten.AbsPather); onDisk {
			paths = append(paths, file.AbsPath())
		}
	}
	return paths
}
