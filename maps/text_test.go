package maps

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

func TestTextIsReadHoweverItWasSaved(t *testing.T) {
	const want = "# Café\nname = “Señor 2½”\n"
	saved := map[string]string{
		"CRLF":                strings.ReplaceAll(want, "\n", "\r\n"),
		"CR":                  strings.ReplaceAll(want, "\n", "\r"),
		"non-breaking spaces": strings.ReplaceAll(want, " ", "\u00a0"),
		"loose accents":       strings.ReplaceAll(want, "ñ", "n\u0303"),
		"two encodings":       strings.ReplaceAll(want, "é", "\xe9"),
	}
	for name, form := range map[string]encoding.Encoding{
		"BOM":               unicode.UTF8BOM,
		"Windows-1252":      charmap.Windows1252,
		"UTF-16LE":          unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
		"UTF-16BE":          unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
		"unmarked UTF-16LE": unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM),
		"unmarked UTF-16BE": unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM),
		"UTF-32":            utf32.UTF32(utf32.LittleEndian, utf32.UseBOM),
	} {
		var err error
		if saved[name], err = form.NewEncoder().String(want); err != nil {
			t.Fatal(err)
		}
	}
	for name, data := range saved {
		if got, err := ReadText("f", strings.NewReader(data)); err != nil || got != want {
			t.Errorf("%s: got %q, %v", name, got, err)
		}
	}
}
