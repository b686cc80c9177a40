package app

import (
	"flag"
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/game/editor"
	"knockback/maps"
	"knockback/render/internal/charsheet"
	"knockback/render/internal/form"
	"knockback/render/internal/panel/paneltest"
	"knockback/render/internal/shelf"
	"knockback/render/internal/ui"
	"knockback/render/internal/ui/uitest"
	"knockback/rules/view"
)

var everywhere = flag.Bool("everywhere", false, "read every screen but the battle's, in real windows and at real scales")

// A survey reads all that one window can be made to show.
type survey struct {
	tour
	ruleSet string
	size    image.Point
	told    map[string]bool
}

// longNames is a scene whose every name is awkward.
const longNames = `name = "The Long Night of the Municipal Waterworks, Part Two"
rules = %q
seed = 1
map = {grid = "inch", columns = 12, rows = 12}
wall = [{name = "The east wall of the great turbine hall", material = "brick", points = [[1, 4], [3, 4]]}]
floor = [{altitude = 2, material = "wood", cells = ["J10:K11"]}]
terrain = [{kind = "smoke", cells = ["J1:K2"]}]
object = [{name = "Girder", at = "F10", mass = 200}]
character = [
  {name = %q, side = "the Legion of Unspeakable Doom", at = "F5"},
  {name = "雷電ひかり البرق बिजली", side = "heroes", at = "F6"},
]
`

func TestEveryScreenIsLegibleEverywhere(t *testing.T) {
	if !*everywhere {
		t.Skip("needs -everywhere")
	}
	for _, ruleSet := range []string{"hero6", "faserip", "champions1"} {
		for _, size := range []image.Point{{1024, 640}, {1920, 1080}, {3840, 2160}} {
			for _, percent := range []int{75, 100, 200} {
				t.Run(fmt.Sprintf("%s/%d/%d", ruleSet, size.X, percent), func(t *testing.T) {
					if ranApart(t) {
						return
					}
					s := beginSurvey(t, ruleSet, size, percent)
					for _, part := range []func(){s.simulation, s.editor, s.sheet, s.shelves, s.lessons} {
						part()
					}
				})
			}
		}
	}
}

// ranApart runs a test in a process of its own, unless this is that. With no display, Ebiten keeps all that is drawn.
func ranApart(t *testing.T) bool {
	const apart = "KNOCKBACK_SURVEY"
	if os.Getenv(apart) != "" {
		return false
	}
	child := exec.CommandContext(t.Context(), os.Args[0], "-everywhere", "-test.run", t.Name()+"$")
	child.Env = append(os.Environ(), apart+"=1")
	if out, err := child.CombinedOutput(); err != nil {
		t.Errorf("%v: %s", err, out)
	}
	return true
}

func beginSurvey(t *testing.T, ruleSet string, size image.Point, percent int) survey {
	a := launch(t)
	settings := a.Window.Settings
	settings.Animate, settings.Scale, settings.Rules, settings.Folder = false, percent, ruleSet, t.TempDir()
	path := filepath.Join(settings.Folder, "The Long Night of the Waterworks.toml")
	if err := os.WriteFile(path, fmt.Appendf(nil, longNames, ruleSet, paneltest.LongName), 0o600); err != nil {
		t.Fatal(err)
	}
	a.Play(paneltest.Open(t, path))
	s := survey{tour{uitest.At(t, a.Window), a, t}, ruleSet, size, map[string]bool{}}
	a.Window.Layout(size.X, size.Y)
	s.Resize(size.X, size.Y)
	return s
}

var inches = regexp.MustCompile(`″| inch(es)?\b`)

// read checks a frame, and tells of each fault once.
func (s survey) read(where string) {
	s.Look()
	faults := uitest.Illegible(s.Marks())
	for _, mark := range s.Marks() {
		if s.ruleSet == "hero6" && !strings.Contains(where, "FASERIP") && inches.MatchString(mark.Text) {
			faults = append(faults, fmt.Sprintf("%q is not in metres", mark.Text))
		}
	}
	for _, fault := range faults {
		if !s.told[fault] {
			s.told[fault] = true
			s.t.Errorf("%s: %s", where, fault)
		}
	}
}

// readDown scrolls whatever is so far across the screen to its end, and opens all that it keeps out of sight.
func (s survey) readDown(where string, across float64) {
	scale := s.Window.Scale()
	at := image.Pt(int(across*float64(s.size.X)/scale), int(0.35*float64(s.size.Y)/scale))
	more := regexp.MustCompile(`^(\d+ more|More tags)…$`)
	for before := ""; ; s.Wheel(-6) {
		s.read(where)
		shown := func(mark ui.Mark) bool { return more.MatchString(mark.Text) && !mark.Under }
		if i := slices.IndexFunc(s.Marks(), shown); i >= 0 {
			s.ClickAt(s.Marks()[i].Box.Middle())
			s.read(where)
		}
		if s.MoveTo(at); s.Reads() == before {
			return
		}
		before = s.Reads()
	}
}

// take clicks on the lines that begin so, one after another, and reads what each leads to.
func (s survey) take(starts ...string) {
	s.t.Helper()
	for _, start := range starts {
		s.Look()
		var found *ui.Mark
		for _, mark := range s.Marks() {
			if strings.HasPrefix(mark.Text, start) {
				found = &mark
			}
		}
		if found == nil {
			s.t.Fatalf("no line begins %q. The screen reads: %s", start, s.Reads())
		}
		s.MoveTo(image.Point{})
		s.ClickAt(found.Box.Middle())
		s.Window.Chores.Wait()
		s.MoveTo(image.Point{})
		s.read(start)
	}
}

