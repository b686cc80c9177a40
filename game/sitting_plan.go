package game

import (
	"slices"
	"strconv"
	"strings"

	"knockback/rules"
	"knockback/rules/grid"
	"knockback/rules/view"
)

// A Plan is something that the players are about to do.
type Plan struct {
	// Label names it, to follow "Click to": "attack Slab with Blast".
	Label string
	// Command is empty for a plan that leaves the battle alone, such as selecting someone.
	Command string
	Preview view.Preview
	// Target is what it is aimed at.
	Target Spot

	action       string // the ID of the action that wrote Command
	reason       string // a bot's
	attack, area bool
	instead      func()
	// guard is the abort with which a bot answers it, once that is settled.
	guard *guard
}

// Plan is what a click would do now. Its Label is empty if that is nothing.
func (s *Sitting) Plan() Plan {
	at := s.pointer
	advice, advised := s.Advice()
	switch {
	case s.throw != nil:
		return s.throw.plan
	case s.considered != nil:
		return *s.considered
	case advised:
		return s.advisedPlan(advice)
	case s.tool.Tool != NoTool:
		return s.toolPlan(at)
	case s.declared != nil && s.selected == s.actor:
		plan := *s.declared
		plan.Preview = s.preview(plan.Command)
		return plan
	case !at.OnMap:
		return Plan{}
	case s.hand.lifted != "":
		return s.plan("put "+s.hand.lifted+" at "+at.Cell.String(), words("gm place", rules.Quote(s.hand.lifted), at.Cell.String()), at)
	}
	if a, ok := s.action(s.selected, s.hand.aiming); ok {
		if plan, aimed := s.aim(a, at); aimed || !isAttack(a) {
			return plan
		}
	}
	return s.usualPlan(at)
}

// usualPlan attacks an enemy, selects anyone else, and moves to an empty cell.
func (s *Sitting) usualPlan(at Spot) Plan {
	attack, armed := s.action(s.actor, s.hand.attack)
	move, mobile := s.mover()
	switch {
	case s.selected == s.actor && armed && s.hostile(at.Who):
		plan, _ := s.aim(attack, at)
		return plan
	case at.Who != "" && at.Who != s.selected:
		return s.selectPlan(at.Who)
	case s.selected != s.actor && s.actor != "" && at.Who == "":
		return Plan{Label: "go back to " + s.actor, instead: func() { s.Cancel() }}
	case mobile && (at.Who == "" || len(s.hand.waypoints) > 0 || s.command(move, "") != words(move.Command, move.Keys)):
		return s.movePlan(move, at.Cell)
	}
	return Plan{}
}

func (s *Sitting) selectPlan(name string) Plan {
	label := "look at " + name
	if s.ready(name) {
		label = "act as " + name
	}
	return Plan{Label: label, instead: func() { s.Select(name) }}
}

// bystanders are nobody's enemies.
const bystanders = "bystanders"

func opposed(a, b view.Character) bool {
	return a.Side != b.Side && a.Side != bystanders && b.Side != bystanders
}

func (s *Sitting) hostile(name string) bool {
	them, ok := s.table.Character(name)
	me, _ := s.table.Character(s.actor)
	return ok && opposed(me, them)
}

// aim points an action at a spot, and reports whether it can be pointed at such a thing.
func (s *Sitting) aim(a view.Action, at Spot) (Plan, bool) {
	switch {
	case a.Aim == view.AtPath:
		return s.movePlan(a, at.Cell), true
	case a.Aim == view.AtLine:
		return s.linePlan(a, at), true
	case a.Aim == view.AtCell && isAttack(a) && s.aloft(at.Who): // their cell alone would be the ground beneath them
		return s.aimedPlan(a, at, at.Who, s.inTheAir(a, at.Who)), true
	case a.Aim == view.AtCell:
		return s.aimedPlan(a, at, at.Cell.String(), s.cellWord(at.Cell)), true
	case a.Aim == view.AtCharacter && at.Who != "" && at.Who != s.selected:
		return s.aimedPlan(a, at, at.Who, rules.Quote(at.Who)), true
	case a.Aim == view.AtDoor || a.Walls:
		return s.wallPlan(a, at)
	}
	return Plan{}, false
}

