package maps

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"

	"knockback/rules/scenario"
)

func problem(file, cause string) error { return scenario.Problems{{File: file, Cause: cause}} }

// systemCause leaves out the path, which the message has already.
func systemCause(err error) error {
	if inner, ok := errors.AsType[*fs.PathError](err); ok {
		return inner.Err
	}
	return err
}

func unreadable(file string, err error) error {
	return problem(file, "this file cannot be read: "+systemCause(err).Error())
}

func cannotRead(err error) error { return fmt.Errorf("it cannot be read: %w", systemCause(err)) }

func problemsOf(err error) scenario.Problems {
	problems, _ := errors.AsType[scenario.Problems](err)
	return problems
}

// inFile names the file in an error, which may know its line.
func inFile(path string, err error) scenario.Problems {
	p, _ := errors.AsType[scenario.Problem](err)
	return scenario.Problems{{File: path, Line: p.Line, Cause: cmp.Or(p.Cause, err.Error())}}
}

// faultAt blames the line on which a path was written.
func faultAt(path scenario.Node, err error) scenario.Problem {
	return scenario.Problem{File: path.File, Line: path.Line, Cause: fmt.Sprintf("%s %q: %v", scenario.Fold(path.Key), path.Text, err)}
}
