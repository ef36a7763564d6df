package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"strings"

	"quadrille/bots/arena/internal/input"
	"quadrille/engine"
	"quadrille/tracks"
	"quadrille/tracks/catalog"
)

// knownGames is the arena's one list of games.
var knownGames = catalog.Games()

func defineBoards(flags *flag.FlagSet) action {
	id := flags.String("game", "", "list only the boards of this `GAME`: "+gameIDs())
	return func(_ context.Context, con *console, args []string) error {
		if len(args) > 0 {
			return usagef("unexpected argument %q", args[0])
		}
		games := knownGames
		if *id != "" {
			game, err := findGame(*id)
			if err != nil {
				return err
			}
			games = catalog.Catalog{game}
		}
		var rows [][]string
		for _, game := range games {
			for _, listing := range game.Boards.List() {
				rows = append(rows, []string{listing.ID, game.Game.Info().ID, listing.Name + ": " + listing.Note})
			}
		}
		return con.table(rows)
	}
}

func gameIDs() string {
	var ids []string
	for _, game := range knownGames {
		ids = append(ids, game.Game.Info().ID)
	}
	return oneOf(ids)
}

func findGame(id string) (catalog.Entry, error) {
	game, err := knownGames.Find(id)
	switch {
	case id == "":
		return game, usagef("-game is missing; use %s", gameIDs())
	case err != nil:
		return game, usagef("%v; use %s", err, gameIDs())
	}
	return game, nil
}

// chooseBoard makes a setup name a built-in board, or else carry the board in
// the file of that name. An empty name leaves the default. companion, if not
// empty, names a file that goes with the board's.
func chooseBoard(game catalog.Entry, setup *engine.Setup, name, companion string) error {
	if name == "" {
		name = setup.Board
	}
	if _, builtIn := game.Listing(name); builtIn {
		if companion != "" {
			return usagef("-packages goes with a -board that is a file, not with the built-in %q", name)
		}
		setup.Board = name
		return nil
	}

	file, err := input.File(name)
	if errors.Is(err, fs.ErrNotExist) {
		var ids []string
		for _, listing := range game.Boards.List() {
			ids = append(ids, listing.ID)
		}
		return fmt.Errorf("%s: no such file or built-in board; %s has %s", name, game.Game.Info().Title, strings.Join(ids, ", "))
	}
	if err != nil {
		return err
	}
	var companions []tracks.File
	if companion != "" {
		other, err := input.File(companion)
		if err != nil {
			return err
		}
		companions = append(companions, other)
	}
	board, err := game.Boards.Read(file, companions...)
	if err != nil {
		return err
	}
	setup.Board, setup.BoardText = "", game.Boards.Write(board)
	return nil
}

// starter returns what begins the matches on a setup's board. Unless that differs
// from seed to seed, it is made once for all.
func starter(game catalog.Entry, setup engine.Setup) (func(engine.Setup) (*engine.Match, error), error) {
	if listing, _ := game.Listing(setup.Board); listing.Generated {
		return knownGames.Start, nil
	}
	board, err := game.Board(setup)
	return func(setup engine.Setup) (*engine.Match, error) { return engine.NewMatch(game.Game, board, setup) }, err
}

// boardName is what to call the board of a match.
func boardName(m *engine.Match) string {
	if name := m.Board().Name(); name != "" {
		return harmless(name)
	}
	w, h := m.Board().Size()
	return fmt.Sprintf("a board of %d×%d", w, h)
}
