package fact

import (
	"reflect"
	"testing"

	"knockback/rules/internal/board"
	"knockback/rules/internal/story"
	"knockback/rules/scenario"
)

func TestAWallIsWrittenAsTheLibraryWouldWriteIt(t *testing.T) {
	point := scenario.NewList(scenario.NewNumber(-2.5), scenario.NewNumber(3))
	source := scenario.NewTable().With("points", scenario.NewList(point, point)).With("cells", scenario.NewList()).
		With("Näme", scenario.NewWord("<\"a\\b\">\n\u2028\xff/")).With("open", scenario.NewSwitch(true))
	walls := []*board.Wall{{Name: "{}}", Material: `"pieces":null`, Pieces: []board.Piece{{Block: true}}, Source: source}}
	// After a blank wall, one that differs in any field.
	for i := range reflect.TypeFor[board.Wall]().NumField() {
		wall := new(board.Wall)
		switch field := reflect.ValueOf(wall).Elem().Field(i); field.Kind() {
		case reflect.String:
			field.SetString("a b")
		case reflect.Bool:
			field.SetBool(true)
		case reflect.Int:
			field.SetInt(2)
		case reflect.Pointer:
			field.Set(reflect.New(field.Type().Elem()))
		default:
		}
		walls = append(walls, new(board.Wall), wall)
	}
	var writer wallWriter
	for _, wall := range walls {
		if got, want := writer.write(wall), story.Fields(wall); string(got) != string(want) {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}
