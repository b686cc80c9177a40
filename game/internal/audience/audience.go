// Package audience is what the players' own screen shows of a sitting. All of it is worked out from
// their sight, whatever the GM's window is showing.
package audience

import (
	"slices"

	"knockback/game/internal/caption"
	"knockback/game/internal/referee"
	"knockback/game/internal/seat"
	"knockback/game/internal/sight"
	"knockback/rules/command"
	"knockback/rules/event"
	"knockback/rules/view"
)

// A Spectacle is one moment as the players' screen shows it.
type Spectacle struct {
	// Table is the same pointer for as long as it is unchanged. Those who are not Secret are the players'.
	Table *view.Table
	// Cues act out what has happened since the last Spectacle.
	Cues []event.Cue
	// Retaken is the table that the Cues begin from, if they play a command again with a roll changed.
	Retaken *view.Table
	Caption caption.Caption
	// Preview is the move or the attack that one of the players is pointing, at Target. Reach goes with a move.
	Preview *view.Preview
	Target  string
	Reach   *view.Reach
	// Storey is the altitude of the one on which the Preview is being pointed.
	Storey int
}

// An Audience follows one sitting.
type Audience struct {
	players *referee.Players
	// seen and actor are what table and caption were made of, at the moment made.
	made    referee.Mark
	seen    *sight.Sight
	actor   string
	table   *view.Table
	caption caption.Caption
	// acted is the moment up to which cues have been handed out.
	acted     referee.Mark
	entrances entrances
}

// New makes an audience.
func New(players *referee.Players) *Audience {
	return &Audience{players: players, entrances: entrances{}}
}

// Arrive forgets what has yet to be acted out, for a screen that has only now come on.
func (a *Audience) Arrive() { a.acted = referee.Mark{} }

// Watch gives the present moment. The actor has the seat, and is pointing an order on some storey, with any reach of theirs.
func (a *Audience) Watch(actor string, storey int, pointed, move command.Command) Spectacle {
	a.follow(actor)
	shown := Spectacle{Table: a.table, Caption: a.caption}
	shown.Cues, shown.Retaken = a.news()
	if who, seen := a.table.Character(pointed.Who); !seen || who.Secret || a.seen.Won {
		return shown
	}
	preview := a.seen.Try(pointed)
	if preview.Refusal != "" && pointed.Verb == command.Move && move.Who == pointed.Who {
		shown.Reach = a.seen.Reach(move) // It shows them why not, with no message.
	}
	if preview.Refusal != "" || preview.Route == nil && preview.Forecast == nil {
		return shown
	}
	shown.Preview, shown.Target = &preview, a.seen.Character(pointed.Target()).Name
	shown.Storey = a.table.Map.StoreyOf(storey)
	if preview.Forecast == nil && move.Who == pointed.Who {
		shown.Reach = a.seen.Reach(move)
	}
	return shown
}

// news hands out the cues that have yet to be acted out.
func (a *Audience) news() (cues []event.Cue, retaken *view.Table) {
	since, before := a.players.Retaken(a.acted)
	for _, e := range a.players.HeardSince(since) {
		cues = append(cues, e.Cues...)
	}
	if a.acted = a.players.Mark(); len(cues) == 0 { // Then they must not learn that anything was changed.
		return nil, nil
	}
	return cues, before
}

// Caption tells the latest thing of note that the players saw.
func (a *Audience) Caption(actor string) caption.Caption {
	a.follow(actor)
	return a.caption
}

func (a *Audience) follow(actor string) {
	seen := a.players.Sight()
	if !seen.Shows(actor) {
		actor = ""
	}
	if seen == a.seen && actor == a.actor {
		return
	}
	table := *seen.Table
	table.Clock = seat.OrderOfPlay(table.Clock, actor)
	if i := slices.Index(table.Clock.Now, actor); i > 0 { // Of a side that acts in any order, the actor leads.
		table.Clock.Now = slices.Concat([]string{actor}, table.Clock.Now[:i], table.Clock.Now[i+1:])
	}
	if !seen.Won {
		a.keepTime(&table.Clock)
	}
	if a.table != nil {
		a.entrances.note(a.players.HeardSince(a.made), a.table, &table)
	}
	a.made, a.seen, a.actor, a.table, a.caption = a.players.Mark(), seen, actor, &table, nil
	if seen.Won {
		a.caption = caption.Victory(table.Winner)
		return
	}
	for heard := range a.players.Heard(nil) {
		a.caption = a.entrances.after(caption.Of(heard, &table), heard, &table)
		if a.caption != nil {
			return
		}
	}
}

// keepTime never turns the clock back. It runs ahead while the unseen act, so one of them who then comes into sight
// is shown as cutting in.
func (a *Audience) keepTime(clock *view.Clock) {
	if a.table == nil || clock.FreePlay || !a.players.PlayedOnFrom(a.made) {
		return
	}
	if shown := a.table.Clock; shown.Elapsed > clock.Elapsed {
		clock.Title, clock.Moment, clock.Elapsed = shown.Title, shown.Moment, shown.Elapsed
	}
}
