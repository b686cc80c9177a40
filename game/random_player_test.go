package game_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"knockback/game"
	"knockback/game/editor"
	"knockback/game/internal/testbed"
	"knockback/maps"
	"knockback/rules"
	"knockback/rules/event"
	"knockback/rules/grid"
)

const inputsPerSitting = 250

// A fidget gives inputs at random.
type fidget struct {
	seat
	*rand.Rand
	// editor is nil while the battle is being played.
	editor *editor.Editor
	// watched says that the players have a screen of their own.
	watched bool
	// gmSides are those chosen. The sitting lists only those that the viewer knows of.
	gmSides []string
}

func oneOf[T any](f *fidget, all ...T) (one T) {
	if len(all) > 0 {
		one = all[f.IntN(len(all))]
	}
	return one
}

func (f *fidget) someone() (name string, at grid.Cell) {
	who := oneOf(f, f.Table().Characters...)
	return who.Name, who.At
}

// cell is as a rule near someone, and now and then off the map.
func (f *fidget) cell() grid.Cell {
	_, near := f.someone()
	if me, ok := f.Table().Character(f.Actor()); ok && f.IntN(2) == 0 {
		near = me.At
	}
	return grid.Cell{Column: near.Column + f.IntN(9) - 4, Row: near.Row + f.IntN(9) - 4}
}

func (f *fidget) spot() game.Spot {
	at, m := game.Spot{OnMap: true, Cell: f.cell()}, f.Table().Map
	switch f.IntN(5) {
	case 0, 1:
		at.Who, at.Cell = f.someone()
	case 2:
		if len(m.Sections) > 0 {
			at.OnWall, at.Section = true, f.IntN(len(m.Sections))
			at.Cell = m.Grid.CellAt(m.Sections[at.Section].From)
		}
	}
	return at
}

// answer is what someone might type in any box.
func (f *fidget) answer() string {
	name, _ := f.someone()
	return oneOf(f, "", "0", "1", "2", "3", "12", "-4", "−1", "40", "999999", "2.5", "3d6", "2½d6", "30/9", "6 m", `5"`, "yes", "Zoë", `a "b`, "#", "x=y", name, f.cell().String())
}

func (f *fidget) input() {
	switch kind := f.IntN(100); {
	case f.editor != nil:
		f.edit()
	case f.Throw() != nil && kind < 90:
		oneOf(f, func() { f.TypeRoll(f.answer()) }, func() { f.BackToRoll(f.IntN(4) - 1) }, f.EraseRoll, f.NextRoll, f.NextRoll, f.FinishThrow)()
	case kind < 58:
		f.play()
	case kind < 64:
		f.changeView()
	case kind < 68:
		f.useBots()
	case kind < 71:
		f.mark()
	case kind < 80:
		f.useTool()
	case kind < 89:
		f.order(oneOf(f, f.Orders, f.OrdersHere, f.OrdersHere)())
	case kind < 99:
		f.potter()
	default:
		f.editor = editor.New(f.Game())
	}
}

func (f *fidget) changeView() {
	oneOf(f,
		func() { f.NextStorey(oneOf(f, -1, 1)) },
		func() { f.NextStorey(oneOf(f, -1, 1)) },
		func() { f.SetStorey(f.IntN(8)) },
		func() { f.watched = f.IntN(3) == 0; f.SetWatched(f.watched) },
		func() { f.gmSides = f.Table().Sides[f.IntN(len(f.Table().Sides)+1):]; f.SetGMSides(f.gmSides) },
		func() { f.Consider(new(oneOf(f, f.Menu()...))) },
		func() { f.Consider(nil) },
		func() { f.Beats(f.IntN(f.Entries())) },
		func() { f.Notches() },
	)()
}

func (f *fidget) useBots() {
	name, _ := f.someone()
	side := oneOf(f, f.Table().Sides...)
	wait := func() {
		for range 1 + f.IntN(4) {
			f.PassBots(time.Second)
		}
	}
	oneOf(f, wait, wait, wait, f.Suggest,
		func() { f.Suggest(); f.TakeAdvice() },
		func() { f.SetBots(f.IntN(2) == 0, name) },
		func() { f.ToggleBotSide(side) },
		func() { f.SetBotLevel(side, oneOf(f, game.BotLevels()...)) },
		func() { f.PauseBots(!f.BotsPaused()) },
	)()
}

