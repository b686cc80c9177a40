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
			s := p.scenario(rules)
			if p.IntN(2) == 0 {
				s = p.building(s, rules)
			}
			b := opened(t, s)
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
					for _, e := range now.step.Events {
						script = append(script, "  "+e.Text)
					}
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
		mover := now.before.table.Named(words[1])
		for i := range g.Count() {
			cell := g.Cell(i)
			cost, shaded := reach.Cells[cell]
			if err := compareReach(now.before, move+" "+cell.String(), cell, cost, shaded); err != nil && cell != mover.At {
				return err
			}
			// A flyer's places are only those at the altitude asked for.
			if reach.Places == nil || i%3 > 0 || strings.Contains(move, "altitude=") || strings.Contains(move, "flight") || strings.Contains(move, "gliding") || strings.Contains(move, "swimming") {
				continue
			}
			for _, altitude := range now.before.Surfaces(cell) {
				p := grid.Place{Cell: cell, Altitude: altitude}
				cost, shaded := reach.Places[p]
				if err := compareReach(now.before, move+" "+p.String(), cell, cost, shaded); err != nil && board.Place(p) != mover.Place() {
					return err
				}
			}
		}
		return nil
	})
}

func compareReach(b *Battle, move string, cell grid.Cell, cost int, shaded bool) error {
	step, err := b.Do(move)
	if shaded != (err == nil) {
		return fmt.Errorf("the end of %q is shaded: %v, but it gives: %w", move, shaded, err)
	}
	for _, e := range step.Events {
		var moved struct {
			To    grid.Cell
			Cells int
		}
		// A trigger on the way breaks the move into stretches.
		_ = json.Unmarshal(e.Fields, &moved)
		if e.Type == "moved" && moved.To == cell && moved.Cells != cost && !slices.ContainsFunc(step.Events, byTheGM) {
			return fmt.Errorf("the end of %q is shaded at %d, but it costs %d", move, cost, moved.Cells)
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
			line += strings.Repeat(" "+owed.Name+"=auto", owed.After) + " " + owed.Name + "=" + owed.Example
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
			was, is := b.table.Board, again.Battle.table.Board
			for _, altitude := range []int{0, 2} {
				p := board.Place{Cell: g.Cell(i), Altitude: altitude}
				// What is carried is written down at its carrier's feet.
				carried := slices.ContainsFunc(b.table.Counters, func(c *table.Counter) bool { return c.Holds > 0 })
				walled := was.Exits(i, altitude) == is.Exits(i, altitude) && was.Aloft(p) == is.Aloft(p) || carried
				// Smoke stops at a broken floor, and a scenario has none.
				if !walled || was.Terrain(p)&^board.Rising != is.Terrain(p)&^board.Rising || altitude == 0 && was.Terrain(p) != is.Terrain(p) {
					return fmt.Errorf("%v has other walls, floors or terrain", p)
				}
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
