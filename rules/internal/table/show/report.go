package show

import (
	"encoding/json"
	"slices"

	"knockback/rules/internal/story"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/collateral"
	"knockback/rules/view"
)

// Report writes the battle as run --json prints it.
func Report(t *table.Table) json.RawMessage {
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
		Floors     map[string]wall                       `json:"floors,omitempty"`
		Winner     string                                `json:"winner,omitempty"`
		Collateral collateral.Toll                       `json:"collateral"`
		Seed       int64                                 `json:"seed"`
	}{
		Characters: map[string]map[string]json.RawMessage{}, Walls: map[string]wall{}, Floors: map[string]wall{},
		Winner: t.Winner, Collateral: collateral.Of(t), Seed: t.Seed,
	}
	state.Turn, state.Segment = t.System.Now()
	if active := t.System.Active(); active != "" {
		state.Active = &active
	}
	for _, c := range t.Counters {
		conditions := c.Conditions.Names()
		if c.Aboard() {
			conditions = append(conditions, "aboard")
		}
		if c.Hidden {
			conditions = append(conditions, "hidden")
		}
		values := map[string]json.RawMessage{
			"at": story.Fields(c.At), "altitude": story.Fields(c.Altitude),
			"conditions": story.Fields(conditions), "side": story.Fields(c.Side),
		}
		shown := character(t, c)
		if c.Vehicle || c.Shape.Extent() > 0 {
			values["cells"] = story.Fields(slices.Collect(t.Board.Cells(c.Footprint())))
		}
		for _, gauge := range shown.Gauges {
			values[gauge.Key] = story.Fields(gauge.Value)
		}
		reportGauges(values, "reserves", shown.Reserves)
		reportGauges(values, "adjusted", shown.Adjusted)
		state.Characters[c.Name] = values
	}
	for i, section := range t.Board.Sections() {
		counts := state.Walls
		if section.Floor {
			counts = state.Floors
		}
		if count := counts[section.Name]; !t.Board.State(i).Gone {
			count.Sections++
			if t.Board.State(i).Broken {
				count.Broken++
			}
			counts[section.Name] = count
		}
	}
	return story.Fields(state)
}

// reportGauges writes some values by their keys, if there are any.
func reportGauges(values map[string]json.RawMessage, name string, gauges []view.Gauge) {
	byKey := map[string]int{}
	for _, gauge := range gauges {
		byKey[gauge.Key] = gauge.Value
	}
	if len(byKey) > 0 {
		values[name] = story.Fields(byKey)
	}
}
