package fight

import (
	"cmp"
	"slices"

	"knockback/rules/internal/board"
	"knockback/rules/internal/form"
	"knockback/rules/internal/hero/edition"
	"knockback/rules/internal/hero/sheet"
	"knockback/rules/internal/table"
)

// Refigure works a sheet out afresh from its base, the powers that are on, the GM's effects, and drains and aids.
// What has been lost of STUN, BODY and END stays lost as their maximums move.
func (c *Character) Refigure(e *edition.Edition) {
	s := c.Figured(e, c.On)
	was := cmp.Or(c.Sheet, &sheet.Sheet{})
	c.Stun += s.FullStun - was.FullStun
	c.Body += s.FullBody - was.FullBody
	end := c.End - c.EndShort + s.FullEnd - was.FullEnd
	c.End, c.EndShort = max(0, end), max(0, -end)
	c.follow(table.Invisible, was.Invisible, s.Invisible)
	c.follow(table.Desolid, was.Desolid, s.Desolid)
	c.Sheet = s
	c.dropLostLevels()
}

// ShapeFor is the room that the character would take with that sheet.
func (c *Character) ShapeFor(s *sheet.Sheet) *board.Shape {
	return c.Shaped(s.Span, s.Tall, max(1, s.Length))
}

// Figured is the sheet as it would be with those powers on.
func (c *Character) Figured(e *edition.Edition, on []string) *sheet.Sheet {
	s := *c.Base
	s.Span, s.Tall = max(1, s.Span), max(1, s.Tall)
	var adds []board.Amount
	for i := range c.Base.Powers {
		if p := &c.Base.Powers[i]; slices.Contains(on, p.Name) {
			adds = append(adds, p.Adds...)
			grant(&s, p)
		}
	}
	for _, effect := range c.Changes {
		adds = append(adds, effect.Adds...)
	}
	addTo(&s, adds, true)
	if len(c.Adjusted) > 0 {
		adjust(e, &s, c.Adjusted)
	}
	if s.Wheeled {
		s.RPD, s.RED, s.Automaton = s.PD, s.ED, true
	}
	return &s
}

// follow moves a condition with the sheet. Between changes, the GM's word stands.
func (c *Character) follow(condition table.Condition, was, is bool) {
	switch {
	case is && !was:
		c.Become(condition)
	case was && !is:
		c.Cease(condition)
	}
}

func grant(s *sheet.Sheet, p *sheet.Power) {
	for _, key := range p.Grants {
		if granted := s.Switches()[key]; granted != nil {
			*granted = true
		}
	}
	s.Breathes = append(slices.Clip(s.Breathes), p.Breathes...)
	s.Safe = append(slices.Clip(s.Safe), p.Safe...)
	s.Immune = append(slices.Clip(s.Immune), p.Immune...)
}

// addTo moves figures, and keeps them within their bounds. Of reductions, only the best may count.
func addTo(s *sheet.Sheet, adds []board.Amount, bestReduction bool) {
	if len(adds) == 0 {
		return
	}
	figures := s.Figures()
	adds = slices.DeleteFunc(adds, func(add board.Amount) bool { return figures[add.Of] == nil })
	for _, add := range adds {
		if figure := figures[add.Of]; bestReduction && sheet.IsReduction(add.Of) {
			*figure = max(*figure, add.By)
		} else {
			*figure += add.By
		}
	}
	for _, add := range adds {
		least, most := bounds(add.Of)
		*figures[add.Of] = max(least, min(*figures[add.Of], most))
	}
}

func bounds(key string) (least, most int) {
	switch {
	case key == "size" || key == "per" || key == "initiative":
		return -sheet.Largest, sheet.Largest
	case key == "spd":
		return 1, table.Segments
	case key == "span":
		return 1, board.WidestSpan
	case key == "tall":
		return 1, board.Tallest
	case key == "mass":
		return 0, sheet.Heaviest
	case key == "str" || key == "pre":
		return 0, sheet.Highest
	case sheet.IsDistance(key):
		return 0, 2 * form.LongestDistance
	case sheet.InCells(key):
		return 0, form.LongestDistance
	}
	return 0, sheet.Largest
}

// adjust adds drains and aids. Nothing figured follows them but CV, in the editions that figure it.
func adjust(e *edition.Edition, s *sheet.Sheet, units []board.Amount) {
	adds, dex, ego := slices.Clone(units), s.DEX, s.EGO
	for i, add := range adds {
		if sheet.IsRate(add.Of) {
			adds[i].By *= 2
		}
	}
	addTo(s, adds, false)
	if e.Defaults.Figured {
		cv := edition.RoundUp(s.DEX, 3) - edition.RoundUp(dex, 3)
		mental := edition.RoundUp(s.EGO, 3) - edition.RoundUp(ego, 3)
		s.OCV, s.DCV = max(0, s.OCV+cv), max(0, s.DCV+cv)
		s.OMCV, s.DMCV = max(0, s.OMCV+mental), max(0, s.DMCV+mental)
	}
}
