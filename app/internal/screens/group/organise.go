package group

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"quadrille/app/internal/games"
	"quadrille/app/internal/play/group"
	"quadrille/app/internal/screens"
	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/input"
	"quadrille/app/internal/ui/messages"
	"quadrille/engine"
	"quadrille/engine/link"
)

// draftKey is the preference that has the group which is being put together.
const draftKey = "group-draft"

// An organiser is the form for a new group.
type organiser struct {
	Needs
	draft   link.Contest
	trials  []group.Trial // of the draft
	problem error
}

// Organise returns the form for a new group, or with a kit the form that adds one of its boards.
func Organise(n Needs, kit *games.Kit) screens.Screen {
	o := &organiser{Needs: n, draft: link.Contest{Barred: link.UsedHints}}
	_ = json.Unmarshal([]byte(n.Prefs.Text(draftKey)), &o.draft) // there may be none
	setups := o.draft.Trials
	o.draft.Trials = nil
	for _, setup := range setups {
		o.add(setup)
	}
	if kit == nil {
		return o
	}
	return n.SetUp(kit, func(setup engine.Setup) {
		screens.WithBoard(n.Window, setup.BoardText, func() {
			o.add(setup)
			o.Update()
			n.Window.Swap(screens.OrganiseAddress)
		})
	})
}

func (o *organiser) add(setup engine.Setup) {
	t, err := o.Groups.Trial(setup)
	switch {
	case ui.Report(o.Window, err):
	case slices.ContainsFunc(o.trials, func(other group.Trial) bool { return other.ID == t.ID }):
		o.Window.Toast(messages.Say("group.twice"))
	case len(o.trials) < link.MaxTrials:
		o.trials, o.draft.Trials = append(o.trials, t), append(o.draft.Trials, setup)
	}
}

func (o *organiser) remove(i int) {
	o.trials, o.draft.Trials = slices.Delete(o.trials, i, i+1), slices.Delete(o.draft.Trials, i, i+1)
}

// Update implements [screens.Updater].
func (o *organiser) Update() {
	if text, _ := json.Marshal(o.draft); o.trials != nil || o.Prefs.Text(draftKey) != "" { // it is plain data
		o.Prefs.SetText(draftKey, string(text))
	}
}

// Mode implements [screens.Modal]: the next game takes the place of one that is removed.
func (o *organiser) Mode() input.Mode { return input.Mode{Name: strconv.Itoa(len(o.trials))} }

func (o *organiser) create() {
	contest := o.draft
	contest.Title = strings.TrimSpace(contest.Title)
	g, err := o.Groups.Create(contest)
	if o.problem = err; err == nil {
		o.Prefs.SetText(draftKey, "")
		o.Window.Swap(screens.GroupAddress(g.Key(), 0))
	}
}

// Draw implements [screens.Screen].
func (o *organiser) Draw() ui.Page {
	list := ui.El("ol", "items").Test("trials")
	for i, t := range o.trials {
		kit := o.Kits.Find(t.Game)
		title := kit.TrialTitle(t.Trial)
		list.Add(ui.El("li", "chosen-trial", kit.Preview(t.Start.Board(), t.Start.Setup().Options),
			ui.El("span", "item-text", ui.El("strong", "", ui.Name(title)), ui.Span("muted", kit.Title())),
			ui.IconButton(ui.Trash, messages.Say("list.delete", "title", title), func() { o.remove(i) }).Class("quiet").Test("remove")))
	}
	adders := ui.Div("row")
	for _, kit := range o.Kits {
		adders.Add(ui.Button(kit.Title(), func() { o.offer(kit) }).Add(ui.Plus.Node()).Label(messages.Say("group.add", "game", kit.Title())).Test("add-" + kit.Info().ID))
	}
	allow := func(id string, aid link.Aids) *ui.Node {
		return ui.Switch(messages.Say("group.allow."+id), "", o.draft.Barred&aid == 0, func(bool) { o.draft.Barred ^= aid }).Test(id)
	}
	title := ui.Input(o.draft.Title, func(text string) { o.draft.Title, o.problem = text, nil }).Attr("placeholder", titleOr("")).Int("maxlength", engine.MaxNameLen)
	page := ui.Column(messages.Say("group.new"),
		ui.Card(messages.Say("group.games"), ui.P("muted", messages.Say("group.games.note")), list, ui.If(len(o.trials) < link.MaxTrials, adders)),
		ui.Card(messages.Say("group.rules"), ui.Field(messages.Say("group.title"), title.Test("title")), ui.Div("settings",
			ui.Choice(messages.Say("group.counts"), "", []string{messages.Say("group.counts.best"), messages.Say("group.counts.first")}, bit(o.draft.First),
				func(i int) { o.draft.First = i == 1 }).Test("counts"),
			allow("hints", link.UsedHints), allow("undo", link.UsedUndo))),
		ui.Div("setup-start", screens.Warn(o.problem), ui.Primary(messages.Say("group.create"), o.create).Disabled(len(o.trials) == 0).Test("create")),
	)
	page.Body.Class("organise")
	return page
}

// offer asks what to add of a game: a board, today's game or a lesson.
func (o *organiser) offer(kit *games.Kit) {
	o.Window.Open(ui.Dialog{Title: messages.Say("group.add", "game", kit.Title()), Draw: func() *ui.Node {
		button := func(label string, setup engine.Setup) *ui.Node {
			return ui.Button(label, func() {
				o.Window.CloseDialog()
				o.add(setup)
			})
		}
		choices := ui.Div("stack", ui.Link("button primary", messages.Say("group.add.board"), screens.OrganiseAddress+"/"+kit.Info().ID).Test("board"))
		if day := o.Groups.Book.Today(); slices.Contains(o.Kits.Daily(), kit) {
			choices.Add(button(messages.Say("group.add.today", "title", kit.DailyTitle(day)), kit.DailySetup(day)).Test("today"))
		}
		lessons := ui.Div("lesson-list")
		for _, l := range kit.Lessons() {
			lessons.Add(button(kit.LessonName(&l), l.Setup).Test("lesson-" + strconv.Itoa(l.Number)))
		}
		return choices.Add(ui.If(lessons.Children() != nil, ui.H(3, kit.SchoolTitle())), lessons)
	}})
}
