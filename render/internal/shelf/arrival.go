package shelf

import (
	"fmt"
	"slices"

	"knockback/game"
	"knockback/game/editor"
	"knockback/maps"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/shell"
	"knockback/render/internal/shell/dialog"
	"knockback/render/internal/ui"
	"knockback/render/internal/ui/widget"
	"knockback/rules"
	"knockback/rules/view"
)

// An arrival is the GM's answers on how a side comes to the next scene, and what they come to.
// It shows nothing of the scene's own people, as the players may be watching.
type arrival struct {
	Journey
	window *shell.Window
	scene  maps.Imported
	// here is the battle that is left, and there the scene as it was written.
	here, there *view.Table
	outcome
}

// An outcome is a plan, carried out.
type outcome struct {
	plan  game.Sequel
	next  *game.Game
	table *view.Table
	album *paint.Album
	notes []string
	err   error
}

func askArrival(w *shell.Window, journey Journey, scene *game.Game) {
	a := &arrival{Journey: journey, window: w, scene: scene.Portable(scene.Opening())}
	a.here, a.there = journey.From.Battle().Table(), scene.Line()[scene.Opening()].Battle.Table()
	a.adopt(a.From.UsualSequel(a.Sides[0], a.there), func() {
		openQuiz(w, "On to "+a.there.Name, a.questions, a.preview,
			dialog.Choice{Label: "Back"},
			dialog.Choice{Label: "Edit it first", Take: func() { a.begin(true) }},
			dialog.Choice{Label: "Begin", Take: func() { a.begin(a.unplaced()) }})
	})
}

// adopt works a plan out, and then takes it up, unless that is cancelled.
func (a *arrival) adopt(plan game.Sequel, then func()) {
	work := a.From.Onward(a.scene, plan)
	a.window.Waiter.Await("Getting them there", func() func() {
		o := outcome{plan: plan}
		o.next, o.notes, o.err = work()
		for _, other := range a.others {
			if o.err == nil {
				o.err = editor.New(o.next).Receive(other)
				o.notes = append(o.notes, keyOf(other, "name")+" comes too, as one of the "+keyOf(other, "side")+".")
			}
		}
		if o.err == nil {
			o.table, o.album = o.next.Battle().Table(), a.window.Album(o.next.Picture, 1)
		}
		return func() {
			a.outcome = o
			then()
		}
	})
}

// unplaced reports whether the scene has no place for someone, so that the GM has to choose one.
func (a *arrival) unplaced() bool {
	return len(a.others) > 0 || a.plan.Replaces == "" && !slices.Contains(a.there.Sides, a.plan.Side)
}

func (a *arrival) begin(edit bool) {
	if !a.window.Dialogs.Complain(a.err) {
		a.Begin(a.next, edit)
	}
}

// answer is one that sets a part of the plan.
func answer[T comparable](a *arrival, part *T, value T, label, help string) widget.Segment {
	return widget.Segment{Label: label, Help: help, Chosen: *part == value, Take: func() {
		was := *part
		*part = value
		plan := a.plan
		*part = was // It stands until the new plan has been worked out.
		a.adopt(plan, a.window.Redraw)
	}}
}

func (a *arrival) questions() []question {
	var sides, places, ruleSets []widget.Segment
	for _, side := range a.Sides {
		sides = append(sides, answer(a, &a.plan.Side, side, ui.Capital(side), ""))
	}
	for _, side := range a.there.Sides {
		const help = "That side of the scene makes way. The newcomers take its places, its name and its goals."
		if side == a.plan.Replaces || !a.secret(side) {
			places = append(places, answer(a, &a.plan.Replaces, side, ui.Capital(side), help))
		}
	}
	places = append(places, answer(a, &a.plan.Replaces, "", "Nobody", "Everyone in the scene stays."))
	for _, ruleSet := range rules.Editions(a.From.Battle().RuleSet()) {
		const help = "Whoever was built for another edition keeps their figures."
		ruleSets = append(ruleSets, answer(a, &a.plan.Rules, ruleSet, Title(ruleSet), help))
	}
	all := []question{{"Who goes", sides}, {"They arrive", a.rests()}, {"In the place of", places}, {"Rules", ruleSets}}
	return slices.DeleteFunc(all, func(q question) bool { return len(q.answers) < 2 })
}

// secret reports whether naming one of the scene's sides would tell the players of an ambush.
func (a *arrival) secret(side string) bool {
	inSight := func(who view.Character) bool { return who.Side == side && !who.Hidden }
	return a.window.Settings.TableView && !slices.ContainsFunc(a.there.Characters, inSight)
}

// rests has none to offer if nobody is the worse for wear.
func (a *arrival) rests() []widget.Segment {
	worn := func(who view.Character) bool {
		lost := func(gauge view.Gauge) bool { return gauge.Value != gauge.Max }
		return who.Side == a.plan.Side && slices.ContainsFunc(who.Gauges, lost)
	}
	if !slices.ContainsFunc(a.here.Characters, worn) {
		return nil
	}
	rest := &a.plan.Rest
	return []widget.Segment{
		answer(a, rest, game.NoRest, "Wounded", "Straight from this fight, just as they are."),
		answer(a, rest, game.Breather, "After a breather", "They have their breath back, but no wound has healed."),
		answer(a, rest, game.WeeksRest, "After a week", "With what the rules heal in seven days."),
		answer(a, rest, game.FullyHealed, "Fully rested", "As their sheets have them."),
	}
}

func (a *arrival) preview(c ui.Canvas, column *ui.Box) {
	if a.err == nil {
		counters := a.album.Counters(a.table)
		for _, was := range a.here.Characters {
			who, comes := a.table.Character(was.Name)
			if comes && was.Side == a.plan.Side && !was.Is("dead") {
				drawArriving(c, column.CutTop(38).Inset(0, 2), who, counters[who.Name])
			}
		}
	}
	notes := a.notes
	if a.unplaced() {
		notes = append([]string{"The editor opens first, for you to drag them into place."}, notes...)
	}
	notesFlow(c, column, notes, a.err)
}

func drawArriving(c ui.Canvas, row ui.Box, who view.Character, counter paint.Counter) {
	c.Fill(row, ui.ButtonRadius, paint.Card)
	widget.Counter(c, counter, row.CutLeft(38), 13)
	for i, gauge := range slices.Backward(who.Gauges) {
		cell := row.CutRight(112).Inset(7, 4)
		widget.Gauge(c, cell.CutBottom(7), gauge.Value, gauge.Max, paint.GaugeColor(i))
		c.Text(ui.Caption, gauge.Label, cell)
		c.Text(ui.Strong.Right(), fmt.Sprint(ui.Signed(gauge.Value), "/", gauge.Max), cell)
	}
	if who.Out() {
		const out = "out cold"
		widget.Tag(c, row.CutRight(widget.TagWidth(c, out)).Centred(widget.TagWidth(c, out), widget.TagHeight), out, paint.Orange)
	}
	c.Name(ui.Strong, who.Name, row)
}
