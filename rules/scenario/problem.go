package scenario

import (
	"fmt"
	"strings"
)

// Format is the version of the scenario format that this release writes, and
// the newest that it reads.
const Format = 1

// A Problem is one thing wrong with a file.
type Problem struct {
	File  string
	Line  int
	Cause string
	// Plain, if set, is the Cause for someone who has a form in front of them, and no file.
	Plain string
}

// Error writes "dock.toml:12: cause", leaving out what is not known.
func (p Problem) Error() string {
	switch {
	case p.File != "" && p.Line > 0:
		return fmt.Sprintf("%s:%d: %s", p.File, p.Line, p.Cause)
	case p.File != "":
		return p.File + ": " + p.Cause
	case p.Line > 0:
		return fmt.Sprintf("line %d: %s", p.Line, p.Cause)
	}
	return p.Cause
}

// Problems is all that is wrong with a file, so that it can be mended in one go.
type Problems []Problem

// Error writes one problem to a line.
func (p Problems) Error() string {
	lines := make([]string, len(p))
	for i, problem := range p {
		lines[i] = problem.Error()
	}
	return strings.Join(lines, "\n")
}
