package save

import (
	"bytes"
	"errors"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// titleRoom is the bytes that hold a file's title, in any encoding.
const titleRoom = 128

var errEdited = errors.New("this save has been changed by another program, such as a text editor or git, " +
	"and its pictures or its battle are no longer whole; use a copy from before that")

// resembles reports whether a file begins as a save does, or did before a text editor had it.
func resembles(start []byte) bool {
	first, _, _ := bytes.Cut(bytes.ReplaceAll(start, []byte{0}, nil), []byte("\n"))
	for _, title := range []string{Save, Autosave} {
		before, _, found := bytes.Cut(first, []byte(title[1:]+" "))
		if found && len(before) > 0 && before[len(before)-1] >= 0x80 && !bytes.ContainsAny(before, `#="`) {
			return true
		}
	}
	return false
}

var lineEnds = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n")

// unedited takes back what a text editor or git does to any file: its encoding, its line ends, the blank
// lines at its foot, and a first byte that is no letter. The checksums then tell whether that was all.
func unedited(data []byte) []byte {
	data, _, _ = transform.Bytes(unicode.BOMOverride(transform.Nop), data) // What is cut off fails its checksum.
	text := lineEnds.Replace(string(data))
	if rest, replaced := strings.CutPrefix(text, "\ufffd"); replaced {
		text = magic[:1] + rest
	}
	text = strings.TrimRight(text, " \t\n\x1a") + "\n"
	if strings.HasSuffix(text, Record{Kind: End}.heading()) {
		text += "\n"
	}
	return []byte(text)
}
