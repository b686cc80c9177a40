package shelf

import (
	"slices"
	"strings"

	"knockback/game"
	"knockback/game/editor"
	"knockback/maps"
	"knockback/render/internal/shell"
	"knockback/render/internal/shell/await"
	"knockback/render/internal/tile"
	"knockback/render/internal/ui"
	"knockback/render/internal/ui/widget"
	"knockback/rules"
	"knockback/rules/scenario"
)

// A Journey is a side's way from one battle to the next scene.
type Journey struct {
	From *game.Game
	// Sides are those that may go, with the likeliest first.
	Sides []string
	// others come along and keep their own sides.
	others []maps.Imported
	// Begin is given the next scene, to play or first to edit.
	Begin func(next *game.Game, edit bool)
}

// NextScene has a scene picked, and then asks how the side comes to it.
func NextScene(w *shell.Window, journey Journey) {
	if len(journey.Sides) == 0 {
		w.Remarks.Say("There is nobody here to take along.")
		return
	}
	p := &picker{Browser: NewBrowser(w, maps.Map), title: "Where next?"}
	ruleSet := journey.From.Battle().RuleSet()
	arrive := func(scene *game.Game) { askArrival(w, journey, scene) }
	goTo := func(scene *game.Game, err error) {
		if !w.Dialogs.Complain(err) {
			arrive(scene)
		}
	}
	p.OpenScene = func(scene game.Shelved) { Start(w, scene, arrive) }
	for _, builtIn := range maps.BuiltIns() {
		written, _ := maps.Load(builtIn.Name) // Opening it would say what is wrong.
		if own, _ := written.Get("rules"); slices.Contains(rules.Editions(ruleSet), own.Text) {
			p.After = append(p.After, tile.OfBuiltIn(builtIn, func() { goTo(game.Open(builtIn.Name, nil)) }))
		}
	}
	inTheirRules := func(imported maps.Imported, take func(*game.Game)) { openMap(w, ruleSet, imported, take) }
	fromFile := func() { pickScene(w, inTheirRules, arrive) }
	p.buttons = func() []widget.Button {
		return []widget.Button{
			{Label: "An empty map", Click: func() { goTo(emptyMap(ruleSet, journey.From.Battle().Table().Map.Grid.Hex)) }},
			{Label: "Another file…", Tip: ui.Tip{Text: "A scenario, a save, a VTT map or a picture."}, Click: fromFile},
		}
	}
	p.open()
}

// Start opens one of My scenes as a game that has no file, so that only keeping it again changes the shelf.
func Start(w *shell.Window, scene game.Shelved, take func(*game.Game)) {
	await.Read(w.Waiter, scene.Name, func() (*game.Game, error) {
		kept, err := scene.Open()
		if err != nil {
			return nil, err
		}
		return game.New(kept.Node, kept.Pictures)
	}, take)
}

func emptyMap(ruleSet string, hex bool) (*game.Game, error) {
	return editor.Start{Rules: ruleSet, Hex: hex, Columns: "24", Rows: "18"}.Blank()
}

// Gather stands characters on an empty map, in the rules of the first.
func Gather(all ...maps.Imported) (*editor.Editor, error) {
	g, err := emptyMap(all[0].Rules, true)
	if err != nil {
		return nil, err
	}
	ed := editor.New(g)
	for _, character := range all {
		if err := ed.Receive(character); err != nil {
			return nil, err
		}
	}
	return ed, nil
}

// SetOut is NextScene for some of My characters, who go as the heroes. Villains and bystanders
// who are taken along with them stay what they are, and villains with no heroes go as villains.
func SetOut(w *shell.Window, ticked []maps.Imported, begin func(next *game.Game, edit bool)) {
	side := "heroes"
	var party, others []maps.Imported
	for _, character := range ticked {
		if own := strings.ToLower(keyOf(character, "side")); own == "villains" || own == "bystanders" {
			others = append(others, character)
		} else {
			party = append(party, character)
		}
	}
	if len(party) == 0 {
		party, others = others, nil
		if slices.ContainsFunc(party, func(c maps.Imported) bool { return strings.EqualFold(keyOf(c, "side"), "villains") }) {
			side = "villains"
		}
	}
	for i := range party {
		party[i].Node = party[i].Node.With("side", scenario.NewWord(side))
	}
	await.Read(w.Waiter, Characters, func() (*editor.Editor, error) { return Gather(party...) }, func(ed *editor.Editor) {
		NextScene(w, Journey{From: ed.Game(), Sides: []string{side}, others: others, Begin: begin})
	})
}
