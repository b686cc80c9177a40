package render

import (
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/game"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/stage"
	"knockback/render/internal/ui"
	"knockback/rules/view"
)

// A botView is what the screen shows of the bots.
type botView struct {
	// advice stays while the map acts it out.
	advice  game.Advice
	advised bool
	hurried bool
	// rerun says that the bar was last drawn for a replay from the simulation.
	rerun bool
	panel ui.Cache[adviceState]
}

type adviceState struct {
	table                 *view.Table
	reason, title, target string
	bot, hurried          bool
}

// hurry is how many times faster hurried bots play.
const hurry = 3

// passBots gives the bots their time, and reports whether this tick's input was for them.
// It comes before the input can be spent on skipping an animation.
func (b *battle) passBots(elapsed time.Duration, in *ui.Input) (used bool) {
	if b.lesson != nil { // its steps say who does what
		return false
	}
	s, w := b.sitting, b.window
	if w.top() != b {
		return false
	}
	if used = in.Typed("z") && !in.Ctrl && s.Throw() == nil || in.Pressed(ebiten.KeyPause); used {
		b.togglePause()
	}
	if b.bots.hurried && b.bots.advised && b.bots.advice.Bot {
		b.mat.Update(elapsed)
		elapsed *= hurry
	}
	// A press on the bar must reach its button, though it also ends an animation or a replay.
	if in.Left.Pressed && b.layout.bar.Has(in.Mouse) && (b.acting() && b.bots.advised || b.bots.rerun) {
		return w.zones.Answer(in)
	}
	if banner := s.Banner(); b.rerunning() && banner != nil && !banner.Won {
		s.DismissBanner()
	}
	if b.acting() {
		return used
	}
	b.noteAdvice()
	if b.gesture.button == nil && s.PassBots(elapsed) {
		w.stayAwake()
	}
	return used
}

func (b *battle) noteAdvice() {
	if b.acting() {
		return
	}
	advice, advised := b.sitting.Advice()
	if advice.Plan.Command != b.bots.advice.Plan.Command {
		b.window.redraw()
	}
	b.bots.advice, b.bots.advised = advice, advised
}

func (b *battle) togglePause() {
	b.sitting.PauseBots(!b.sitting.BotsPaused())
	if b.sitting.BotsPaused() {
		b.bots.advised = false
	} else if !hasBots(b.sitting.Table()) {
		b.sitting.PauseBots(false)
		b.window.say("No bot is playing. Click the robot on a character’s card to hand them to one.")
	}
}

func hasBots(table *view.Table) bool {
	for _, who := range table.Characters {
		if who.Bot {
			return true
		}
	}
	return false
}

// withAdvice leaves the map to the advised command.
func (b *battle) withAdvice(overlay stage.Overlay) stage.Overlay {
	if _, advised := b.sitting.Advice(); advised || b.rerunning() {
		overlay.Reach, overlay.Hover, overlay.Cursor = nil, nil, nil
	}
	return overlay
}

// drawAdvice takes the place of the action bar, and reports whether it has.
func (b *battle) drawAdvice(c ui.Canvas, box ui.Box) bool {
	if b.bots.rerun = b.rerunning(); b.bots.rerun {
		b.drawRerun(c, box)
		return true
	}
	if b.noteAdvice(); !b.bots.advised {
		return false
	}
	advice := b.bots.advice
	state := adviceState{b.shown, advice.Reason, advice.Plan.Preview.Title, "", advice.Bot, b.bots.hurried}
	if !b.acting() {
		state.target = b.sitting.Defender()
	}
	b.bots.panel.Draw(c, box, state, func(c ui.Canvas, box ui.Box) {
		c.Fill(box, 0, paint.Backdrop)
		c.Add(ui.Zone{Box: box})
		caption := "SUGGESTION"
		if advice.Bot {
			caption = "BOT"
		}
		row := b.drawReason(c, box, caption, advice.Who, advice.Reason)
		for _, button := range b.adviceButtons(state) {
			c.Button(row.CutRight(min(max(c.Width(ui.Label, button.Label)+24, 112), 200)), button)
			row.CutRight(buttonGap)
		}
		c.Clipped(row).Paragraph(ui.Small.Sized(12), state.title, new(row.Inset(4, 7)))
	})
	return true
}

