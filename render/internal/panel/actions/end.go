package actions

import (
	"knockback/game"
	"knockback/render/internal/ui/widget"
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

func (p *Panel) endButton() (widget.Button, bool) {
	s := p.sitting
	back := widget.Button{Label: "Back", Key: "Esc", Look: widget.Primary, Click: s.BackInTurn}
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
		button.Look = widget.Primary
	}
	return button, offered
}

func toolButton(s finisher) widget.Button {
	plan, pending := s.Pending()
	if !pending {
		return widget.Button{Label: "Put away", Key: "Esc", Look: widget.Chosen, Click: func() { s.Use(game.NoTool) }}
	}
	button := widget.Button{Label: "Move", Key: "Enter", Look: widget.Primary, Click: func() { s.Carry(plan) }}
	if s.Tool() == game.Sandbox {
		button.Label = "Knock back"
	}
	return button
}
