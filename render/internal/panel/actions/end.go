package actions

import (
	"knockback/game"
	"knockback/render/internal/ui"
)

// A finisher is what the last button needs, which finishes whatever is in hand, or else the phase.
type finisher interface {
	Actor() string
	Selected() string
	Select(name string)
	OutOfTurn() bool
	BackInTurn()
	Tool() game.Tool
	Use(game.Tool)
	Pending() (game.Plan, bool)
	Carry(game.Plan)
	EndButton() (game.Button, bool)
	EndPhase()
}

func (p *Panel) endButton() (ui.Button, bool) {
	s := p.sitting
	back := ui.Button{Label: "Back", Key: "Esc", Look: ui.Primary, Click: s.BackInTurn}
	end, offered := s.EndButton()
	switch {
	case s.Tool() != game.NoTool:
		return toolButton(s), true
	case s.OutOfTurn():
		return back, true
	case s.Selected() != s.Actor() && s.Actor() != "":
		back.Tip.Text = "Back to " + s.Actor() + "."
		back.Click = func() { s.Select(s.Actor()) }
		return back, offered
	}
	button := p.button(end)
	button.Click = s.EndPhase
	button.Ringed = end.Ready
	if end.Refusal == "" {
		button.Look = ui.Primary
	}
	return button, offered
}

func toolButton(s finisher) ui.Button {
	plan, pending := s.Pending()
	if !pending {
		return ui.Button{Label: "Put away", Key: "Esc", Look: ui.Chosen, Click: func() { s.Use(game.NoTool) }}
	}
	button := ui.Button{Label: "Move", Key: "Enter", Look: ui.Primary, Click: func() { s.Carry(plan) }}
	if s.Tool() == game.Sandbox {
		button.Label = "Knock back"
	}
	return button
}
