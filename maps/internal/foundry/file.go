package foundry

import (
	"bytes"
	"encoding/json"
	"fmt"

	"knockback/maps/internal/plan"
)

type number = plan.Number

// A file is the part of a scene that matters here, in the older form and the newer together.
type file struct {
	Name                   string
	Width, Height, Padding number
	Grid                   cells
	GridType, GridDistance number
	GridUnits              string
	Img                    string
	ShiftX, ShiftY         number
	Background             background
	Foreground             any
	Walls                  []wall
	Levels                 []level

	Lights, Tokens, Tiles, Drawings, Notes, Sounds, Templates, Regions []struct{}
}

type background struct {
	Src              string
	OffsetX, OffsetY number
}

type cells struct {
	Size, Type, Distance number
	Units                string
}

// UnmarshalJSON also takes the older form, which is only the size.
func (c *cells) UnmarshalJSON(text []byte) error {
	if !bytes.HasPrefix(text, []byte("{")) {
		return c.Size.UnmarshalJSON(text)
	}
	type plain cells
	_ = json.Unmarshal(text, (*plain)(c)) // Only the units can fail, and they can be done without.
	return nil
}

type wall struct {
	C                                 []number
	Move, Sense, Sight, Door, Ds, Dir number
	Levels                            []string
	Flags                             struct {
		Older struct{ WallHeightTop, WallHeightBottom number } `json:"wallHeight"`
		Newer heights                                          `json:"wall-height"`
	}
}

type level struct {
	ID         string `json:"_id"`
	Name       string
	Elevation  heights
	Background background
}

// heights are in the scene's units. One that is missing is no limit.
type heights struct{ Bottom, Top number }

// UnmarshalJSON also takes a bare number, as the bottom.
func (h *heights) UnmarshalJSON(text []byte) error {
	if !bytes.HasPrefix(text, []byte("{")) {
		return h.Bottom.UnmarshalJSON(text)
	}
	type plain heights
	return json.Unmarshal(text, (*plain)(h))
}

// A field is a number that may be left out, with its name in a message.
type field struct {
	name string
	number
}

func checkNumbers(fields []field) error {
	for _, f := range fields {
		if f.Given && !f.Sound {
			return fmt.Errorf("%s must be a number", f.name)
		}
	}
	return nil
}

// either is the number of the newer form, or else that of the older.
func either(newer, older number) number {
	if newer.Given {
		return newer
	}
	return older
}
