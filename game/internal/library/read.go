package library

import (
	"path/filepath"
	"slices"
	"strings"

	"knockback/game/internal/disk"
	"knockback/game/internal/node"
	"knockback/maps"
	"knockback/rules"
	"knockback/rules/scenario"
	"knockback/rules/view"
)

// read gives at least one entry for a file. They have yet to be checked against the rules.
func (s Shelf) read(file disk.Entry) []Entry {
	entries := entriesIn(filepath.Join(s.folder, file.Name), s.kind)
	for i := range entries {
		entries[i].Changed, entries[i].Old = file.Changed, oldCopy.MatchString(file.Name)
	}
	return entries
}

// entriesIn gives the scene in a file, or each of its characters, or else one entry with the file's Trouble.
func entriesIn(path string, kind maps.Kind) []Entry {
	name := oldCopy.ReplaceAllString(filepath.Base(path), "$2")
	entry := Entry{Path: path, Name: strings.TrimSuffix(name, filepath.Ext(name)), kind: kind}
	file, err := load(path)
	ruleSet, _ := file.Get("rules")
	entry.Rules, entry.Trouble = scenario.Fold(ruleSet.Text), err
	switch {
	case err != nil:
		return []Entry{entry}
	case kind != maps.Character:
		entry.Name, entry.written = nameOf(file), file
		return []Entry{entry}
	}
	sheets, rest := sheetsIn(file)
	if _, err := rules.Open(rest); err != nil {
		entry.Trouble = err
		return []Entry{entry}
	}
	entries := make([]Entry, len(sheets))
	for i, sheet := range sheets {
		entries[i] = entry
		entries[i].written, entries[i].shared = sheet, len(sheets) > 1
		if _, named := sheet.Get("name"); named {
			entries[i].Name = nameOf(sheet)
		}
	}
	return entries
}

// load reads a Hero Designer file as if it were one of ours.
func load(path string) (scenario.Node, error) {
	if !isHeroDesigner(path) {
		return maps.Load(path)
	}
	imported, err := maps.Import(path)
	if err == nil && imported.Kind != maps.Character {
		err = scenario.Problems{{File: path, Cause: "it is not a Hero Designer character"}}
	}
	sheet := portable(imported)
	if len(imported.Pictures) > 0 {
		sheet = sheet.With("portrait", scenario.NewWord(filepath.Base(path)))
	}
	return sheet.With("rules", scenario.NewWord(imported.Rules)), err
}

// sheetsIn parts a file into its characters, and an empty scenario with the rest of its keys.
func sheetsIn(file scenario.Node) (sheets []scenario.Node, rest scenario.Node) {
	sheets, rest = node.Tables(file, "character"), file.Without("character")
	if _, scene := file.Get("map"); scene || len(sheets) == 0 {
		rest.Items = slices.DeleteFunc(slices.Clone(rest.Items), func(item scenario.Node) bool {
			return !slices.Contains([]string{"format", "rules"}, scenario.Fold(item.Key))
		})
	}
	if len(sheets) == 0 {
		sheets = []scenario.Node{file.Without("format").Without("rules")}
	}
	return sheets, rest.With("map", smallestMap())
}

// checked is the entry with its Table, or with its Trouble.
func (e Entry) checked() Entry {
	if e.Trouble != nil {
		return e
	}
	table, err := open(e.kind, e.Rules, e.written)
	_, unseen := e.Open()
	problems := slices.Concat(node.ProblemsIn(err), node.ProblemsIn(unseen))
	for i := range problems {
		if problems[i].File == "" {
			problems[i].File = e.Path
		}
	}
	if len(problems) > 0 {
		e.Trouble = problems
		return e
	}
	e.Table = table
	return e
}

func open(kind maps.Kind, ruleSet string, written scenario.Node) (*view.Table, error) {
	if kind == maps.Character {
		written = alone(written, ruleSet)
	}
	opening, err := rules.Open(written)
	if err != nil {
		return nil, err
	}
	return opening.Battle.Table(), nil
}

// Open gives the character or the scene, with its pictures. An error is a scenario.Problems.
func (e Entry) Open() (maps.Imported, error) {
	if e.Trouble != nil {
		return maps.Imported{}, e.Trouble
	}
	thing, scene := maps.Imported{Kind: e.kind, Rules: e.Rules, Node: e.written}, e.written
	if e.kind == maps.Character {
		thing.Node = portable(thing)
		scene = alone(thing.Node, e.Rules)
	}
	var err error
	thing.Pictures, err = maps.Pictures(scene, e.Path)
	return thing, err
}

// OnlyCharacters reports whether a file holds characters and no map.
func OnlyCharacters(file scenario.Node) bool {
	_, listed := file.Get("character")
	_, scene := file.Get("map")
	return listed && !scene
}

// Characters reads a file that holds characters and no map. For any other file, it gives none and no error.
func Characters(path string) (all []maps.Imported, err error) {
	file, _ := maps.Load(path) // Its entries have its faults.
	if !OnlyCharacters(file) {
		return nil, nil
	}
	for _, entry := range entriesIn(path, maps.Character) {
		character, err := entry.checked().Open()
		if err != nil {
			return nil, err
		}
		all = append(all, character)
	}
	return all, nil
}
