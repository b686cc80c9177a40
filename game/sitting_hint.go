package game

import (
	"cmp"
	"slices"
	"strings"

	"knockback/rules/view"
)

// Hint says what a click will do, or what to do next. If refused is true it says
// instead why something cannot be done.
func (s *Sitting) Hint() (sentence string, refused bool) {
	plan := s.Plan()
	verb := "Click to "
	if s.cursor {
		verb = "Press Space to "
	} else if s.tool.drawing {
		verb = "Let go to "
	}
	switch {
	case s.notice != "":
		return s.notice, true
	case s.lesson != nil && s.lesson.Previewing() && plan.Preview.Refusal == "":
		return "The lesson is showing a preview: " + plan.Preview.Title, false
	case plan.Preview.Code.Liftable() && s.OutOfTurn():
		return plan.Preview.Refusal + " Click, and then Allow it.", true
	case plan.Preview.Refusal != "" && plan.action != "" && s.selected == s.actor && s.spent():
		return s.prompt(), false
	case plan.Preview.Refusal != "" && plan.action == s.hand.move && s.mayStand():
		return plan.Preview.Refusal + " Click Stand up.", true
	case plan.Preview.Refusal != "":
		return plan.Preview.Refusal, true
	case plan.Label != "" && (s.pointer.OnMap || s.tool.Tool == NoTool):
		return verb + plan.Label + ".", false
	}
	return s.prompt(), false
}

// prompt is the hint while the pointer is over nothing of use.
func (s *Sitting) prompt() string {
	aimed, aiming := s.action(s.selected, s.hand.aiming)
	switch {
	case s.tool.Tool != NoTool:
		return s.toolPrompt()
	case s.hand.lifted != "":
		return "Click any cell to put " + s.hand.lifted + " there. Esc cancels."
	case aiming:
		return "Click " + wanted(aimed) + ". Esc cancels."
	case s.actor == "":
		return cmp.Or(s.table.Clock.Idle, "Nobody can act.")
	case s.selected != s.actor && slices.ContainsFunc(s.actionsOf(s.selected), canAbort):
		return s.selected + " may abort to a defence: choose one below. Esc goes back to " + s.actor + "."
	case s.selected != s.actor:
		return s.whyNoAbort(s.selected) + " Esc goes back to " + s.actor + "."
	case s.OutOfTurn():
		return s.actor + " is out of turn. Click a cell, an enemy or an action, and then Allow it. Esc goes back."
	case s.spent():
		end, _ := s.EndButton()
		spent := "Nothing is left of " + s.actor + "’s " + s.battle.PhaseName()
		return spent + ". Click " + end.Label + ", or press Enter."
	}
	return s.usualPrompt()
}

func (s *Sitting) usualPrompt() string {
	move, mobile := s.action(s.actor, s.hand.move)
	attack, armed := s.action(s.actor, s.hand.attack)
	mobile, armed = mobile && move.Refusal == "", armed && attack.Refusal == ""
	orEnd := ", or end the " + s.battle.PhaseName() + "."
	switch me, _ := s.table.Character(s.actor); {
	case s.mayStand() && armed:
		return s.actor + " is prone. Click Stand up, or an enemy to attack from the ground."
	case s.mayStand():
		return s.actor + " is prone. Click Stand up" + orEnd
	case !mobile && me.Is("prone") && move.Refusal != "":
		return move.Refusal
	case mobile && armed:
		return "Click a shaded cell to move " + s.actor + ", or an enemy to attack with " + attack.Label + "."
	case mobile && s.table.Clock.FreePlay:
		return "Click a shaded cell to move " + s.actor + "."
	case mobile:
		return "Click a shaded cell to move " + s.actor + orEnd
	case armed:
		return "Click an enemy to attack with " + attack.Label + orEnd
	case move.Refusal != "":
		return move.Refusal
	}
	return "Choose an action for " + s.actor + orEnd
}

func (s *Sitting) mayStand() bool {
	stand, offered := s.action(s.actor, "stand")
	return offered && stand.Main && stand.Refusal == ""
}

// wanted completes "Click".
func wanted(a view.Action) string {
	switch {
	case a.Aim == view.AtCharacter && a.Walls:
		return "a counter or a wall for " + a.Label
	case a.Aim == view.AtCharacter:
		return "a counter for " + a.Label
	case a.Aim == view.AtDoor:
		return "a door to " + deed(a, "it")
	case a.Aim == view.AtLine:
		return "both ends of the line for " + a.Label
	case a.Aim == view.AtCell:
		return "a cell to " + deed(a, "it")
	}
	return "a cell for " + a.Label
}

// deed words an action done to something, to follow "Click to".
func deed(a view.Action, name string) string {
	switch verb := verbOf(a); {
	case a.Aim == view.AtDoor:
		return verb + " " + name
	case a.Aim == view.AtCell && verb == "attack":
		return "aim " + a.Label + " at " + name
	case a.Aim == view.AtCell && verb == "throw":
		return verb + strings.TrimPrefix(a.Label, "Throw") + " at " + name
	case a.Aim == view.AtCell:
		return strings.ToLower(a.Label) + " to " + name
	case a.Group == view.Attacks:
		return "attack " + name + " with " + a.Label
	}
	return "use " + a.Label + " on " + name
}

func verbOf(a view.Action) string {
	verb, _, _ := strings.Cut(a.Command, " ")
	return verb
}
