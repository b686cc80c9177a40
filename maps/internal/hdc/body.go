package hdc

import (
	"math"
	"slices"
	"strings"
)

// reshaped is a change of size or density, which starts off and has nothing figured from it.
func reshaped(adds figures, points int) *boost {
	for _, key := range primaries {
		adds[unfigured(key)] = adds[key]
	}
	return &boost{adds: adds, points: points, tires: true, waits: true}
}

// heavier is what takes the character's mass to 100 kg doubled so many times.
func (ph *physique) heavier(doublings int) int { return max(0, doubled(doublings)-ph.own.adds["mass"]) }

// longerReach is the cells that an arm gains when its owner's height doubles so many times.
func longerReach(doublings int) int { return (1<<within(doublings, 0, 9) - 1) / 2 }

// sizes are the steps of 6th edition Growth, each twice as tall as the last.
var (
	sizes     = []string{"LARGE", "ENORMOUS", "HUGE", "GIGANTIC", "GARGANTUAN", "COLOSSAL"}
	sizeCosts = []int{25, 50, 90, 120, 150, 215}
)

func (ph *physique) growth(a *ability) *boost {
	if n := a.levels(); !ph.sixth {
		return reshaped(figures{
			"str": 5 * n, "body": n, "stun": n, "mass": ph.heavier(n), "size": n / 3 * 2, "reach": longerReach(n / 3),
		}.plus(bulk(a, n)), 5*n)
	}
	step := slices.Index(sizes, a.option()) + 1
	if step == 0 {
		return nil
	}
	return reshaped(figures{
		"str": 15 * step, "con": 5 * step, "pre": 5 * step, "pd": 3 * step, "ed": 3 * step, "body": 3 * step,
		"stun": 6 * step, "running": 12 * step, "mass": ph.heavier(3 * step), "size": 2 * step,
		"reach": longerReach(step),
	}.plus(bulk(a, 3*step)), sizeCosts[step-1])
}

// enlarged is the cells that a length of one cell becomes when the mass doubles so many times.
func enlarged(doublings int) int {
	return int(math.Round(math.Exp2(float64(within(doublings, -9, 45)) / 3)))
}

// bulk is the room that a body gains when its mass doubles so many times. It is half as wide as it is tall.
func bulk(a *ability, doublings int) figures {
	tall, wide := max(1, enlarged(doublings)), enlarged(doublings-3)
	if tall > tallest || wide > widest {
		a.lose("it is %d″ tall and %d″ wide, but fills at most %d″ by %d″", tall, wide, tallest, widest)
	}
	return figures{"tall": min(tall, tallest) - 1, "span": min(wide|1, widest) - 1}
}

func (ph *physique) density(a *ability) *boost {
	n := a.levels()
	return reshaped(figures{"str": 5 * n, "pd": n, "ed": n, "mass": ph.heavier(n)}, n*pick(ph.template, 5, 4))
}

// shrinking halves the height at each level, which leaves an eighth of the mass.
func (ph *physique) shrinking(a *ability) *boost {
	n, mass := a.levels(), ph.own.adds["mass"]
	adds := figures{"size": -2 * n}
	if !a.has("NORMALMASS") {
		adds["knockback_extra"] = 3 * n
		adds["mass"] = max(1, mass>>within(3*n, 0, 30)) - mass
	}
	return reshaped(adds, n*pick(ph.template, 10, 6))
}

func stretching(tp template, a *ability) *boost {
	n := a.levels()
	return &boost{adds: figures{"reach": pick(tp, n, rounded(n, 2))}, points: n * pick(tp, 5, 1), tires: true}
}

// state is a way of being that only a power can grant.
func state(key string, points int) *boost {
	return &boost{grants: []string{key}, points: points, tires: true, switched: true, waits: true}
}

func desolid(_ template, a *ability) *boost {
	if weakness := a.freeText(); weakness != "" {
		a.lose("it is still affected by %s", weakness)
	}
	return state("desolid", a.costOr(40))
}

func invisibility(_ template, a *ability) *boost {
	if !againstSight(a) {
		return nil
	}
	return state("invisible", a.costOr(20))
}

func automaton(tp template, a *ability) *boost {
	if !strings.HasPrefix(a.option(), "NOSTUN") {
		return nil
	}
	if a.option() == "NOSTUN1" {
		a.lose("it loses an ability whenever it loses BODY")
	}
	return granting("automaton", 45)(tp, a)
}

// safeties are Life Support's adders, and the options of its immunities, by what they make safe.
var safeties = map[string]string{
	"INTENSECOLD": "cold", "INTENSEHEAT": "heat", "HIGHPRESSURE": "pressure", "HIGHRADIATION": "radiation",
	"LOWPRESSUREVACUUM": "vacuum", "IMMUNITY ALLPOISON": "poison", "IMMUNITY ALLDISEASE": "disease",
}

func lifeSupport(_ template, a *ability) *boost {
	b := &boost{}
	for _, adder := range a.all("ADDER") {
		safety := safeties[strings.TrimSpace(adder.id()+" "+adder.option())]
		switch {
		case safety != "":
			b.safe = union(b.safe, safety)
		case adder.is("SELFCONTAINEDBREATHING"):
			b.breathes = union(b.breathes, "underwater", "smoke", "vacuum")
		case adder.is("EXPANDEDBREATHING"):
			b.breathes = union(b.breathes, "underwater")
			if medium := adder.freeText(); medium != "" && !strings.Contains(strings.ToLower(medium), "water") {
				continue
			}
		default:
			continue
		}
		a.mark(adder)
	}
	return b
}

// turnsIn gives the turns in each of Hero Designer's spans of time, however an option spells it.
var turnsIn = map[string]int{
	"TURN": 1, "1TURN": 1, "MINUTE": 5, "1MINUTE": 5, "5MINUTES": 25, "FIVEMINUTES": 25,
	"20MINUTES": 100, "TWENTYMINUTES": 100, "HOUR": 300, "1HOUR": 300, "5HOURS": 1500, "FIVEHOURS": 1500,
	"6HOURS": 1800, "SIXHOURS": 1800, "DAY": 7200, "1DAY": 7200, "WEEK": 50_400, "1WEEK": 50_400,
}

// regeneration is a power in the 6th edition, and a way of building Healing in the 5th.
func (ph *physique) regeneration(a *ability) *boost {
	turns, known := turnsIn[a.option()]
	if a.is("HEALING") {
		turns, known = takeOption(a, turnsIn, "REGENEXTRATIME")
		a.take("SELFONLY")
	}
	// A sheet has one pace of regeneration.
	if pace := ph.regenerationTurns; !known || pace != 0 && pace != turns {
		return nil
	}
	ph.regenerationTurns = turns
	return &boost{adds: figures{"regeneration": a.levels()}, points: a.levels() * pick(ph.template, 10, regenerationCost(turns))}
}

// regenerationCost is the 6th edition's price of a BODY, which falls by 2 with each longer span.
func regenerationCost(turns int) int {
	step, _ := slices.BinarySearch([]int{1, 5, 25, 100, 300, 1800, 7200}, turns)
	return 16 - 2*step
}
