package form

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"knockback/game/editor/internal/draft"
	"knockback/game/internal/node"
	"knockback/game/internal/testbed"
	"knockback/maps"
	"knockback/rules"
	"knockback/rules/scenario"
)

// A desk works a sheet by its words, as a user does.
type desk struct {
	*Sheet
	t *testing.T
}

// sheetOf opens the sheet of a character who has those keys, and a name and a cell.
func sheetOf(t *testing.T, ruleSet string, keys scenario.Node) desk {
	t.Helper()
	sc := blank(t, ruleSet, "hex")
	keys = keys.With("name", scenario.NewWord("Pat")).With("at", scenario.NewWord("C3"))
	testbed.Must(t, sc.Commit(sc.Battle().Rewrite("", keys)))
	return desk{Character(sc, "Pat").Sheet(), t}
}

func (d desk) line(name string) Line {
	d.t.Helper()
	i := slices.IndexFunc(d.Lines(), func(line Line) bool { return line.Name == name })
	if i < 0 {
		d.t.Fatalf("there is no line %q in %+v", name, d.Lines())
	}
	return d.Lines()[i]
}

func (d desk) take(names ...string) {
	d.t.Helper()
	for _, name := range names {
		i := slices.IndexFunc(d.Page().Offers, func(offer Offer) bool { return offer.Name == name })
		if i < 0 {
			d.t.Fatalf("%s does not offer %q", d.Page().Title, name)
		}
		d.Page().Offers[i].Take()
	}
}

func (d desk) add(pick string, tags ...string) {
	d.t.Helper()
	d.line("Add an attack or a power").Open()
	d.take(append([]string{pick}, tags...)...)
}

func (d desk) entry(label string) Entry {
	d.t.Helper()
	return entry(d.t, slices.Concat(d.Page().Groups, d.Page().Tags), label)
}

func (d desk) reads(name, want string) {
	d.t.Helper()
	if got := d.line(name).Text; got != want || len(d.form.problems) > 0 {
		d.t.Errorf("%s reads %q, not %q; the problems are %q", name, got, want, d.form.Problems())
	}
}

func TestAnAttackReadsLikeALineOfASheet(t *testing.T) {
	for ruleSet, want := range map[string]string{
		"hero6": "8d6 energy, 8 m cone, armour piercing, 14−, 6 END",
		"hero5": "8d6 energy, 4″ cone, armour piercing, 14−, 6 END",
	} {
		d := sheetOf(t, ruleSet, scenario.NewTable())
		d.add("Blast", "Radius", "Cone", "Armour piercing", "Activation roll")
		d.entry("Name").Set("Arc Cone")
		d.entry("Dice").Choose("8d6")
		d.entry("END").Choose("6")
		d.reads("Arc Cone", want)
		testbed.Must(t, d.form.Accept())
	}
}

func TestPicksReadAsTheGameWordsThem(t *testing.T) {
	d := sheetOf(t, "hero6", node.TableOf("str", "20"))
	for pick, want := range map[string]string{
		"Force Field":      "+10 resistant PD, +10 resistant ED, 2 END",
		"Damage Reduction": "50% physical, 50% energy",
		"Flight":           "30 m",
		"Drain":            "3d6 Drain STR, 3 END",
		"NND":              "5d6 NND, 2 END",
		"Martial Strike":   "6d6 physical with STR, +2 DCV, martial, 2 END",
		"Martial Grab":     "grab, STR 30, −1 OCV, −1 DCV, martial, 3 END",
		"Vulnerability":    "×2 STUN from fire",
		"Life Support":     "breathes in water, smoke, vacuum",
		"Damage Shield":    "Flames strikes whoever touches, 2 END",
	} {
		d.add(pick)
		d.reads(pick, want)
	}
	d = sheetOf(t, "faserip", scenario.NewTable())
	d.add("Energy Blast", "Range")
	d.entry("Rank").Choose("Amazing")
	d.reads("Energy Blast", "Amazing, energy, range 5 areas")
}

func TestEveryPickIsAcceptedAndKnownAgain(t *testing.T) {
	for _, ruleSet := range rules.RuleSets() {
		d := sheetOf(t, ruleSet, scenario.NewTable())
		for _, pick := range d.boxes.catalogue.Picks {
			if pick.Shelf == "" {
				continue
			}
			d.add(pick.Name)
			known := d.Page().Title == pick.Name || len(pick.Details) == 0
			if !known || len(d.form.problems) > 0 || pick.Help == "" && !pick.Rare {
				t.Errorf("%s: %s came as %s: %q", ruleSet, pick.Name, d.Page().Title, d.form.Problems())
			}
			d.Undo()
		}
	}
}

