package game_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"knockback/game"
	"knockback/game/internal/testbed"
	"knockback/rules"
	"knockback/rules/event"
)

// A cast is how characters are written under a rule set.
type cast struct {
	// shown is what shows in play, and secret are figures that do not.
	shown, attacks string
	secret         []string
}

var (
	heroCast = cast{
		shown: "spd = 3\nrunning = 6\nflight = 6\n",
		attacks: `attack = [{name = "Blast", dice = "6d6", ranged = true},
			{name = "Bomb", dice = "4d6", ranged = true, radius = 1}]`,
		secret: strings.Fields("con int ego pre body pd ed rec end stun"),
	}
	faseripCast = cast{
		attacks: `attack = [{name = "Blast", kind = "energy", rank = 20}]`,
		// Endurance shows, as it sets the rate of running.
		secret: strings.Fields("fighting agility strength reason psyche armor karma"),
	}
)

func (c cast) write(name, side, at string, figures *rand.Rand, more string) string {
	text := fmt.Sprintf("[[character]]\nname = %q\nside = %q\nat = %q\n%s%s\n", name, side, at, c.shown, more)
	for _, key := range c.secret {
		text += fmt.Sprintf("%s = %d\n", key, 10+figures.IntN(20))
	}
	return text + c.attacks + "\n"
}

// twin sits down, in the table view, to a battle whose secrets are drawn and whose public part follows a seed.
func twin(t testbed.Trial, folder, ruleSet string, public uint64) *fidget {
	c := heroCast
	if ruleSet == "faserip" {
		c = faseripCast
	}
	known := rand.New(rand.NewPCG(public, 0))
	secrets := rand.New(rand.NewPCG(rapid.Uint64().Draw(t.Rapid, "secrets"), known.Uint64()))
	characters := []string{
		c.write("Ann", "heroes", "C2", known, ""),
		c.write("Bea", "heroes", "E3", known, ""),
		c.write("Cy", "villains", "E4", secrets, ""),
		c.write("Dax", "villains", "G7", secrets, ""),
	}
	// Their names are parts of words, or whole ones, or cells. None is first, as sides roll in the order written.
	for i, names := range [][]string{{"Bla", "Blast", "Shade"}, {"the", "An", "D5"}} {
		if secrets.IntN(3) > 0 {
			at := fmt.Sprintf("%c%d", "DF"[i], 1+secrets.IntN(8))
			lurker := c.write(names[secrets.IntN(3)], "villains", at, secrets, "hidden = true")
			characters = slices.Insert(characters, 1+secrets.IntN(len(characters)), lurker)
		}
	}
	const scene = "name = 'Twins'\nrules = %q\n[map]\ncolumns = 9\nrows = 8\n" +
		"[[wall]]\nmaterial = 'wood'\nbetween = [['E5', 'E6']]\n"
	path := filepath.Join(folder, "twin.toml")
	testbed.Write(t, path, fmt.Sprintf(scene, ruleSet)+strings.Join(characters, ""))
	f := &fidget{seat: sitAt(t, path)}
	f.SetTableView(true)
	return f
}

// keepInStep has the hidden let their phases go by, and uses up commands, whose number the dice follow.
func keepInStep(twins ...*fidget) {
	most := 0
	for _, f := range twins {
		for f.Actor() == "" && len(f.Game().Battle().Table().Clock.Now) > 0 && f.Table().Winner == "" {
			before := f.Game().Position()
			f.EndPhase()
			if f.Game().Position() == before {
				f.t.Fatal("a hidden character's phase cannot be ended: ", f.Notice())
			}
		}
		most = max(most, f.Game().Position())
	}
	for _, f := range twins {
		for f.Game().Position() < most {
			f.give("gm seed 3")
		}
		f.Refresh()
	}
}

// plainSight is what anyone at the table sees for themselves. It is taken from the whole game, not the table view.
func (s seat) plainSight() string {
	table := s.Game().Battle().Table()
	facts := []any{table.Clock.Title, table.Clock.Moment, table.Winner, *table.Map}
	for _, c := range table.Characters {
		if c.Hidden {
			continue
		}
		facts = append(facts, c.Name, c.At, c.Altitude, c.Facing, c.Ready, c.Left)
		for _, condition := range c.Conditions {
			facts = append(facts, condition.Name)
		}
		if c.Side == "heroes" {
			facts = append(facts, c.Gauges)
		}
	}
	for _, step := range s.Game().Steps() {
		for _, e := range step.Events {
			var outcome struct{ Hit, Success, Result, Cells, At, To json.RawMessage }
			_ = json.Unmarshal(e.Fields, &outcome) // Many events have none.
			if e.Public.To == event.Onlookers || e.Public.To == event.Hearsay {
				facts = append(facts, e.Type, e.Who, outcome)
			}
		}
	}
	return fmt.Sprint(facts...)
}

