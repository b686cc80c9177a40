package shelf

import (
	"slices"
	"sync"

	"knockback/game"
	"knockback/game/editor"
	"knockback/maps"
	"knockback/render/internal/shell"
	"knockback/render/internal/shell/await"
	"knockback/render/internal/shell/dialog"
	"knockback/render/internal/ui"
	"knockback/render/internal/ui/widget"
	"knockback/rules"
)

var titles = sync.OnceValue(editor.RuleSets)

// Title is what players call a rule set: "HERO 5e".
func Title(ruleSet string) string { return titles()[max(slices.Index(rules.RuleSets(), ruleSet), 0)] }

// Usual is the rule set that was last chosen.
func Usual(w *shell.Window) string {
	all := rules.RuleSets()
	return all[max(slices.Index(all, w.Settings.Rules), 0)]
}

// Prefer makes a rule set the Usual one.
func Prefer(w *shell.Window, ruleSet string) {
	if w.Settings.Rules != ruleSet {
		w.Settings.Rules = ruleSet
		w.Settings.Keep()
	}
}

// editions gives rule sets as choices.
func editions(ruleSets []string, chosen string, take func(ruleSet string)) []widget.Segment {
	answers := make([]widget.Segment, len(ruleSets))
	for i, ruleSet := range ruleSets {
		answers[i] = widget.Segment{Label: Title(ruleSet), Chosen: ruleSet == chosen, Take: func() { take(ruleSet) }}
	}
	return answers
}

// AskEdition asks which rules an imported map or picture is to be played by, and starts a game on it.
func AskEdition(w *shell.Window, imported maps.Imported, take func(*game.Game)) {
	chosen := Usual(w)
	ask := func() []question {
		return []question{{"Rules", editions(rules.RuleSets(), chosen, func(ruleSet string) { chosen = ruleSet })}}
	}
	about := func(c ui.Canvas, column *ui.Box) {
		c.Paragraph(ui.Small.Sized(13), "A map suits them all. You can change the edition later, in the editor.", column)
	}
	begin := func() {
		Prefer(w, chosen)
		openMap(w, chosen, imported, func(g *game.Game) {
			take(g)
			TellSkipped(w, imported)
		})
	}
	openQuiz(w, "Which rules for "+nameOf(imported)+"?", ask, about,
		dialog.Choice{Label: "Cancel"}, dialog.Choice{Label: "Import", Take: begin})
}

// openMap starts a game on an imported map, in a rule set.
func openMap(w *shell.Window, ruleSet string, imported maps.Imported, take func(*game.Game)) {
	await.Read(w.Waiter, nameOf(imported), func() (*game.Game, error) {
		written, _, err := rules.Convert(imported.Node, ruleSet)
		if err != nil {
			return nil, err
		}
		return game.New(written, imported.Pictures)
	}, take)
}

// ChangeEdition offers a scene's other rule sets, with what each would change.
func ChangeEdition(w *shell.Window, ed *editor.Editor) {
	var (
		notes  []string
		accept func() error
		err    error
	)
	own := ed.Game().Battle().RuleSet()
	chosen := own
	choose := func(ruleSet string) {
		chosen = ruleSet
		notes, accept, err = ed.Convert(ruleSet)
	}
	ask := func() []question { return []question{{"Rules", editions(rules.RuleSets(), chosen, choose)}} }
	preview := func(c ui.Canvas, column *ui.Box) {
		about := "Everyone keeps their figures and their distances. Undo takes the change back."
		if ed.Underway() {
			about += " The battle starts afresh, with everyone healed and where they now stand."
		}
		c.Paragraph(ui.Small.Sized(13), about, column)
		c.Paragraph(ui.Small.Sized(13), "House rules are under Story and goals…, among its further boxes.", column)
		column.CutTop(6)
		notesFlow(c, column, notes, err)
	}
	change := func() {
		if chosen != own && !w.Dialogs.Complain(err) && !w.Dialogs.Complain(accept()) {
			w.Remarks.Say("The scene is now played by " + Title(chosen) + ".")
		}
	}
	openQuiz(w, "The scene’s edition", ask, preview,
		dialog.Choice{Label: "Cancel"}, dialog.Choice{Label: "Change", Take: change})
}
