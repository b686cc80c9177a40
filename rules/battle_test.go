package rules

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"knockback/rules/event"
)

// Undo goes back to the earlier Battle, so it is exact as long as nothing ever changes one.
func TestNoCommandPreviewOrRefusalChangesItsBattle(t *testing.T) {
	playTurns(t, 25, true, func(now turn) error {
		again, _ := now.before.Do(now.line)
		now.before.Preview(now.line)
		if _, refusal := errors.AsType[*Refusal](now.err); now.err != nil && !refusal {
			return fmt.Errorf("not a refusal: %w", now.err)
		}
		if now.err == nil {
			_, _ = now.before.Apply(now.step.Facts)
		}
		if whole(now.before) != now.was || !reflect.DeepEqual(again.Facts, now.step.Facts) {
			return errors.New("the battle was changed")
		}
		return nil
	})
}

func TestAPreviewRefusesJustWhatItsCommandDoes(t *testing.T) {
	everyTurn(t, 75, func(now turn) error {
		refusal := now.before.Preview(now.line).Refusal
		felled := now.err == nil && strings.Contains(now.line, "runup") && slices.ContainsFunc(now.step.Events, func(e event.Event) bool { return e.Type == "condition" })
		// A preview cannot know who will win an initiative that is pending.
		if (refusal != "") != (now.err != nil) && !felled && now.before.Table().Clock.Start == nil {
			return fmt.Errorf("the preview says %q, and the command %w", refusal, now.err)
		}
		return nil
	})
}
