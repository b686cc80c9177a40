package line

import (
	"fmt"
	"strconv"
	"strings"

	"knockback/rules/internal/hero/sheet"
	"knockback/rules/internal/words"
)

func spaced(key string) string { return strings.ReplaceAll(key, "_", " ") }

func signed(n int) string { return words.Signed(strconv.Itoa(n)) }

// parts are what a line lists.
type parts []string

func (p *parts) add(has bool, format string, args ...any) {
	if has {
		*p = append(*p, fmt.Sprintf(format, args...))
	}
}

func (p *parts) String() string { return strings.Join(*p, ", ") }

func (p *parts) limits(l *sheet.Limits, slot sheet.Slot) {
	p.add(l.STRMinimum > 0, "STR minimum %d", l.STRMinimum)
	p.add(l.Focus != "", "focus (%s)", l.Focus)
	p.add(l.Gestures, "gestures")
	p.add(l.Time == sheet.WholePhase, "full phase")
	p.add(l.Time == sheet.ExtraSegment, "extra segment")
	p.add(l.Concentration == sheet.HalfDCV, "concentration at half DCV")
	p.add(l.Concentration == sheet.ZeroDCV, "concentration at 0 DCV")
	p.add(l.Note != "", "“%s”", l.Note)
	p.add(l.Activation > 0, "%d−", l.Activation)
	p.add(slot.Pool != "" && !l.Flexible, "%d points", slot.Points)
	p.add(slot.Pool != "" && l.Flexible, "up to %d points", slot.Points)
}

func (p *parts) cost(end int, l *sheet.Limits) {
	said := fmt.Sprint(end, " END")
	if l.ENDOnce && end > 0 {
		said += " to start"
	}
	if l.Reserve != "" && end > 0 {
		said += " from " + l.Reserve
	}
	*p = append(*p, said)
}
