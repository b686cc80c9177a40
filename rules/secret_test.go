package rules

import (
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"pgregory.net/rapid"

	"knockback/rules/command"
	"knockback/rules/event"
	"knockback/rules/internal/seeded"
	"knockback/rules/scenario"
	"knockback/rules/view"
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
		opening, err := Open(p.twin(s, rules, sheets))
		if err != nil {
			t.Fatal(err)
		}
		*w = world{opening}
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

var lurkersName = regexp.MustCompile(`Shade|Hulking|Lorry|Trucker|Stowaway`)

func TestBattlesThatDifferOnlyInSecretsLookTheSameToThePlayers(t *testing.T) {
	t.Parallel()
	playTwins(t, false, RuleSets()...)
}

func playTwins(t *testing.T, storeys bool, played ...string) {
	t.Helper()
	players := Players("blue", "green")
	for _, rules := range played {
		compared := 0
		seeded.Check(t, func(t *rapid.T) {
			p, a, b := twins(t, rules, true, storeys)
			var script []string
			for _, seed := range seeded.Each(t, "command", 30) {
				if !alike(a, b) {
					return
				}
				p.Rand = seeded.From(seed)
				given, _ := a.now().Parse(p.command(a.now().SeenBy(players)))
				if given.Verb == "initiative" {
					given = given.With("red", command.Number(1+9*p.IntN(2))).With("blue", command.Number(2))
				}
				if diff := difference(looks(a, players, given), looks(b, players, given)); diff != "" {
					t.Fatalf("%s, pointing at %s after:\n%s\n%s", rules, given, strings.Join(script, "\n"), diff)
				}
				compared++
				sameRolls(a, b)
				nextA, nextB := a, b
				refusedA, refusedB := nextA.give(players, given), nextB.give(players, given)
				switch {
				case lurkersName.MatchString(fmt.Sprint(refusedA, refusedB)):
					t.Fatalf("%s: %s is refused with %q and with %q", rules, given, refusedA, refusedB)
				case refusedA != nil && refusedB != nil && refusedA.Error() != refusedB.Error():
					t.Fatalf("%s: %s is refused with %q and with %q", rules, given, refusedA, refusedB)
				// A command in which a secret changes something in plain sight is taken back, so as to go on looking.
				case refusedA == nil && refusedB == nil && alike(nextA, nextB):
					a, b, script = nextA, nextB, append(script, given.String())
				}
			}
		})
		if compared < 100 {
			t.Errorf("%s: the twins were alike for only %d commands", rules, compared)
		}
	}
}

func TestABotChoosesAlikeWhoeverIsHiddenFromIt(t *testing.T) {
	t.Parallel()
	for _, rules := range RuleSets() {
		compared := 0
		seeded.Check(t, func(t *rapid.T) {
			_, a, b := twins(t, rules, false, false)
			for range 30 {
				// A bot reads everyone's gauges, which the dice that the hidden used up may have parted.
				if !alike(a, b) || !reflect.DeepEqual(a.now().SeenBy(Players()).Table(), b.now().SeenBy(Players()).Table()) {
					return
				}
				var next command.Command
				switch clock := a.now().Table().Clock; {
				case clock.Start != nil:
					next = clock.Start.Order
				case a.now().table.Named(clock.Now[0]).Side == "blue":
					next = command.New(command.End, clock.Now[0])
				default:
					next, _ = a.now().Advise(clock.Now[0])
					if other, _ := b.now().Advise(clock.Now[0]); other.String() != next.String() {
						t.Fatalf("%s: it chooses %s in one, and %s in the other", rules, next, other)
					}
					compared++
				}
				sameRolls(a, b)
				if errA, errB := a.give(Viewer{}, next), b.give(Viewer{}, next); errA != nil || errB != nil {
					t.Fatalf("%s: %s is refused: %v, %v", rules, next, errA, errB)
				}
			}
		})
		if compared < 30 {
			t.Errorf("%s: only %d choices were compared", rules, compared)
		}
	}
}

func TestAnEventThatNobodyMarkedIsWithheld(t *testing.T) {
	b := duel(t)
	step := Step{Who: "Ann", Battle: b, Events: []event.Event{{Type: "new", Who: "Ann", Text: "Ann has 3 left.", Public: &event.Public{}}}}
	if history := Players().Hears([]Step{{Battle: b}, step}); len(history) != 1 || len(history[0].Events) > 0 {
		t.Errorf("the players hear %+v", history)
	}
}

func TestTheOldEventsOfASaveAreStillScreened(t *testing.T) {
	hidden, err := duel(t).Do("gm add Bla C3 side=villains hidden=yes")
	if err != nil {
		t.Fatal(err)
	}
	old := Step{Who: "Ann", Battle: hidden.Battle, Events: []event.Event{
		{Type: event.Attack, Who: "Ann", Text: "Ann attacks Bob with Blast: needs 12, rolls 9. Hit.", Fields: []byte(`{"target":"Bob"}`)},
		{Type: event.Damage, Who: "Bob", Text: "Bob takes 14 STUN.", Sums: []event.Sum{{Label: "STUN"}}},
		{Type: event.Area, Who: "Ann", Text: "Blast covers 2″ around B2, and catches Bla."},
	}}
	want := []event.Event{
		{Type: event.Attack, Who: "Ann", Text: "Ann attacks Bob with Blast: rolls 9. Hit."},
		{Type: event.Damage, Who: "Bob", Text: "Bob is struck.", Cues: []event.Cue{{Motion: event.Hurt, Who: "Bob", Label: "Struck"}}},
	}
	if diff := cmp.Diff(want, Players("villains").Hears([]Step{old})[0].Events); diff != "" {
		t.Error(diff)
	}
}

func TestThePlayersAreAskedForNoDiceThatConcernTheHidden(t *testing.T) {
	b := duel(t)
	for _, line := range []string{"gm add Shade F6 side=villains hidden=yes", "gm place Bob I9"} {
		step, err := b.Do(line)
		if err != nil {
			t.Fatal(err)
		}
		b = step.Battle
	}
	sheet, _ := b.Sheet("Ann")
	armed, err := b.Rewrite("Ann", sheet.With("attack", keys("name=Bomb dice=8 ranged=yes radius=1")))
	if err != nil {
		t.Fatal(err)
	}
	blast, _ := b.Parse("attack Ann F6 with=Bomb hit=3")
	if _, err := armed.Battle.Give(blast, "heroes"); err == nil {
		t.Error("the GM is not asked for the damage")
	}
	if _, err := Players("villains").Give(armed.Battle, blast, "heroes"); err != nil {
		t.Errorf("the players are asked: %v", err)
	}
	if seen := armed.Battle.SeenBy(Players("villains")).Try(blast); !slices.Contains(seen.Notes, "Catches nobody") || seen.Code != view.Code("") {
		t.Errorf("the preview is %+v", seen)
	}
}

func TestOnlyTheGMIsWarnedThatAMoveSetsOffATrigger(t *testing.T) {
	for rules, start := range map[string]string{"hero5": "gm phase Ann", "faserip": "initiative heroes=9"} {
		b := played(t, keys("rules=%s", rules).With("map", keys("columns=9 rows=9")).
			With("character", keys("name=Ann at=A1")).With("trigger", keys("when=enter:A2 say=Click")), start)
		warned := func(b *Battle, move string) bool {
			return slices.Contains(b.Preview(move).Notes, "Sets off a trigger: Click")
		}
		if !warned(b, "move Ann A3") || warned(b, "move Ann C1") || warned(b.SeenBy(Players()), "move Ann A3") {
			t.Errorf("%s: the GM's notes are %q", rules, b.Preview("move Ann A3").Notes)
		}
	}
}
