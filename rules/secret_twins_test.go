package rules

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"pgregory.net/rapid"

	"knockback/rules/command"
	"knockback/rules/event"
	"knockback/rules/internal/seeded"
	"knockback/rules/internal/setup"
	"knockback/rules/scenario"
)

// secretFigures may differ between twins. DEX, SPD, movement and the kinds of attack show in play, so they may not.
var secretFigures = map[bool][]string{
	false: strings.Fields(`str con int ego pre body pd ed rpd red rec end stun ocv dcv omcv dmcv mass knockback_resistance
		mental_defense flash_defense acrobatics per size levels regeneration`),
	true: strings.Fields("fighting agility strength endurance reason intuition psyche armor force_field karma"),
}

// twin changes all that a viewer may not know of a scenario: who is hidden and where, and blue's sheets if sheets is set.
func (p *player) twin(s scenario.Node, rules string, sheets bool) scenario.Node {
	characters, taken := tablesIn(s, "character"), map[string]bool{}
	for i, c := range characters {
		at, _ := c.Get("at")
		taken[at.Text] = true
		if side, _ := c.Get("side"); side.Text != "blue" || !sheets {
			continue
		}
		for _, key := range secretFigures[rules == "faserip"] {
			c = c.With(key, scenario.NewNumber(8+p.IntN(25)))
		}
		attacks := tablesIn(c, "attack")
		for j, attack := range attacks {
			if rules == "faserip" {
				attacks[j] = attack.With("rank", scenario.NewNumber(5+p.IntN(30)))
			} else {
				attacks[j] = attack.With("dice", scenario.NewNumber(2+p.IntN(4))).Without("explosion")
			}
		}
		if rules != "faserip" {
			// It would follow from STR.
			c = c.With("leaping", scenario.NewNumber(4))
		}
		characters[i] = c.With("attack", scenario.NewList(attacks...))
	}
	if p.storeys {
		return p.withLurkers(s.With("character", scenario.NewList(characters...)), rules)
	}
	for i := range p.IntN(3) {
		at := p.cell().String()
		if !taken[at] {
			taken[at] = true
			// Names that are parts of words, or whole ones, must not show in how sentences are kept back.
			name := []string{pick(p, "Bla", "Blast", "Shade"), pick(p, "Punch", "C0", "the")}[i]
			lurker := p.character(rules, keys("name=%s side=%s at=%s hidden=yes", name, pick(p, "blue", "green"), at))
			characters = slices.Insert(characters, p.IntN(len(characters)+1), lurker)
		}
	}
	return s.With("character", scenario.NewList(characters...))
}

// withLurkers hides people on any storey, giants, a vehicle with its driver, and a passenger in the van that all can see.
func (p *player) withLurkers(s scenario.Node, rules string) scenario.Node {
	lurker := func(name, more string) scenario.Node {
		return p.character(rules, keys("name=%s side=%s at=%s hidden=yes %s", name, pick(p, "blue", "green"), p.place(), more))
	}
	groups := [][]scenario.Node{{lurker("Shade", "")}, {lurker("Hulking", pick(p, "span=3", "span=3 tall=2", "tall=3"))}}
	if rules != "faserip" {
		lorry := keys("name=Lorry side=blue vehicle=yes hidden=yes at=%s length=3 running=16m facing=%s", p.cell(), pick(p, p.grid.Headings()...))
		groups = append(groups, []scenario.Node{lorry, lurker("Trucker", "aboard=Lorry")}, []scenario.Node{lurker("Stowaway", "aboard=Van")})
	}
	for _, group := range groups {
		cast := tablesIn(s, "character")
		next := s.With("character", scenario.NewList(slices.Insert(cast, p.IntN(len(cast)+1), group...)...))
		if _, _, err := setup.Read(next, ruleSets); err == nil && p.IntN(3) > 0 {
			s = next
		}
	}
	return s
}

// A world is one of two twins, and its history.
type world []Step

func (w world) now() *Battle { return w[len(w)-1].Battle }

// give carries out a command in front of the players. The hidden let their phases go by.
func (w *world) give(v Viewer, given command.Command) error {
	step, err := v.Give(w.now(), given)
	if err == nil {
		*w = append(*w, step)
		w.lurk()
	}
	return err
}

func (w *world) lurk() {
	for range 40 {
		whole := w.now().Table()
		i := slices.IndexFunc(whole.Clock.Now, func(name string) bool {
			c, _ := whole.Character(name)
			return c.Hidden
		})
		if i < 0 || whole.Clock.FreePlay {
			return
		}
		step, _ := w.now().Give(command.New(command.End, whole.Clock.Now[i]))
		*w = append(*w, step)
	}
}

