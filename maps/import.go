package maps

import (
	"bytes"
	"cmp"
	"errors"
	"image"
	"math"
	"path/filepath"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"knockback/maps/internal/hdc"
	"knockback/maps/internal/picture"
	"knockback/maps/internal/uvtt"
	"knockback/rules/grid"
	"knockback/rules/scenario"
)

// A Kind says what an imported file held.
type Kind string

// The kinds of import.
const (
	Character Kind = "character"
	Map       Kind = "map"
	Picture   Kind = "picture"
)

// Imported is another program's file, in a scenario's terms.
type Imported struct {
	Kind Kind
	// Rules is the rule set that a character was built for. A map suits them all.
	Rules string
	// Node is a character's table, which lacks only "at", or else a whole
	// scenario with nobody in it. Distances carry their units.
	Node scenario.Node
	// Pictures holds the one picture that Node names, if it names any.
	Pictures map[string][]byte
	// Skipped says what could not be brought along.
	Skipped []string

	character *hdc.Character
}

// Import reads a Hero Designer character, a Universal VTT map or a picture. It
// goes by what the file holds, not by its name. An error is a scenario.Problems.
func Import(path string) (Imported, error) {
	var read func(name string, data []byte) (Imported, error)
	data, err := readWhole(path, func(head []byte) error {
		switch other := strangerByHead(head); {
		case other != nil:
			return other
		case picture.Extension(head) != "":
			read = importPicture
		case begins(head, "<"):
			read = importCharacter
		case begins(head, "{"):
			read = importMap
		default:
			return errors.New("it is not " + readable)
		}
		return nil
	})
	var imported Imported
	if err == nil {
		imported, err = read(stem(filepath.Base(path)), data)
	}
	if err != nil {
		return Imported{}, inFile(path, err)
	}
	return imported, nil
}

// inFile names the file in an error, which may know its line.
func inFile(path string, err error) scenario.Problems {
	p, _ := errors.AsType[scenario.Problem](err)
	return scenario.Problems{{File: path, Line: p.Line, Cause: cmp.Or(p.Cause, err.Error())}}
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

// readCharacter reads a file that another one has named as a Hero Designer character.
func readCharacter(path string) (Imported, error) {
	data, err := readWhole(path, func(head []byte) error {
		if !begins(head, "<") {
			return hdc.ErrNotCharacter
		}
		return nil
	})
	if err != nil {
		return Imported{}, err
	}
	return importCharacter(stem(filepath.Base(path)), data)
}

func importCharacter(name string, data []byte) (Imported, error) {
	c, err := hdc.Read(string(asUTF8(data)), name)
	if err != nil {
		return Imported{}, err
	}
	i := Imported{Kind: Character, Rules: c.Rules, Node: withUnits(c.Table, c.Rules), Skipped: c.Skipped, character: c}
	if c.Portrait != nil {
		i.Node = i.Node.With("portrait", i.keep(name, c.Portrait))
	}
	return i, nil
}

func importMap(name string, data []byte) (Imported, error) {
	data = asUTF8(data)
	m, err := uvtt.Read(data)
	if errors.Is(err, uvtt.ErrSections) {
		return Imported{}, err
	} else if err != nil {
		return Imported{}, cmp.Or(strangerByKeys(data), err)
	}
	i := Imported{Kind: Map, Skipped: m.Skipped}
	i.lay(name, m.Size, m.Picture)
	if len(m.Walls) > 0 {
		i.Node = i.Node.With("wall", scenario.NewList(m.Walls...))
	}
	return i, nil
}

func importPicture(name string, data []byte) (Imported, error) {
	pixels, err := picture.Measure(data)
	if err != nil {
		return Imported{}, err
	}
	i := Imported{Kind: Picture}
	i.lay(name, pictureSize(pixels), data)
	return i, nil
}

// pictureSize gives a picture that says nothing of its scale a comfortable table's worth of cells.
func pictureSize(pixels image.Point) grid.Inches {
	const longerSide = 30
	inches := func(n int) float64 {
		return math.Round(1000*longerSide*float64(n)/float64(max(pixels.X, pixels.Y))) / 1000
	}
	return grid.Inches{X: inches(pixels.X), Y: inches(pixels.Y)}
}

// lay makes a scenario of squares, over a picture if there is one.
func (i *Imported) lay(name string, size grid.Inches, under []byte) {
	i.Rules = usualRules
	mat := newMat("inch", int(math.Ceil(size.X)), int(math.Ceil(size.Y)))
	if under != nil {
		pair := func(x, y float64) scenario.Node {
			return scenario.NewList(scenario.NewNumber(x), scenario.NewNumber(y))
		}
		mat = mat.With("image", i.keep(name, under)).With("image_at", pair(0, 0)).With("image_size", pair(size.X, size.Y))
	}
	title := []rune(cmp.Or(strings.ReplaceAll(slug(name), "-", " "), "map"))
	title[0] = unicode.ToTitle(title[0])
	i.Node = newScenario(string(title), i.Rules, mat)
}

// keep holds on to a picture, and gives its name.
func (i *Imported) keep(name string, data []byte) scenario.Node {
	name = cmp.Or(slug(name), "picture") + picture.Extension(data)
	i.Pictures = map[string][]byte{name: data}
	return scenario.NewWord(name)
}

// slug keeps the letters and digits of a file's name, with hyphens between its words.
func slug(name string) string {
	const longest = 50
	words := strings.FieldsFunc(name, func(r rune) bool { return !unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark) })
	letters := []rune(strings.Join(words, "-"))
	return string(letters[:min(len(letters), longest)])
}

// withUnits spells out a character's distances, so that they mean the same under any rules.
func withUnits(character scenario.Node, rules string) scenario.Node {
	unit := map[string]string{"champions1": "in", "hero5": "in", "hero6": "m"}[scenario.Fold(rules)]
	character.Items = slices.Clone(character.Items)
	for i, item := range character.Items {
		switch key := scenario.Fold(item.Key); {
		case key == "power" || key == "adds" || key == "":
			character.Items[i] = withUnits(item, rules)
		case unit != "" && slices.Contains(hdc.Distances, key) && item.Text != "" && strings.Trim(item.Text, "0123456789.") == "":
			character.Items[i].Kind, character.Items[i].Text = scenario.Word, item.Text+unit
		}
	}
	return character
}
