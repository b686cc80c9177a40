package maps

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"knockback/maps/internal/plaintoml"
	"knockback/rules/scenario"
)

const longestChain = 16

var errNoCharacter = errors.New("it holds no character; name a Hero Designer file, or a TOML file with a character in it")

// A lender fills in characters that are taken from other files.
type lender struct {
	// chain is the files that are being read, outermost first.
	chain []link
	// read keeps each file's characters, for a team that is taken from one file.
	read map[string]scenario.Node
}

type link struct {
	path string
	info fs.FileInfo
}

// borrow resolves each character's "from" in a scenario that was read from path.
func borrow(s scenario.Node, path string) (scenario.Node, scenario.Problems) {
	const mostCharacters = 500 // The rules refuse any more.
	characters := slices.Clone(charactersOf(s))
	if !slices.ContainsFunc(characters, borrows) {
		return s, nil
	}
	info, _ := os.Stat(path) // It has just been read.
	l := &lender{chain: []link{{path, info}}, read: map[string]scenario.Node{}}
	var problems scenario.Problems
	for i, character := range characters[:min(len(characters), mostCharacters)] {
		whole, err := l.complete(character, path)
		characters[i], problems = whole, append(problems, problemsOf(err)...)
	}
	list, _ := s.Get("character")
	list.Kind, list.Items = scenario.List, characters
	return s.With(list.Key, list), problems
}

func borrows(character scenario.Node) bool {
	_, found := character.Get("from")
	return found
}

// complete lays a character's own keys over those of the file that it names.
func (l *lender) complete(character scenario.Node, path string) (scenario.Node, error) {
	from, found := character.Get("from")
	if !found {
		return character, nil
	}
	name, _ := character.Get("name")
	lent, err := l.lend(from, beside(path, from.Text), name.Text)
	if err != nil && problemsOf(err) == nil {
		err = scenario.Problems{faultAt(from, err)}
	}
	if err != nil {
		return character, err
	}
	whole := character.Without("from")
	whole.Items = slices.Clone(whole.Items)
	for _, item := range lent.Items {
		if _, own := character.Get(item.Key); !own {
			whole.Items = append(whole.Items, item)
		}
	}
	return whole, nil
}

// lend gives a file's character, with any portrait named as from the borrower's folder.
func (l *lender) lend(from scenario.Node, path, name string) (scenario.Node, error) {
	if from.Kind != scenario.Word || strings.TrimSpace(from.Text) == "" {
		return scenario.Node{}, errors.New(`it must name a file, like "team/ember.toml"`)
	}
	info, err := regular(path)
	if err != nil {
		return scenario.Node{}, err
	}
	if err := l.enter(link{path, info}); err != nil {
		return scenario.Node{}, err
	}
	defer func() { l.chain = l.chain[:len(l.chain)-1] }()
	file, err := l.open(path)
	if err != nil {
		return scenario.Node{}, err
	}
	character, err := choose(file, name)
	if err == nil {
		character, err = l.complete(character, path)
	}
	if portrait, found := character.Get("portrait"); found && portrait.Text != "" {
		portrait.Text = filepath.ToSlash(beside(beside("", from.Text), portrait.Text))
		character = character.With(portrait.Key, portrait)
	}
	rules, _ := file.Get("rules")
	return withUnits(character, rules.Text), err
}

func (l *lender) enter(next link) error {
	if i := slices.IndexFunc(l.chain, func(open link) bool { return os.SameFile(open.info, next.info) }); i >= 0 {
		var names []string
		for _, open := range append(slices.Clone(l.chain[i:]), next) {
			names = append(names, filepath.Base(open.path))
		}
		return fmt.Errorf("these files include each other in a loop: %s", strings.Join(names, " → "))
	}
	if len(l.chain) > longestChain {
		return fmt.Errorf("it is over the limit of %d files that include one another", longestChain)
	}
	l.chain = append(l.chain, next)
	return nil
}

func (l *lender) open(path string) (file scenario.Node, err error) {
	if file, known := l.read[path]; known {
		return file, nil
	}
	switch {
	case isHeroDesigner(path):
		file, err = openHeroDesigner(path)
	case strings.EqualFold(filepath.Ext(strings.TrimSuffix(path, ".txt")), extension):
		file, err = openSheet(path)
	default:
		err = errors.New("a character can be taken only from a .toml or an .hdc file")
	}
	if err == nil {
		l.read[path] = file
	}
	return file, err
}

// openHeroDesigner leaves the portrait inside the file, where Pictures will find it.
func openHeroDesigner(path string) (scenario.Node, error) {
	imported, err := readCharacter(path)
	if len(imported.Pictures) > 0 {
		portrait := scenario.NewWord(filepath.Base(path))
		portrait.File = path
		return imported.Node.With("portrait", portrait), nil
	}
	return imported.Node, err
}

// openSheet quotes nothing from a file until it has shown itself to hold a character.
func openSheet(path string) (scenario.Node, error) {
	text, err := ReadFile(path)
	if err != nil {
		return scenario.Node{}, err
	}
	file, err := plaintoml.Parse(path, text)
	telling := []string{"character", "from", "str", "dex", "con", "spd", "stun", "attack", "fighting", "agility", "strength", "endurance"}
	bare := len(file.Without("name").Items) == 0 && len(file.Items) > 0
	if bare || slices.ContainsFunc(telling, func(key string) bool { _, found := file.Get(key); return found }) {
		return file, err
	}
	if problems := problemsOf(err); len(problems) > 0 {
		return scenario.Node{}, fmt.Errorf("it cannot be read as a character: line %d is not TOML", problems[0].Line)
	}
	return scenario.Node{}, errNoCharacter
}

// choose finds the character in a file: the one of that name, the only one, or the file's own keys.
func choose(file scenario.Node, name string) (scenario.Node, error) {
	if _, listed := file.Get("character"); !listed {
		return file.Without("format").Without("rules"), nil
	}
	characters := charactersOf(file)
	var names []string
	for _, character := range characters {
		called, _ := character.Get("name")
		if character.Kind != scenario.Table {
			continue
		}
		if len(characters) == 1 || strings.EqualFold(strings.TrimSpace(called.Text), strings.TrimSpace(name)) {
			return character, nil
		}
		names = append(names, called.Text)
	}
	if len(names) == 0 {
		return scenario.Node{}, errNoCharacter
	}
	return scenario.Node{}, fmt.Errorf("it holds several characters, so name must say which: %s", strings.Join(names[:min(len(names), 12)], ", "))
}
