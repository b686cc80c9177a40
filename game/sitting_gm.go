package game

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"knockback/game/internal/phrase"
	"knockback/rules"
	"knockback/rules/grid"
	"knockback/rules/view"
)

// An Order is an item of one of the GM's menus. It has one of More, Form,
// FormAt and Do.
type Order struct {
	Label, Help string
	// Refusal says why it cannot be given now.
	Refusal string
	Ticked  bool
	// More is a further menu.
	More func() []Order
	Form *Form
	// FormAt needs a cell first; Purpose completes "Click a cell to".
	FormAt  func(grid.Cell) *Form
	Purpose string
	Do      func()
}

// A Form asks for the values of an order.
type Form struct {
	Title     string
	Questions []Question
	// Accept gives the order, with an answer for each question. After an error nothing has changed.
	Accept func(answers []string) error
}

// A Question is one value of a Form: one of Choices if there are any, or else typed.
type Question struct {
	Label, Value, Help string
	Choices            []string
}

func (s *Sitting) order(label, help string, command ...string) Order {
	return Order{Label: label, Help: help, Do: func() { s.Do(words(command...)) }}
}

// form writes a command from its answers. If the command is empty, there is nothing to do.
func (s *Sitting) form(title string, questions []Question, write func(answers []string) string) *Form {
	return &Form{Title: title, Questions: questions, Accept: func(answers []string) error {
		answers = slices.Clone(answers)
		for i := range answers {
			answers[i] = strings.TrimSpace(answers[i])
		}
		if s.Do(write(answers)) || s.throw != nil {
			return nil
		}
		refusal := errors.New(s.notice)
		s.notice, s.refused = "", nil
		return refusal
	}}
}

// key writes key=value, or nothing for an empty value.
func key(name, value string) string {
	if value == "" {
		return ""
	}
	return name + "=" + rules.Quote(value)
}

// inCells reads a distance typed in the rule set's unit. What is not a number is left for the rules to refuse.
func (s *Sitting) inCells(typed string) string {
	number, err := strconv.Atoi(strings.TrimRight(typed, ` m″"`))
	switch {
	case err != nil:
		return typed
	case s.table.Unit == view.Metres:
		number = (number + 1) / 2
	}
	return strconv.Itoa(number)
}

func (s *Sitting) distance(label string, cells int, help string) Question {
	if s.table.Unit == view.Metres {
		cells *= 2
	}
	return Question{Label: label + ", in " + string(s.table.Unit), Value: strconv.Itoa(cells), Help: help}
}

// Orders is the GM's menu for the battle as a whole.
func (s *Sitting) Orders() []Order {
	free, toggle := s.table.Clock.FreePlay, "on"
	if free {
		toggle = "off"
	}
	freePlay := s.order("Free play", "Stop the clock and END, so that anyone may move or attack at any time.", "gm freeplay", toggle)
	freePlay.Ticked = free
	orders := []Order{
		{Label: "A character", Help: "Set values and conditions, hurt, hide, remove. These are on a counter’s right-click menu too.", More: s.characterOrders},
		{Label: "Add a character…", Purpose: "add a character", FormAt: s.addForm},
		{Label: "Pull everyone towards a cell…", Help: "A hull breach, a whirlpool.", Purpose: "centre the pull", FormAt: s.pullForm},
		{Label: "Timers", More: s.timerOrders},
		freePlay,
		{Label: "Rest…", Help: "Let days pass, and everyone heal.", Form: s.form("Everyone rests", []Question{{Label: "Days", Value: "1"}},
			func(a []string) string { return words("gm rest", key("days", a[0])) })},
		s.order("New dice", "After an undo the same command gets the same dice. This changes them.", "gm seed"),
	}
	if len(s.table.Characters) == 0 {
		orders[0].Refusal = "There is nobody on the map."
	}
	if len(s.table.Countdowns) == 0 {
		orders[3].Refusal = "No named timer is running. Timers are made in the editor."
	}
	return orders
}

func (s *Sitting) characterOrders() []Order {
	var orders []Order
	for _, c := range s.table.Characters {
		orders = append(orders, Order{Label: c.Name, More: func() []Order { return s.ordersFor(c) }})
	}
	return orders
}

