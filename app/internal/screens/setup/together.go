package setup

import (
	"cmp"
	"slices"

	"quadrille/app/internal/games"
	"quadrille/app/internal/platform/prefs"
	"quadrille/app/internal/play/bylink"
	"quadrille/app/internal/screens"
	"quadrille/engine"
	"quadrille/engine/link"
)

// onOneDevice is the way of playing together that has a form here, as in its address.
const onOneDevice = "device"

// Together returns the form for friends who share this device, or else the choice of ways.
func (n Needs) Together(kit *games.Kit, way string) screens.Screen {
	if way != onOneDevice {
		return &ways{n, kit}
	}
	p := n.here(kit)
	p.memory, p.seats, p.minPeople = way+"/", make([]engine.Seat, 2), 2
	return n.formHere(kit, p, "")
}

// ForRoom returns the form that changes what a room is to play. The lobby fills the seats.
func (n Needs) ForRoom(kit *games.Kit, now engine.Setup, choose func(engine.Setup)) screens.Screen {
	f := newForm(n, kit, purpose{
		words: "setup.room", maxPeople: 2, fixed: disclosed(kit), seatless: true,
		adapt: func(setup *engine.Setup) {
			*setup = now.Clone()
			setup.Seats = make([]engine.Seat, 2)
		},
	}, "")
	f.Setup.Seed = now.Seed
	f.start = func() { choose(f.game) }
	return f
}

// ForGroup returns the form for a game that everyone in a group is to play alone. It
// begins with as few rivals as the rules allow.
func (n Needs) ForGroup(kit *games.Kit, choose func(engine.Setup)) screens.Screen {
	f := newForm(n, kit, purpose{
		words: "setup.group", minPeople: 1, maxPeople: 1, bots: builtInBots(), fixed: disclosed(kit),
		adapt: func(setup *engine.Setup) {
			*setup = kit.SuggestForAll()
			setup.Seats = setup.Seats[:kit.Info().MinSeats]
		},
	}, "")
	f.start = func() {
		f.game.Seats[f.people()[0]].Name = ""
		choose(f.game)
	}
	return f
}

// planLengths are the lengths of plan on offer. Their setting stores an index, so
// a new one goes at the end.
var planLengths = []int{1, 5, bylink.DefaultPlan, 20, 15}

// ByLink is [Needs.Here] for a game with friends.
func (n Needs) ByLink(kit *games.Kit, board string) screens.Screen {
	info := kit.Info()
	plan := prefs.Setting{Key: "plan/" + info.ID, Choices: len(planLengths), Default: slices.Index(planLengths, cmp.Or(kit.ByLink.Plan, bylink.DefaultPlan))}
	p := purpose{
		memory: linkMemory, words: "setup.friends", minPeople: 2, maxPeople: info.MaxSeats, fixed: disclosed(kit),
		seats: []engine.Seat{{}, {}}, bots: builtInBots(), adapt: kit.ByLink.Adapt,
	}
	if kit.Simultaneous() {
		p.bots, p.maxPeople, p.plan = nil, link.MaxSealedSeats, &plan
	}
	f := newForm(n, kit, p, board)
	if people := f.people(); len(people) > 0 {
		own := &f.Setup.Seats[people[0]]
		own.Name = cmp.Or(own.Name, n.Prefs.Text(prefs.NameKey))
	}
	f.start = func() {
		host := f.people()[0]
		if name := f.game.Seats[host].Name; name != "" {
			n.Prefs.SetText(prefs.NameKey, name)
		}
		n.CreateByLink(f.game, host, planLengths[n.Prefs.Int(plan)])
	}
	return f
}

// disclosed returns the options that a game has whenever its setup travels in a link.
func disclosed(kit *games.Kit) map[string]int {
	options := map[string]int{}
	if rules, ok := kit.Game.(engine.Discloser); ok {
		rules.Disclose(options)
	}
	return options
}
