package game

import (
	"errors"
	"fmt"
	"strings"

	"knockback/rules"
)

// A Stop is the refusal that ended a script, with its line from 1.
type Stop struct {
	Line int `json:"line,omitempty"`
	rules.Refusal
}

func (s *Stop) Error() string { return fmt.Sprintf("line %d: %s", s.Line, s.Message) }

// Play gives each line of a script to Do. It ends at the first refusal, which it
// returns as a *Stop; the commands before that one stand.
func (g *Game) Play(script string) error {
	number := 0
	for line := range strings.Lines(script) {
		number++
		_, err := g.Do(line)
		if refusal, ok := errors.AsType[*rules.Refusal](err); ok {
			return &Stop{Line: number, Refusal: *refusal}
		}
		if err != nil {
			return fmt.Errorf("line %d: %w", number, err)
		}
	}
	return nil
}
