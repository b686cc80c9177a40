package game

import (
	"errors"
	"slices"

	"knockback/game/internal/phrase"
	"knockback/rules"
)

// A Refused is the last thing that was tried and not allowed.
type Refused struct {
	Message string
	// Why is the rule behind it, with this case's figures. It shows once Open.
	Why  []string
	Open bool

	allow func()
}

// Liftable reports whether the GM may allow it anyway: see Sitting.Allow.
func (r *Refused) Liftable() bool { return r.allow != nil }

var refusalRules = map[string]string{
	"syntax":         "A command is a verb, whom it is for, and any key=value options. Names with spaces take double quotes.",
	"unknown-name":   "A command can only name characters, attacks and ways to move that are in this battle.",
	"off-map":        "Nothing goes beyond the edge of the map.",
	"not-your-phase": "Characters act in their turn. Out of turn they need a held phase, or may give up their next to defend.",
	"cannot":         "What a character can do depends on their powers and the state that they are in.",
	"blocked":        "Walls, shut doors, enemies and some terrain stop a move or an attack, until they are broken, opened or gone round.",
	"too-far":        "All the moves of one phase count as one path, which can be no longer than a full move.",
	"no-time":        "A phase has room for a full move, or for a half move and one more thing. Most attacks end it.",
	"turn-mode":      "A flyer must go straight for their Turn Mode between one turn and the next, and turns only so sharply and so often. The further they fly, the wider the turns.",
	"in-combat":      "Noncombat speed is for those who are not fighting.",
	"out-of-reach":   "A blow needs its target in the next cell, a ranged attack needs them in range, and a charge needs a run-up.",
	"no-sight":       "An attack needs a line of sight, which walls, smoke and darkness cut.",
	"bad-roll":       "A typed roll must be one that those dice could show.",
}

// Refused is the last refusal, until something else is done; or nil. It is a new pointer whenever it changes.
func (s *Sitting) Refused() *Refused { return s.refused }

// Why opens the refusal under the pointer, or else the last, into its rule; or folds it again.
func (s *Sitting) Why() {
	s.revision++
	if plan := s.Plan(); plan.Preview.Refusal != "" && (s.refused == nil || s.refused.Message != plan.Preview.Refusal) {
		if _, err := s.battle.Do(plan.Command); err != nil {
			s.refused = s.explain(plan, err)
		}
	}
	if s.refused != nil {
		turned := *s.refused
		turned.Open = !turned.Open
		s.refused = &turned
	}
}

// refuse tells the players why a plan came to nothing.
func (s *Sitting) refuse(plan Plan, err error) {
	s.refused = s.explain(plan, err)
	s.notice = s.refused.Message
}

func (s *Sitting) explain(plan Plan, err error) *Refused {
	var why []string
	if refusal, ok := errors.AsType[*rules.Refusal](err); ok && plan.Command != "undo" && plan.Command != "redo" {
		why = append(why, refusalRules[refusal.Code])
	}
	if a, ok := s.action(s.selected, plan.action); ok && a.Help != "" {
		why = append(why, a.Label+": "+a.Help)
	}
	preview := s.preview(plan.Command)
	why = append(append(why, preview.Title), preview.Notes...)
	if who, ok := s.table.Character(preview.Who); ok {
		why = append(why, who.Left)
		for _, condition := range who.Conditions {
			if condition.Help != "" {
				why = append(why, phrase.Capital(condition.Name)+": "+condition.Help)
			}
		}
	}
	why = slices.DeleteFunc(why, func(line string) bool { return line == "" })
	return &Refused{Message: s.veil.words(err.Error()), Why: why, allow: s.leaveFor(plan, err)}
}
