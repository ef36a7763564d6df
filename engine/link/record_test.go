package link

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"quadrille/engine"
	"quadrille/engine/link/internal/pack"
)

func digits(least, most int) *rapid.Generator[string] {
	return rapid.StringOfN(rapid.RuneFrom([]rune(pack.Digits)), least, most, -1)
}

var (
	anyName = rapid.StringN(0, engine.MaxNameLen, -1).Filter(func(s string) bool { return engine.CheckName(s) == nil })
	anyWord = rapid.OneOf(rapid.SampledFrom(words[1:]), rapid.StringN(1, maxWordLen, -1))
	anyAids = rapid.Custom(func(t *rapid.T) Aids { return Aids(rapid.IntRange(0, int(allAids)).Draw(t, "aids")) })
	anyRoom = rapid.Custom(func(t *rapid.T) Room {
		return Room{digits(RoomKeyLen, RoomKeyLen).Draw(t, "key"), rapid.StringN(0, 40, -1).Draw(t, "relay")}
	})
	anyQueue = rapid.SliceOfN(rapid.SampledFrom([]engine.Move{"N", "SW", "0", "3 Pick 1 2"}), 1, 50)
	anyLog   = rapid.Custom(func(t *rapid.T) Log {
		return Log(count(rapid.IntRange(0, 2000).Draw(t, "turns")) + digits(1, 40).Draw(t, "digits"))
	})
)

// anyRecord draws a record of any kind. Its logs need not replay.
var anyRecord = rapid.Custom(func(t *rapid.T) Record {
	r := Record{
		Kind: Kind(rapid.IntRange(0, int(kinds)-1).Draw(t, "kind")),
		ID:   ID(rapid.IntRange(0, 1<<IDBits-1).Draw(t, "id")),
		Logs: []Log{anyLog.Draw(t, "log")},
		Setup: engine.Setup{
			Game: anyWord.Draw(t, "game"), Rules: rapid.IntRange(0, 500).Draw(t, "rules"), Seed: rapid.Uint64().Draw(t, "seed"),
			Options: rapid.MapOfN(anyWord, rapid.IntRange(0, 1<<31-1), 0, 5).Draw(t, "options"),
		},
	}
	if rapid.Bool().Draw(t, "drawn") {
		r.Setup.BoardText = string(rapid.SliceOfN(rapid.Byte(), 1, 300).Draw(t, "text"))
	} else {
		r.Setup.Board = anyWord.Draw(t, "board")
	}
	plan, most := 0, engine.MaxSeats
	if r.byPost() && rapid.Bool().Draw(t, "simultaneous") {
		plan, most = rapid.IntRange(1, MaxPlan).Draw(t, "plan"), MaxSealedSeats
	}
	for range rapid.IntRange(1, most).Draw(t, "seats") {
		seat := engine.Seat{Name: anyName.Draw(t, "name")}
		if plan == 0 && rapid.Bool().Draw(t, "bot") {
			seat.Bot = anyWord.Draw(t, "level")
		}
		r.Setup.Seats = append(r.Setup.Seats, seat)
	}
	switch r.Kind {
	case Game:
		r.Aids = anyAids.Draw(t, "aids")
	case Round, FirstTo:
		r.Aids, r.Logs = anyAids.Draw(t, "aids"), rapid.SliceOfN(anyLog, 1, 5).Draw(t, "logs")
		r.Games = rapid.IntRange(len(r.Logs), MaxGames).Draw(t, "games")
		if r.Kind == FirstTo {
			r.Wins = rapid.IntRange(1, r.Games).Draw(t, "wins")
		}
	case Board:
		r.ID, r.Logs = 0, nil
	case Group:
		r.Contest = Contest{Title: anyName.Draw(t, "title"), Barred: anyAids.Draw(t, "barred"), First: rapid.Bool().Draw(t, "first")}
		r.Contest.Trials, r.Setup, r.Logs = slices.Repeat([]engine.Setup{r.Setup}, rapid.IntRange(1, 3).Draw(t, "trials")), engine.Setup{}, nil
		for i := range rapid.IntRange(0, 4).Draw(t, "runs") {
			run := Run{ID(i / 2), rapid.SampledFrom([]string{"", "Zoë"}).Draw(t, "name"), i % len(r.Contest.Trials), anyAids.Draw(t, "aids")}
			r.Contest.Runs, r.Logs = append(r.Contest.Runs, run), append(r.Logs, anyLog.Draw(t, "log"))
		}
		if rapid.Bool().Draw(t, "relayed") {
			r.Post.Room = anyRoom.Draw(t, "room")
		}
	case Invitation:
		r.ID, r.Logs, r.Setup.BoardText, r.Post.Room = 0, nil, "", anyRoom.Draw(t, "room")
	case Challenge:
		r.Logs = rapid.SliceOfN(anyLog, 1, maxAttempts).Draw(t, "logs")
		for range r.Logs {
			r.Attempts = append(r.Attempts, Attempt{anyName.Draw(t, "name"), anyAids.Draw(t, "aids")})
		}
	case Seat:
		r.Seat, r.Secret = rapid.IntRange(0, len(r.Setup.Seats)-1).Draw(t, "seat"), digits(SecretLen, SecretLen).Draw(t, "secret")
		fallthrough
	case Friends:
		r.Post = drawPost(t, r.Setup.Seats, plan)
	}
	return r
})