// mark gives what the pen and the fog's brush do.
func (f *fidget) mark() {
	name, _ := f.someone()
	box := fmt.Sprint(f.cell(), ":", f.cell())
	inked := fmt.Sprintf(" altitude=%d hidden=%s", f.Storey(), oneOf(f, "yes", "no"))
	f.Do(oneOf(f,
		fmt.Sprintf("gm pen points=%d/%d,%.2f/%d", f.IntN(9), f.IntN(9), 9*f.Float64(), f.IntN(9))+inked,
		fmt.Sprint("gm label text=", rules.Quote(f.answer()), " at=", f.cell())+inked,
		"gm rub cells="+box+inked,
		"gm fog "+oneOf(f, "on", "on", "off"),
		"gm fog "+oneOf(f, "cover ", "uncover ", "reset ")+box+oneOf(f, "", fmt.Sprint("@", f.Storey())),
		oneOf(f, "gm hide ", "gm reveal ")+rules.Quote(name),
	))
}

func (f *fidget) play() {
	name, _ := f.someone()
	bar, more := f.Buttons(1 + f.IntN(9))
	click := func() { f.Point(f.spot()); f.Click() }
	oneOf(f, click, click, click, click, f.Click, f.AddWaypoint, f.RemoveWaypoint, f.Defend,
		func() { f.Point(oneOf(f, f.spot(), game.Spot{})) },
		func() { f.Nudge(f.IntN(3)-1, f.IntN(3)-1) },
		func() { f.NextTarget(oneOf(f, -1, 1)) },
		func() { f.Select(name) },
		func() { oneOf(f, f.BackInTurn, f.BackInTurn, func() { f.ActOutOfTurn(name) })() },
		func() { f.Climb(oneOf(f, -1, 1, 1)) },
		func() { f.Cancel() },
		func() { f.SeeBanner(); f.EndPhase() },
		func() { f.Press(oneOf(f, "1", "2", "3", "4", "H")) },
		func() { f.Choose(oneOf(f, slices.Concat(bar, more)...).ID) },
		func() { f.Carry(oneOf(f, f.Menu()...)) },
		func() {
			if steppers := f.Steppers(); len(steppers) > 0 {
				f.Step(oneOf(f, steppers...), f.IntN(7)-3)
			}
		},
	)()
}

func (f *fidget) useTool() {
	name, _ := f.someone()
	oneOf(f,
		func() { f.Use(oneOf(f, game.NoTool, game.Ruler, game.Sandbox, game.Steering)) },
		func() { f.Lift(name) },
		func() { f.AddKnockback(f.IntN(30) - 10) },
		func() { f.SetKnockbackWay(f.IntN(3) - 1) },
		func() { plan, _ := f.Pending(); f.Carry(plan) },
		func() {
			if f.BeginDrag(f.spot()) {
				f.Point(f.spot())
				f.EndDrag()
			}
		},
	)()
}

func (f *fidget) order(menu []game.Order) {
	switch order := oneOf(f, menu...); {
	case order.Refusal != "":
	case order.More != nil:
		f.order(order.More())
	case order.FormAt != nil:
		f.PickCell(order.Purpose, func(at grid.Cell) { f.fillIn(order.FormAt(at)) })
	case order.Form != nil:
		f.fillIn(order.Form)
	case order.Do != nil && order.Label != "New dice": // they would not follow the seed
		order.Do()
	}
}

func (f *fidget) fillIn(form *game.Form) {
	var answers []string
	for _, q := range form.Questions {
		if len(q.Choices) > 0 {
			answers = append(answers, oneOf(f, q.Choices...))
		} else {
			answers = append(answers, oneOf(f, q.Value, q.Value, f.answer()))
		}
	}
	if err := form.Accept(answers); err != nil && err.Error() == "" {
		f.t.Fatalf("%s refuses %q without a word", form.Title, answers)
	}
}

// potter does what is neither play nor the GM's hand.
func (f *fidget) potter() {
	g := f.Game()
	line := oneOf(f, f.Plan().Command, "attack "+f.answer(), f.Plan().Command+" "+f.answer(), "undo", "undo", "redo")
	oneOf(f, f.Why, f.DismissBanner, f.Allow, f.Allow,
		func() { f.Draft(line) },
		func() { f.Type(line) },
		func() { f.Type(line) },
		func() { f.SelectNext(1) },
		func() { f.ChangeRoll(f.IntN(len(f.LatestRolls()) + 1)) },
		func() { f.ToggleEntry(f.IntN(f.Entries())) },
		func() { f.SetTableView(!f.TableView()) },
		func() { f.SetRealDice(f.Table().Sides[:f.IntN(len(f.Table().Sides)+1)]) },
		func() { g.Seek(g.Length() - f.IntN(4)); f.Refresh() },
		func() {
			if lines := g.Abandoned(); len(lines) > 0 {
				oneOf(f, lines...).Resume()
				f.Refresh()
			}
		},
	)()
}

