package store

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/json"
	"fmt"

	"quadrille/engine"
	"quadrille/engine/link"
)

// A Kind is a sort of item. It is part of an item's key in storage, so it must
// not be the first word of a preference's key.
type Kind string

// The kinds. A new one needs only a name here and a place in kinds.
const (
	Game    Kind = "game"
	Board   Kind = "board"
	Bot     Kind = "bot"
	Attempt Kind = "attempt" // at a trial
	Marks   Kind = "marks"   // what trials remember beyond their attempts
	Best    Kind = "best"    // a personal best or a day's result, as version 1 kept them
	Group   Kind = "group"   // its trials, and the results that have come
)

var kinds = []Kind{Game, Board, Bot, Attempt, Marks, Best, Group}

// An Item is one thing that is kept. It is a copy, which remembers what was
// stored when it was loaded or last saved.
type Item struct {
	Kind    Kind   `json:"kind"`
	Key     string `json:"key"`     // its id
	Updated int64  `json:"updated"` // in Unix milliseconds

	Game    string `json:"game,omitempty"`    // an engine.Info.ID
	Name    string `json:"name,omitempty"`    // a label that the player gave; it need not be unique
	Friends bool   `json:"friends,omitempty"` // the game is played by link

	// FirstName is the name that a bot had in version 1, whose games know it by
	// nothing else.
	FirstName string `json:"firstName,omitempty"`

	// Payload is the item as a link. Private is what must not be shared or
	// does not fit a link, such as a seat's secret or a bot's code.
	Payload string `json:"payload,omitempty"`
	Private string `json:"private,omitempty"`

	// Summary is plain data for lists, so that they need not replay anything.
	// It holds no words, and nothing that [Rules.Summarize] cannot work out again.
	Summary json.RawMessage `json:"summary,omitempty"`

	// Fault is [ErrDamaged] or [ErrNewer] if the item cannot be read. Only Kind
	// and Key are known then, and the stored text is never written over.
	Fault error `json:"-"`

	unread string  // the stored text, if there is a fault
	base   content // what this copy started from; zero if that was nothing
}

// The faults of an item.
var (
	ErrDamaged = engine.Because("store.damaged", "")
	ErrNewer   = engine.Because("store.newer", "")
)

// ID returns the key of an item from [Store.Create] as the id for its links.
func (i Item) ID() link.ID {
	id, _ := link.ParseID(i.Key)
	return id
}

// SetSummary stores plain data as the summary.
func (i *Item) SetSummary(summary any) { i.Summary, _ = json.Marshal(summary) }

// ReadSummary fills in what SetSummary was given, and reports whether it could.
func (i Item) ReadSummary(summary any) bool { return json.Unmarshal(i.Summary, summary) == nil }

// content is all that would be missed if an item were written over. Unlike a count
// of revisions, it tells apart two tabs that have each saved once.
type content struct {
	kind                                 Kind
	game, name, payload, private, unread string
}

func (i Item) content() content {
	return content{i.Kind, i.Game, i.Name, i.Payload, i.Private, i.unread}
}

// spareKey is where some content goes when its key holds another's. Because it
// follows from the two, whoever holds that content can find where it went, and
// a file that is imported twice adds nothing the second time.
func spareKey(key string, c content) string {
	sum := sha256.Sum256(fmt.Appendf(nil, "%q", [...]string{key, c.game, c.name, c.payload, c.private, c.unread}))
	return link.ID(binary.BigEndian.Uint32(sum[:]) % (1 << link.IDBits)).String()
}

// version is that of an item's stored form, and of the exported file. A field
// that older code may drop without harm can be added without raising it.
const version = 2

// A record is an item's stored form.
type record struct {
	Version int `json:"version,omitempty"`
	Item
	Title string `json:"title,omitempty"` // only in version 1
	Text  string `json:"text,omitempty"`  // only in a file: an item with a fault, as it was stored
}

func (i Item) encode() string {
	if i.Fault != nil {
		return i.unread
	}
	text, _ := json.Marshal(record{Version: version, Item: i}) // a summary is always valid JSON
	return string(text)
}

// decode reads an item of any version so far.
func decode(text string) Item {
	var r record
	switch err := json.Unmarshal([]byte(text), &r); {
	case r.Version > version:
		return Item{Fault: ErrNewer, unread: text}
	case err != nil || r.Version < 1:
		return Item{Fault: ErrDamaged, unread: text}
	case r.Version == 1 && r.Kind == Bot:
		r.Name, r.FirstName = r.Title, r.Title
	case r.Version == 1 && r.Kind == Board:
		var draft struct{ Name string }
		_ = json.Unmarshal([]byte(r.Private), &draft) // a damaged draft has no name
		r.Name = draft.Name
	}
	return r.Item
}
