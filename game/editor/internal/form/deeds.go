package form

import (
	"cmp"
	"slices"
	"strings"

	"knockback/game/editor/internal/scene"
	"knockback/game/internal/node"
	"knockback/game/internal/sight"
	"knockback/game/internal/verb"
	"knockback/rules/command"
	"knockback/rules/grid"
	"knockback/rules/scenario"
	"knockback/rules/view"
)

// A deed is something that a timer or a trigger often does.
type deed struct {
	says string
	// offered is false if the scene has nothing to do it to.
	offered bool
	// example is the command that choosing it begins with.
	example command.Command
	parts   []part
}

// tells reports whether the deed's parts show all that there is to a command.
func (d deed) tells(order command.Command) bool {
	if order.Verb != d.example.Verb {
		return false
	}
	rebuilt := d.example
	for _, p := range d.parts {
		rebuilt = p.with(rebuilt, p.get(order))
	}
	return strings.EqualFold(gist(rebuilt), gist(order))
}

// gist is the same for two ways of writing one command.
func gist(order command.Command) string {
	byName := func(a, b command.Key) int { return strings.Compare(a.Name, b.Name) }
	order.Keys = slices.SortedFunc(slices.Values(order.Keys), byName)
	return strings.NewReplacer(`"`, "", " +", " ").Replace(order.String())
}

// deedsIn lists them for a scene whose story brings in those newcomers, and has those timers.
func deedsIn(sc *scene.Scene, newcomers, timers []string) []deed {
	return slices.Concat(castDeeds(sc, newcomers), groundDeeds(sc), wallDeeds(sc), timerDeeds(timers), []deed{ending(sc)})
}

func firstOf(names []string) string { return cmp.Or(names...) }

// handExample is a command that no deed tells, for the GM to type over.
func handExample(sc *scene.Scene) command.Command {
	return command.New(verb.Condition, cmp.Or(firstOf(castOf(sc)), "Someone"), command.Word("+prone"))
}

func castDeeds(sc *scene.Scene, newcomers []string) []deed {
	everyone, middle := slices.Concat(castOf(sc), newcomers), command.Word(middleCell(sc.Grid()))
	var hidden, villain string
	for _, who := range slices.Backward(sc.Table().Characters) {
		if who.Hidden {
			hidden = who.Name
		}
		if who.Side != "heroes" && who.Side != sight.Bystanders && !who.Vehicle {
			villain = who.Name
		}
	}
	someone, who := cmp.Or(villain, firstOf(everyone)), whoPart(everyone)
	damage := command.New(verb.Damage, someone, command.Word("4d6"))
	if _, err := sc.Battle().Parse(damage.String()); err != nil { // Some rules count damage in points.
		damage = command.New(verb.Damage, someone, command.Number(20))
	}
	amount := argumentPart(0, Entry{Label: "Damage", Holds: view.Text})
	return []deed{
		{"Reveal someone", someone != "", command.New(verb.Reveal, cmp.Or(hidden, someone)), []part{who}},
		arrival(sc, villain, everyone),
		{"Hide someone", someone != "", command.New(verb.Hide, someone), []part{who}},
		{"Move someone", someone != "", command.New(verb.Place, someone, middle), []part{who, cellPart(0)}},
		{"Hurt someone", someone != "", damage, []part{who, amount}},
		{"Take someone away", someone != "", command.New(verb.Remove, someone), []part{who}},
	}
}

// arrival brings in another like the villain, if there is one.
func arrival(sc *scene.Scene, villain string, taken []string) deed {
	name := node.FreeName("Backup", func(name string) bool { return slices.ContainsFunc(taken, foldsLike(name)) })
	add := command.New(verb.Add, "", command.Name(name), command.Word(middleCell(sc.Grid())))
	if villain == "" {
		add = add.With("side", command.Word("villains"))
	} else {
		add = add.With("like", command.Name(villain))
	}
	const ordinary = "With none, they are an ordinary person."
	where := cellPart(1)
	where.Span = 2
	return deed{"Bring someone in", true, add, []part{
		argumentPart(0, Entry{Label: "Name", Holds: view.Text, Span: 1}),
		keyPart("like", Entry{Label: "A copy of", Help: ordinary, Holds: view.OneOf, Choices: castOf(sc), Span: 2}),
		keyPart("side", Entry{Label: "Side", Help: "With none, a copy keeps its own.", Choices: sc.Sides(), Span: 1}),
		where,
	}}
}