func TestEveryTagIsAcceptedSaysSomethingAndComesOffAgain(t *testing.T) {
	for ruleSet, picks := range map[string][]string{"hero6": {"Blast", "Boost"}, "faserip": {"Shooting"}} {
		for _, pick := range picks {
			d := sheetOf(t, ruleSet, scenario.NewTable())
			d.add(pick)
			before, plain := d.form.table, d.line(pick).Text
			for _, offer := range d.Page().Offers {
				d.take(offer.Name)
				// These mean nothing to a blast that stands alone.
				mute := slices.Contains([]string{"Flexible slot", "Fades slowly", "Other limit", "END only to start"}, offer.Name)
				if len(d.form.problems) > 0 || d.line(pick).Text == plain && !mute && offer.Shelf != "Other" {
					t.Errorf("%s with %s reads %q: %q", pick, offer.Name, d.line(pick).Text, d.form.Problems())
				}
				// A tag may turn it into a pick that has a box for the same thing.
				if len(d.Page().Tags) > 0 {
					d.take(offer.Name)
				}
				if len(d.Page().Tags) > 0 {
					t.Errorf("%s keeps %s", pick, d.Page().Tags[0].Title)
				}
				d.put(before)
			}
		}
	}
}

func TestEveryKeyOfASheetHasItsWords(t *testing.T) {
	// These are read for every table and in every edition, but do nothing in some.
	idle := []string{"com", "attack.end_once", "power.str_minimum", "power.flexible"}
	for _, ruleSet := range rules.RuleSets() {
		d := sheetOf(t, ruleSet, scenario.NewTable())
		for _, pick := range d.boxes.catalogue.Picks {
			if pick.Rare && !slices.Contains(idle, pick.Details[0].Key) {
				t.Errorf("%s: the catalogue lacks %s", ruleSet, pick.Details[0].Key)
			}
			a := draft.Ability{Pick: pick, Table: scenario.NewTable()}
			for _, tag := range d.boxes.strayTags(a, d.boxes.fieldsOf(a)) {
				if key := pick.List + "." + tag.Details[0].Key; !slices.Contains(idle, key) {
					t.Errorf("%s: the catalogue lacks %s", ruleSet, key)
				}
			}
		}
	}
}

func TestLookingAtASheetAndRetypingItChangesNothing(t *testing.T) {
	for _, ruleSet := range rules.RuleSets() {
		for _, archetype := range maps.Archetypes(ruleSet) {
			d := sheetOf(t, ruleSet, archetype)
			for _, line := range d.Lines() {
				line.Open()
				for _, e := range entriesIn(slices.Concat(d.Page().Groups, d.Page().Tags)) {
					e.Set(e.Value)
				}
				if d.Changed() || line.Warning != "" {
					t.Fatalf("%s: %s of %s: %+v", ruleSet, line.Name, node.Text(archetype, "name"), line)
				}
			}
		}
	}
}

func TestAnEditKeepsWhateverElseWasWritten(t *testing.T) {
	odd := node.TableOf("Name", "Odd", "kind", "grab", "piercing", "false", "radius", "7m", "stat", "dex", "Add-STR", "yes")
	field := node.TableOf("name", "Wall").With("adds", node.TableOf("pd", "12", "rpd", "5", "flight", "3in"))
	d := sheetOf(t, "hero6", node.TableOf("notes", "Shy", "skipped", "Luck").With("attack", odd).With("power", field))
	d.line("Odd").Open()
	if kind, radius := d.entry("Kind").Value, d.entry("Radius").Value; kind != "grab" || radius != "7 m" {
		t.Errorf("it is shown as a %q of radius %q", kind, radius)
	}
	d.take("Gestures")
	d.line("Wall").Open()
	d.take("Gestures")
	d.reads("Wall", "+6 m flight, +12 PD, +5 rPD, gestures, 0 END")
	for key, was := range map[string]scenario.Node{"attack": odd, "power": field} {
		if is := node.Items(d.form.table, key)[0].Without("gestures"); !reflect.DeepEqual(is, was) {
			t.Errorf("%+v has become %+v", was, is)
		}
	}
	if node.Text(d.form.table, "notes") != "Shy" || d.line("Left out of the import").Text == "" {
		t.Errorf("the sheet is %+v", d.form.table)
	}
}

func TestWhatNamesAnAbilityFollowsIt(t *testing.T) {
	d := sheetOf(t, "hero5", scenario.NewTable())
	d.add("Multipower")
	d.line("Add a slot").Open()
	d.take("Blast", "Uses a reserve")
	d.add("Flash", "Linked")
	for was, is := range map[string]string{"Multipower": "Storm", "Blast": "Bolt", "Battery": "Cell"} {
		d.line(was).Open()
		d.entry("Name").Set(is)
	}
	d.reads("Bolt", "10d6 energy, 50 points, 5 END from Cell")
	d.reads("Flash", "6d6 Flash, linked to Bolt, 3 END")
	d.line("Storm").Open()
	d.entry("Reserve").Set("40")
	if bolt := d.line("Bolt"); !bolt.Slot || !strings.Contains(bolt.Warning, "Storm, which has only 40") {
		t.Errorf("the slot is %+v", bolt)
	}
	for _, name := range []string{"Storm", "Cell"} {
		d.line(name).Open()
		d.Page().Remove()
	}
	d.reads("Bolt", "10d6 energy, 5 END")
	d.line("Bolt").Open()
	d.Page().Copy()
	d.entry("Name").Set("flash")
	d.reads("flash 2", "10d6 energy, 5 END")
}

