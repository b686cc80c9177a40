package card

import (
	"fmt"
	"slices"

	"knockback/rules/command"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/table"
	"knockback/rules/view"
)

// nextShown is how many phases ahead the order of play looks.
const nextShown = 3

// Clock shows the speed chart.
func Clock(f *fight.Fight) view.Clock {
	clock := view.Clock{Turn: "turn", Title: fmt.Sprint("Turn ", f.Turn), Moment: fmt.Sprint("Segment ", f.Segment)}
	order := slices.DeleteFunc(f.InOrder(), func(c *fight.Character) bool { return c.Is(table.Dead) })
	for segment := 1; segment <= table.Segments; segment++ {
		slot := view.Slot{Label: fmt.Sprint(segment), Past: segment < f.Segment, Now: segment == f.Segment}
		for _, c := range order {
			if c.HasPhase(f.Turn, segment) {
				slot.Who = append(slot.Who, c.Name)
			}
		}
		clock.Slots = append(clock.Slots, slot)
	}
	for _, c := range order {
		if c.Is(table.Holding) {
			clock.Holding = append(clock.Holding, c.Name)
		}
	}
	switch active := f.Active(); {
	case active != "":
		clock.Now, clock.Next = []string{active}, upcoming(f, order)
	case len(f.Present) == 0:
		clock.Idle = "There is nobody on the map."
	default:
		clock.Idle = "Nobody could act for a whole turn, so the clock has stopped."
		clock.Start = &view.Action{
			ID: "clock", Label: "Next turn",
			Help:  "Run the clock on.",
			Group: view.Ends, Order: command.New("gm clock", ""),
		}
	}
	return clock
}

// upcoming names the next few to act, leaving out phases that will be lost.
func upcoming(f *fight.Fight, order []*fight.Character) []string {
	var names []string
	for _, id := range slices.Backward(f.Waiting) {
		names = append(names, f.All[id].Name)
	}
	paid := map[*fight.Character]bool{}
	parries := f.Parries
	for moment := f.Moment(); moment <= f.Moment()+table.Segments && len(names) < nextShown; moment++ {
		var acting []*fight.Character
		for _, c := range order {
			turn, segment := (moment-1)/table.Segments+1, (moment-1)%table.Segments+1
			switch {
			case !c.HasPhase(turn, segment), !c.InFight(), moment == f.Moment() && c.Done:
			case c.Is(table.Stunned|table.Aborted) && !paid[c]:
				paid[c] = true
			default:
				acting = append(acting, c)
			}
		}
		if moment > f.Moment() {
			parries = fight.ParriesDue(parries, func(id int) bool { return slices.Contains(acting, f.All[id]) })
		}
		for _, c := range fight.BlockersFirst(acting, parries) {
			names, parries = append(names, c.Name), fight.LapseParries(parries, c.ID)
		}
	}
	return names[:min(len(names), nextShown)]
}