func groundDeeds(sc *scene.Scene) []deed {
	middle := command.Word(middleCell(sc.Grid()))
	kinds, _ := FieldOf(sc.Battle().Fields(scenario.NewTable(), "terrain"), "kind")
	laid := keyPart("kind", Entry{Label: "Terrain", Holds: view.OneOf, Choices: kinds.Choices, Usual: "fire"})
	cleared := keyPart("kind", Entry{Label: "Only", Holds: view.OneOf, Choices: kinds.Choices})

	sections, floor := sc.Table().Map.Sections, middle
	floored := slices.IndexFunc(sections, func(s view.Section) bool { return s.Floor && sight.Standing(s) })
	if floored >= 0 {
		floor = command.Place(grid.Place{Cell: sections[floored].Cell, Altitude: sections[floored].Base})
	}
	// The ground never breaks, so cells that are pointed out from there mean the highest floor over them.
	overhead := func(typed string) string { return strings.TrimSuffix(typed, "@0") }

	pull := command.New(verb.Pull, "", middle, command.Number(4)).With("radius", command.Number(6))
	force := argumentPart(1, Entry{Label: "How far", Holds: view.Distance}).tidied(inCells)
	radius := keyPart("radius", Entry{Label: "Radius", Holds: view.Distance}).tidied(inCells)
	return []deed{
		{"Lay terrain", true, laid.with(command.New(verb.Terrain, "", middle), laid.Usual), []part{laid, cellsPart()}},
		{"Clear terrain", true, command.New(verb.Clear, "", middle), []part{cleared, cellsPart()}},
		{"Pull everyone in", true, pull, []part{cellPart(0), force, radius}},
		{"Break a floor", floored >= 0, command.New(verb.Collapse, "", floor), []part{cellsPart().tidied(overhead)}},
	}
}

func wallDeeds(sc *scene.Scene) []deed {
	onWalls := func(says string, does command.Verb, suits func(view.Section) bool) deed {
		which := wallsPart(sc, suits)
		first := slices.IndexFunc(sc.Table().Map.Sections, func(s view.Section) bool {
			return !s.Floor && sight.Standing(s) && suits(s)
		})
		step := firstOf(sc.StepsAcross([]int{first}))
		return deed{says, step != "", which.with(command.New(does, ""), cmp.Or(firstOf(which.Choices), step)), []part{which}}
	}
	door := func(s view.Section) bool { return s.Kind == "door" }
	return []deed{
		onWalls("Break a wall or a prop", verb.Break, func(view.Section) bool { return true }),
		onWalls("Open a door", verb.Open, door),
		onWalls("Close a door", verb.Close, door),
	}
}

func timerDeeds(timers []string) []deed {
	timers = slices.DeleteFunc(timers, func(name string) bool { return name == "" })
	timer := command.New(verb.Timer, "", command.Name(firstOf(timers)))
	which := argumentPart(0, Entry{Label: "Timer", Holds: view.OneOf, Choices: timers})
	const help = "In segments, or in FASERIP rounds. A minus brings it sooner."
	later := argumentPart(1, Entry{Label: "Later by", Help: help, Holds: view.Number})
	return []deed{
		{"Stop a timer", len(timers) > 0, timer.At(command.Word("cancel")), []part{which}},
		{"Put off or hasten a timer", len(timers) > 0, timer.At(command.Number(1)), []part{which, later}},
	}
}

func ending(sc *scene.Scene) deed {
	sides := slices.DeleteFunc(slices.Clone(sc.Table().Sides), func(side string) bool { return side == sight.Bystanders })
	winner := argumentPart(0, Entry{Label: "Won by", Holds: view.OneOf, Choices: sides})
	return deed{"End the scene", len(sides) > 0, command.New(verb.Win, "", command.Name(firstOf(sides))), []part{winner}}
}
