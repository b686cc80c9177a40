package panel

import (
	"knockback/game"
	"knockback/render/internal/ui"
	"knockback/render/internal/ui/widget"
)

// A Refuser is a sitting, as far as it refuses things.
type Refuser interface {
	Refused() *game.Refused
	Notice() string
	Why()
	Allow()
}

// MayAllow reports whether the hint shows a refusal that the GM may lift.
func MayAllow(s Refuser) bool {
	refused := s.Refused()
	return refused != nil && refused.Liftable() && s.Notice() == refused.Message
}

// AllowWidth is the usual width of an AllowButton.
const AllowWidth = 92

// AllowButton lifts a refusal.
func AllowButton(allow func()) widget.Button {
	tip := ui.Tip{Title: "The GM’s leave · E", Text: "Do it in spite of this rule. It is marked in the log."}
	return widget.Button{Label: "Allow it", Look: widget.Primary, Tip: tip, Click: allow}
}
