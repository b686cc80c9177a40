package maps

import (
	"bytes"
	"encoding/json"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"knockback/maps/internal/picture"
)

const readable = "a Hero Designer character (.hdc), a Universal VTT map (.dd2vtt, .uvtt, .df2vtt), " +
	"a Foundry scene (.json) or a PNG, JPEG or WebP picture"

// A stranger is a kind of file that people bring in good faith, and that cannot be read.
type stranger struct{ what, advice string }

func (s stranger) Error() string {
	return fmt.Sprintf("it is %s, which Knockback cannot read. %sIt can read %s", s.what, s.advice, readable)
}

// An outline is keys that one kind of JSON file has at its top.
type outline struct {
	keys  []string
	named error
}

const (
	exportMap     = "Export the map as Universal VTT or as a picture. "
	exportPicture = "Save it as a PNG or a JPEG. "
)

var (
	tiledMap = stranger{"a Tiled map", "Export it as a picture. "}

	// signatures are the bytes with which such files begin.
	signatures = map[string]stranger{
		"%PDF-":         {"a PDF document", ""},
		"PK\x03\x04":    {"a zip archive or an office document", "If it is an archive, unpack it first. "},
		"GIF8":          {"a GIF picture", exportPicture},
		"II*\x00":       {"a TIFF picture", exportPicture},
		"MM\x00*":       {"a TIFF picture", exportPicture},
		"8BPS":          {"a Photoshop picture", exportPicture},
		"\x1aE\xdf\xa3": {"a video", "Save one frame as a PNG or a JPEG. "},
		`{\rtf`:         {"a word processor's document", ""},
	}

	// roots are the outermost elements of XML files.
	roots = map[string]stranger{
		"map":      tiledMap,
		"tileset":  {"a Tiled tileset", ""},
		"svg":      {"an SVG drawing", exportPicture},
		"html":     {"a web page", "If it shows a character, bring the .hdc file that it was made from. "},
		"prefab":   {"a Hero Designer prefab", "Add what it holds to a character, and save that. "},
		"template": {"a Hero Designer template", ""},
	}

	outlines = []outline{
		{[]string{"width", "height", "grid", "walls"}, errFoundryScene},
		{[]string{"items", "prototypeToken"}, stranger{"a Foundry actor", "Bring the .hdc file that it was made from. "}},
		{[]string{"rects", "doors"}, stranger{"a Watabou dungeon", "Export it as a picture. "}},
		{[]string{"layers", "tilewidth"}, tiledMap},
		{[]string{"header", "world"}, stranger{"a Dungeondraft drawing", exportMap}},
	}
	compendium = stranger{"a Foundry compendium", "Export the data of one scene. "}

	errFoundryScene = toImport("a Foundry scene")
)

// notAScenario names another program's file that was given as a scenario, or gives nil. One that is
// called a scenario is read as one, so that it gets the advice for a scenario that was badly saved.
func notAScenario(path string) error {
	if strings.EqualFold(filepath.Ext(path), extension) {
		return nil
	}
	var named error
	data, _ := readWhole(path, func(head []byte) error { // Reading it as a scenario tells of any other fault.
		switch named = strangerByHead(head); {
		case named != nil:
		case picture.Extension(head) != "":
			named = toImport("a picture")
		case rootOf(head) == "character":
			named = toImport("a Hero Designer character")
		case begins(head, "{"):
			return nil
		}
		return errors.ErrUnsupported
	})
	if data == nil {
		return named
	}
	return strangerByKeys(asUTF8(data), outline{[]string{"resolution"}, toImport("a Universal VTT map")})
}

func toImport(what string) error {
	return fmt.Errorf("it is %s, not a scenario; drop it on the window, or use knockback import", what)
}

// strangerByHead names a file by its beginning, or gives nil.
func strangerByHead(head []byte) error {
	for signature, s := range signatures {
		if bytes.HasPrefix(head, []byte(signature)) {
			return s
		}
	}
	if s, known := roots[rootOf(head)]; known {
		return s
	}
	return nil
}

// rootOf gives the outermost element of an XML file in small letters, or nothing for any other file.
func rootOf(head []byte) string {
	if !begins(head, "<") {
		return ""
	}
	decoder := xml.NewDecoder(strings.NewReader(decode(head)))
	decoder.Strict = false
	decoder.CharsetReader = func(_ string, input io.Reader) (io.Reader, error) { return input, nil }
	for token, _ := decoder.Token(); token != nil; token, _ = decoder.Token() {
		if root, starts := token.(xml.StartElement); starts {
			return strings.ToLower(root.Name.Local)
		}
	}
	return ""
}

// strangerByKeys names a JSON file that has one of the known outlines, or of those, or gives nil.
func strangerByKeys(data []byte, more ...outline) error {
	var top map[string]json.RawMessage
	decoder := json.NewDecoder(bytes.NewReader(data))
	_ = decoder.Decode(&top) // What is damaged has no keys.
	for _, outline := range slices.Concat(outlines, more) {
		switch {
		case slices.ContainsFunc(outline.keys, func(key string) bool { return top[key] == nil }):
		case top["_id"] != nil && decoder.More():
			return compendium
		default:
			return outline.named
		}
	}
	return nil
}
