package charsheet

import (
	"image"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/game/editor"
	"knockback/maps"
	"knockback/render/internal/shelf"
	"knockback/render/internal/shell"
	"knockback/render/internal/shell/shelltest"
	"knockback/render/internal/ui"
	"knockback/render/internal/ui/uitest"
	"knockback/rules"
	"knockback/rules/scenario"
)

// A gm sits at a character's sheet.
type gm struct {
	*uitest.User
	t      *testing.T
	window *shell.Window
	editor *editor.Editor
}

func atSheet(t *testing.T, ruleSet string, character scenario.Node) gm {
	t.Helper()
	w := shelltest.Window(t)
	ed, err := shelf.Gather(maps.Imported{Kind: maps.Character, Node: character, Rules: ruleSet})
	if err != nil {
		t.Fatal(err)
	}
	Open(w, ed, ed.Sheet(ed.Table().Characters[0].Name), func() {})
	return gm{uitest.At(t, w), t, w, ed}
}

func named(name string) scenario.Node {
	return scenario.NewTable().With("name", scenario.NewWord(name))
}

// open clicks the box under a label.
func (g gm) open(label string) {
	g.t.Helper()
	caption := g.Find(label)
	g.MoveTo(image.Point{})
	g.ClickAt(image.Pt(caption.X+10, caption.Bottom()+12))
}

func (g gm) choose(label string, choices ...string) {
	g.t.Helper()
	g.open(label)
	g.Click(choices...)
}

func (g gm) written() scenario.Node {
	sheet, _ := g.editor.Game().Battle().Sheet(g.editor.Table().Characters[0].Name)
	return sheet
}

const add = "+  Add an attack or a power"

func TestAnAttackIsMadeWithTheMouse(t *testing.T) {
	g := atSheet(t, "hero6", named("Pat"))
	g.Click(add, "Blast")
	g.Type("Arc Cone")
	g.choose("Dice", "8d6")
	g.choose("END", "6")
	g.MoveTo(g.Find("Armour piercing").Middle())
	g.Sees("Halves the defence")
	g.Click("Cone", "Armour piercing", "Activation roll")
	g.Sees("Arc Cone: 8d6 energy, 8 m cone, armour piercing, 14−, 6 END")
	g.Click("cross")
	g.choose("Length", "12 m")
	g.Sees("Arc Cone: 8d6 energy, 12 m cone, armour piercing, 6 END")
	g.Click("Undo", "OK")
	attacks, _ := g.written().Get("attack")
	if cone, _ := attacks.Items[0].Get("cone"); cone.Text != "8m" || g.window.Covered() {
		t.Errorf("the cone is %q, and the sheet is open: %v", cone.Text, g.window.Covered())
	}
}

func TestAListTakesSeveralChoicesAtOneOpening(t *testing.T) {
	g := atSheet(t, "hero5", named("Pat"))
	g.Click(add, "Drain")
	g.choose("Works on", "DEX", "CON", "STR")
	g.Press(ebiten.KeyEscape)
	g.Sees("DEX, CON")
	g.SeesNo("Pick any of them.", "Throw your changes away?")
}

func TestAnEmblemIsPickedByItsPicture(t *testing.T) {
	g := atSheet(t, "hero5", named("Pat"))
	auto := g.editor.Table().Characters[0].Emblem
	g.open("Emblem")
	g.ClickAt(g.Find("auto").Middle().Add(image.Pt(45, 0)))
	g.Click("OK")
	picked := g.editor.Table().Characters[0].Emblem
	if written, _ := g.written().Get("emblem"); written.Text != string(picked) || picked == auto {
		t.Errorf("the emblem was %q and is %q, written %q", auto, picked, written.Text)
	}
}

func TestOKTurnsToAMistakeAndEscAsks(t *testing.T) {
	g := atSheet(t, "hero5", named("Pat"))
	g.Click(add, "Blast")
	g.open("Dice")
	g.Type("lots")
	g.Click("Characteristics:", "OK")
	g.Sees("Something here needs mending.", "Special effect", "lots")
	g.Press(ebiten.KeyEscape)
	g.Sees("What you have changed in “Pat”")
}

func TestADoubleClickOnAPickTakesNoTag(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		g := atSheet(t, "hero5", named("Pat"))
		g.Click(add, "Blast")
		d, _ := g.window.Top().(*Dialog)
		tag := g.Find("Cone").Middle()
		g.MoveTo(tag)
		d.shield.last = layout{} // as if the page had just been turned by a click here
		g.Look()
		g.ClickAt(tag)
		g.SeesNo("4″ cone")
		time.Sleep(ui.TwoClicks)
		g.ClickAt(tag)
		g.Sees("4″ cone")
	})
}

func TestTheSheetSaysWhenANameHasNoFont(t *testing.T) {
	atSheet(t, "hero5", named("Pat")).SeesNo("has no font")
	atSheet(t, "hero5", named("Pat \U0010FFFD")).Sees("has no font", "U+10FFFD")
}

func TestEveryPageFitsTheSmallestWindow(t *testing.T) {
	for _, ruleSet := range []string{"hero6", "faserip"} {
		g := atSheet(t, ruleSet, named("Pat"))
		g.Resize(1024, 640)
		g.WantLegible("the first page")
		d, _ := g.window.Top().(*Dialog)
		picks := func() []editor.Offer {
			d.sheet.Lines()[len(d.sheet.Lines())-1].Open()
			return d.sheet.Page().Offers
		}
		for i, pick := range picks() {
			picks()[i].Take()
			g.WantLegible(pick.Name)
			if pick.Name == "Blast" || pick.Name == "Boost" {
				g.tryTags(d)
			}
			d.sheet.Undo()
		}
		g.WantLegible("the picks")
	}
}

func (g gm) tryTags(d *Dialog) {
	for i, tag := range d.sheet.Page().Offers {
		d.page.take(d.sheet.Page().Offers[i])
		g.WantLegible(tag.Name)
		d.sheet.Undo()
	}
}

func TestALongLimitIsShownWhole(t *testing.T) {
	g := atSheet(t, "hero6", named("Pat"))
	g.Click(add, "Blast", "Other limit")
	g.open("In words")
	g.Type(strings.Repeat("Not in the rain. ", 12))
	g.Press(ebiten.KeyEnter)
	g.Sees("In words")
	g.WantLegible("a long limit")
}

func TestReadingASheetThroughChangesNothing(t *testing.T) {
	for _, ruleSet := range rules.RuleSets() {
		all := maps.Archetypes(ruleSet)
		g := atSheet(t, ruleSet, all[len(all)-1])
		before := g.written()
		for _, mark := range slices.Clone(g.Marks()) {
			if strings.HasSuffix(mark.Text, ":") {
				g.Click(mark.Text)
				g.Press(ebiten.KeyTab, ebiten.KeyTab, ebiten.KeyTab, ebiten.KeyEscape)
			}
		}
		g.Press(ebiten.KeyEscape)
		if g.window.Covered() || !reflect.DeepEqual(g.written(), before) {
			t.Errorf("%s: the screen reads %s", ruleSet, g.Reads())
		}
	}
}
