package save

import (
	"bytes"
	"errors"
	"fmt"
	"hash/crc32"
	"slices"
	"strconv"
	"strings"
)

// Format is the version that this release writes, and the newest that it reads.
const Format = 1

// The titles of the two kinds of file. A save is whole only with its End.
const (
	Save     = magic + "save"
	Autosave = magic + "autosave"
	magic    = "\x89Knockback "
)

// A Kind says what a record holds.
type Kind string

// The kinds of record.
const (
	Scenario   Kind = "scenario"    // the scenario as written, in JSON
	Step       Kind = "step"        // a step and the number of its parent, in JSON; it becomes the present
	Mark       Kind = "mark"        // the present, in JSON
	Picture    Kind = "picture"     // a name in JSON, a line end, and the picture's file
	PictureSum Kind = "picture-sum" // in an autosave, a name and the SHA-256 of a picture that is kept beside it
	Standing   Kind = "standing"    // last in an autosave, how the battle stands, in JSON
	End        Kind = "end"
)

// A Record is one part of a file.
type Record struct {
	Kind Kind
	Data []byte
}

// Begin gives the first line of a file.
func Begin(title string) []byte { return fmt.Appendf(nil, "%s %d\n", title, Format) }

// Append adds records to the bytes of a file.
func Append(file []byte, records ...Record) []byte {
	for _, r := range records {
		file = append(append(append(file, r.heading()...), r.Data...), '\n')
	}
	return file
}

func (r Record) heading() string {
	sum := crc32.Update(crc32.ChecksumIEEE([]byte(r.Kind)), crc32.IEEETable, r.Data)
	return fmt.Sprintf("%s %d %08x\n", r.Kind, len(r.Data), sum)
}

// A File is what could be read.
type File struct {
	Records  []Record
	Autosave bool
	// Torn says that an autosave goes on beyond its whole records.
	Torn bool
}

// History is the scenario and the steps.
func (f File) History() []Record {
	other := func(r Record) bool { return r.Kind != Scenario && r.Kind != Step }
	return slices.DeleteFunc(slices.Clone(f.Records), other)
}

// Same reports whether two runs of records hold the same.
func Same(a, b []Record) bool {
	return slices.EqualFunc(a, b, func(a, b Record) bool { return a.Kind == b.Kind && bytes.Equal(a.Data, b.Data) })
}

// Last gives the record with which a file's last bytes end, if it is whole and of that kind.
func Last(end []byte, kind Kind) (data []byte, found bool) {
	start := bytes.LastIndex(end, []byte("\n"+kind+" ")) + 1
	record, rest, whole := next(end[start:])
	return record.Data, whole && len(rest) == 0 && record.Kind == kind
}

// First gives as much of a file's first record as its first bytes hold, unchecked. An error is a plain cause.
func First(start []byte) ([]byte, error) {
	_, rest, err := readTitle(start)
	_, data, _ := bytes.Cut(rest, []byte("\n"))
	return data, err
}

var (
	errForeign = errors.New("this is not a save, or it has been changed by another program, such as a text editor")
	errNewer   = errors.New("this save is from a newer Knockback")
)

func readTitle(data []byte) (title string, rest []byte, err error) {
	line, rest, _ := bytes.Cut(data, []byte("\n"))
	split := bytes.LastIndexByte(line, ' ')
	title = string(line[:max(split, 0)])
	format, err := strconv.Atoi(string(line[split+1:]))
	switch {
	case err != nil || format < 1 || title != Save && title != Autosave:
		return "", nil, errForeign
	case format > Format:
		const newer = "%w (format %d; this one reads %d); update Knockback to open it"
		return "", nil, fmt.Errorf(newer, errNewer, format, Format)
	}
	return title, rest, nil
}

// Read takes a file apart, even one that has been through a text editor. An error is a plain cause.
func Read(data []byte) (File, error) {
	file, err := read(data)
	if err == nil || !resembles(data[:min(len(data), titleRoom)]) {
		return file, err
	}
	restored := unedited(data)
	file, again := read(restored)
	switch {
	case again == nil:
		return file, nil
	case errors.Is(err, errForeign) && !errors.Is(again, errNewer):
		return File{}, errEdited
	case errors.Is(err, errForeign):
		return File{}, again
	}
	return File{}, err
}

func read(data []byte) (File, error) {
	title, rest, err := readTitle(data)
	if err != nil {
		return File{}, err
	}
	file := File{Autosave: title == Autosave}
	for len(rest) > 0 && !file.Torn {
		record, after, whole := next(rest)
		file.Torn = !whole
		if whole {
			file.Records, rest = append(file.Records, record), after
		}
	}
	if n := len(file.Records); !file.Autosave && (file.Torn || n == 0 || file.Records[n-1].Kind != End) {
		const short = "this save is damaged or cut short, after byte %d of %d"
		return File{}, fmt.Errorf(short, len(data)-len(rest), len(data))
	}
	return file, nil
}

func next(data []byte) (r Record, rest []byte, whole bool) {
	const longestHeading = 80
	end := bytes.IndexByte(data[:min(len(data), longestHeading)], '\n') + 1
	heading, body := string(data[:end]), data[end:]
	words := strings.Fields(heading)
	if len(words) != 3 {
		return r, nil, false
	}
	length, err := strconv.Atoi(words[1])
	if err != nil || length < 0 || length >= len(body) || body[length] != '\n' {
		return r, nil, false
	}
	r = Record{Kind(words[0]), body[:length:length]}
	return r, body[length+1:], r.heading() == heading
}
