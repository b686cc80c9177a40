package rules

import (
	"fmt"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"knockback/rules/command"
	"knockback/rules/internal/seeded"
)

var lurkersName = regexp.MustCompile(`Shade|Hulking|Lorry|Trucker|Stowaway`)

func TestBattlesThatDifferOnlyInSecretsLookTheSameToThePlayers(t *testing.T) {
	t.Parallel()
	playTwins(t, false, RuleSets()...)
}

func TestBuildingsThatDifferOnlyInSecretsLookTheSameToThePlayers(t *testing.T) {
	t.Parallel()
	playTwins(t, true, "hero6", "faserip")
}

func playTwins(t *testing.T, storeys bool, ruleNames ...string) {
	t.Helper()
	players := Players("blue", "green")
	for _, rules := range ruleNames {
		compared := 0
		seeded.Check(t, func(t *rapid.T) {
			p, a, b := twins(t, rules, true, storeys)
			var script []string
			for _, seed := range seeded.Each(t, "command", 30) {
				if !alike(a, b) {
					return
				}
				p.Rand = seeded.From(seed)
				given, _ := a.now().Parse(p.command(a.now().SeenBy(players)))
				if given.Verb == "initiative" {
					given = given.With("red", command.Number(1+9*p.IntN(2))).With("blue", command.Number(2))
				}
				if diff := difference(looks(a, players, given), looks(b, players, given)); diff != "" {
					t.Fatalf("%s, pointing at %s after:\n%s\n%s", rules, given, strings.Join(script, "\n"), diff)
				}
				compared++
				sameRolls(a, b)
				nextA, nextB := a, b
				refusedA, refusedB := nextA.give(players, given), nextB.give(players, given)
				switch {
				case lurkersName.MatchString(fmt.Sprint(refusedA, refusedB)):
					t.Fatalf("%s: %s is refused with %q and with %q", rules, given, refusedA, refusedB)
				case refusedA != nil && refusedB != nil && refusedA.Error() != refusedB.Error():
					t.Fatalf("%s: %s is refused with %q and with %q", rules, given, refusedA, refusedB)
				// A command in which a secret changes something in plain sight is taken back, so as to go on looking.
				case refusedA == nil && refusedB == nil && alike(nextA, nextB):
					a, b, script = nextA, nextB, append(script, given.String())
				}
			}
		})
		if compared < 100 {
			t.Errorf("%s: the twins were alike for only %d commands", rules, compared)
		}
	}
}

func TestABotChoosesAlikeWhoeverIsHiddenFromIt(t *testing.T) {
	t.Parallel()
	for _, rules := range RuleSets() {
		compared := 0
		seeded.Check(t, func(t *rapid.T) {
			_, a, b := twins(t, rules, false, false)
			for range 30 {
				// A bot reads everyone's gauges, which the dice that the hidden used up may have parted.
				if !alike(a, b) || !reflect.DeepEqual(a.now().SeenBy(Players()).Table(), b.now().SeenBy(Players()).Table()) {
					return
				}
				var next command.Command
				switch clock := a.now().Table().Clock; {
				case clock.Start != nil:
					next = clock.Start.Order
				case a.now().table.Named(clock.Now[0]).Side == "blue":
					next = command.New(command.End, clock.Now[0])
				default:
					next, _ = a.now().Advise(clock.Now[0])
					if other, _ := b.now().Advise(clock.Now[0]); other.String() != next.String() {
						t.Fatalf("%s: it chooses %s in one, and %s in the other", rules, next, other)
					}
					compared++
				}
				sameRolls(a, b)
				if errA, errB := a.give(Viewer{}, next), b.give(Viewer{}, next); errA != nil || errB != nil {
					t.Fatalf("%s: %s is refused: %v, %v", rules, next, errA, errB)
				}
			}
		})
		if compared < 30 {
			t.Errorf("%s: only %d choices were compared", rules, compared)
		}
	}
}
