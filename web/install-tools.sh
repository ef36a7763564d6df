#!/bin/sh
# Installs what the tests need besides Go, or says what to install. With the
# argument "site", only what building the site needs.
set -eu
cd "$(dirname "$0")"

have() {
	for program; do
		command -v "$program" >/dev/null && return
	done
	return 1
}

missing=
if [ "${1:-}" != site ]; then
	have "${CHROMIUM:-chromium}" chromium-browser google-chrome \
		"/Applications/Google Chrome.app/Contents/MacOS/Google Chrome" || missing="$missing chromium"
	have python3 || missing="$missing python3"
fi
have node || missing="$missing nodejs"
have npm || missing="$missing npm"

if [ -n "$missing" ]; then
	if have apt-get && [ "$(id -u)" = 0 ]; then
		apt-get update -qq
		# shellcheck disable=SC2086 # a list of words
		DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing
	else
		echo "Quadrille needs:$missing" >&2
		echo "On Debian, run: sudo apt-get install$missing" >&2
		echo "If Chromium or Chrome is not on PATH, set CHROMIUM to its path." >&2
		exit 1
	fi
fi

if ! cmp -s package-lock.json node_modules/.installed; then
	npm ci --no-audit --no-fund --ignore-scripts --include=dev
	cp package-lock.json node_modules/.installed
fi
