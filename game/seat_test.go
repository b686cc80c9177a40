package game_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"knockback/game"
	"knockback/game/editor"
	"knockback/game/internal/testbed"
	"knockback/rules/event"
	"knockback/rules/grid"
	"knockback/rules/view"
)

// yard is the testbed's, with a space in Ace's name, a bomb for Ace to throw, and a gate just north of Ace.
var yard = strings.NewReplacer(
	`"Ace"`, `"Ace High"`,
	"ranged = true\n", "ranged = true\n[[character.attack]]\nname = 'Bomb'\ndice = '4d6'\nranged = true\nradius = 1\n",
).Replace(testbed.Yard) + "[[wall]]\nname = 'Gate'\nkind = 'door'\nbody = 2\nbetween = [['F2', 'F1']]\n"

const ace = "Ace High"

// A seat is a Sitting with shorthand for what a player does.
type seat struct {
	*game.Sitting
	t testing.TB
}

func sit(t *testing.T) seat {
	t.Helper()
	return sitIn(t, yard)
}

func sitIn(t *testing.T, scenario string) seat {
	t.Helper()
	return sitAt(t, testbed.File(t, "scene.toml", scenario))
}

func sitAt(t testing.TB, nameOrPath string) seat {
	t.Helper()
	return seat{game.NewSitting(openSeeded(t, nameOrPath, 3)), t}
}

// point is at a cell, with whoever is there on the storey in view; or else at a character.
func (s seat) point(name string) {
	s.t.Helper()
	table := s.Table()
	cell, err := grid.ParseCell(name)
	if who, known := table.Character(name); err != nil && known {
		s.Point(game.Spot{OnMap: true, Cell: who.At, Who: name})
		return
	}
	testbed.Must(s.t, err)
	at := game.Spot{OnMap: true, Cell: cell}
	for _, c := range table.Characters {
		if c.At == cell && table.Map.StoreyOf(c.Altitude) == s.Storey() {
			at.Who = c.Name
		}
	}
	s.Point(at)
}

func (s seat) click(at string) {
	s.t.Helper()
	s.point(at)
	s.Click()
}

// mustClick is a click that is not to be refused.
func (s seat) mustClick(at string) {
	s.t.Helper()
	if s.click(at); s.Notice() != "" {
		s.t.Fatalf("a click at %s: %s", at, s.Notice())
	}
}

func (s seat) pointAtWall(name string) {
	index := slices.IndexFunc(s.Table().Map.Sections, func(section view.Section) bool { return section.Wall == name })
	s.Point(game.Spot{OnMap: true, Cell: s.Table().Map.Grid.CellAt(s.Table().Map.Sections[index].From), OnWall: true, Section: index})
}

// pick chooses the action whose label begins with those words.
func (s seat) pick(label string) {
	s.t.Helper()
	bar, more := s.Buttons(9)
	for _, b := range append(bar, more...) {
		if strings.HasPrefix(b.Label, label) {
			s.Choose(b.ID)
			return
		}
	}
	s.t.Fatalf("there is no button %q", label)
}

// handToBots has the program play all of those sides.
func (s seat) handToBots(sides ...string) {
	for _, side := range sides {
		if !s.BotSide(side) {
			s.ToggleBotSide(side)
		}
	}
}

// button finds the action whose command has those words.
func (s seat) button(words string) game.Button {
	s.t.Helper()
	bar, more := s.Buttons(9)
	for _, b := range append(bar, more...) {
		if strings.Contains(b.Command+" "+b.Keys, words) {
			return b
		}
	}
	s.t.Fatalf("%s has no action with %q", s.Selected(), words)
	return game.Button{}
}

func (s seat) choose(words string) {
	s.t.Helper()
	s.Choose(s.button(words).ID)
}

func (s seat) stepper(of view.Group, key string) game.Stepper {
	s.t.Helper()
	for _, stepper := range s.Steppers() {
		if stepper.Of.Group == of && stepper.Key == key {
			return stepper
		}
	}
	s.t.Fatalf("there is no %s option %q", of, key)
	return game.Stepper{}
}

func (s seat) wantLast(parts ...string) {
	s.t.Helper()
	last := s.Entry(s.Entries() - 1).Command
	for _, part := range parts {
		if !strings.Contains(last, part) {
			s.t.Fatalf("the last command is %q, without %q; notice %q", last, part, s.Notice())
		}
	}
}

func (s seat) wantAt(name, cell string) {
	s.t.Helper()
	if c, _ := s.Table().Character(name); c.At.String() != cell {
		s.t.Fatalf("%s is at %s, not %s; notice %q", name, c.At, cell, s.Notice())
	}
}

func (s seat) wantHint(part string, refusal bool) {
	s.t.Helper()
	if hint, refused := s.Hint(); !strings.Contains(hint, part) || refused != refusal {
		s.t.Fatalf("the hint is %q (refusal: %v), want %q (%v)", hint, refused, part, refusal)
	}
}

