package hdc

import "strings"

// The attacks here roll no dice: they hold, block, or change the map.

func (t *attack) telekinesis(a *ability) bool {
	t.points = 3 * a.levels() / 2
	t.number("str", a.levels())
	return a.levels() > 0 && a.levels() <= highest
}

func (t *attack) deflection(a *ability) bool {
	t.free = !t.sixth
	if bonus := a.find("OCVBONUS", "ROLLBONUS"); bonus != nil && bonus.levels() <= mostCV {
		t.number("ocv", max(0, a.mark(bonus).levels()))
	}
	if a.option() != "" && a.option() != "ANY" && a.option() != "ALL" {
		a.lose("it stops only %s", a.choice())
	}
	return true
}

func (t *attack) barrier(a *ability) bool {
	pd, ed, body := a.number("PDLEVELS"), a.number("EDLEVELS"), a.number("BODYLEVELS")
	longer, higher := a.number("LENGTHLEVELS"), a.number("HEIGHTLEVELS")
	t.points = pick(t.template, 5*(pd+ed)/2+2*(longer+higher), 3+3*(pd+ed)/2+body+longer+higher)
	t.number("length", within(pick(t.template, (pd+ed)/2+longer, (longer+2)/2), 1, longestMove))
	t.number("def", within(max(pd, ed), 0, highest))
	t.number("body", within(body, 1, highest))
	if pd != ed {
		a.lose("it has %d PD and %d ED, of which the better is used", pd, ed)
	}
	if higher > 0 {
		a.lose("it is %d%s high", 1+higher, pick(t.template, "″", " m"))
	}
	if n := a.number("MDLEVELS") + a.number("POWDLEVELS") + a.number("FDLEVELS"); n > 0 {
		a.lose("it has %d points of Mental, Power or Flash Defense", n)
	}
	return max(pd, ed, body) <= highest
}

func (t *attack) darkness(a *ability) bool {
	t.word("makes", "darkness")
	t.number("radius", t.cells(a.levels()))
	return againstSight(a)
}

// light reads Images that are only a lamp.
func (t *attack) light(a *ability) bool {
	t.word("clears", "dark")
	t.number("radius", 0)
	a.take("DECREASEDPERROLL") // It is the brightness that makes up for the night.
	a.lose("the cells are lit for good, so the GM must darken them again")
	return a.has("ONLYTOCREATELIGHT")
}

// roughGround reads a Change Environment that slows those who cross it. Its amount stays in the GM's list.
func (t *attack) roughGround(a *ability) bool {
	t.word("makes", "rubble")
	t.number("radius", pick(t.template, 1<<within(a.levels()-1, 0, 8), 0))
	a.lose("it is played as rubble")
	for _, adder := range a.all("ADDER") {
		if strings.HasPrefix(adder.id(), "MOVEMENT") {
			return true
		}
	}
	return false
}