// drawReason leaves a row for buttons at the foot of the box.
func (b *battle) drawReason(c ui.Canvas, box ui.Box, caption, who, reason string) (row ui.Box) {
	box = box.Inset(8, 8)
	row = box.CutBottom(buttonsHeight - 12)
	if counter, seen := b.counters[who]; seen {
		c.Counter(counter, box.CutLeft(48).Centred(48, 44), 18)
	}
	box.CutLeft(4)
	c.Text(ui.Caption, caption, box.CutTop(18))
	c.Clipped(box).Paragraph(c.Shrunk(ui.Body.Sized(15), reason, box.W), reason, &box)
	return row
}

// adviceButtons are from right to left.
func (b *battle) adviceButtons(state adviceState) []ui.Button {
	s := b.sitting
	if !state.bot {
		return []ui.Button{
			{Label: "Do it", Key: "Enter", Look: ui.Primary, Click: func() { s.TakeAdvice() }},
			{Label: "Ignore", Key: "Esc", Click: func() { s.Cancel() }},
		}
	}
	buttons := []ui.Button{
		{Label: "Pause", Key: "Z", Ringed: true, Tip: ui.Tip{Text: "Stop the bots. You may then undo, or act for them."}, Click: b.togglePause},
		{Label: "Faster", Tip: ui.Tip{Text: "Enter gives just this command at once."}, Click: func() { b.bots.hurried = !b.bots.hurried }},
	}
	if state.hurried {
		buttons[1].Look = ui.Chosen
	}
	if state.target != "" {
		buttons = append(buttons, ui.Button{Label: state.target + " aborts…", Key: "B", Look: ui.Primary, Click: s.Defend})
	}
	return buttons
}

// drawBotButton takes the end of the hint's row.
func (b *battle) drawBotButton(c ui.Canvas, row *ui.Box) {
	s := b.sitting
	var button ui.Button
	switch {
	case b.rerun != nil:
		button = ui.Button{Label: "Back to the simulation", Look: ui.Primary, Click: b.rerun.resume}
	case s.BotsPaused() && b.shown.Winner == "":
		button = ui.Button{Label: "Resume bots (Z)", Look: ui.Primary, Tip: ui.Tip{Text: "The bots are paused."}, Click: b.togglePause}
	case b.shownActor != "" && s.Selected() == s.Actor():
		button = ui.Button{Label: "Suggest (Q)", Tip: ui.Tip{Title: "Suggest a move", Text: suggestHelp}, Click: s.Suggest}
	default:
		return
	}
	box := row.CutRight(c.Width(ui.Label, button.Label) + 28)
	c.Fill(box, 0, paint.Backdrop)
	box.CutRight(8)
	c.Button(box.Inset(0, 4), button)
}

const suggestHelp = "Shows what a bot would do, and why. You may take it or leave it."

// drawBotSwitch takes the end of a row of a character's card.
func (b *battle) drawBotSwitch(c ui.Canvas, who *view.Character, row *ui.Box) {
	box := row.CutRight(20).Centred(20, 20)
	colour, tip := paint.Faint, ui.Tip{Title: "A person plays " + who.Name, Text: "Click to let a bot play them."}
	if who.Bot {
		colour, tip = paint.Dark, ui.Tip{Title: "A bot plays " + who.Name, Text: "Click to play them yourself."}
		c.Fill(box, 5, paint.Blue)
	} else if c.Hovered(box) {
		colour = paint.Text
	}
	c.Icon("bot", box, 14, colour)
	c.Add(ui.Zone{Box: box, Tip: tip, Click: func() { b.sitting.SetBots(!who.Bot, who.Name) }})
}

func (b *battle) openBotMenu(beside ui.Box) {
	s := b.sitting
	items := []item{{label: "BOTS PLAY"}}
	for _, side := range b.shown.Sides {
		items = append(items, item{label: capital(side), ticked: s.BotSide(side), take: func() { s.ToggleBotSide(side) }})
	}
	b.window.openMenu(beside, append(items,
		item{label: "PLAYING ALONE"},
		item{label: "Pause the bots", detail: "Z", ticked: s.BotsPaused(), take: b.togglePause},
		item{label: "Suggest a move", detail: "Q", help: suggestHelp, take: s.Suggest},
		item{label: "Simulate…", help: simulateHelp, take: b.unveiled(b.simulate)},
	)).light(-1)
}
