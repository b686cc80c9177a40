// Package testbed has what the tests of game and its parts share: a small battle, files, and seeded trials.
package testbed

import (
	"testing"

	"knockback/rules"
	"knockback/rules/grid"
	"knockback/rules/scenario"
)

// Yard has Ace acting first, then Bolt, then the villain Crag, who stands before a fence.
const Yard = `name = "Yard"
rules = "champions1"
seed = 3

[map]
columns = 12
rows = 14

[[wall]]
name = "Fence"
body = 2
between = [["F9", "F10"]]

[[character]]
name = "Ace"
at = "F2"
str = 30
dex = 30
spd = 4
end = 90
running = 12
flight = 10

[[character.attack]]
name = "Blast"
dice = "8d6"
ranged = true

[[character]]
name = "Bolt"
at = "B2"
dex = 20
spd = 4

[[character]]
name = "Crag"
side = "villains"
at = "F8"
dex = 10
pd = 30
stun = 90
con = 40
`

// Must ends a test at an error.
func Must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Scenario is the Yard, loaded from a file of the test's own.
func Scenario(t testing.TB) scenario.Node {
	t.Helper()
	return Load(t, Yard)
}

// Steps is the Yard's opening, and then each line.
func Steps(t testing.TB, lines ...string) []rules.Step {
	t.Helper()
	step, err := rules.Open(Scenario(t))
	Must(t, err)
	steps := []rules.Step{step}
	for _, line := range lines {
		step, err = step.Battle.Do(line)
		Must(t, err)
		steps = append(steps, step)
	}
	return steps
}

// Battle is the Yard after some lines.
func Battle(t testing.TB, lines ...string) *rules.Battle {
	t.Helper()
	return Steps(t, lines...)[len(lines)].Battle
}

// Cell reads a cell's name.
func Cell(t testing.TB, name string) grid.Cell {
	t.Helper()
	cell, err := grid.ParseCell(name)
	Must(t, err)
	return cell
}
