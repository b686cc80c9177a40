package lesson

import (
	"fmt"
	"path/filepath"
	"slices"

	"knockback/game/internal/disk"
	"knockback/game/internal/node"
	"knockback/game/internal/save"
	"knockback/game/internal/source"
	"knockback/maps"
	"knockback/rules"
	"knockback/rules/scenario"
)

// Meant reports whether a name is a built-in lesson's, or a file is meant as a lesson.
func Meant(d disk.Disk, nameOrPath string) bool {
	if save.Meant(d, nameOrPath) {
		return false
	}
	written, _ := maps.LoadLesson(nameOrPath) // Whoever opens it reports its faults.
	return Is(written)
}

// Open reads a lesson and rehearses it. It gives its battle too. It is in the wanted rule set if it has
// that edition, and otherwise as it was written. An error is a scenario.Problems.
func Open(d disk.Disk, nameOrPath, wanted string) (*Course, *save.Contents, error) {
	written, err := maps.LoadLesson(nameOrPath)
	if written.Kind != scenario.Table {
		return nil, nil, err
	}
	var r report
	editions := r.editions(written)
	if !slices.Contains(editions, wanted) {
		wanted = ""
	}
	written = new(report).forEdition(written, wanted)
	steps, rest, problems := read(written, wanted)
	problems = slices.Concat(r.problems, problems, node.ProblemsIn(err))
	contents, own, err := setUp(d, rest, wanted)
	problems = append(problems, node.ProblemsIn(err)...)
	if len(problems) == 0 {
		if wanted != "" {
			steps, _, _ = read(inUnit(written, contents.Timeline.Now().Battle.Table().Unit), wanted)
		}
		problems = rehearse(steps, contents.Timeline.Now())
	}
	if len(problems) > 0 {
		for i := range problems {
			if wanted != "" {
				problems[i].Cause = "in " + wanted + ", " + problems[i].Cause
			}
		}
		return nil, nil, node.ByLine(problems)
	}
	course := newCourse(steps)
	course.Editions = slices.DeleteFunc(rules.Editions(own), func(name string) bool {
		return name != own && !slices.Contains(editions, name)
	})
	return course, contents, nil
}

// setUp sets up a lesson's own scenario, or the one that it names with its own keys on top.
// It is converted to a wanted rule set, if there is one. Own is the one that it was written for.
func setUp(d disk.Disk, written scenario.Node, wanted string) (contents *save.Contents, own string, err error) {
	var borrowed map[string][]byte
	pictures, err := maps.Pictures(written, written.File)
	if err != nil {
		return nil, "", err
	}
	if named, borrows := written.Get("scenario"); borrows {
		path := named.Text
		beside := filepath.Join(filepath.Dir(written.File), path)
		if disk.Exists(d, beside) || disk.Exists(d, beside+".toml") {
			path = beside
		}
		keys := written.Without("scenario")
		written, borrowed, err = source.Load(path)
		if err != nil {
			cause := fmt.Sprint("its scenario cannot be opened: ", err)
			return nil, "", scenario.Problem{File: named.File, Line: named.Line, Cause: cause}
		}
		for _, item := range keys.Items {
			written = written.With(item.Key, item)
		}
	}
	for name, data := range borrowed {
		if pictures[name] == nil {
			pictures[name] = data
		}
	}
	// The words of a lesson count on its dice.
	written = source.Seeded(written, 1)
	contents, err = save.Start(written, pictures)
	if err != nil {
		return nil, "", err
	}
	own = contents.Timeline.Now().Battle.RuleSet()
	if wanted == "" {
		return contents, own, nil
	}
	written, _, err = rules.Convert(written, wanted)
	if err == nil {
		contents, err = save.Start(written, pictures)
	}
	return contents, own, err
}
