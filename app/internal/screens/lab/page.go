package lab

import (
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quadrille/app/internal/games"
	"quadrille/app/internal/platform/store"
	"quadrille/app/internal/screens"
	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/messages"
	"quadrille/tracks"
)

// Draw implements [screens.Screen].
func (b *bench) Draw() ui.Page {
	title, saved := messages.Say("lab.title"), messages.Say("lab.notSaved")
	if b.Store.Written(b.item) {
		saved = messages.Say("lab.saved")
	}
	hint := ui.P("muted", messages.Sentences(saved, messages.Say("lab.keys"))).Test("saving")
	damaged := ui.If(b.damaged.Len() > 0, ui.Card(messages.Say("lab.damaged"), b.damaged.Draw()).Test("damaged"))
	return ui.Page{Title: title, Body: ui.Div("page lab",
		ui.H(1, title).Class("unseen"),
		ui.Div("lab-code", b.toolbar(), ui.Warning(b.misnamed()), b.code(), hint),
		ui.Div("stack", b.playCard(), b.roundCard(), damaged, ui.Of(&reference{Kit: b.kit})),
	)}
}

func (b *bench) toolbar() *ui.Node {
	var names []string
	for _, bot := range b.own {
		names = append(names, bot.Name)
	}
	present := slices.IndexFunc(b.own, func(bot store.Item) bool { return bot.Key == b.item.Key })
	open := func(bot store.Item) { b.Window.Swap(address(bot.Key)) }
	return ui.Div("lab-tools",
		ui.Field(messages.Say("lab.bot"), ui.Select(names, present, func(i int) { open(b.own[i]) }).Test("bots")),
		ui.Field(messages.Say("lab.name"), ui.Input(b.typed, b.rename).Test("name")),
		ui.Field(messages.Say("lab.game"), ui.Select(screens.Titles(b.Kits), slices.Index(b.Kits, b.kit), b.changeGame).Test("lab-game")),
		ui.Div("row",
			ui.IconButton(ui.Plus, messages.Say("lab.new"), func() { open(b.create(b.item.Game, "", b.kit.Guide().Starter)) }).Test("new"),
			ui.IconButton("folder-open", messages.Say("lab.open"), b.pick).Test("pick"),
			ui.IconButton("download", messages.Say("lab.download"), func() { b.Host.Download("main.py", []byte(b.item.Private)) }).Test("download"),
			screens.Row{Title: b.item.Name, Loss: messages.Say("lab.loss")}.DeleteButton(b.Window, b.remove),
		),
	)
}

func (b *bench) pick() {
	b.Host.PickFiles(tracks.MaxFileSize, func(files []tracks.File, err error) {
		if len(files) > 1 {
			b.Enter(files, err)
		} else if !ui.Report(b.Window, err) {
			b.Import(files[0])
		}
	})
}

func (b *bench) code() *ui.Node {
	const id = "code"
	switch {
	case b.trouble != nil:
		return ui.Div("code waiting", screens.Warn(b.trouble), ui.Button(messages.Say("lab.refetch"), b.fetch).Test("refetch"))
	case b.editor == nil:
		return ui.Div("code waiting", ui.P("", messages.Say("lab.fetching")), progress(messages.Say("lab.download"), b.Python.Sandbox.Percent(), 100).Test("fetching"))
	}
	return english(ui.Div("code")).Attr("id", id).Test("code").Mounted(func(app.Value) {
		if b.editor.Attach(id); b.line > 0 {
			b.editor.ShowLine(b.line)
			b.line = 0
		}
	})
}

func (b *bench) playCard() *ui.Node {
	pick := func(label string, p picker) *ui.Node {
		list := ui.Select(p.labels, p.chosen(b.Prefs), func(i int) { b.Prefs.SetText("lab/"+p.name, p.ids[i]) })
		return ui.El("label", "setting", ui.Span("caption", label), list.Test(p.name))
	}
	return ui.Card(messages.Say("lab.play"),
		ui.Div("settings", pick(messages.Say("lab.rival"), b.rivals), pick(b.kit.Say("lab.board"), b.boards),
			ui.Setting(b.Prefs, timeLimit, func() {}), ui.Setting(b.Prefs, roundLength, func() {})),
		ui.Div("row even", ui.Button(messages.Say("lab.watch"), b.watch).Test("watch"), b.round.runButton(messages.Say("lab.run"), b.run)),
		ui.Button(messages.Say("league.open"), func() { b.goToLeague(b.item.Game) }).Test("league"),
	)
}

func progress(label string, done, all int) *ui.Node {
	return ui.El("progress", "").Int("max", all).Int("value", done).Label(label)
}

// english marks what Python says or reads, which is in English whatever the page is in.
func english(n *ui.Node) *ui.Node { return n.Attr("lang", "en") }

// A reference explains obs and the answer.
type reference struct {
	app.Compo
	Kit *games.Kit
}

func (r *reference) Render() app.UI { return ui.Render(r) }

func (r *reference) Draw() *ui.Node {
	say := func(key string) string {
		return messages.Say(r.Kit.Info().ID + ".guide." + strings.ReplaceAll(key, "_", "-")) // _ would begin a variant
	}
	fields := ui.El("dl", "obs-fields")
	for _, field := range r.Kit.Guide().Fields {
		fields.Add(ui.El("dt", "", english(ui.El("code", "", ui.Text(field.Key)))), ui.El("dd", "", ui.Text(say("obs."+field.Key))))
	}
	return ui.El("section", "card", english(ui.H(2, "get_move(obs)")), ui.P("", messages.Say("lab.guide.answer", "answer", say("answer"))),
		ui.P("muted", messages.Say("lab.guide.default", "answer", say("default"))), fields).Test("guide")
}
