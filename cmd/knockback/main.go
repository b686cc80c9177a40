// Knockback is a tactical map for superhero tabletop games.
package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"runtime/debug"

	"github.com/alecthomas/kong"

	"knockback/cmd/internal/version"
)

// The exit statuses.
const (
	done    = 0
	refused = 1
	badCall = 2
)

type commandLine struct {
	Open    openCommand      `cmd:"" default:"withargs" help:"Open the window: the start screen, or a scenario. The word “open” may be left out."`
	Run     runCommand       `cmd:"" help:"Play a script of commands with no window, and print the log."`
	Reach   reachCommand     `cmd:"" help:"List the cells that a character could move to in a fresh phase."`
	Odds    oddsCommand      `cmd:"" help:"Give the exact chances of an attack."`
	Matchup matchupCommand   `cmd:"" help:"Weigh a character against each enemy, both ways."`
	Sim     simCommand       `cmd:"" help:"Play many battles, bot against bot, and report who wins and why."`
	Check   checkCommand     `cmd:"" help:"Look for mistakes in scenario files."`
	Import  importCommand    `cmd:"" help:"Make a scenario from a Hero Designer character, a Universal VTT map, a Foundry scene or a picture."`
	List    listCommand      `cmd:"" help:"Name the built-in scenarios."`
	Version kong.VersionFlag `help:"Show the version."`
}

const description = `A tactical map for superhero tabletop games.

To start playing:  knockback loading-dock

Exit status: 0 done, 1 a command was refused, 2 a bad file or call.`

func main() { os.Exit(execute(os.Args[1:], os.Stdin, os.Stdout, os.Stderr)) }

// An exit is how kong leaves after --help and --version.
type exit int

// execute carries out one call of the program, and gives its exit status.
func execute(args []string, stdin io.Reader, stdout, stderr io.Writer) (status int) {
	term := &terminal{in: stdin, out: printer{to: stdout}, messages: printer{to: stderr}}
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case exit:
			status = int(cause)
		default:
			status = term.crashed(cause)
		}
	}()
	if files, dropped := droppedFiles(args, unheard()); dropped {
		return term.finish(openDropped(files))
	}
	parser := kong.Must(&commandLine{},
		kong.Name("knockback"), kong.Description(description),
		kong.Vars{"version": "knockback " + version.String()}, simDefaults,
		kong.Writers(stdout, stderr), kong.Exit(func(code int) { panic(exit(code)) }),
	)
	if len(args) > 0 && args[0] == "help" {
		args = append(args[1:], "--help")
	}
	call, err := parser.Parse(args)
	if err != nil {
		term.messages.line("knockback: %v", err)
		term.messages.line("The commands are run, reach, odds, matchup, sim, check, import and list; see knockback --help.")
		return badCall
	}
	return term.finish(call.Run(term))
}

// A refusal is an error that the rules gave, rather than a bad file or call.
type refusal struct{ error }

// finish reports how a command ended.
func (t *terminal) finish(err error) int {
	if t.out.err != nil {
		err = fmt.Errorf("the output could not be written: %w", t.out.err)
	}
	if err == nil {
		return done
	}
	t.messages.line("%v", err)
	if errors.As(err, &refusal{}) {
		return refused
	}
	return badCall
}

func (t *terminal) crashed(cause any) int {
	t.messages.line("Knockback stopped because of a fault in the program, not in your files: %v", cause)
	if os.Getenv("KNOCKBACK_DEBUG") == "" {
		t.messages.line("To see where, for a bug report, set KNOCKBACK_DEBUG=1 and do the same again.")
	} else {
		t.messages.line("%s", debug.Stack())
	}
	return badCall
}