func (s survey) closeAll() {
	for s.Window.Covered() {
		s.Window.Dialogs.Close()
	}
}

func (s survey) simulation() {
	s.Click("chart")
	s.take("as on their", "The Legion", "Easy", "1000")
	s.Type("6")
	s.Press(ebiten.KeyEnter)
	run := func(label string) {
		s.take(label)
		s.Until("the run is over", func() bool { return s.Shows(label) })
		s.readDown("the results", 0.95)
		s.readDown("the plan", 0.02)
		s.Wheel(100)
	}
	for _, way := range [][2]string{{"Vary", "Run"}, {"Change", "Find the value"}} {
		s.ClickAt(s.Find(way[0]).Moved(100, 0).Middle())
		s.take(paneltest.LongName + "  ›")
		s.Press(ebiten.KeyArrowDown, ebiten.KeyEnter)
		if s.read(way[0]); s.Window.Covered() {
			s.take("OK")
		}
		run(way[1])
	}
	s.Click("Back to the battle")
}

func (s survey) editor() {
	s.take("menu", "Edit the map")
	for _, key := range "12b345ot67p8ml90" {
		s.Type(string(key))
		s.readDown("tool "+string(key), 0.95)
	}
	for _, button := range []string{"Map…", "Rules…", "Save…", "menu"} {
		s.take(button)
		s.closeAll()
	}
	ed := editor.New(s.inPlay.Sitting().Game())
	s.form(ed, ed.Scene())
	g := ed.Table().Map.Grid
	for _, name := range []string{"B4", "J1", "F10", "J10"} {
		at := g.Centre(paneltest.Cell(s.t, name))
		switch name {
		case "B4":
			at.Y += 0.5
		case "J10":
			ed.SetStorey(2)
		}
		ed.Point(at, true)
		ed.Press()
		s.form(ed, ed.Release())
	}
}

// form adds one of each thing that it can have, and tries every choice.
func (s survey) form(ed *editor.Editor, source *editor.Form) {
	form.Edit(s.Window, ed, source, func() {})
	for _, group := range source.Groups() {
		if group.Add != nil {
			group.Add()
		}
	}
	for _, group := range source.Groups() {
		for _, entry := range group.Entries {
			if entry.Holds == view.OneOf && len(entry.Choices) > 0 {
				entry.Set(slices.MaxFunc(entry.Choices, func(a, b string) int { return len(a) - len(b) }))
			}
		}
	}
	s.readDown(source.Title, 0.5)
	s.closeAll()
}

// sheet takes everything on offer, and reads each page.
func (s survey) sheet() {
	ed := editor.New(s.inPlay.Sitting().Game())
	source := ed.Sheet(paneltest.LongName)
	charsheet.Open(s.Window, ed, source, func() {})
	sheet := source.Sheet()
	for _, line := range sheet.Lines() {
		line.Open()
		s.readDown(line.Name, 0.6)
	}
	tagged := map[string]bool{}
	for i := range sheet.Page().Offers {
		lines := sheet.Lines()
		lines[len(lines)-1].Open()
		offer := sheet.Page().Offers[i]
		offer.Take()
		for _, tag := range sheet.Page().Offers {
			if !tagged[tag.Name] && !tag.Taken && sheet.Page().Remove != nil {
				tagged[tag.Name] = true
				tag.Take()
			}
		}
		s.readDown(offer.Name, 0.6)
		for sheet.Changed() {
			sheet.Undo()
		}
	}
	s.closeAll()
}

func (s survey) shelves() {
	s.take("Save…", "Keep this scene", "Save…", "The Legion", "Save…", "Heroes")
	s.Type("1")
	s.take(shelf.Characters, "Cancel")
	s.Click("Play", "menu")
	s.take("Next scene", "The Long Night", "Back", "Cancel")
	s.Start()
	s.take(shelf.Scenes, shelf.Characters, "雷電", "Take 1", "Cancel", "New character", shelf.Title(s.ruleSet))
	s.closeAll()
	for _, way := range [][]string{
		{"New map"}, {"Open…"}, {"Earlier battles"}, {"Mouse and keys"},
		{"Size and sound", "Interface size"}, {"Size and sound", "Animation"},
	} {
		s.take(way...)
		s.closeAll()
	}
	for _, name := range []string{"shed.dd2vtt", "lancer-6e.hdc", "quarry-5e.hdc", "gone.toml"} {
		s.OpenFiles([]string{filepath.Join("../../../maps/testdata", name)})
		s.Window.Chores.Wait()
		if !strings.Contains(name, "5e") { // Its report is in its own edition's units.
			s.readDown(name, 0.5)
		}
		s.closeAll()
	}
}

func (s survey) lessons() {
	for _, lesson := range maps.Lessons() {
		s.takeLesson(lesson)
		for step := 0; !s.Window.Covered() && s.Window.Screen() == s.lesson && step < 60; step++ {
			s.read(lesson.Title)
			s.Press(ebiten.KeySpace)
		}
		s.read(lesson.Title)
	}
}
