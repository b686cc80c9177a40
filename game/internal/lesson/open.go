package lesson

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"knockback/game/internal/disk"
	"knockback/game/internal/save"
	"knockback/game/internal/source"
	"knockback/maps"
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

// Open reads a lesson and rehearses it. It gives its battle too. An error is a scenario.Problems.
func Open(d disk.Disk, nameOrPath string) (*Course, *save.Contents, error) {
	written, err := maps.LoadLesson(nameOrPath)
	if written.Kind != scenario.Table {
		return nil, nil, err
	}
	steps, rest, problems := Read(written)
	problems = append(problems, problemsIn(err)...)
	contents, err := setUp(d, rest)
	problems = append(problems, problemsIn(err)...)
	if len(problems) == 0 {
		problems = Rehearse(steps, contents.Timeline.Now())
	}
	if len(problems) > 0 {
		slices.SortStableFunc(problems, func(a, b scenario.Problem) int { return a.Line - b.Line })
		return nil, nil, problems
	}
	return NewCourse(steps), contents, nil
}

// setUp sets up a lesson's own scenario, or the one that it names with its own keys on top.
func setUp(d disk.Disk, written scenario.Node) (*save.Contents, error) {
	var borrowed map[string][]byte
	pictures, err := maps.Pictures(written, written.File)
	if err != nil {
		return nil, err
	}
	if named, borrows := written.Get("scenario"); borrows {
		path := named.Text
		beside := filepath.Join(filepath.Dir(written.File), path)
		if disk.Exists(d, beside) || disk.Exists(d, beside+".toml") {
			path = beside
		}
		own := written.Without("scenario")
		written, borrowed, err = source.Load(path)
		if err != nil {
			cause := fmt.Sprint("its scenario cannot be opened: ", err)
			return nil, scenario.Problem{File: named.File, Line: named.Line, Cause: cause}
		}
		for _, item := range own.Items {
			written = written.With(item.Key, item)
		}
	}
	for name, data := range borrowed {
		if pictures[name] == nil {
			pictures[name] = data
		}
	}
	// The words of a lesson count on its dice.
	return save.Start(source.Seeded(written, 1), pictures)
}

func problemsIn(err error) scenario.Problems {
	if problems, ok := errors.AsType[scenario.Problems](err); ok || err == nil {
		return problems
	}
	if problem, ok := errors.AsType[scenario.Problem](err); ok {
		return scenario.Problems{problem}
	}
	return scenario.Problems{{Cause: err.Error()}}
}