// cellWord writes a cell as a target, so that it is not taken for a character or an object of that name.
func (s *Sitting) cellWord(cell grid.Cell) string {
	word, whole := cell.String(), s.bots.table
	someone := func(c view.Character) bool { return strings.EqualFold(c.Name, word) }
	something := func(section view.Section) bool { return strings.EqualFold(section.Wall, word) }
	if slices.ContainsFunc(whole.Characters, someone) || slices.ContainsFunc(whole.Map.Sections, something) {
		return "cell:" + word
	}
	return word
}

func (s *Sitting) aloft(name string) bool {
	c, ok := s.table.Character(name)
	return ok && c.Altitude > 0
}

// inTheAir aims at a flyer. An area attack goes to where they are now, and does not follow them if they dive away.
func (s *Sitting) inTheAir(a view.Action, name string) string {
	if c, _ := s.table.Character(name); verbOf(a) == "attack" {
		return words(s.cellWord(c.At), key("altitude", strconv.Itoa(c.Altitude)))
	}
	return rules.Quote(name)
}

func (s *Sitting) wallPlan(a view.Action, at Spot) (Plan, bool) {
	section, ok := s.section(at)
	if !ok {
		return Plan{}, false
	}
	step := s.battle.StepAcross(s.selected, at.Section)
	if step == "" {
		return Plan{}, false
	}
	if a.Aim != view.AtDoor {
		step = "wall:" + step
	}
	at.Who = ""
	return s.aimedPlan(a, at, section.Wall, step), true
}

func (s *Sitting) section(at Spot) (view.Section, bool) {
	sections := s.table.Map.Sections
	if !at.OnWall || at.Section < 0 || at.Section >= len(sections) {
		return view.Section{}, false
	}
	return sections[at.Section], standing(sections[at.Section])
}

func (s *Sitting) aimedPlan(a view.Action, at Spot, name, aim string) Plan {
	plan := s.plan(deed(a, name), words(s.command(a, aim), s.runUp(a)), at)
	plan.action, plan.attack, plan.area = a.ID, isAttack(a), a.Aim == view.AtCell
	return plan
}

// runUp lets an attack find its own way to the target, by the move that is ready.
func (s *Sitting) runUp(a view.Action) string {
	move, ok := s.action(s.actor, s.hand.move)
	if !a.RunUp || !ok || move.Refusal != "" {
		return ""
	}
	via := ""
	if len(s.hand.waypoints) > 0 {
		via = "via=" + cellList(s.hand.waypoints, ",")
	}
	return words("runup=auto", move.Keys, via)
}

func (s *Sitting) movePlan(move view.Action, to grid.Cell) Plan {
	label := "move " + s.selected + " to " + to.String()
	plan := s.plan(label, s.command(move, cellList(s.through(to), " ")), Spot{OnMap: true, Cell: to})
	plan.action = move.ID
	return plan
}

// linePlan takes two clicks. The first is kept as a waypoint.
func (s *Sitting) linePlan(a view.Action, at Spot) Plan {
	if len(s.hand.waypoints) == 0 {
		begin := func() { s.hand.waypoints = []grid.Cell{at.Cell} }
		return Plan{Label: "begin " + a.Label + " at " + at.Cell.String(), instead: begin}
	}
	aim := s.hand.waypoints[0].String() + " to=" + at.Cell.String()
	plan := s.plan("end "+a.Label+" at "+at.Cell.String(), s.command(a, aim), at)
	plan.action = a.ID
	return plan
}

func (s *Sitting) plan(label, command string, target Spot) Plan {
	return Plan{Label: label, Command: command, Preview: s.preview(command), Target: target}
}

// previewsKept bounds the memory that a pointer wandering over a large map can take.
const previewsKept = 256

func (s *Sitting) preview(command string) view.Preview {
	preview, known := s.plans[command]
	if !known {
		if len(s.plans) >= previewsKept {
			clear(s.plans)
		}
		preview = s.veil.preview(s.battle.Preview(command), s.table)
		s.plans[command] = preview
	}
	return preview
}

// Carry carries a plan out.
func (s *Sitting) Carry(plan Plan) {
	s.considered = nil
	switch {
	case plan.instead != nil && !s.gesture.outlived:
		s.touch()
		plan.instead()
	case plan.Command != "" && !s.leftOver():
		s.do(plan, s.realDice...)
	}
}

func cellList(cells []grid.Cell, between string) string {
	names := make([]string, len(cells))
	for i, cell := range cells {
		names[i] = cell.String()
	}
	return strings.Join(names, between)
}
