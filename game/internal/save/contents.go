// Package save holds what a save holds, writes it, and reads it back. A file is a title
// line and then records, each a line "kind length checksum" and that many bytes.
// Records are only ever added at the end, so a crash can tear only the last.
package save

import (
	"encoding/json"
	"maps"
	"slices"

	"knockback/game/internal/disk"
	"knockback/game/internal/timeline"
	"knockback/rules"
	"knockback/rules/scenario"
)

// Extension ends the name of a save.
const Extension = ".knockback"

// Contents are a battle with every line of its play, and its pictures.
type Contents struct {
	// Scenario is as it was opened, with its seed.
	Scenario scenario.Node
	Timeline *timeline.Timeline
	Pictures Pictures

	// records are as much of the History as has been encoded.
	records []Record
}

// New begins with a scenario and its opening.
func New(written scenario.Node, opening rules.Step) *Contents {
	return &Contents{Scenario: written, Timeline: timeline.New(opening), Pictures: Pictures{}}
}

// Start sets a scenario up. An error is a scenario.Problems.
func Start(written scenario.Node, pictures map[string][]byte) (*Contents, error) {
	opening, err := rules.Open(written)
	if err != nil {
		return nil, err
	}
	contents := New(written, opening)
	maps.Copy(contents.Pictures, pictures)
	return contents, nil
}

// Restart forgets all play.
func (c *Contents) Restart(opening rules.Step) { c.Timeline, c.records = timeline.New(opening), nil }

// A savedStep is a step with the number of the one that it follows.
type savedStep struct {
	Parent int `json:"parent"`
	rules.Step
}

// Encode makes a record of a value, in JSON.
func Encode[T any](kind Kind, value T) (Record, error) {
	data, err := json.Marshal(value)
	return Record{Kind: kind, Data: data}, err
}

// History gives the scenario and then every step, each encoded only once.
func (c *Contents) History() ([]Record, error) {
	if len(c.records) == 0 {
		record, err := Encode(Scenario, c.Scenario)
		if err != nil {
			return nil, err
		}
		c.records = append(c.records, record)
	}
	for len(c.records) <= c.Timeline.Count() {
		step, parent := c.Timeline.Step(len(c.records) - 1)
		record, err := Encode(Step, savedStep{parent, step})
		if err != nil {
			return nil, err
		}
		c.records = append(c.records, record)
	}
	return slices.Clip(c.records), nil
}

// Present is the record that says where in the History play stands.
func (c *Contents) Present() Record {
	record, _ := Encode(Mark, c.Timeline.Mark()) // Two numbers always encode.
	return record
}

// Saving notes the contents as they stand, and gives a function that writes them, on any goroutine.
func (c *Contents) Saving(d disk.Disk) func(path string) error {
	history, err := c.History()
	present, pictures := c.Present(), c.Pictures.Clone()
	return func(path string) error {
		if err != nil {
			return err
		}
		records := slices.Concat(history, []Record{present}, pictures.records(), []Record{{Kind: End}})
		return disk.Unwritten(path, d.Replace(path, Append(Begin(Save), records...)))
	}
}

// Extends gives a function that reports, on any goroutine, whether a file is a save with
// nothing in its history that the contents now lack.
func (c *Contents) Extends(d disk.Disk, path string) func() bool {
	history, _ := c.History() // Without one it extends nothing.
	return func() bool {
		file, err := ReadFile(d, path)
		theirs := file.History()
		return err == nil && len(theirs) <= len(history) && Same(theirs, history[:len(theirs)])
	}
}