// inPlainSight is what anyone at the table can see for themselves, taken from the whole battle and not through SeenBy.
func inPlainSight(b *Battle) (facts []any) {
	t := b.table
	turn, segment := t.System.Now()
	shown := b.Table()
	facts = append(facts, turn, segment, shown.Clock.Now, t.Winner, *shown.Map, t.Phases-t.UnseenPhases)
	for _, c := range shown.Characters {
		switch {
		case c.Hidden:
		case c.Side == "blue":
			counter := t.Named(c.Name)
			facts = append(facts, c.Name, c.At, c.Altitude, c.Facing, counter.Conditions, counter.Rides, c.Left)
		default:
			facts = append(facts, c)
		}
	}
	for _, slot := range shown.Clock.Slots {
		if who := slices.DeleteFunc(slot.Who, func(name string) bool { return t.Named(name).Hidden }); len(who) > 0 {
			facts = append(facts, slot.Label, who)
		}
	}
	return facts
}

// outcomes is how each thing that anyone could see went: who was hit, hurled or felled, and how the dice fell
// that the players' own characters suffered. Twins whose dice were typed would not differ in those.
func outcomes(steps []Step) (all []string) {
	for _, step := range steps {
		for _, e := range step.Events {
			who := step.Battle.table.Named(e.Who)
			switch {
			case e.Public.To == event.OnlyGM:
			case who != nil && who.Side != "blue" && who.Side != "green" && e.Type != event.Attack && e.Type != event.Area:
				all = append(all, fmt.Sprint(e.Type, e.Who, e.Rolls))
			case e.Public.To == event.Readers:
			case e.Type == event.Attack || e.Type == event.Check:
				all = append(all, e.Public.Text[strings.LastIndex(e.Public.Text, " "):])
			case e.Type == event.Knockback:
				all = append(all, strings.TrimRight(e.Text, "0123456789″ m."))
			case slices.Contains(sights, e.Type):
				all = append(all, e.Type, e.Who, fmt.Sprint(len(e.Cues)))
			}
		}
	}
	return all
}

var sights = []string{
	event.Impact, event.Landed, event.Condition, event.Field, event.Scatter, event.Halted, event.Fell,
	event.Entangle, event.Escape, event.Flash, event.Hostage, event.Wall,
}

func alike(a, b world) bool {
	return reflect.DeepEqual(inPlainSight(a.now()), inPlainSight(b.now())) && slices.Equal(outcomes(a), outcomes(b)) &&
		!fellOtherwise(a, b)
}

// fellOtherwise reports whether the players saw the same dice fall differently, as the seed's do once someone
// hidden has rolled. Typed dice would not. To see other dice altogether is no such excuse.
func fellOtherwise(a, b world) bool {
	seen := func(w world) (dice, falls []string) {
		for _, told := range Players("blue", "green").Hears(w) {
			for _, e := range told.Events {
				for _, roll := range e.Rolls {
					dice = append(dice, fmt.Sprint(roll.Label, len(roll.Faces)))
					falls = append(falls, fmt.Sprint(roll.Faces))
				}
			}
		}
		return dice, falls
	}
	diceA, fallsA := seen(a)
	diceB, fallsB := seen(b)
	return slices.Equal(diceA, diceB) && !slices.Equal(fallsA, fallsB)
}

// looks is all that the players are shown of a battle, with a command pointed at.
func looks(w world, v Viewer, pointed command.Command) map[string]any {
	seen := w.now().SeenBy(v)
	table := seen.Table()
	shown := map[string]any{"table": table, "preview": seen.Try(pointed)}
	for _, c := range table.Characters {
		shown["actions of "+c.Name] = seen.Actions(c.Name)
		shown["ruler to "+c.Name] = seen.Measure(table.Characters[0].At, c.At)
	}
	for _, who := range table.Clock.Now {
		shown["reach of "+who], _ = seen.ReachOf(command.New(command.Move, who))
		shown["advice for "+who], _ = seen.Advise(who)
	}
	var log []Told
	for _, told := range v.Hears(w) {
		told.First, told.Last = 0, 0
		log = append(log, told)
	}
	shown["log"] = log
	return shown
}

// sameRolls keeps the dice of twins alike, though the hidden have used up commands in one.
func sameRolls(a, b world) {
	a.now().table.Commands = max(a.now().table.Commands, b.now().table.Commands)
	b.now().table.Commands = a.now().table.Commands
}

func twins(t *rapid.T, rules string, sheets, storeys bool) (p *player, a, b world) {
	p = &player{Rand: seeded.Dice(t, "scene")}
	s := p.scenario(rules)
	if storeys {
		s = p.building(s, rules).Without("trigger").With("fog", scenario.NewSwitch(p.IntN(2) == 0)).With("players", scenario.NewWord("red"))
	}
	for _, w := range []*world{&a, &b} {
		*w = world{open(t, p.twin(s, rules, sheets))}
		w.lurk()
	}
	return p, a, b
}

var allFields = cmp.Options{cmp.Exporter(func(reflect.Type) bool { return true }), cmpopts.EquateEmpty()}

// difference is quick when there is none.
func difference(a, b map[string]any) string {
	for key := range a {
		if reflect.DeepEqual(a[key], b[key]) {
			delete(a, key)
			delete(b, key)
		}
	}
	return cmp.Diff(a, b, allFields)
}
