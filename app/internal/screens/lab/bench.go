package lab

import (
	"cmp"
	"slices"
	"strings"

	"quadrille/app/internal/games"
	"quadrille/app/internal/platform/prefs"
	"quadrille/app/internal/platform/python"
	"quadrille/app/internal/platform/store"
	"quadrille/app/internal/play/ownbot"
	"quadrille/app/internal/screens"
	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/messages"
	"quadrille/bots/league"
	"quadrille/engine"
)

// A bench is the screen on which one bot is written.
type bench struct {
	*Lab
	item store.Item

	// typed is the name as it stands in its box. While that will not do, the bot
	// has the name from before the typing.
	typed, before string

	trouble error         // of fetching
	editor  python.Editor // nil until it has been fetched
	shown   string        // the code in it
	line    int           // to select once it is on the page

	// Update works these out.
	kit            *games.Kit
	own            ownbot.List
	damaged        screens.List
	rivals, boards picker
}

func (b *bench) open() {
	b.typed, b.before = b.item.Name, b.item.Name
	b.damaged = screens.List{Window: b.Window, Store: b.Store, Address: address}
	b.readdress()
	b.fetch()
}

func (b *bench) readdress() {
	b.Prefs.SetText(lastKey, b.item.Key)
	b.Window.Readdress(address(b.item.Key))
}

func (b *bench) fetch() {
	b.trouble = nil
	b.Python.Sandbox.Fetch(func(err error) {
		if b.trouble = err; err == nil && b.editor == nil && b.bench == b {
			b.editor, b.shown = b.Python.Sandbox.Edit(b.item.Private, b.edit), b.item.Private
		}
	})
}

// Close implements [screens.Closer].
func (b *bench) Close() { b.left() }

// Update implements [screens.Updater].
func (b *bench) Update() {
	b.hear(b.Store.Follow(&b.item))
	b.own, b.kit = b.bots(), cmp.Or(b.Kits.Find(b.item.Game), b.kit)
	b.damaged.Update(slices.DeleteFunc(slices.Clone(b.Store.List(store.Bot)), b.opens))
	if b.editor != nil && b.shown != b.item.Private {
		b.shown = b.item.Private
		b.editor.SetText(b.shown)
	}
	if r := b.round; r.bot == b.item.Key && r.field.Game != b.item.Game {
		r.stop()
		b.round = round{}
	}

	b.rivals, b.boards = players(b.kit, b.own), b.boardsOf(b.kit)
	if earlier, ok := b.earlier(); ok {
		b.rivals.add(ownbot.Seat(earlier).Bot, messages.Say("lab.rival.earlier"))
	}
}

// hear takes in what another tab has done to the bot.
func (b *bench) hear(news store.News) {
	if news.Changed {
		b.typed, b.before = b.item.Name, b.item.Name
	}
	if news.Moved {
		b.readdress()
		b.Window.Toast(messages.Say("lab.bothKept"))
	}
}

func (b *bench) save() { b.hear(b.Store.Save(&b.item)) }

func (b *bench) edit(code string) {
	b.noteFirstVersion()
	b.item.Private, b.shown = code, code
	b.save()
}

func (b *bench) rename(typed string) {
	if b.typed, b.item.Name = typed, strings.TrimSpace(typed); b.misnamed() != "" {
		b.item.Name = b.before
	}
	b.save()
}

// misnamed says why the name in the box will not do, or returns "".
func (b *bench) misnamed() string {
	name := strings.TrimSpace(b.typed)
	switch err := engine.CheckName(name); {
	case err != nil:
		return messages.Explain(err)
	case name == "":
		return messages.Say("lab.name.empty")
	case builtInName(name):
		return messages.Say("lab.name.builtIn")
	case nameTaken(b.own, name, b.item.Key):
		return messages.Say("lab.name.taken")
	}
	return ""
}

// changeGame makes the bot one for another game. Code that is still the
// starter becomes that game's starter.
func (b *bench) changeGame(i int) {
	if b.item.Game = b.Kits[i].Info().ID; b.item.Private == b.kit.Guide().Starter {
		b.item.Private = b.Kits[i].Guide().Starter
	}
	b.forgetVersions()
	b.save()
}

func (b *bench) remove() {
	b.playing.stop()
	b.forgetVersions()
	b.Store.Delete(store.Bot, b.item.Key)
	b.Window.Swap(home)
}

// pairing returns the game that the choices make, with the bot in the first seat,
// and the bots for it. This one's code is the code that is shown, stored or not.
func (b *bench) pairing() (engine.Setup, *ownbot.Cast) {
	own := append(ownbot.List{b.item}, b.own...)
	if earlier, ok := b.earlier(); ok {
		own = append(own, earlier)
	}
	setup := own.Known(b.kit.Setup(ownbot.Seat(b.item), engine.Seat{Bot: b.rivals.ids[b.rivals.chosen(b.Prefs)]}))
	return b.onBoard(b.kit, setup, b.boards.ids[b.boards.chosen(b.Prefs)]), b.cast(own)
}

var (
	roundLength = prefs.Setting{Key: "lab/games", Message: "lab.length", Choices: 4, Default: 1}
	roundSeeds  = []int{1, 5, 15, 50}
)

// A round is a league of the bot that is being worked on, which is bot 0, and one rival.
type round struct {
	*season
	bot   string // its key
	rival string // what the other is called
}

func (b *bench) run() {
	setup, cast := b.pairing()
	plan := league.Plan{Bots: 2, Seats: 2, Boards: 1, Seeds: roundSeeds[b.Prefs.Int(roundLength)]}
	s := &season{cast: cast, field: setup, boards: []engine.Setup{setup}, plan: plan}
	if !ui.Report(b.Window, s.arrange(nil)) {
		b.round = round{s, b.item.Key, b.rivals.labels[b.rivals.chosen(b.Prefs)]}
		b.noteVersion()
		b.play(s)
	}
}

// watch plays one game on the screen.
func (b *bench) watch() {
	b.playing.stop()
	setup, cast := b.pairing()
	setup.Seed = games.NewSeed(b.Host)
	if m, err := b.Kits.Catalog().Start(setup); !ui.Report(b.Window, err) {
		b.show(&played{match: m, cast: cast})
	}
}

// goToLine selects a line of a bot's code, in the editor.
func (l *Lab) goToLine(key string, line int) {
	if l.Host.Fragment() == address(key) && l.bench.editor != nil {
		l.bench.editor.ShowLine(line)
		return
	}
	l.Window.Go(address(key))
	l.bench.line = line
}
