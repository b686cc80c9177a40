package event

// A Public says what of an event the players may hear. Whatever it does not name is withheld.
type Public struct {
	To Audience `json:"to,omitempty"`
	// About names those whom the event tells of, and whose figures its Text may give.
	About []string `json:"about,omitempty"`
	// Behind names any others whose figures are in its arithmetic.
	Behind []string `json:"behind,omitempty"`
	// Text, if there is one, is the sentence without figures, and Label what floats up in their place.
	Text  string `json:"text,omitempty"`
	Label string `json:"label,omitempty"`
	// Rule says that the rule has nobody's figures in it, and Rolls that the dice have only those of whoever is Behind.
	Rule  bool `json:"rule,omitempty"`
	Rolls bool `json:"rolls,omitempty"`
}

// An Audience is who may hear of an event.
type Audience string

// The audiences.
const (
	// OnlyGM is any event that nobody has marked, and all that concern someone hidden.
	OnlyGM Audience = ""
	// Readers are those who may read the sheets of all whom the event is about.
	Readers Audience = "readers"
	// Onlookers is everyone: readers hear the whole, and the rest what is public.
	Onlookers Audience = "onlookers"
	// Hearsay is everyone, but even readers hear only what is public.
	Hearsay Audience = "hearsay"
)