func (s *Sitting) timerOrders() []Order {
	var orders []Order
	for _, countdown := range s.table.Countdowns {
		at := strings.LastIndex(countdown, " in ")
		if at < 0 {
			continue
		}
		name := countdown[:at]
		by := Question{Label: "Later by", Value: "12", Help: "In the steps that the countdown shows. A minus brings it sooner."}
		orders = append(orders,
			Order{Label: "Put off or hasten " + name + "…", Form: s.form(countdown, []Question{by},
				func(a []string) string { return words("gm timer", rules.Quote(name), rules.Quote(withSign(a[0]))) })},
			s.order("Cancel "+name, "", "gm timer", rules.Quote(name), "cancel"))
	}
	return orders
}

func withSign(number string) string {
	number = strings.Replace(number, "−", "-", 1)
	if number == "" || strings.ContainsAny(number[:1], "+-") {
		return number
	}
	return "+" + number
}

func (s *Sitting) addForm(at grid.Cell) *Form {
	const nobody = "an ordinary person"
	like, side := Question{Label: "A copy of", Value: nobody, Choices: []string{nobody}}, ""
	for _, c := range s.table.Characters {
		like.Choices, side = append(like.Choices, c.Name), c.Side
	}
	questions := []Question{{Label: "Name"}, {Label: "Side", Value: side}, like, {Label: "Hidden", Value: "no", Choices: []string{"no", "yes"}}}
	return s.form("Add a character at "+at.String(), questions, func(a []string) string {
		if a[2] == nobody {
			a[2] = ""
		}
		return words("gm add", rules.Quote(s.nameFor(a[0], a[2])), at.String(), key("side", a[1]), key("like", a[2]), key("hidden", a[3]))
	})
}

// nameFor numbers a newcomer who was given no name.
func (s *Sitting) nameFor(name, like string) string {
	if name != "" {
		return name
	}
	if like == "" {
		like = "Extra"
	}
	whole := s.battle.Table()
	for n, taken := 2, true; taken; n++ {
		name = like + " " + strconv.Itoa(n)
		_, taken = whole.Character(name)
	}
	return name
}

func (s *Sitting) pullForm(at grid.Cell) *Form {
	questions := []Question{s.distance("Pull", 4, "Knockback towards the cell."), s.distance("Radius", 6, "Anyone further off is spared.")}
	return s.form("Pull towards "+at.String(), questions, func(a []string) string {
		return words("gm pull", at.String(), rules.Quote(s.inCells(a[0])), key("radius", s.inCells(a[1])))
	})
}

// OrdersHere is the GM's menu for the counter, wall or cell under the pointer.
func (s *Sitting) OrdersHere() []Order {
	at := s.pointer
	if c, ok := s.table.Character(at.Who); ok {
		return s.ordersFor(c)
	}
	if !at.OnMap {
		return nil
	}
	orders := append(s.wallOrders(at),
		Order{Label: "Add a character at " + at.Cell.String() + "…", Form: s.addForm(at.Cell)},
		Order{Label: "Pull everyone towards " + at.Cell.String() + "…", Form: s.pullForm(at.Cell)})
	if slices.ContainsFunc(s.table.Map.Terrain, func(p view.Patch) bool { return slices.Contains(p.Cells, at.Cell) }) {
		orders = append(orders, s.order("Clear the terrain at "+at.Cell.String(), "", "gm terrain clear", at.Cell.String()))
	}
	return orders
}

func (s *Sitting) wallOrders(at Spot) []Order {
	step := s.battle.StepAcross(s.selected, at.Section)
	if !at.OnWall || step == "" {
		return nil
	}
	section := s.table.Map.Sections[at.Section]
	var orders []Order
	offer := func(applies bool, verb, help string) {
		if applies {
			orders = append(orders, s.order(phrase.Capital(verb)+" "+section.Wall+" here", help, "gm wall", verb, step))
		}
	}
	door := section.Kind == "door" && !section.Broken
	offer(door && !section.Open, "open", "")
	offer(door && section.Open, "close", "")
	offer(!section.Broken, "break", "Leaves rubble.")
	offer(section.Broken || section.Damaged, "mend", "")
	offer(true, "erase", "Leaves nothing.")
	return orders
}
