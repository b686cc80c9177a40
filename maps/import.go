package maps

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"unicode"

	"knockback/maps/internal/hdc"
	"knockback/maps/internal/picture"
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
	// Pictures holds those that Node names: one at most, but for a building.
	Pictures map[string][]byte
	// Skipped says what could not be brought along.
	Skipped []string

	character *hdc.Character
}

// Import reads a Hero Designer character, a Universal VTT map, a Foundry scene or a picture. It
// goes by what the file holds, not by its name. An error is a scenario.Problems.
func Import(path string) (Imported, error) { return ImportTogether(path) }

// ImportTogether reads one file as Import does, or several maps of one size as the storeys of a building, from the
// ground up. A picture among them goes with a map that lacks one, or else is a storey with no walls.
func ImportTogether(paths ...string) (Imported, error) {
	var layers []*layer
	for _, path := range paths {
		data, kind, err := readImport(path)
		if err == nil && kind == Character {
			return characterAlone(paths, path, data)
		}
		l := &layer{path: path, kind: kind}
		if err == nil {
			err = l.read(data)
		}
		if err != nil {
			return Imported{}, inFile(path, err)
		}
		layers = append(layers, l)
	}
	if len(layers) == 0 {
		return Imported{}, problem("", "there is no file to import")
	}
	return assemble(pairPictures(layers))
}

func readImport(path string) (data []byte, kind Kind, err error) {
	data, err = readWhole(path, func(head []byte) error {
		switch other := strangerByHead(head); {
		case other != nil:
			return other
		case picture.Extension(head) != "":
			kind = Picture
		case begins(head, "<"):
			kind = Character
		case begins(head, "{"):
			kind = Map
		default:
			return errors.New("it is not " + readable)
		}
		return nil
	})
	return data, kind, err
}

func characterAlone(paths []string, path string, data []byte) (Imported, error) {
	imported, err := importCharacter(stem(filepath.Base(path)), data)
	if err == nil && len(paths) > 1 {
		err = errors.New("it is a character, and only maps and pictures can be imported together; import it by itself")
	}
	if err != nil {
		return Imported{}, inFile(path, err)
	}
	return imported, nil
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

// keep holds on to a picture, and gives its name.
func (i *Imported) keep(name string, data []byte) scenario.Node {
	name = cmp.Or(slug(name), "picture")
	free := name + picture.Extension(data)
	for n := 2; i.Pictures[free] != nil; n++ {
		free = fmt.Sprint(name, "-", n, picture.Extension(data))
	}
	if i.Pictures == nil {
		i.Pictures = map[string][]byte{}
	}
	i.Pictures[free] = data
	return scenario.NewWord(free)
}

// slug keeps the letters and digits of a file's name, with hyphens between its words.
func slug(name string) string {
	const longest = 50
	words := strings.FieldsFunc(name, func(r rune) bool { return !unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark) })
	letters := []rune(strings.Join(words, "-"))
	return string(letters[:min(len(letters), longest)])
}