func labels(orders []game.Order) (all []string) {
	for _, order := range orders {
		all = append(all, fmt.Sprint(order.Label, order.Refusal, order.Ticked))
		if order.Form != nil {
			all = append(all, fmt.Sprint(order.Form.Questions))
		}
		if order.More != nil {
			all = append(all, labels(order.More())...)
		}
	}
	return all
}

func both(values ...any) []any { return values }

// screen is all that a window could draw, in JSON.
func (s seat) screen() string {
	shown := map[string]any{
		"table": s.Table(), "reach": s.Reach(), "plan": s.Plan(), "forecast": both(s.Forecast()),
		"hint": both(s.Hint()), "refused": s.Refused(), "banner": s.Banner(), "throw": s.Throw(),
		"buttons": both(s.Buttons(6)), "end": both(s.EndButton()), "options": s.Steppers(),
		"menu": s.Menu(), "orders": labels(s.OrdersHere()), "advice": both(s.Advice()),
		"ruler": both(s.Measured()), "steering": s.NextCells(), "pending": both(s.Pending()),
		"seat": both(s.Actor(), s.Selected(), s.Defender(), s.GMSides(), s.BotsPaused(), s.Entries()),
	}
	for i := max(s.Entries()-2, 0); i < s.Entries(); i++ {
		if !s.Entry(i).Open {
			s.ToggleEntry(i)
		}
		shown[fmt.Sprint("entry ", i)] = both(s.Entry(i), s.Beats(i))
	}
	text, err := json.Marshal(shown)
	testbed.Must(s.t, err)
	return string(text)
}

func indented(screen string) []string {
	var text bytes.Buffer
	_ = json.Indent(&text, []byte(screen), "", " ") // It is JSON.
	return strings.Split(text.String(), "\n")
}

// asking names the roll that is owed, if dice are being thrown.
func (s seat) asking() string {
	switch throw := s.Throw(); {
	case throw == nil:
		return ""
	case throw.Asking == nil:
		return "no more"
	default:
		return throw.Asking.Name
	}
}

// playersInput is one that neither goes through the history nor changes the view.
func (f *fidget) playersInput() {
	switch kind := f.IntN(100); {
	case f.Throw() != nil:
		oneOf(f, func() { f.TypeRoll(f.answer()) }, f.NextRoll, f.NextRoll, f.FinishThrow)()
	case kind < 75:
		f.play()
	case kind < 85:
		f.useTool()
	default:
		oneOf(f, f.Why, f.Allow, f.Suggest, f.Suggest, func() { f.TakeAdvice() },
			func() { f.SetRealDice(f.Table().Sides[:f.IntN(2)]) })()
	}
}

// playTwins gives a pair of twins the same inputs until they differ for all to see, and counts the commands.
func playTwins(t testbed.Trial, folder, ruleSet string) (commands int) {
	public := rapid.Uint64().Draw(t.Rapid, "public")
	a, b := twin(t, folder, ruleSet, public), twin(t, folder, ruleSet, public)
	defer a.tellLastCommands()
	keepInStep(a, b)
	for _, random := range chances(t.Rapid, 60) {
		if a.plainSight() != b.plainSight() {
			break
		}
		if screenA, screenB := a.screen(), b.screen(); screenA != screenB {
			t.Fatal(cmp.Diff(indented(screenA), indented(screenB)))
		}
		before, seed := a.Game().Position(), random.Uint64()
		for _, f := range []*fidget{a, b} {
			f.Rand = rand.New(rand.NewPCG(seed, 0))
			f.playersInput()
		}
		gaveA, gaveB := a.Game().Position() > before, b.Game().Position() > before
		if a.asking() != b.asking() {
			break // A blow hit in only one, or a run-up met someone, for all to see.
		}
		if gaveA != gaveB {
			t.Fatalf("it is refused in only one: %s%s", a.Notice(), b.Notice())
		}
		if gaveA {
			commands++
			keepInStep(a, b)
		}
	}
	return commands
}

func TestBattlesThatDifferOnlyInSecretsLookTheSameInTheTableView(t *testing.T) {
	for _, ruleSet := range rules.RuleSets() {
		t.Run(ruleSet, func(t *testing.T) {
			folder, commands := t.TempDir(), 0
			rapid.Check(t, func(rt *rapid.T) {
				t := testbed.Trial{TB: t, Rapid: rt}
				// Most pairs part at the first blow, so each case has two.
				commands += playTwins(t, folder, ruleSet) + playTwins(t, folder, ruleSet)
			})
			if commands < 20 {
				t.Errorf("the twins were alike for only %d commands", commands)
			}
		})
	}
}
