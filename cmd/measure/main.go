// Measure plays every built-in between normal bots, and writes how hard each is for the start screen.
// Run it with "go generate ./maps" after changing the bots, a rule or a built-in.
package main

import (
	"context"
	"encoding/json"
	"flag"
	"log"
	"runtime/debug"
	"slices"

	"knockback/game"
	"knockback/game/sim"
	"knockback/maps"
)

func main() {
	battles := flag.Int("n", sim.UsualBattles, "how many battles of each to play")
	path := flag.String("o", "difficulty.json", "the file to write")
	flag.Parse()
	log.SetFlags(0)
	debug.SetGCPercent(800)

	all := map[string]maps.Difficulty{}
	for _, builtIn := range maps.BuiltIns() {
		d, err := measure(builtIn.Name, *battles)
		if err != nil {
			log.Fatalf("%s: %v", builtIn.Name, err)
		}
		log.Printf("%s: %d of %d for %s", builtIn.Name, d.Wins, d.Battles, d.Side)
		all[builtIn.Name] = d
	}
	text, err := json.MarshalIndent(all, "", "\t")
	if err == nil {
		err = game.WriteFile(*path, append(text, '\n'))
	}
	if err != nil {
		log.Fatal(err)
	}
}

// measure plays the battles of "knockback sim NAME --seed 1 --level normal".
func measure(name string, battles int) (maps.Difficulty, error) {
	g, err := game.Open(name, nil)
	if err != nil {
		return maps.Difficulty{}, err
	}
	plan := sim.Plan{Seed: 1, Battles: battles, Turns: sim.UsualTurns, Levels: []sim.Level{{Level: "normal"}}}
	plan.Scenario, _ = g.Scene(0)
	run, err := sim.New(plan)
	if err != nil {
		return maps.Difficulty{}, err
	}
	err = run.Play(context.Background(), nil)
	result := run.Results()[0]
	side := result.Sides[max(slices.Index(result.Sides, "heroes"), 0)]
	return maps.Difficulty{Side: side, Wins: result.Wins[side], Battles: result.Battles}, err
}
