package sim

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"time"

	"knockback/game/sim"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/form"
	"knockback/render/internal/ui"
	"knockback/render/internal/ui/widget"
)

// mostWatched bounds a run in the window, which keeps its CSV in memory.
const mostWatched = 100_000

// settingsDown gives a function that draws one line of the plan, with a button to change it.
func settingsDown(c ui.Canvas, column *ui.Box) func(label, value, help string, click func(beside ui.Box)) {
	return func(label, value, help string, click func(beside ui.Box)) {
		const labelWidth = 76
		button := widget.Button{Label: value, Tip: ui.Tip{Text: help}}
		row := column.CutTop(button.Height(c, column.W-labelWidth, 30)+4).Inset(0, 2)
		c.Text(ui.Body, label, row.CutLeft(labelWidth))
		button.Click = func() { click(row) }
		button.Draw(c, row)
	}
}

// setUpFlow is the left-hand column: the plan, the run and its replays.
func (s *Screen) setUpFlow(c ui.Canvas, column *ui.Box) {
	setting := settingsDown(c, column)
	number := func(label string, value int64, help string, set func(*sim.Plan, int64), handy ...string) {
		question := form.Question{Label: label, Value: fmt.Sprint(value), Help: help, Number: true, Choices: handy}
		setting(label, question.Value, help, func(ui.Box) { s.askNumber(question, set) })
	}
	number("Battles", int64(s.plan.Battles), "More battles give narrower intervals.",
		func(p *sim.Plan, n int64) { p.Battles = int(n) }, "100", "200", "500", "1000", "2000", "5000", "10000")
	number(ui.Capital(s.result().Turn())+" limit", int64(s.plan.Turns), "A battle that lasts longer is a draw.",
		func(p *sim.Plan, n int64) { p.Turns = int(n) })
	number("Seed", s.plan.Seed, "The same seed gives the same battles.",
		func(p *sim.Plan, n int64) { p.Seed = n })
	if g := s.sitting.Game(); g.Position() > g.Opening() {
		from := "this moment"
		if s.fromOpening {
			from = "the opening"
		}
		const help = "The map and places as they are now, or as the battle began. Everyone starts fresh."
		setting("Start from", from, help, func(ui.Box) { s.takeScene(!s.fromOpening) })
	}
	setting("Bots", s.levelsInWords(), "How well each side plays. Your own battle keeps its levels.", s.askWhoseLevel)
	varied, _ := s.plan.Varied()
	setting("Vary", cmp.Or(s.trial.inWords(varied), "nothing"), "Compare several values of one figure, on the same dice.",
		s.askWhoVaries)
	s.balanceFlow(c, column)
	c.Fill(column.CutTop(17).Inset(0, 8), 0, paint.Border)
	s.drawProgress(c, column)
	s.drawReplays(c, column)
	notes(c, column, "THE BOTS DO NOT USE", s.trial.unused)
	notes(c, column, "THE RUN BEFORE", s.before)
}

func (s *Screen) drawProgress(c ui.Canvas, column *ui.Box) {
	t := s.trial
	button := widget.Button{Label: "Run", Key: "Enter", Look: widget.Primary, Click: s.start}
	played, status := s.result().Battles, fmt.Sprintf("%d of %d", s.result().Battles, t.battles)
	if s.finding != nil {
		button.Label, status = "Find the value", fmt.Sprintf("%d battles in all", s.finding.Played)
		played = min(played, 1) * t.battles // A search ends as soon as it knows.
	}
	if s.busy() {
		button = widget.Button{Label: "Cancel", Key: "Esc", Ringed: true, Click: s.stop}
		button.Tip.Text = "The results so far are kept."
		status = "Playing that battle again…"
	}
	if t.running {
		played, status = t.Progress(time.Since(t.began))
	}
	button.Draw(c, column.CutTop(46))
	column.CutTop(8)
	widget.Gauge(c, column.CutTop(8), played, t.battles, paint.Accent)
	c.Block(ui.Small.Centred(), status, column.CutTop(34))
}

