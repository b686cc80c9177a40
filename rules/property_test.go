package rules

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"knockback/rules/event"
	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/seeded"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/fact"
	"knockback/rules/scenario"
	"knockback/rules/view"
)

// A turn is one command of a random battle. Its step is empty if it was refused.
type turn struct {
	before *Battle
	// was is all of before, as it was until the command was given.
	was  string
	line string
	step Step
	err  error
}

func (now turn) refused() bool { return now.step.Battle == nil }

// everyTurn plays random battles in every rule set, and checks each command.
func everyTurn(t *testing.T, commands int, check func(turn) error) {
	t.Helper()
	playTurns(t, commands, false, check)
}

// playTurns fills in each turn's was only if it is to watch, as that is slow.
func playTurns(t *testing.T, commands int, watch bool, check func(turn) error) {
	t.Helper()
	t.Parallel()
	for _, rules := range RuleSets() {
		given, legal := 0, 0
		seeded.Check(t, func(t *rapid.T) {
			p := &player{Rand: seeded.Dice(t, "scene")}
			b := opened(t, p.scenario(rules))
			var script []string
			for _, seed := range seeded.Each(t, "command", commands) {
				now := turn{before: b}
				if watch {
					now.was = whole(b)
				}
				p.Rand = seeded.From(seed)
				now.line = p.command(b)
				script = append(script, now.line)
				now.step, now.err = b.Do(now.line)
				if err := check(now); err != nil {
					t.Fatalf("%s: %v\nafter:\n%s", rules, err, strings.Join(script, "\n"))
				}
				given++
				if now.err == nil {
					b, legal = now.step.Battle, legal+1
				}
			}
		})
		if 3*legal < given || legal == 0 {
			t.Errorf("%s: only %d of %d commands were legal, which is too few to show anything", rules, legal, given)
		}
	}
}

func opened(t *rapid.T, s scenario.Node) *Battle {
	opening, err := Open(s)
	if err != nil {
		t.Fatal(err)
	}
	return opening.Battle
}

// whole writes down everything about a battle.
func whole(b *Battle) string {
	text, _ := json.Marshal(fact.Since(b.table, nil))
	return string(text)
}

// Undo goes back to the earlier Battle, so it is exact as long as nothing ever changes one.
func TestNoCommandPreviewOrRefusalChangesItsBattle(t *testing.T) {
	playTurns(t, 25, true, func(now turn) error {
		again, _ := now.before.Do(now.line)
		now.before.Preview(now.line)
		if _, refusal := errors.AsType[*Refusal](now.err); now.err != nil && !refusal {
			return fmt.Errorf("not a refusal: %w", now.err)
		}
		if now.err == nil {
			_, _ = now.before.Apply(now.step.Facts)
		}
		if whole(now.before) != now.was || !reflect.DeepEqual(again.Facts, now.step.Facts) {
			return errors.New("the battle was changed")
		}
		return nil
	})
}

func TestReplayingTheFactsGivesTheLiveState(t *testing.T) {
	var live, replayed *Battle
	everyTurn(t, 30, func(now turn) (err error) {
		if now.before != live {
			live = now.before
			if replayed, err = (*Battle)(nil).Apply(fact.Since(live.table, nil)); err != nil {
				return err
			}
		}
		if now.refused() {
			return nil
		}
		var saved Step
		text, _ := json.Marshal(now.step)
		if err = json.Unmarshal(text, &saved); err != nil {
			return err
		}
		// The replay must play on alike too, or it lacks something that no fact records.
		if onward, _ := replayed.Do(now.line); !reflect.DeepEqual(onward.Events, now.step.Events) {
			return fmt.Errorf("the replay goes on with %v, and the battle with %v", onward.Events, now.step.Events)
		}
		live = now.step.Battle
		if replayed, err = replayed.Apply(saved.Facts); err == nil && whole(replayed) != whole(live) {
			return fmt.Errorf("the replay is\n%s\nand the battle is\n%s", whole(replayed), whole(live))
		}
		return err
	})
}

func TestNoTwoCountersShareAPlace(t *testing.T) {
	everyTurn(t, 75, func(now turn) error {
		if now.refused() {
			return nil
		}
		taken := map[board.Place]string{}
		for _, c := range now.step.Battle.table.Counters {
			if c.Rides > 0 {
				continue // The carried share their carrier's place.
			}
			if other, shared := taken[c.Place()]; shared || !now.before.table.Board.Grid.Contains(c.At) {
				return fmt.Errorf("%s is at %v, with %q", c.Name, c.Place(), other)
			}
			taken[c.Place()] = c.Name
		}
		return nil
	})
}

