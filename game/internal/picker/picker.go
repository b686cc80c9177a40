// Package picker finds the way through folders to a file, and names new files.
package picker

import (
	"cmp"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/adrg/xdg"

	"knockback/game/internal/disk"
)

// A Picker is someone's way through the folders to a file.
type Picker struct {
	Folder  string
	Entries []Entry
	// Trouble says why the last choice came to nothing.
	Trouble string

	disk       disk.Disk
	extensions []string
	saving     bool
}

// An Entry is a file or a folder.
type Entry struct {
	Name, Path string
	Folder     bool
	Changed    time.Time
}

// New begins in a folder, or if that is empty in the user's documents. It
// shows the files with those extensions; when saving, a name gets the first.
func New(d disk.Disk, folder string, extensions []string, saving bool) *Picker {
	p := &Picker{disk: d, saving: saving}
	for _, extension := range extensions {
		p.extensions = append(p.extensions, "."+strings.ToLower(strings.TrimPrefix(extension, ".")))
	}
	for _, folder := range []string{folder, xdg.UserDirs.Documents, xdg.Home, "."} {
		if folder != "" && p.Folder == "" {
			p.Enter(folder)
		}
	}
	return p
}

// UsualFolders lists those that the user has.
func UsualFolders(d disk.Disk) []Entry {
	here, _ := os.Getwd() // Without one it is left out.
	places := append([]Entry{
		{Name: "Home", Path: xdg.Home}, {Name: "Desktop", Path: xdg.UserDirs.Desktop},
		{Name: "Documents", Path: xdg.UserDirs.Documents}, {Name: "Downloads", Path: xdg.UserDirs.Download},
		{Name: "Pictures", Path: xdg.UserDirs.Pictures}, {Name: "Started in", Path: here},
	}, roots()...)
	var usual []Entry
	for _, place := range places {
		listed := slices.ContainsFunc(usual, func(e Entry) bool { return e.Path == place.Path })
		if !listed && disk.Exists(d, place.Path) {
			place.Folder = true
			usual = append(usual, place)
		}
	}
	return usual
}

// Enter shows a folder, if it can be read.
func (p *Picker) Enter(folder string) {
	entries, err := p.disk.List(folder)
	if err != nil {
		p.Trouble = folder + " cannot be opened: " + disk.Cause(err) + "."
		return
	}
	p.Folder, p.Entries, p.Trouble = disk.Absolute(folder), nil, ""
	slices.SortFunc(entries, func(a, b disk.Entry) int {
		return cmp.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name))
	})
	for _, folders := range []bool{true, false} {
		for _, e := range entries {
			if e.Folder == folders && p.shows(e) {
				p.Entries = append(p.Entries, Entry{e.Name, filepath.Join(p.Folder, e.Name), e.Folder, e.Changed})
			}
		}
	}
}

func (p *Picker) shows(e disk.Entry) bool {
	return (e.Folder || p.suits(e.Name)) && !strings.HasPrefix(e.Name, ".") && !markedHidden(filepath.Join(p.Folder, e.Name))
}

func (p *Picker) suits(name string) bool {
	return len(p.extensions) == 0 || slices.Contains(p.extensions, strings.ToLower(filepath.Ext(name)))
}

// fromRoot gives the whole path of one that is typed.
func (p *Picker) fromRoot(path string) string {
	if rest, found := strings.CutPrefix(filepath.ToSlash(path)+"/", "~/"); found {
		return filepath.Join(xdg.Home, rest)
	}
	// On Windows, "D:" means the top of that drive, and "\" the top of this one.
	drive := filepath.VolumeName(path)
	if len(drive) == len("D:") {
		drive = strings.ToUpper(drive)
	}
	if drive != "" || strings.HasPrefix(filepath.ToSlash(path), "/") {
		return filepath.Join(cmp.Or(drive, filepath.VolumeName(p.Folder))+string(filepath.Separator), path[len(drive):])
	}
	return filepath.Join(p.Folder, path)
}

// resolve gives the path that a typed name means.
func (p *Picker) resolve(typed string) string {
	path := p.fromRoot(strings.Trim(strings.TrimSpace(typed), `"`))
	if entry, err := p.disk.Stat(path); p.suits(path) || entry.Folder || err == nil && !p.saving {
		return path
	}
	for _, extension := range p.extensions {
		if p.saving || disk.Exists(p.disk, path+extension) {
			return path + extension
		}
	}
	return path
}

// Replaces gives the name under which an old file would be kept, if saving as typed would replace one.
func (p *Picker) Replaces(typed string) string {
	path := p.resolve(typed)
	if entry, err := p.disk.Stat(path); !p.saving || err != nil || entry.Folder {
		return ""
	}
	return filepath.Base(disk.OldName(p.disk, path))
}

// Choose takes a typed name or path. A folder is entered, and gives no path.
func (p *Picker) Choose(typed string) (path string) {
	path = p.resolve(typed)
	switch entry, err := p.disk.Stat(path); {
	case strings.TrimSpace(typed) == "":
		p.Trouble = "Choose a file, or type a name."
	case entry.Folder:
		p.Enter(path)
	case p.saving && forbidden(filepath.Base(path)) != "":
		p.Trouble = forbidden(filepath.Base(path))
	case !disk.Exists(p.disk, filepath.Dir(path)):
		p.Trouble = "There is no folder " + filepath.Dir(path) + "."
	case err != nil && !p.saving:
		p.Trouble = "There is no file called " + filepath.Base(path) + " there."
	default:
		return path
	}
	return ""
}

// device matches the start of a name that Windows keeps for itself, whatever its extension.
var device = regexp.MustCompile(`(?i)^(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\.|$)`)

// FileName makes a battle's name into one for a file on any system, with nothing in it that could choose a folder.
func FileName(name string) string {
	const mostLetters, mostBytes = 60, 180
	unfit := func(r rune) bool {
		return r <= ' ' || unicode.In(r, unicode.Cc, unicode.Bidi_Control) || strings.ContainsRune(`/\:*?"<>|~`, r)
	}
	letters := []rune(strings.Join(strings.FieldsFunc(name, unfit), " "))
	letters = letters[:min(len(letters), mostLetters)]
	for len(string(letters)) > mostBytes {
		letters = letters[:len(letters)-1]
	}
	name = cmp.Or(strings.Trim(string(letters), ". "), "Battle")
	if device.MatchString(name) {
		return "_" + name
	}
	return name
}