func drawPost(t *rapid.T, seats []engine.Seat, plan int) Post {
	p, key := Post{Plan: plan, Claims: make([]Claim, len(seats))}, digits(KeyLen, KeyLen)
	for seat := range seats {
		if seats[seat].Bot == "" {
			p.Claims[seat] = Claim(rapid.Uint16().Draw(t, "claim"))
		}
		if plan > 0 {
			orders := []Order{{}, {Seal: digits(1, 99).Draw(t, "seal")}, {Key: key.Draw(t, "key"), Plan: anyLog.Draw(t, "plan")}}
			p.Orders = append(p.Orders, rapid.SampledFrom(orders).Draw(t, "order"))
			p.Keys = append(p.Keys, rapid.OneOf(key, rapid.Just("")).Draw(t, "last key"))
			p.Lead = rapid.IntRange(0, seat).Draw(t, "lead")
		}
	}
	if rapid.Bool().Draw(t, "live") {
		p.Room, p.Brief = anyRoom.Draw(t, "room"), plan > 0 && rapid.Bool().Draw(t, "brief")
	}
	if rapid.Bool().Draw(t, "ahead") {
		p.Queues = make([][]engine.Move, len(seats))
		for _, seat := range rapid.SliceOfN(rapid.IntRange(0, len(seats)-1), 1, 4).Draw(t, "queued") {
			p.Queues[seat] = anyQueue.Draw(t, "queue")
		}
	}
	return p
}

// examples returns n records, the same on every run.
func examples(n int) []Record {
	records := make([]Record, n)
	for seed := range records {
		records[seed] = anyRecord.Example(seed)
	}
	return records
}

func encoded(t testing.TB, r Record) string {
	t.Helper()
	payload, err := Encode(r)
	if err != nil {
		t.Fatalf("%+v: %v", r, err)
	}
	return payload
}

func race(names ...string) Record {
	r := Record{ID: 12345, Logs: []Log{"0z"}, Setup: engine.Setup{Game: "racetrack", Rules: 1, Board: "oval", Options: map[string]int{"laps": 2}}}
	for _, name := range names {
		r.Setup.Seats = append(r.Setup.Seats, engine.Seat{Name: name})
	}
	return r
}

func TestRecordsSurviveTheLink(t *testing.T) {
	hard := race("<img src=x onerror=>", "👩‍👩‍👧 🏁", "ليلى بنت خالد", "Zoë O'Neil & 李", `"\u0000" %23#`, " ", "\u202eann")
	for _, r := range append(examples(600), hard) {
		payload := encoded(t, r)
		if strings.Trim(payload, pack.Digits) != "" {
			t.Fatalf("%q has more than letters and digits", payload)
		}
		if got, err := Decode(payload); err != nil || !reflect.DeepEqual(got, r) {
			t.Fatalf("got  %+v, %v\nwant %+v", got, err, r)
		}
	}
}

func TestEncodeRefusesWhatWouldNotDecode(t *testing.T) {
	for name, change := range map[string]func(*Record){
		"nine seats":             func(r *Record) { r.Setup.Seats = make([]engine.Seat, 9) },
		"a long name":            func(r *Record) { r.Setup.Seats[0].Name = strings.Repeat("a", 21) },
		"a negative option":      func(r *Record) { r.Setup.Options["laps"] = -1 },
		"no board":               func(r *Record) { r.Setup.Board = "" },
		"no log":                 func(r *Record) { r.Logs = nil },
		"a log that is not one":  func(r *Record) { r.Logs[0] = "0 z" },
		"an unknown kind":        func(r *Record) { r.Kind = 200 },
		"a nameless challenge":   func(r *Record) { r.Kind = Challenge },
		"a post without claims":  func(r *Record) { r.Kind = Friends },
		"a seat without secret":  func(r *Record) { r.Kind, r.Post.Claims = Seat, []Claim{1} },
		"first to no wins":       func(r *Record) { r.Kind, r.Games = FirstTo, 3 },
		"more wins than games":   func(r *Record) { r.Kind, r.Games, r.Wins = FirstTo, 3, 4 },
		"a round past its limit": func(r *Record) { r.Kind, r.Games = Round, MaxGames+1 },
	} {
		r := race("Ann")
		change(&r)
		if payload, err := Encode(r); err == nil {
			t.Errorf("%s gives %s", name, payload)
		}
	}
}

func TestGameCodes(t *testing.T) {
	for _, id := range []ID{0, 1, 12345, 1<<IDBits - 1} {
		if got, ok := ParseID(id.String()); !ok || got != id {
			t.Errorf("%d is written %s and read as %d, %t", id, id, got, ok)
		}
	}
	if got, ok := ParseID(" k7o-il x"); !ok || got.String() != "K7011X" {
		t.Errorf("a loosely typed code is read as %s, %t", got, ok)
	}
	for _, code := range []string{"", "K7011", "K7011XX", "K7011U", "K701é"} {
		if _, ok := ParseID(code); ok {
			t.Errorf("%q is read as a code", code)
		}
	}
}

// FuzzDecode takes its input as a body, since a fuzzer would never get past the checksum.
func FuzzDecode(f *testing.F) {
	for _, r := range examples(100) {
		body, _ := unwrap(encoded(f, r))
		f.Add(body)
	}
	f.Fuzz(func(t *testing.T, body string) {
		r, err := Decode(wrap(body))
		if err != nil {
			return
		}
		payload := encoded(t, r)
		again, err := Find("See https://example.org/#" + Hyphenate(payload) + ".")
		if err != nil || encoded(t, again) != payload {
			t.Fatalf("%+v comes back as %+v, %v", r, again, err)
		}
	})
}