func TestNoStepOrKnockbackPassesAStandingSection(t *testing.T) {
	everyTurn(t, 75, func(now turn) error {
		for _, e := range now.step.Events {
			for _, cue := range e.Cues {
				if cue.Motion != event.Glide && cue.Motion != event.Tumble {
					continue
				}
				before, after := now.before.table, now.step.Battle.table
				if before.Named(cue.Who).Is(table.Desolid) {
					continue
				}
				altitude := max(before.Named(cue.Who).Altitude, after.Named(cue.Who).Altitude)
				if asked := strings.Index(now.line, "altitude="); asked > 0 {
					altitude = max(altitude, int(now.line[asked+len("altitude=")]-'0'))
				}
				for i := 1; i < len(cue.Path); i++ {
					from, to := cue.Path[i-1], cue.Path[i]
					steps, _ := after.Board.Grid.Steps(from, to)
					// Falling back from an occupied cell retraces steps that were checked on the way out.
					if steps == 1 && before.Board.Stops(from, to, altitude) && after.Board.Stops(from, to, altitude) && !fellBack(cue, i) && !aloft(now) {
						return fmt.Errorf("%s went from %s to %s through a wall", cue.Who, from, to)
					}
				}
			}
		}
		return nil
	})
}

func fellBack(cue event.Cue, i int) bool {
	return cue.Motion == event.Tumble && slices.Contains(cue.Path[:i], cue.Path[i])
}

// aloft reports whether someone climbed in a run-up and has fallen since, so that the altitude of their steps is not known.
func aloft(now turn) bool {
	return strings.Contains(now.line, "runup") && slices.ContainsFunc(now.step.Events, func(e event.Event) bool { return e.Type == "fell" })
}

func TestAPreviewRefusesJustWhatItsCommandDoes(t *testing.T) {
	everyTurn(t, 75, func(now turn) error {
		refusal := now.before.Preview(now.line).Refusal
		felled := now.err == nil && strings.Contains(now.line, "runup") && slices.ContainsFunc(now.step.Events, func(e event.Event) bool { return e.Type == "condition" })
		// A preview cannot know who will win an initiative that is pending.
		if (refusal != "") != (now.err != nil) && !felled && now.before.Table().Clock.Start == nil {
			return fmt.Errorf("the preview says %q, and the command %w", refusal, now.err)
		}
		return nil
	})
}

func TestReachIsWhatMoveAccepts(t *testing.T) {
	everyTurn(t, 20, func(now turn) error {
		words := strings.Fields(now.line)
		if words[0] != "move" {
			return nil
		}
		move := "move " + words[1] + " " + strings.Join(words[3:], " ")
		reach, _ := now.before.Reach(move)
		g := now.before.table.Board.Grid
		for i := range g.Count() {
			if err := compareReach(now.before, move, reach, g.Cell(i)); err != nil && g.Cell(i) != now.before.table.Named(words[1]).At {
				return err
			}
		}
		return nil
	})
}

func compareReach(b *Battle, move string, reach view.Reach, cell grid.Cell) error {
	cost, shaded := reach.Cells[cell]
	step, err := b.Do(move + " " + cell.String())
	if shaded != (err == nil) {
		return fmt.Errorf("%s is shaded: %v, but the move gives: %w", cell, shaded, err)
	}
	for _, e := range step.Events {
		var moved struct {
			To    grid.Cell
			Cells int
		}
		// A trigger on the way breaks the move into stretches.
		_ = json.Unmarshal(e.Fields, &moved)
		if e.Type == "moved" && moved.To == cell && moved.Cells != cost {
			return fmt.Errorf("%s is shaded at %d, but the move costs %d", cell, cost, moved.Cells)
		}
	}
	return nil
}

func TestRealDiceAreAskedForOneByOneAndTakeTheirExamples(t *testing.T) {
	everyTurn(t, 25, func(now turn) error {
		if now.refused() {
			return nil
		}
		for line := now.line; ; {
			_, err := now.before.Do(line, "red", "blue")
			owed, owing := errors.AsType[*Owed](err)
			if refusal, refused := errors.AsType[*Refusal](err); refused && refusal.Code == "bad-roll" || len(line) > 2000 {
				return fmt.Errorf("%s: %w", line, err)
			}
			if !owing {
				return nil
			}
			if owed.Name == "initiative" {
				owed.Example = "auto" // the same number each time would tie for ever
			}
			line += " " + owed.Name + "=" + owed.Example
		}
	})
}

func TestABattleWrittenDownReadsBackTheSame(t *testing.T) {
	everyTurn(t, 20, func(now turn) error {
		b := now.before
		if b.table.Commands%6 != 5 || now.refused() {
			return nil
		}
		g := b.table.Board.Grid
		again, err := Open(b.Scenario(g))
		if err != nil {
			return err
		}
		for i := range g.Count() {
			if was, is := b.table.Board, again.Battle.table.Board; was.Exits(i, 0) != is.Exits(i, 0) || was.TerrainAt(i, 0) != is.TerrainAt(i, 0) {
				return fmt.Errorf("%s has other walls or terrain", g.Cell(i))
			}
		}
		// The battle also carries on over the other shape of cell, and a smaller map.
		other := grid.Grid{Hex: !g.Hex, Columns: g.Columns - 2, Rows: g.Rows + 1}
		step, err := b.Revise(b.Scenario(other))
		if err == nil {
			_, err = b.Apply(step.Facts)
		}
		return err
	})
}
