package caption

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"knockback/rules/event"
	"knockback/rules/view"
)

// A tale is what could be seen of an attack.
type tale struct {
	table    *view.Table
	attacker string
	// target is whom it was aimed at, and struck those whom it hurt.
	target string
	struck []string
	// verb is "blasts", "hits" or "rams". hurled is the first who was sent flying, through one wall or into another.
	verb, hurled  string
	through, into string
	// floors counts those that were gone through. way is "up" or "down", if the flight was not level.
	floors int
	way    string
	// fell is the first who dropped through the air.
	fell         string
	missed, area bool
}

// blow tells of an attack, or of someone hurt by what nobody saw. It is empty if there was neither.
func blow(events []event.Event, table *view.Table) string {
	t := tale{table: table, attacker: first(events, event.Attack, event.Area).Who, verb: "hits"}
	if next := slices.IndexFunc(events, func(e event.Event) bool { return e.Type == event.Phase }); next >= 0 {
		events = events[:next] // What befalls the next to act is another story.
	}
	for _, e := range events {
		for _, cue := range e.Cues {
			t.see(e, cue)
		}
	}
	// A ram is the only blow by hand that leaves a vehicle.
	if driver, _ := table.Character(t.attacker); driver.Aboard != "" && t.verb == "hits" {
		t.attacker, t.verb = driver.Aboard, "rams"
	}
	switch {
	case t.attacker == "" && t.hurled != "":
		return t.hurled + " goes" + t.flight() + t.ending(t.hurled)
	case t.attacker == "" && t.fell != "":
		return t.fell + t.fall() + t.ending(t.fell)
	case t.attacker == "" && len(t.struck) > 0:
		return t.struck[0] + " is hurt" + t.ending(t.struck[0])
	case t.attacker == "":
		return ""
	case len(t.struck) > 1 && t.area:
		return t.attacker + " " + t.verb + " " + listed(t.struck) + "!"
	case t.hurled != "":
		return t.attacker + " " + t.hurling() + " " + t.hurled + t.flight() + t.ending(t.hurled)
	case len(t.struck) > 0:
		return t.attacker + " " + t.verb + " " + t.struck[0] + t.ending(t.struck[0])
	case t.missed && t.target != "":
		return t.attacker + " misses " + t.target + "."
	}
	return effect(events)
}

// effect is what an attack did that neither hurt nor missed, such as a grab or a flash.
func effect(events []event.Event) string {
	return first(events, event.Entangle, event.Flash, event.Effect, event.Affected, event.Disarmed, event.Condition,
		event.Wall, event.Area).Text
}

func (t *tale) see(e event.Event, cue event.Cue) {
	other := cue.Who != "" && cue.Who != t.attacker
	switch cue.Motion {
	case event.Shoot, event.Blast:
		t.verb, t.area = "blasts", t.area || e.Type == event.Area
	case event.Say:
		if e.Type == event.Attack && other {
			t.target, t.missed = cue.Who, true
		}
	case event.Hurt:
		if other && !slices.Contains(t.struck, cue.Who) {
			t.struck = append(t.struck, cue.Who)
		}
	case event.Tumble:
		if other && t.hurled == "" {
			t.hurled = cue.Who
		}
		if cue.Who == t.hurled {
			t.way = cmp.Or(t.way, wayOf(cue))
		}
	case event.Fall:
		if t.fell == "" && (other || t.attacker == "") {
			t.fell = cue.Who
		}
	case event.Burst:
		t.burst(e, cue)
	case event.Thud:
		if cue.Who == t.hurled || other && t.hurled == "" && e.Type == event.Impact && wayOf(cue) != "" {
			t.hurled, t.way = cue.Who, cmp.Or(t.way, wayOf(cue))
			t.into = t.wall(cue)
		}
	default:
	}
}

func (t *tale) hurling() string {
	if t.verb == "hits" {
		return "knocks"
	}
	return t.verb
}

func (t *tale) ending(name string) string {
	switch who, _ := t.table.Character(name); {
	case who.Is("wrecked"):
		return ". Wrecked!"
	case who.Out():
		return ". Knocked out!"
	case who.Is("stunned"):
		return ". Stunned!"
	}
	return "!"
}

func listed(names []string) string {
	const most = 3
	if len(names) > most {
		names = append(slices.Clone(names[:most-1]), strconv.Itoa(len(names)-most+1)+" others")
	}
	last := len(names) - 1
	return strings.Join(names[:last], ", ") + " and " + names[last]
}
