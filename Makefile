# Where make run and make live listen.
ADDR ?= 127.0.0.1:8080
# The site's public address, for the picture in chat previews.
URL ?=
# The relay that make dist and make package name for live play.
RELAY ?=
# UNTRIMMED=1 builds the page with go-app as it is published, and with line numbers.
UNTRIMMED ?= 0
# Which benchmarks make bench runs, and how long each.
BENCH ?= .
BENCHTIME ?= 1x
# Where make screens takes its screenshots (Chromium, Firefox or WebKit), in
# which language, and where it puts them.
ENGINE ?= WebKit
TAG ?= en
SHOTS ?= .cache/screens/$(ENGINE)-$(TAG)

JS := GOOS=js GOARCH=wasm
# web/ never runs in a browser, and chromedp does not compile for one. The
# browser tests' own programs must be named, because ... leaves out testdata.
JS_PACKAGES := ./engine/... ./tracks/... ./bots/... ./app/... \
	./web/testdata/empty ./bots/rider/testdata/contestant \
	./app/internal/platform/pwa/testdata/probe ./app/internal/platform/pwa/testdata/worker \
	./app/internal/platform/browser/testdata/probe
BUILD = go run ./web/build -untrimmed=$(UNTRIMMED)
RELEASE = quadrille-$(shell go env GOOS)-$(shell go env GOARCH)

.PHONY: run live dist arena test quick vet lint api-test unit-test wasm-test browser-test screens bench package pictures tools clean
.NOTPARALLEL:

run:
	$(BUILD) -fast -o .cache/site
	go build -o bin/serve ./web/serve
	bin/serve -dir .cache/site -addr $(ADDR)

live:
	@web/install-tools.sh live
	go build -o bin/live ./web/live
	$(BUILD) -fast -relay /relay -o .cache/live/site
	bin/live -dir .cache/live/site -keep .cache/live/relay -addr $(ADDR)

dist:
	$(BUILD) -url '$(URL)' -relay '$(RELAY)'

arena:
	go build -trimpath -o bin/arena ./bots/arena

test: tools lint api-test unit-test wasm-test browser-test

# For everyday use. With -short, the tests that need a browser are skipped.
quick: vet
	go test -short ./...

vet:
	@unformatted=$$(gofmt -l */) && test -z "$$unformatted" || { echo "run gofmt -w on: $$unformatted"; exit 1; }
	go vet ./...
	$(JS) go vet $(JS_PACKAGES)

lint: vet
	go build -o bin/staticcheck honnef.co/go/tools/cmd/staticcheck
	bin/staticcheck ./...
	$(JS) bin/staticcheck $(JS_PACKAGES)

# apidiff succeeds whatever it finds, so any line but its notes on internal
# packages is a failure.
api-test:
	go build -o bin/apidiff golang.org/x/exp/cmd/apidiff
	! (bin/apidiff -m -incompatible web/testdata/release/api.zip quadrille 2>&1 || echo apidiff failed) | grep -v '^Ignoring internal package'

unit-test:
	go test $$(go list ./... | grep -vx quadrille/web)

# Golden links must replay alike in WebAssembly. A Go program there has room
# for only a small environment.
wasm-test: tools
	$(JS) go test -exec "env -i 'PATH=$$PATH' 'QUADRILLE_CORPUS=$$QUADRILLE_CORPUS' '$$(go env GOROOT)/lib/wasm/go_js_wasm_exec'" ./tracks/catalog ./app/internal/ui/messages

# These tests compile the app themselves, which go's test cache cannot see.
# Without a package's name, go test shows which engines were skipped.
browser-test: tools
	cd web && go test -count=1 -timeout 30m

screens: tools
	QUADRILLE_SHOTS=$(abspath $(SHOTS)) go test -count=1 -timeout 30m ./web -run 'TestEveryScreenFits$$' -engine $(ENGINE) -language $(TAG)

bench: tools
	go test -p 1 -run '^$$' -bench '$(BENCH)' -benchtime $(BENCHTIME) -timeout 2h ./...

# GOOS and GOARCH, if set, choose the system that the programs are for.
package:
	rm -rf bin/release web/serve/site
	mkdir -p bin/release/$(RELEASE)
	GOOS= GOARCH= $(BUILD) -url '$(URL)' -relay '$(RELAY)' -o web/serve/site -zip bin/release/quadrille-site.zip
	CGO_ENABLED=0 go build -trimpath -ldflags='-s -w' -tags packaged -o bin/release/$(RELEASE)/ ./web/serve ./bots/arena
	cp web/serve/site/licence.txt web/serve/site/notices.txt bin/release/$(RELEASE)/
	tar -C bin/release -czf bin/release/$(RELEASE).tar.gz $(RELEASE)
	rm -rf bin/release/$(RELEASE) web/serve/site
	@ls bin/release/*

# The PNG files are committed. Draw them afresh when the icon or a game's look changes.
pictures: tools
	go test -count=1 -timeout 30m ./web -run TestPictures -pictures

tools:
	@web/install-tools.sh

clean:
	rm -rf bin dist .cache web/node_modules web/serve/site
