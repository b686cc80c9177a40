package editor

import (
	"slices"
	"strings"
	"testing"

	"knockback/game/internal/node"
	"knockback/game/internal/testbed"
	"knockback/maps"
	"knockback/rules"
	"knockback/rules/grid"
)

func TestEveryArchetypeCanPlay(t *testing.T) {
	for _, ruleSet := range rules.RuleSets() {
		e := blank(t, ruleSet, true)
		e.Use(Counter)
		names := node.Names(maps.Archetypes(ruleSet))
		for i, name := range names {
			entry(t, e.Options(), "Character").Choose(name)
			e.drag(Counter, e.at(float64(i%5*4)+1.5, float64(i/5*3)+2.5))
		}
		testbed.Must(t, e.Duplicate("Thug"))
		testbed.Must(t, e.Finish())
		cast := e.Table().Characters
		if len(names) < 6 || len(cast) != len(names)+1 || cast[len(names)].Name != "Thug 2" {
			t.Errorf("%s: %d of %v: %s", ruleSet, len(cast), names, e.Notice())
		}
	}
}

func TestASheetTurnsLiftsAndHides(t *testing.T) {
	e := opened(t, "loading-dock")
	f := e.Sheet("Halcyon")
	entry(t, f.Groups(), "Facing").Set("N")
	entry(t, f.Groups(), "Altitude").Set("3")
	entry(t, f.Groups(), "Hidden").Set("true")
	testbed.Must(t, f.Accept())
	testbed.Must(t, e.Finish())
	if who, _ := e.Table().Character("Halcyon"); who.Facing != grid.N || who.Altitude != 3 || !who.Hidden {
		t.Errorf("Halcyon faces %v at altitude %d; hidden: %v", who.Facing, who.Altitude, who.Hidden)
	}
	f = e.Sheet("Halcyon")
	entry(t, f.Groups(), "Altitude").Set("high")
	if !entry(t, f.Groups(), "Altitude").Faulty {
		t.Errorf("a bad altitude is not marked; the problems are %q", f.Problems())
	}
}

func TestAnAbilityLeftOutIsCalledByItsRank(t *testing.T) {
	e := blank(t, "faserip", false)
	testbed.Must(t, e.scene.Add(node.TableOf("name", "Pat"), grid.Place{}))
	if usual := entry(t, e.Sheet("Pat").Groups(), "Psyche").Usual; usual != "Typical" {
		t.Errorf("Psyche is usually %q", usual)
	}
}

func TestSomeoneIsDraggedIntoAVehicleAndGetsOut(t *testing.T) {
	for _, ruleSet := range []string{"champions1", "hero6"} {
		e := blank(t, ruleSet, false)
		e.drag(Counter, e.at(1.5, 1.5))
		entry(t, e.Options(), "Character").Choose("Van")
		e.drag(Counter, e.at(5.5, 5.5), e.at(9, 5.5))
		e.drag(Select, e.at(1.5, 1.5), e.at(4.5, 5.5))
		e.drag(Select, e.at(4.5, 5.5), e.at(4.5, 8.5))
		testbed.Must(t, e.Finish())
		if van, _ := e.Table().Character("Van"); van.Driver != "Bruiser" || van.Facing != grid.E || van.At.String() != "G9" {
			t.Fatalf("the van is %+v: %s", van, e.Notice())
		}
		testbed.Must(t, e.Disembark("Bruiser"))
		if who, _ := e.Table().Character("Bruiser"); who.Aboard != "" || e.scene.Grid().Distance(who.At, testbed.Cell(t, "G9")) > 1 {
			t.Errorf("he is at %s, aboard %q", who.At, who.Aboard)
		}
	}
}

func TestACharacterOfAnotherEditionComesWithANote(t *testing.T) {
	halcyon, _ := opened(t, "loading-dock").Game().Character("Halcyon")
	e := blank(t, "hero6", true)
	testbed.Must(t, e.Receive(halcyon))
	sheet, _ := e.Game().Battle().Sheet("Halcyon")
	notes := strings.Join(node.Texts(node.Items(sheet, "notes")), " ")
	if !strings.Contains(e.Notice(), "from Champions 1e to HERO 6e") || notes != e.Notice() || node.Text(sheet, "ocv") == "" {
		t.Errorf("the notice is %q, the notes are %q, and OCV is %q", e.Notice(), notes, node.Text(sheet, "ocv"))
	}
	if err := blank(t, "faserip", true).Receive(halcyon); err == nil {
		t.Error("she joined another game")
	}
}

func TestASheetShowsWhatAnImportLeftOut(t *testing.T) {
	e := blank(t, "hero6", true)
	imported := picture(t, maps.Character)
	imported.Node, imported.Skipped = node.TableOf("name", "Moth"), []string{"Shrinking"}
	testbed.Must(t, e.Receive(imported))
	notes := e.Sheet("Moth").Groups()[1].Notes
	if !slices.Equal(notes, imported.Skipped) || e.Game().Picture(e.Table().Characters[0].Portrait) == nil {
		t.Errorf("the notes are %q, for %+v", notes, e.Table().Characters[0])
	}
}
