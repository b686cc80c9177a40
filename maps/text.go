package maps

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
	"golang.org/x/text/unicode/norm"
)

const maxMegabytes = 8

// ReadFile is ReadText for a file. If there is none, the error suggests the nearest name.
func ReadFile(path string) (string, error) {
	file, err := os.Open(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return "", problem(path, "there is no such file"+didYouMean(path, neighbours(path)))
	case err != nil:
		return "", unreadable(path, err)
	}
	defer func() { _ = file.Close() }() // Nothing was written.
	if info, err := file.Stat(); err == nil && info.IsDir() {
		return "", problem(path, "this is a folder; name a file inside it")
	}
	return ReadText(path, file)
}

// ReadText reads text however an editor saved it, and gives UTF-8 with plain
// spaces and line ends. An error is a scenario.Problems about that name.
func ReadText(name string, from io.Reader) (string, error) {
	data, err := io.ReadAll(io.LimitReader(from, maxMegabytes<<20+1))
	if err != nil {
		return "", unreadable(name, err)
	}
	if len(data) > maxMegabytes<<20 {
		return "", problem(name, fmt.Sprintf("this file is larger than the limit of %d MB", maxMegabytes))
	}
	text := decode(data)
	if strings.ContainsRune(text, 0) || strings.HasPrefix(text, `{\rtf`) || strings.HasPrefix(text, "%PDF") {
		return "", problem(name, "this is not plain text; in a word processor, use Save As and choose Plain Text")
	}
	return norm.NFC.String(invisibles.Replace(text)), nil
}

// invisibles evens out what looks the same on the screen.
var invisibles = strings.NewReplacer(
	"\r\r\n", "\n", "\r\n", "\n", "\r", "\n", "\u2028", "\n", "\u2029", "\n",
	"\u00a0", " ", "\u2007", " ", "\u2009", " ", "\u202f", " ", "\u3000", " ",
	"\ufeff", "", "\u200b", "", "\u2060", "", "\x1a", "",
)

func decode(data []byte) string {
	if wide := wideEncoding(data); wide != nil {
		if decoded, err := wide.NewDecoder().Bytes(data); err == nil {
			data = decoded
		}
	}
	if utf8.Valid(data) {
		return string(data)
	}
	// Byte by byte, because pasting can leave both encodings in one file.
	var text strings.Builder
	for len(data) > 0 {
		r, size := utf8.DecodeRune(data)
		if r == utf8.RuneError && size == 1 {
			r = charmap.Windows1252.DecodeByte(data[0])
		}
		text.WriteRune(r)
		data = data[size:]
	}
	return text.String()
}

// wideEncoding knows UTF-16 and UTF-32 by their marks, and unmarked UTF-16 by
// the zero that stands beside each Latin letter.
func wideEncoding(data []byte) encoding.Encoding {
	marked := func(mark string) bool { return bytes.HasPrefix(data, []byte(mark)) }
	sample := data[:min(len(data), 4096)]
	var zeros [2]int
	for i, b := range sample {
		if b == 0 {
			zeros[i%2]++
		}
	}
	switch {
	case marked("\xff\xfe\x00\x00"), marked("\x00\x00\xfe\xff"):
		return utf32.UTF32(utf32.LittleEndian, utf32.UseBOM)
	case marked("\xff\xfe"), marked("\xfe\xff"), zeros[1]-zeros[0] > len(sample)/8:
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case zeros[0]-zeros[1] > len(sample)/8:
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	}
	return nil
}

// begins looks at the first thing written in a file, in any encoding.
func begins(head []byte, mark string) bool {
	return strings.HasPrefix(strings.TrimLeft(decode(head), "\ufeff \t\r\n"), mark)
}

// asUTF8 leaves a large file uncopied if it needs nothing.
func asUTF8(data []byte) []byte {
	if wideEncoding(data) != nil || !utf8.Valid(data) {
		data = []byte(decode(data))
	}
	return bytes.TrimRight(bytes.TrimLeft(data, "\ufeff"), "\x00\x1a")
}
