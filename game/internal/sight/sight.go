// Package sight is one moment of a battle as one viewer sees it. All that a Sitting shows is
// worked out from a Sight, so it cannot show what the viewer may not know.
package sight

import (
	"cmp"
	"slices"

	"knockback/game/internal/verb"
	"knockback/rules"
	"knockback/rules/command"
	"knockback/rules/view"
)

// A Sight answers questions about a moment, and remembers the answers.
type Sight struct {
	// Battle has had the viewer's secrets taken out.
	Battle *rules.Battle
	Table  *view.Table
	// Won says that Table is the moment of a win, in which nobody acts.
	Won bool
	// AwaitsGM says that the phase is that of someone out of sight.
	AwaitsGM bool
	// Planning, if it is set, may hand an order to another's sight, or change it, before it is previewed.
	Planning func(command.Command) (*Sight, command.Command)
	// Scout, if it is set, makes the searches on a large map.
	Scout *Scout

	actions, freshActions map[string][]view.Action // by character
	previews              map[string]view.Preview  // by line
	reachLine             string
	reachAsked            command.Command
	reach                 *view.Reach
}

// AtWin looks at a battle that has just been won, and shows the moment of the win in its place.
func AtWin(seen *rules.Battle, moment view.Table) *Sight {
	moment.Clock = view.Clock{
		Title:  moment.Clock.Title,
		Moment: moment.Clock.Moment,
		Slots:  moment.Clock.Slots,
		Phase:  moment.Clock.Phase,
		Idle:   "Victory for " + moment.Winner + ". Click Play on, or press Esc, to go further.",
	}
	moment.Characters = slices.Clone(moment.Characters)
	for i := range moment.Characters {
		moment.Characters[i].Ready = false
	}
	s := Of(seen, &moment)
	s.Won = true
	return s
}

// Of looks at a battle that SeenBy gave, which has that table.
func Of(seen *rules.Battle, table *view.Table) *Sight {
	return &Sight{
		Battle:       seen,
		Table:        table,
		actions:      map[string][]view.Action{},
		freshActions: map[string][]view.Action{},
		previews:     map[string]view.Preview{},
	}
}

// Character is someone in sight, or else the zero Character.
func (s *Sight) Character(name string) view.Character {
	c, _ := s.Table.Character(name)
	return c
}

// Shows reports whether someone of that name is in sight.
func (s *Sight) Shows(name string) bool {
	_, found := s.Table.Character(name)
	return found
}

// BotSide reports whether the program plays everyone in sight on a side.
func (s *Sight) BotSide(side string) bool {
	return !slices.ContainsFunc(s.Table.Characters, func(c view.Character) bool { return c.Side == side && !c.Bot })
}

// Actions lists what a character might do now, legal or not.
func (s *Sight) Actions(who string) []view.Action {
	actions, known := s.actions[who]
	if !known && who != "" && !s.Won {
		actions = s.Battle.Actions(who)
		s.actions[who] = actions
	}
	return actions
}

// FreshActions lists what a character might do with a phase of their own, but for ending it.
func (s *Sight) FreshActions(who string) []view.Action {
	actions, known := s.freshActions[who]
	if known || s.Won {
		return actions
	}
	if fresh, err := s.Battle.Give(command.New(verb.Phase, who)); err == nil {
		ends := func(a view.Action) bool { return a.Group == view.Ends }
		actions = slices.DeleteFunc(fresh.Battle.Actions(who), ends)
	}
	s.freshActions[who] = actions
	return actions
}

// previewsKept bounds the memory that a pointer wandering over a large map can take.
const previewsKept = 256

// Try shows what a command would do. The preview is blank while the Scout is looking for the way.
func (s *Sight) Try(order command.Command) view.Preview {
	other, order := s.planning(order)
	if other != nil {
		return other.Try(order)
	}
	line := order.String()
	preview, known := s.previews[line]
	if known {
		return preview
	}
	if len(s.previews) >= previewsKept {
		clear(s.previews)
	}
	scout := s.scout()
	if order.Verb != command.Move && !RunsUp(order) {
		scout = nil
	}
	scout.send(forRoute, func() func() {
		preview := s.Battle.Try(order)
		return func() { s.previews[line] = preview }
	})
	return s.previews[line]
}

// RunsUp reports whether an attack finds its own way to the target.
func RunsUp(order command.Command) bool {
	return slices.ContainsFunc(order.Keys, func(key command.Key) bool { return key.Name == "runup" })
}

// scout is nil on a map too small for any search to be slow.
func (s *Sight) scout() *Scout {
	const fewCells = 4000
	if s.Table.Map.Grid.Count() <= fewCells {
		return nil
	}
	return s.Scout
}

// Reach is where a move could end, or nil, as it is while the Scout is out. It is the same pointer for as long as
// the move is the same.
func (s *Sight) Reach(move command.Command) *view.Reach {
	s.reachAsked = move
	if other, _ := s.planning(move); other != nil {
		return other.Reach(move)
	}
	line := move.String()
	if line != s.reachLine {
		s.scout().send(forReach, func() func() {
			var found *view.Reach
			if reach, err := s.Battle.ReachOf(move); err == nil {
				found = &reach
			}
			return func() { s.reachLine, s.reach = line, found }
		})
	}
	if line != s.reachLine {
		return nil
	}
	return s.reach
}

// ReachAsked is the move whose Reach was last asked for.
func (s *Sight) ReachAsked() command.Command { return s.reachAsked }

// Planner is the sight by which an order is previewed.
func (s *Sight) Planner(order command.Command) *Sight {
	other, _ := s.planning(order)
	return cmp.Or(other, s)
}

func (s *Sight) planning(order command.Command) (*Sight, command.Command) {
	if s.Planning == nil {
		return nil, order
	}
	return s.Planning(order)
}

// Bystanders is the side who are nobody's enemies.
const Bystanders = "bystanders"

// opposed reports whether two characters are enemies.
func opposed(a, b view.Character) bool {
	return !a.Vehicle && !b.Vehicle && a.Side != b.Side && a.Side != Bystanders && b.Side != Bystanders
}

// Against reports whether b is an enemy of a's, or a vehicle with one aboard.
func (s *Sight) Against(a, b view.Character) bool {
	return opposed(a, b) || b.Vehicle && a.Aboard != b.Name &&
		slices.ContainsFunc(Crew(s.Table, b.Name), func(c view.Character) bool { return opposed(a, c) })
}