func TestAnOrdinaryMassHasNoLine(t *testing.T) {
	for mass, want := range map[string]int{"100": 3, "200": 4} {
		if lines := sheetOf(t, "hero6", node.TableOf("mass", mass)).Lines(); len(lines) != want {
			t.Errorf("%s kg gives %+v", mass, lines)
		}
	}
}

func TestABadValueMarksItsLine(t *testing.T) {
	d := sheetOf(t, "hero5", scenario.NewTable())
	for pick, label := range map[string]string{"Blast": "Dice", "Flight": "Flight", "Multipower": "Reserve"} {
		d.add(pick)
		d.entry(label).Set("lots")
		if box := d.entry(label); !d.line(pick).Faulty || !box.Faulty || box.Value != "lots" || d.form.Accept() == nil {
			t.Errorf("%s: %+v", pick, box)
		}
		d.Undo()
		if d.line(pick).Faulty {
			t.Errorf("%s is still faulty", pick)
		}
	}
}

func TestGrowthOnTheSheetMakesAGiant(t *testing.T) {
	for _, ruleSet := range rules.Editions("hero6") {
		d := sheetOf(t, ruleSet, scenario.NewTable())
		d.add("Growth")
		d.entry("Taller by").Step(1)
		d.entry("Starts on").Set("true")
		testbed.Must(t, d.form.Accept())
		testbed.Must(t, d.form.scene.Afresh())
		if who := d.form.scene.Table().Characters[0]; len(who.Cells) != 7 || who.Tall != 4 {
			t.Errorf("in %s, %q covers %v and is %d tall", ruleSet, d.line("Growth").Text, who.Cells, who.Tall)
		}
	}
}

func TestOnlyEditionsThatHaveCOMShowIt(t *testing.T) {
	for ruleSet, want := range map[string]bool{"champions1": true, "hero5": true, "hero6": false} {
		if figures := sheetOf(t, ruleSet, scenario.NewTable()).Lines()[0].Text; strings.Contains(figures, "COM") != want {
			t.Errorf("%s has %s", ruleSet, figures)
		}
	}
	if kept := sheetOf(t, "hero6", node.TableOf("com", "18")).line("COM").Text; !strings.Contains(kept, "18") {
		t.Errorf("a COM that was written reads %q", kept)
	}
}

func TestASlotWithAdvantagesWarnsUntilItHasItsPoints(t *testing.T) {
	d := sheetOf(t, "hero5", scenario.NewTable())
	d.add("Multipower")
	d.line("Add a slot").Open()
	d.take("Blast")
	if warning := d.line("Blast").Warning; warning != "" {
		t.Errorf("a plain slot has the warning %q", warning)
	}
	d.take("Armour piercing")
	if warning := d.line("Blast").Warning; !strings.Contains(warning, "50 points count the dice alone") {
		t.Errorf("the warning is %q", warning)
	}
	d.entry("Points").Set("55")
	if warning := d.line("Blast").Warning; warning != "" {
		t.Errorf("with its points it has the warning %q", warning)
	}
}

func TestADrainIsPutOnAnAttackFromAList(t *testing.T) {
	d := desk{Character(loadingDock(t), "Ballast").Sheet(), t}
	d.add("Drain")
	if box := d.entry("Or an attack"); !slices.Contains(box.Choices, "Sunlance") {
		t.Fatalf("it offers %q", box.Choices)
	}
	d.entry("Or an attack").Choose("Sunlance")
	if list := d.entry("Works on").Value; list != "STR, Sunlance" || d.form.Accept() != nil {
		t.Errorf("it works on %q: %q", list, d.form.Problems())
	}
	d.HideOrders()
	for _, box := range entriesIn(d.Page().Groups) {
		if slices.Contains(box.Choices, "Sunlance") {
			t.Errorf("%s shows the players another's attack", box.Label)
		}
	}
}

func TestUndoShowsWhereTheChangeWasAndLeavesNothingToAccept(t *testing.T) {
	sc := loadingDock(t)
	d := desk{Character(sc, "Halcyon").Sheet(), t}
	d.line("Sunlance").Open()
	d.take("Gestures")
	d.line(ordersName).Open()
	if d.Undo(); !d.line("Sunlance").Shown || d.Changed() {
		t.Errorf("%s is open, and changed is %v", d.Page().Title, d.Changed())
	}
	if testbed.Must(t, d.form.Accept()); sc.Game().CanUndo() {
		t.Error("a sheet that is as it was has made a step")
	}
}
