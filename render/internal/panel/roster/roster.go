// Package roster is the panel with the actor's card, and a line for each of the rest.
package roster

import (
	"cmp"
	"slices"
	"strings"

	"knockback/game"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/panel"
	"knockback/render/internal/ui"
	"knockback/rules/view"
)

// Width is what the panel needs.
const Width = 204

// A Sitting is what the panel needs of one.
type Sitting interface {
	Selected() string
	Plan() game.Plan
	Storeys() []game.Storey
	SetBots(bot bool, names ...string)
}

// Links are what the left and the right button do on a card or a line.
type Links struct {
	Click func(name string)
	Menu  func(who *view.Character)
}

// A Panel takes what it needs off the top of its room.
type Panel struct {
	sitting Sitting
	links   Links
	now     state
	// unfolded are the groups that show their members.
	unfolded map[groupKey]bool
	lines    []line
	// tall is the height of all the lines.
	tall   int
	listed state
	scroll ui.Scroll
	// scrolledTo was last brought into view, and may since have been scrolled away from.
	scrolledTo string
	card       ui.Cache[*panel.Moment]
	list       ui.Cache[state]
}

type state struct {
	*panel.Moment
	selected, target string
	offset, folds    int
}

const (
	headingHeight, lineHeight, listEnd = 18, 31, 4
	figuresHeight                      = 12
	// mostLines keeps a crowd from taking the whole side of the map.
	mostLines = 9
	// linesBesideForecast are all that a list keeps while someone is aimed at, if it scrolls in any case.
	linesBesideForecast = 5
)

// New makes the panel.
func New(s Sitting, links Links) *Panel {
	return &Panel{sitting: s, links: links, unfolded: map[groupKey]bool{}}
}

func (p *Panel) Draw(c ui.Canvas, room *ui.Box, shown panel.Shown) {
	p.now = state{Moment: shown.Moment, selected: shown.Actor, folds: p.now.folds}
	if !shown.Acting {
		p.now.selected, p.now.target = p.sitting.Selected(), p.sitting.Plan().Target.Who
	}
	if actor, known := shown.Table.Character(shown.Actor); known {
		card := room.CutTop(cardHeight(c, &actor))
		shown.Floor.Take(card)
		p.card.Float(c, card, shown.Moment, func(c ui.Canvas, box ui.Box) {
			p.drawCard(c, &actor, box)
		})
		room.CutTop(panel.Gap)
	}
	if p.listed != p.now {
		p.listed, p.lines = p.now, p.listLines()
		p.tall = measure(c, p.lines)
	}
	most := mostLines
	if p.now.target != "" && p.tall > mostLines*lineHeight {
		most = linesBesideForecast
	}
	fit := min(p.tall, lineHeight*min(most, (room.H-headingHeight-listEnd)/lineHeight))
	if fit <= 0 {
		return
	}
	box := room.CutTop(headingHeight + fit + listEnd)
	room.CutTop(panel.Gap)
	shown.Floor.Take(box)
	p.reveal(fit, c.Hovered(box))
	p.now.offset = p.scroll.Offset
	p.list.Float(c, box, p.now, p.drawList)
}

// reveal scrolls to the target or the selected, but never from under the mouse.
func (p *Panel) reveal(fit int, hovered bool) {
	sought := cmp.Or(p.now.target, p.now.selected)
	if hovered || sought == p.scrolledTo {
		return
	}
	p.scrolledTo = sought
	i := slices.IndexFunc(p.lines, func(l line) bool { return l.who != nil && l.who.Name == sought })
	if i >= 0 {
		p.scroll.Offset = min(max(p.scroll.Offset, p.lines[i].top+p.lines[i].height-fit), p.lines[i].top)
	}
}

func (p *Panel) drawList(c ui.Canvas, box ui.Box) {
	c.Float(box, paint.Panel)
	columns := columnsOf(c, p.now.Table.Characters)
	heading := box.CutTop(headingHeight).Inset(10, 0).Moved(0, 2)
	for _, column := range slices.Backward(columns) {
		c.Text(columnLabel.Right(), column.label, heading.CutRight(column.width))
	}
	box.CutBottom(listEnd)
	p.scroll.Draw(c, box.Inset(1, 0), p.tall, func(c ui.Canvas, column *ui.Box) {
		for _, l := range p.lines {
			switch row := column.CutTop(l.height).Inset(-4, 0); {
			case !c.Shows(row):
			case l.who != nil:
				p.drawLine(c, l, columns, row)
			default:
				p.drawGroup(c, l, row)
			}
		}
	})
}

// answer makes a box stand for a character.
func (p *Panel) answer(c ui.Canvas, who *view.Character, box ui.Box) {
	lines := []string{who.Summary}
	for _, condition := range who.Conditions {
		lines = append(lines, strings.TrimSuffix(ui.Capital(condition.Name)+": "+condition.Help, ": "))
	}
	c.Add(ui.Zone{
		Box:   box,
		Click: func() { p.links.Click(who.Name) },
		Menu:  func() { p.links.Menu(who) },
		Tip:   ui.Tip{Title: who.Name + " · " + who.Side, Text: strings.Join(append(lines, who.Details...), "\n")},
	})
}

// drawBotSwitch draws the robot that hands a character to a bot, or back.
func (p *Panel) drawBotSwitch(c ui.Canvas, who *view.Character, box ui.Box) {
	box = box.Centred(18, 14)
	colour, tip := paint.Dim, ui.Tip{Title: "A person plays " + who.Name, Text: "Click to let a bot play them."}
	if who.Bot {
		colour, tip = paint.Ink, ui.Tip{Title: "A bot plays " + who.Name, Text: "Click to play them yourself."}
		c.Fill(box, ui.ButtonRadius, paint.Blue)
	} else if c.Hovered(box) {
		colour = paint.Text
	}
	c.Icon("bot", box, 12, colour)
	c.Add(ui.Zone{Box: box, Tip: tip, Click: func() { p.sitting.SetBots(!who.Bot, who.Name) }})
}

func (p *Panel) counterOf(who *view.Character) paint.Counter {
	if who.Out() {
		return p.now.Counters[who.Name].Greyed()
	}
	return p.now.Counters[who.Name]
}
