package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
)

type object = map[string]any

// checks is what a case expects, whether it is in testdata/rules or testdata/cases.
type checks struct {
	// Events are each matched, by the fields given, with a later event of their
	// type than the one before. No event may match any of Absent.
	Events, Absent []object
	// State is part of the final state; "+prone" and "-prone" test conditions.
	State object
	// Refused is the code that the script's last line must get.
	Refused string
	Reach   *reachChecks
	// Odds is a "command" and the figures that the odds of it must have.
	Odds object
}

type reachChecks struct {
	Who, By           string
	Half, Full, Count *int
	Cells, Places     map[string]int
	Without           []string
}

// verify plays a script in a scenario, through the command line.
func (c checks) verify(t *testing.T, written []byte, script string) {
	scenario := filepath.Join(t.TempDir(), "case.toml")
	if err := os.WriteFile(scenario, written, 0o600); err != nil {
		t.Fatal(err)
	}
	var stdout, stderr bytes.Buffer
	status := execute(append(c.args(scenario), "--json"), strings.NewReader(script), &stdout, &stderr)
	var got object
	if err := json.Unmarshal(stdout.Bytes(), &got); err != nil {
		t.Fatalf("no JSON (%v); exit status %d: %s", err, status, &stderr)
	}
	if faults := c.faults(got, status, script); len(faults) > 0 {
		var log bytes.Buffer
		execute([]string{"run", scenario, "-"}, strings.NewReader(script), &log, &log)
		t.Errorf("%s\n\nThe script:\n%s\nThe log:\n%s", strings.Join(faults, "\n"), script, &log)
	}
}

func (c checks) args(scenario string) []string {
	switch {
	case c.Reach != nil:
		return []string{"reach", scenario, c.Reach.Who, "--by=" + c.Reach.By, "--script=-"}
	case c.Odds != nil:
		return []string{"odds", scenario, fmt.Sprint(c.Odds["command"]), "--script=-"}
	}
	return []string{"run", scenario, "-"}
}

func (c checks) faults(got object, status int, script string) []string {
	faults := c.endingFaults(got, status, script)
	switch {
	case c.Reach != nil && c.Odds != nil, (c.Reach != nil || c.Odds != nil) && len(c.Events)+len(c.Absent)+len(c.State) > 0:
		return append(faults, "reach and odds go with no other check, which would be passed over")
	case c.Reach != nil:
		return append(faults, c.Reach.faults(got)...)
	case c.Odds != nil:
		figures := maps.Clone(c.Odds)
		delete(figures, "command")
		return append(faults, differences(figures, got, "odds")...)
	}
	events, _ := got["events"].([]any)
	return slices.Concat(faults, c.eventFaults(events), differences(c.State, got["state"], "state"))
}

func (c checks) endingFaults(got object, status int, script string) []string {
	stop, _ := got["error"].(object)
	if c.Refused == "" {
		if status != done || stop != nil {
			return []string{fmt.Sprintf("exit status %d: %v", status, stop)}
		}
		return nil
	}
	faults := differences(object{"code": c.Refused, "line": float64(strings.Count(script, "\n"))}, stop, "error")
	if message, _ := stop["message"].(string); status != refused || message == "" {
		faults = append(faults, fmt.Sprintf("a refusal exits 1 with a message; got %d and %q", status, message))
	}
	return faults
}

func (c checks) eventFaults(events []any) (faults []string) {
	matching := func(want object) func(any) bool {
		return func(event any) bool { return len(differences(want, event, "")) == 0 }
	}
	after := map[any]int{}
	for _, want := range c.Events {
		later := events[after[want["type"]]:]
		if found := slices.IndexFunc(later, matching(want)); found >= 0 {
			after[want["type"]] += found + 1
			continue
		}
		faults = append(faults, fmt.Sprintf("no event %v", want))
		for _, event := range later {
			if matching(object{"type": want["type"]})(event) {
				faults = append(faults, "  one differs in "+strings.Join(differences(want, event, ""), "; "))
			}
		}
	}
	for _, banned := range c.Absent {
		if slices.ContainsFunc(events, matching(banned)) {
			faults = append(faults, fmt.Sprintf("unwanted event %v", banned))
		}
	}
	return faults
}

