package game

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"knockback/game/internal/lesson"
	"knockback/game/internal/save"
	"knockback/game/internal/source"
	"knockback/maps"
	"knockback/rules/scenario"
)

// IsLesson reports whether a name is a built-in lesson's, or a file is meant as a lesson.
func IsLesson(nameOrPath string) bool {
	if save.Meant(storage, nameOrPath) {
		return false
	}
	written, _ := maps.LoadLesson(nameOrPath) // Whoever opens it reports its faults.
	return lesson.Is(written)
}

// OpenLesson reads a lesson, checks every step against the rules, and begins
// the first. An error is a scenario.Problems.
func OpenLesson(nameOrPath string) (*Lesson, error) {
	written, err := maps.LoadLesson(nameOrPath)
	if written.Kind != scenario.Table {
		return nil, err
	}
	steps, rest, problems := lesson.Read(written)
	problems = append(problems, problemsIn(err)...)
	g, err := lessonGame(rest)
	if problems = append(problems, problemsIn(err)...); len(problems) == 0 {
		problems = lesson.Rehearse(steps, g.Steps()[0])
	}
	if len(problems) > 0 {
		slices.SortStableFunc(problems, func(a, b scenario.Problem) int { return a.Line - b.Line })
		return nil, problems
	}
	l := &Lesson{steps: steps, sitting: NewSitting(g)}
	l.sitting.lesson = l
	l.Turn(0)
	return l, nil
}

// lessonGame sets up a lesson's own scenario, or the one that it names with its own keys on top.
func lessonGame(written scenario.Node) (*Game, error) {
	var borrowed map[string][]byte
	pictures, err := maps.Pictures(written, written.File)
	if err != nil {
		return nil, err
	}
	if named, borrows := written.Get("scenario"); borrows {
		path := named.Text
		if beside := filepath.Join(filepath.Dir(written.File), path); exists(beside) || exists(beside+".toml") {
			path = beside
		}
		own := written.Without("scenario")
		if written, borrowed, err = source.Load(path); err != nil {
			return nil, scenario.Problem{File: named.File, Line: named.Line, Cause: fmt.Sprint("its scenario cannot be opened: ", err)}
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
	return New(source.Seeded(written, 1), pictures)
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
