// Package advice is the panel that takes the place of the actions while a bot
// is about to play, or has made a suggestion, and says what and why.
package advice

import (
	"unicode/utf8"

	"knockback/game"
	"knockback/render/internal/panel"
	"knockback/render/internal/ui"
	"knockback/render/internal/ui/widget"
	"knockback/rules/view"
)

// A Sitting is what the panel needs of one.
type Sitting interface {
	Table() *view.Table
	Advice() (game.Advice, bool)
	TakeAdvice() bool
	Cancel() bool
	Defender() string
	Defend()
	BotsPaused() bool
	PauseBots(bool)
}

// A Panel takes the foot of its room and leaves nothing to those after it, or takes nothing.
type Panel struct {
	sitting Sitting
	window  panel.Window
	// advice stays while the map acts it out.
	advice           game.Advice
	showing, hurried bool
	cache            ui.Cache[state]
}

type state struct {
	moment                 *panel.Moment
	reason, title, target  string
	bot, thinking, hurried bool
}

// New makes the panel.
func New(s Sitting, w panel.Window) *Panel { return &Panel{sitting: s, window: w} }

// Showing reports whether there is advice on show.
func (p *Panel) Showing() bool { return p.showing }

// Hurried reports whether a bot is playing, and has been asked to be faster.
func (p *Panel) Hurried() bool { return p.hurried && p.showing && p.advice.Bot }

// CatchUp takes up the sitting's advice. It is not for while the map acts a command out.
func (p *Panel) CatchUp() {
	advice, advised := p.sitting.Advice()
	if advice.Plan.Command != p.advice.Plan.Command || advice.Thinking != p.advice.Thinking {
		p.window.Redraw()
	}
	p.advice, p.showing = advice, advised
}

// TogglePause stops the bots, or sets them going.
func (p *Panel) TogglePause() {
	s := p.sitting
	s.PauseBots(!s.BotsPaused())
	if s.BotsPaused() {
		p.showing = false
	} else if !panel.HasBots(s.Table()) {
		s.PauseBots(false)
		p.window.Say("No bot is playing. Click the robot on a character’s card or line to hand them to one.")
	}
}

func (p *Panel) Draw(c ui.Canvas, room *ui.Box, shown panel.Shown) {
	if !shown.Acting {
		p.CatchUp()
	}
	if !p.showing {
		return
	}
	advice := p.advice
	now := state{shown.Moment, advice.Reason, advice.Plan.Preview.Title, "", advice.Bot, advice.Thinking, p.hurried}
	if !shown.Acting {
		now.target = p.sitting.Defender()
	}
	p.cache.Float(c, panel.TakeOver(c, room, shown, advice.Reason), now, func(c ui.Canvas, box ui.Box) {
		caption := "SUGGESTION"
		if advice.Bot {
			caption = "BOT"
		}
		row := panel.DrawReason(c, box, shown.Moment, caption, advice.Who, advice.Reason)
		for _, button := range p.buttons(now) {
			button.Draw(c, row.CutRight(max(c.Width(ui.Label, button.Label)+24, 112)))
			row.CutRight(5)
		}
		panel.DrawTitle(c, ui.Small.Sized(12), now.title, row.Inset(4, 2))
	})
}

// shortName is the most letters that a button has room for.
const shortName = 16

// buttons are from right to left.
func (p *Panel) buttons(now state) []widget.Button {
	s := p.sitting
	if !now.bot {
		take := widget.Button{Label: "Do it", Key: "Enter", Look: widget.Primary, Click: func() { s.TakeAdvice() }}
		if now.thinking {
			take.Look = widget.Greyed
		}
		return []widget.Button{take, {Label: "Ignore", Key: "Esc", Click: func() { s.Cancel() }}}
	}
	pause := widget.Button{Label: "Pause", Key: "Z", Ringed: true, Click: p.TogglePause}
	pause.Tip.Text = "Stop the bots. You may then undo, or act for them."
	faster := widget.Button{Label: "Faster", Click: func() { p.hurried = !p.hurried }}
	faster.Tip.Text = "Enter gives just this command at once."
	if now.hurried {
		faster.Look = widget.Chosen
	}
	if now.target == "" {
		return []widget.Button{pause, faster}
	}
	abort := widget.Button{Label: "Abort…", Key: "B", Look: widget.Primary, Click: s.Defend}
	abort.Tip.Text = now.target + " may give up a phase to defend, before the dice are rolled."
	if utf8.RuneCountInString(now.target) <= shortName {
		abort.Label = now.target + " aborts…"
	}
	return []widget.Button{pause, faster, abort}
}