// look reads what the screen would show, and checks that it is true.
func (f *fidget) look() {
	if e := f.editor; e != nil {
		if e.Warning(); e.Hint() == "" {
			f.t.Fatal("the editor has no hint")
		}
		return
	}
	if hint, _ := f.Hint(); hint == "" {
		f.t.Fatal("there is no hint")
	}
	f.Reach()
	f.NextCells()
	f.Measured()
	f.Defender()
	f.Picked()
	f.Threat()
	f.Storeys()
	f.Advice()
	if f.IntN(4) == 0 {
		f.Spectacle()
	}
	f.Entry(f.Entries() - 1)
	// Out of turn, a plan shows what it would do with the GM's leave.
	if plan := f.Plan(); plan.Command != "" && f.Throw() == nil && !f.OutOfTurn() {
		f.checkPreview(plan)
	}
}

func (f *fidget) checkPreview(plan game.Plan) {
	whole, refusal := f.Game().Battle(), plan.Preview.Refusal
	runsUp := strings.Contains(plan.Command, "runup=")
	var err error
	agrees := func(battle *rules.Battle, line string) bool {
		var step rules.Step
		step, err = battle.Do(line)
		// A trigger or a fire may cut a run-up short, before its attack can be refused.
		cutShort := runsUp && err == nil && !slices.ContainsFunc(step.Events, func(e event.Event) bool { return e.Type == event.Attack })
		return (err == nil) == (refusal == "") || cutShort
	}
	switch {
	case !f.TableView() && agrees(whole, plan.Command):
	// While the players watch, their own moves are planned with what they see.
	case !f.TableView() && f.watched && runsUp && agrees(whole, plan.Command+" unseen=stop"):
	case (f.TableView() || f.watched) && agrees(whole.SeenBy(rules.Players(whole.GMSides(f.gmSides...)...)), plan.Command):
	default:
		f.t.Fatalf("%q was previewed with refusal %q, but gives %v (table view %v, watched %v)", plan.Command, refusal, err, f.TableView(), f.watched)
	}
}

// goOn checks that Esc puts everything down, and that Enter then moves the battle on, unless the screen says why nobody can act.
func (f *fidget) goOn() {
	for presses := 0; f.Cancel(); presses++ {
		if presses > 20 {
			f.t.Fatal("Esc never runs out of things to cancel")
		}
	}
	if len(f.Game().Battle().Table().Characters) == 0 {
		return
	}
	before := f.Game().Position()
	end, offered := f.EndButton()
	f.SeeBanner()
	f.EndPhase()
	f.FinishThrow()
	if clock := f.Table().Clock; f.Game().Position() == before && (offered || !clock.FreePlay && (f.Actor() != "" || clock.Idle == "")) {
		f.t.Fatalf("%q is acting, and %q does nothing: %s", f.Actor(), end.Command, f.Notice())
	}
}

// randomScene is a built-in, or under one of the rule sets the dye works, or a small map with three people.
func randomScene(t testbed.Trial, works []string) seat {
	switch rapid.SampledFrom([]string{"works", "built-in", "blank"}).Draw(t.Rapid, "kind") {
	case "works":
		return sitAt(t, works[rapid.IntRange(0, len(works)-1).Draw(t.Rapid, "rules")])
	case "built-in":
		return sitAt(t, rapid.SampledFrom(maps.BuiltIns()).Draw(t.Rapid, "scene").Name)
	}
	start := editor.Start{Columns: "9", Rows: "8", Hex: rapid.Bool().Draw(t.Rapid, "hexes")}
	start.Rules = rapid.SampledFrom(editor.RuleSets()).Draw(t.Rapid, "rules")
	return sitFrom(t, start, "gm add Ann B2 side=heroes", "gm add Bea C4 side=heroes", "gm add Cy E4 side=villains")
}

// chances draws a source for each of so many inputs, so that a failure shrinks to those that
// matter: one whose seed has shrunk to 0 is left out. Rapid's own numbers lean too much to the small.
func chances(t *rapid.T, inputs int) (all []*rand.Rand) {
	for i := range inputs {
		if seed := rapid.Uint64().Draw(t, "input"); seed != 0 {
			all = append(all, rand.New(rand.NewPCG(seed, uint64(i))))
		}
	}
	return all
}

func TestARandomPlayerIsNeverMisledOrStuck(t *testing.T) {
	works, inputs := worksFiles(t), 0
	defer func() { t.Log(inputs, " inputs") }()
	rapid.Check(t, func(rt *rapid.T) {
		f := &fidget{seat: randomScene(testbed.Trial{TB: t, Rapid: rt}, works)}
		defer f.tellLastCommands()
		for n, random := range chances(rt, inputsPerSitting) {
			f.Rand = random
			inputs++
			f.input()
			f.look()
			if n%25 == 0 && f.editor == nil {
				f.goOn()
			}
		}
	})
}

// tellLastCommands logs them, which rapid shows after a failure.
func (s seat) tellLastCommands() {
	steps := s.Game().Steps()
	for _, step := range steps[max(len(steps)-8, 0):] {
		s.t.Log(s.Table().Name, ": ", step.Command)
	}
}
