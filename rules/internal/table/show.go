package table

import (
	"encoding/json"
	"slices"

	"knockback/rules/internal/story"
	"knockback/rules/view"
)

// View shows the battle, on a map made by Map.
func (t *Table) View(m *view.Map) *view.Table {
	shown := &view.Table{
		Name: t.Scene.Name, Rules: t.System.Title(), Briefing: t.Scene.Briefing, Unit: t.System.Unit(), Map: m,
		Sides: t.Sides(), Clock: t.System.Clock(), Winner: t.Winner, Collateral: t.Collateral().String(),
	}
	shown.Countdowns, shown.Timers = t.countdowns()
	shown.Clock.Phase = t.Phases
	if t.Screened {
		shown.Clock.Phase -= t.UnseenPhases
	}
	if start := shown.Clock.Start; start != nil {
		*start = Spelt(*start)
	}
	if t.AwaitsGM {
		shown.Clock.Now, shown.Clock.Idle = nil, "Over to the GM: end the "+t.System.PhaseName()+", or leave the table view (V)."
	}
	if t.FreePlay {
		shown.Clock.FreePlay, shown.Clock.Moment, shown.Clock.Next, shown.Clock.Start = true, "Free play", nil, nil
		if i := slices.IndexFunc(t.Counters, func(c *Counter) bool { return !c.Is(Unconscious) }); i >= 0 && len(shown.Clock.Now) != 1 {
			shown.Clock.Now = []string{t.Counters[i].Name}
		}
	}
	for _, goal := range t.Goals {
		shown.Goals = append(shown.Goals, t.describe(goal))
	}
	for _, c := range t.Counters {
		card := t.character(c)
		card.Gauges = slices.DeleteFunc(card.Gauges, func(g view.Gauge) bool { return g.Max == 0 && g.Value == 0 })
		shown.Characters = append(shown.Characters, card)
	}
	return shown
}

func (t *Table) character(c *Counter) view.Character {
	shown := view.Character{Name: c.Name, Side: c.Side, Color: c.Color, Portrait: c.Portrait, Bot: c.IsBot(), Hidden: c.Hidden,
		At: c.At, Altitude: c.Altitude, Facing: c.Facing}
	for _, name := range c.Conditions.Names() {
		shown.Conditions = append(shown.Conditions, view.Condition{Name: name, Help: t.System.Explain(name)})
	}
	t.System.Show(c, &shown)
	if carrier := t.Carrier(c); carrier != nil {
		shown.Conditions = append(shown.Conditions, view.Condition{Name: "carried", Help: "Carried by " + carrier.Name + "."})
	}
	if c.Hidden {
		shown.Conditions = append(shown.Conditions, view.Condition{Name: "hidden", Help: "Left out of the table view."})
	}
	shown.Details = append(shown.Details, c.Notes...)
	if c.Secret {
		return withoutFigures(shown)
	}
	return shown
}

// Report writes the battle as run --json prints it.
func (t *Table) Report() json.RawMessage {
	type wall struct {
		Sections int `json:"sections"`
		Broken   int `json:"broken"`
	}
	state := struct {
		Turn       int                                   `json:"turn"`
		Segment    int                                   `json:"segment,omitempty"`
		Active     *string                               `json:"active"`
		Characters map[string]map[string]json.RawMessage `json:"characters"`
		Walls      map[string]wall                       `json:"walls"`
		Winner     string                                `json:"winner,omitempty"`
		Collateral Collateral                            `json:"collateral"`
		Seed       int64                                 `json:"seed"`
	}{Characters: map[string]map[string]json.RawMessage{}, Walls: map[string]wall{}, Winner: t.Winner, Collateral: t.Collateral(), Seed: t.Seed}
	state.Turn, state.Segment = t.System.Now()
	if active := t.System.Active(); active != "" {
		state.Active = &active
	}
	for _, c := range t.Counters {
		conditions := c.Conditions.Names()
		if c.Hidden {
			conditions = append(conditions, "hidden")
		}
		values := map[string]json.RawMessage{
			"at": story.Fields(c.At), "altitude": story.Fields(c.Altitude), "conditions": story.Fields(conditions), "side": story.Fields(c.Side),
		}
		for _, gauge := range t.character(c).Gauges {
			values[gauge.Key] = story.Fields(gauge.Value)
		}
		state.Characters[c.Name] = values
	}
	for i, section := range t.Board.Sections() {
		if count := state.Walls[section.Name]; !t.Board.State(i).Gone {
			if count.Sections++; t.Board.State(i).Broken {
				count.Broken++
			}
			state.Walls[section.Name] = count
		}
	}
	return story.Fields(state)
}

// withoutFigures keeps what anyone can see of a character.
func withoutFigures(c view.Character) view.Character {
	seen := view.Character{
		Name: c.Name, Side: c.Side, Color: c.Color, Portrait: c.Portrait, Bot: c.Bot, Secret: true,
		At: c.At, Altitude: c.Altitude, Facing: c.Facing, Summary: Capital(c.Side), Ready: c.Ready, Left: c.Left,
	}
	for _, condition := range c.Conditions {
		seen.Conditions = append(seen.Conditions, view.Condition{Name: condition.Name})
	}
	return seen
}

// Offers lists what a character might do now. A stand-in's actions have names, and no figures but a move's.
func (t *Table) Offers(c *Counter) []view.Action {
	actions := t.System.Actions(c)
	for i, a := range actions {
		if c.Secret && a.Group != view.Moves {
			a.Detail, a.Help, a.Options = "", "", nil
		}
		actions[i] = Spelt(a)
	}
	return actions
}
