package messages

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// inspectApp walks the syntax of the page's source, without its tests.
func inspectApp(t *testing.T, visit func(where string, n ast.Node) bool) {
	inspect(t, "../../..", visit)
}

func inspect(t *testing.T, folder string, visit func(where string, n ast.Node) bool) {
	files, positions := os.DirFS(folder), token.NewFileSet()
	err := fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && (entry.Name() == "testdata" || strings.HasSuffix(name, "test")):
			return fs.SkipDir
		case !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go"):
			return nil
		}
		source, err := fs.ReadFile(files, name)
		if err != nil {
			return err
		}
		file, err := parser.ParseFile(positions, name, source, 0)
		ast.Inspect(file, func(n ast.Node) bool { return n != nil && visit(positions.Position(n.Pos()).String(), n) })
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

func literal(n ast.Node) (text string, ok bool) {
	if l, isLiteral := n.(*ast.BasicLit); isLiteral && l.Kind == token.STRING {
		text, err := strconv.Unquote(l.Value)
		return text, err == nil
	}
	return "", false
}

// variants returns the English texts of each id.
func variants(t *testing.T) map[string][]string {
	all := map[string][]string{}
	for key, text := range textsIn(t, "en") {
		id, _, _ := strings.Cut(key, "_")
		all[id] = append(all[id], text)
	}
	return all
}

// An id may be completed at run time, so the source may hold only its start
// ("cycles.fate."), or for a game's own messages its middle (".board.").
func TestNoMessageIsMissingOrUnused(t *testing.T) {
	all, used := variants(t), map[string]bool{"ui.language": true} // by the site's builder
	inspectApp(t, func(where string, n ast.Node) bool {
		text, _ := literal(n)
		file, _, dotted := strings.Cut(text, ".")
		if !dotted || len(text) < 3 || strings.Contains(text, " ") || strings.HasSuffix(text, ".js") {
			return true
		}
		found := false
		for id := range all {
			rest := id
			if file == "" {
				rest = id[strings.Index(id, "."):]
			}
			if strings.HasPrefix(rest+".", strings.TrimSuffix(text, ".")+".") {
				used[id], found = true, true
			}
		}
		if !found && english.file(file) != nil {
			t.Errorf("%s: there is no message %s", where, text)
		}
		return true
	})
	loadingPage, err := os.ReadFile("../../../../web/static/index.html")
	if err != nil {
		t.Fatal(err)
	}
	for id := range all {
		if !used[id] && !strings.Contains(string(loadingPage), strconv.Quote(id)) && !strings.HasPrefix(id, "reason.") {
			t.Errorf("nothing uses the message %s", id)
		}
	}
}

func TestEveryBlankIsFilled(t *testing.T) {
	all := variants(t)
	inspectApp(t, func(where string, n ast.Node) bool {
		call, ok := n.(*ast.CallExpr)
		if !ok || len(call.Args) == 0 || call.Ellipsis.IsValid() {
			return true
		}
		if name, ok := call.Fun.(*ast.SelectorExpr); !ok || name.Sel.Name != "Say" {
			return true
		}
		var given []string
		for _, argument := range call.Args {
			text, _ := literal(argument)
			given = append(given, text)
		}
		for _, blank := range blanksOf(strings.Join(all[given[0]], " ")) {
			if !slices.Contains(given, blank) {
				t.Errorf("%s: %s is not given its %s", where, given[0], blank)
			}
		}
		return true
	})
}

// A tour of the screens cannot reach every corner, so the source is read too. Text
// for programmers may stay there: in panics, as the English of an error, in a
// security policy, and among Python's own output.
func TestNoSentenceStandsInTheSource(t *testing.T) {
	sentence := regexp.MustCompile(`\b[A-Z][a-z’]+,? [a-z]{2,}|[a-z]{2,} [a-z]{2,}[.!?…:]( |$)`)
	inspectApp(t, func(where string, n ast.Node) bool {
		if call, ok := n.(*ast.CallExpr); ok {
			return !slices.Contains([]string{"panic", "errors.New", "fmt.Errorf", "engine.Because"}, types.ExprString(call.Fun))
		}
		exempt := strings.Contains(where, "sandbox/sandbox.go") || strings.Contains(where, "ownbot/journal.go")
		if text, _ := literal(n); sentence.MatchString(text) && !exempt {
			t.Errorf("%s: %q belongs in the catalogue", where, text)
		}
		return true
	})
}