func (c reachChecks) faults(got object) (faults []string) {
	cells, _ := got["cells"].(object)
	for cell, cost := range c.Cells {
		faults = append(faults, differences(float64(cost), cells[cell], cell)...)
	}
	places, _ := got["places"].(object)
	for place, cost := range c.Places {
		faults = append(faults, differences(float64(cost), places[place], place)...)
	}
	for _, spot := range c.Without {
		faults = slices.Concat(faults, differences(nil, cells[spot], spot), differences(nil, places[spot], spot))
	}
	got["count"] = float64(len(cells))
	for key, want := range map[string]*int{"half": c.Half, "full": c.Full, "count": c.Count} {
		if want != nil {
			faults = append(faults, differences(float64(*want), got[key], key)...)
		}
	}
	slices.Sort(faults)
	return faults
}

// differences compares only the fields that want has.
func differences(want, got any, path string) (faults []string) {
	switch want := want.(type) {
	case object:
		fields, _ := got.(object)
		for _, key := range slices.Sorted(maps.Keys(want)) {
			faults = append(faults, differences(want[key], fields[key], path+"."+key)...)
		}
		return faults
	case []any:
		if strings.HasSuffix(path, ".conditions") {
			return conditionFaults(want, got, path)
		}
	case float64:
		if number, ok := got.(float64); ok && math.Abs(want-number) < 1e-6 {
			return nil
		}
	}
	if reflect.DeepEqual(want, got) {
		return nil
	}
	return []string{fmt.Sprintf("%s: want %v, got %v", path, want, got)}
}

func conditionFaults(want []any, got any, path string) (faults []string) {
	has, listed := got.([]any)
	if !listed { // Or a mistyped name would lack every condition.
		return []string{path + ": there is no such character"}
	}
	for _, condition := range want {
		signed := fmt.Sprint(condition)
		if slices.Contains(has, any(signed[1:])) != (signed[0] == '+') {
			faults = append(faults, fmt.Sprintf("%s: want %s, got %v", path, signed, got))
		}
	}
	return faults
}

// A runner that passed everything would hide every fault in the rules.
func TestChecksCatchFaults(t *testing.T) {
	const output = `{"events": [{"type": "moved", "cells": 1}, {"type": "spent"}, {"type": "moved", "cells": 2}],
		"state": {"turn": 1, "Ember": {"conditions": ["prone"]}}, "cells": {"F6": 1}, "half": 3, "hit": 0.5}`
	for text, passes := range map[string]bool{
		`{"events": [{"type": "spent"}, {"type": "moved", "cells": 1}, {"type": "moved"}]}`: true,
		`{"events": [{"type": "moved", "cells": 2}, {"type": "moved", "cells": 1}]}`:        false,
		`{"absent": [{"type": "moved", "cells": 3}]}`:                                       true,
		`{"absent": [{"type": "spent"}]}`:                                                   false,
		`{"state": {"turn": 1, "Ember": {"conditions": ["+prone", "-flying"]}}}`:            true,
		`{"state": {"Ember": {"conditions": ["-prone"]}}}`:                                  false,
		`{"state": {"Amber": {"conditions": ["-flying"]}}}`:                                 false,
		`{"reach": {"half": 3}, "state": {"turn": 1}}`:                                      false,
		`{"state": {"turn": 2}}`:                                                            false,
		`{"refused": "too-far"}`:                                                            false,
		`{"reach": {"half": 3, "count": 1, "cells": {"F6": 1}, "without": ["F7"]}}`:         true,
		`{"reach": {"without": ["F6"]}}`:                                                    false,
		`{"reach": {"count": 0}}`:                                                           false,
		`{"odds": {"command": "attack A B", "hit": 0.5000001}}`:                             true,
		`{"odds": {"command": "attack A B", "hit": 0.501}}`:                                 false,
	} {
		var want checks
		var got object
		if json.Unmarshal([]byte(text), &want) != nil || json.Unmarshal([]byte(output), &got) != nil {
			t.Fatalf("bad JSON in %s", text)
		}
		if faults := want.faults(got, done, ""); (len(faults) == 0) != passes {
			t.Errorf("%s: want a pass to be %t; the faults were %q", text, passes, faults)
		}
	}
}