func (s seat) wantActing(actor, selected string) {
	s.t.Helper()
	if s.Actor() != actor || s.Selected() != selected {
		s.t.Fatalf("%q acts and %q is selected, want %q and %q", s.Actor(), s.Selected(), actor, selected)
	}
}

// sitInBlank is an empty map of 12 × 12 after some commands.
func sitInBlank(t testing.TB, ruleSet string, commands ...string) seat {
	t.Helper()
	return sitFrom(t, editor.Start{Rules: ruleSet, Columns: "12", Rows: "12"}, commands...)
}

func sitFrom(t testing.TB, start editor.Start, commands ...string) seat {
	t.Helper()
	g, err := start.Blank()
	testbed.Must(t, err)
	s := seat{game.NewSitting(g), t}
	s.give(append([]string{"gm seed 1"}, commands...)...)
	return s
}

func sitInFASERIP(t *testing.T) seat {
	t.Helper()
	return sitInBlank(t, "faserip",
		"gm add Ann B2 side=heroes", "gm add Bea C4 side=heroes", "gm add Cy H8 side=villains",
		"initiative heroes=10 villains=1")
}

func (s seat) give(lines ...string) {
	s.t.Helper()
	for _, line := range lines {
		if !s.Do(line) {
			s.t.Fatalf("%s: %s", line, s.Notice())
		}
	}
}

func (s seat) order(orders []game.Order, label string) game.Order {
	s.t.Helper()
	for _, order := range orders {
		if strings.HasPrefix(order.Label, label) {
			return order
		}
	}
	s.t.Fatalf("there is no order %q", label)
	return game.Order{}
}

// orderAt finds an order in the GM's menu for a cell or a character.
func (s seat) orderAt(at, label string) game.Order {
	s.t.Helper()
	s.point(at)
	return s.order(s.OrdersHere(), label)
}

// letBotsPlay passes time until the bots need no more, and counts their commands.
func (s seat) letBotsPlay() int {
	s.t.Helper()
	before := s.Game().Position()
	for ticks := 0; s.PassBots(time.Minute); ticks++ {
		if ticks > 5000 {
			s.t.Fatal("the bots never stop")
		}
	}
	if s.Refused() != nil {
		s.t.Fatalf("a bot was refused: %s", s.Refused().Message)
	}
	return s.Game().Position() - before
}

func (s seat) roll(values ...string) {
	for _, value := range values {
		s.TypeRoll(value)
		s.NextRoll()
	}
}

func (s seat) wantAsked(name, prompt string) {
	s.t.Helper()
	throw := s.Throw()
	if throw == nil || throw.Asking == nil || throw.Asking.Name != name || !strings.Contains(throw.Asking.Prompt, prompt) {
		s.t.Fatalf("the throw is %+v, want it to ask for %s with %q; notice %q", throw, name, prompt, s.Notice())
	}
}

func (s seat) wantCommands(count int) {
	s.t.Helper()
	if s.Game().Position() != count {
		s.t.Fatalf("want %d commands; notice %q, log:\n%s", count, s.Notice(), s.Game().Log(false))
	}
}

func (s seat) wantNowhere(text string, secrets ...string) {
	s.t.Helper()
	for _, secret := range secrets {
		if strings.Contains(text, secret) {
			s.t.Errorf("%q is given away:\n%s", secret, text)
		}
	}
}

func (s seat) wantPlan(at, command string) {
	s.t.Helper()
	s.point(at)
	if plan := s.Plan(); plan.Command != command || plan.Preview.Refusal != "" {
		s.t.Fatalf("at %s the plan is %q (%s), want %q", at, plan.Command, plan.Preview.Refusal, command)
	}
}

// wantOn checks where someone is, and which storey is in view.
func (s seat) wantOn(name, place string, storey int) {
	s.t.Helper()
	who, _ := s.Table().Character(name)
	if at := (grid.Place{Cell: who.At, Altitude: who.Altitude}); at.String() != place || s.Storey() != storey {
		s.t.Fatalf("%s is at %s with storey %d in view, want %s and %d", name, at, s.Storey(), place, storey)
	}
}

// wholeLog is every word and figure of the log, with each entry opened.
func (s seat) wholeLog() string {
	var text strings.Builder
	for i := range s.Entries() {
		if !s.Entry(i).Open {
			s.ToggleEntry(i)
		}
		entry := s.Entry(i)
		fmt.Fprintln(&text, entry.Who, entry.Command)
		for _, e := range entry.Events {
			fmt.Fprintln(&text, e.Text, e.Sums, e.Cues, string(e.Fields))
		}
	}
	return text.String()
}

func sentences(events []event.Event) string {
	var text strings.Builder
	for _, e := range events {
		text.WriteString(e.Text + "\n")
	}
	return text.String()
}
