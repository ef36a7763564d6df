ADDR ?= 127.0.0.1:8080
# The site's public address, for the picture in chat previews.
URL ?=

.PHONY: run dist arena

run:
	go run ./web/build -fast -o .cache/site
	go build -o bin/serve ./web/serve
	bin/serve -dir .cache/site -addr $(ADDR)

dist:
	go run ./web/build -url '$(URL)'

arena:
	go build -trimpath -o bin/arena ./bots/arena