func (s *Screen) drawReplays(c ui.Canvas, column *ui.Box) {
	r := s.result()
	if s.busy() || r.Battles == 0 {
		return
	}
	widget.Section(c, "WATCH A TYPICAL", column)
	replay := func(label, winner string, battles int) {
		if battles > 0 {
			tip := ui.Tip{Text: "One of middling length, as a replay."}
			button := widget.Button{Label: label, Tip: tip, Click: func() { s.watch(winner) }}
			button.Draw(c, column.CutTop(button.Height(c, column.W, 30)+4).Inset(0, 2))
		}
	}
	for _, side := range r.Sides {
		replay("Win for "+side, side, r.Wins[side])
	}
	replay("Draw", "", r.Draws)
}

func (s *Screen) askNumber(question form.Question, set func(*sim.Plan, int64)) {
	form.Ask(s.window, question.Label, []form.Question{question}, func(answers []string) error {
		n, err := strconv.ParseInt(strings.NewReplacer(",", "", " ", "").Replace(answers[0]), 10, 64)
		if err != nil {
			return fmt.Errorf("“%s” is not a whole number.", answers[0])
		}
		plan := s.plan
		set(&plan, n)
		if plan.Battles < 1 || plan.Battles > mostWatched {
			return fmt.Errorf("The window plays from 1 to %d battles at a time.", mostWatched)
		}
		return s.revise(plan)
	})
}

// change takes up the plan with a change made to it, or says why it cannot.
func (s *Screen) change(edit func(*sim.Plan)) {
	plan := s.plan
	edit(&plan)
	s.window.Dialogs.Complain(s.revise(plan))
}

func (s *Screen) vary(what string) error {
	plan := s.plan
	plan.Vary = what
	if what != "" {
		plan.Balance.Figure = ""
	}
	return s.revise(plan)
}

func (s *Screen) askWhoVaries(beside ui.Box) {
	items := []ui.Item{{Label: "Nothing", Ticked: s.plan.Vary == "", Take: func() { s.window.Dialogs.Complain(s.vary("")) }}}
	if key, values := s.plan.Varied(); key != "" {
		ask := func() { s.askValues(key, values) }
		items = append(items, ui.Item{Label: "Other values of " + s.trial.inWords(key) + "…", Take: ask})
	}
	s.askForFigure(beside, items, func(lever sim.Lever) { s.askValues(lever.Who+"."+lever.Key, lever.Around) })
}

// askForFigure lists the characters after some other items, and then the figures of whoever is picked.
func (s *Screen) askForFigure(beside ui.Box, items []ui.Item, take func(sim.Lever)) {
	items = append(items, ui.Item{Label: "A FIGURE OF"})
	levers := s.trial.levers()
	for i, lever := range levers {
		if i == 0 || lever.Who != levers[i-1].Who {
			ask := func() { s.window.OpenMenu(ui.Menu{Beside: beside, Items: figureItems(lever.Who, levers, take)}) }
			items = append(items, ui.Item{Label: lever.Who + "  ›", Take: ask})
		}
	}
	s.window.OpenMenu(ui.Menu{Beside: beside, Items: items})
}

func figureItems(who string, levers []sim.Lever, take func(sim.Lever)) []ui.Item {
	items := []ui.Item{{Label: strings.ToUpper(who)}}
	for _, lever := range levers {
		if lever.Who == who {
			items = append(items, ui.Item{Label: lever.Label, Detail: lever.Value, Take: func() { take(lever) }})
		}
	}
	return items
}

func (s *Screen) askValues(key, values string) {
	questions := []form.Question{{Label: "Values, with commas between", Value: values}}
	form.Ask(s.window, "Vary "+s.trial.inWords(key), questions, func(answers []string) error {
		return s.vary(key + "=" + answers[0])
	})
}
