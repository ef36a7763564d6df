#!/bin/sh
# Installs what the tests need besides Go, or says what to install. With the
# argument "site", only what building the site needs, and with "live" the relay too.
set -eu
cd "$(dirname "$0")"

have() {
	for program; do
		command -v "$program" >/dev/null && return
	done
	return 1
}

can_install() { have apt-get && [ "$(id -u)" = 0 ]; }

install() {
	apt-get update -qq
	DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@"
}

# The tests in Firefox and WebKit are skipped where these cannot be had.
install_engines() {
	wanted=
	have "${FIREFOX:-firefox-esr}" firefox || wanted="$wanted firefox-esr"
	have WebKitWebDriver || wanted="$wanted webkit2gtk-driver"
	have xvfb-run || wanted="$wanted xvfb"
	have xauth || wanted="$wanted xauth"
	have pgrep || wanted="$wanted procps"
	# shellcheck disable=SC2086 # a list of words
	if [ -n "$wanted" ] && ! { can_install && install $wanted; }; then
		echo "To test in Firefox and WebKit too, on Debian run: sudo apt-get install$wanted" >&2
	fi

	# Debian has no package of Firefox's driver.
	have geckodriver ../.cache/tools/bin/geckodriver ||
		{ have micromamba && micromamba create -q -y -p "$PWD/../.cache/tools" -c conda-forge geckodriver=0.37.1; } ||
		echo "To test in Firefox too, put geckodriver on PATH. Mozilla, conda-forge, Homebrew and cargo have it." >&2
}

# The tests with a relay are skipped where this cannot be had.
install_relay() {
	have "${MOSQUITTO:-mosquitto}" /usr/sbin/mosquitto /usr/local/sbin/mosquitto /opt/homebrew/sbin/mosquitto ||
		{ can_install && install mosquitto; } ||
		echo "For live play, on Debian run: sudo apt-get install mosquitto" >&2
}

missing=
[ "${1:-}" = site ] || install_relay
if [ $# = 0 ]; then
	install_engines
	have "${CHROMIUM:-chromium}" chromium-browser google-chrome \
		"/Applications/Google Chrome.app/Contents/MacOS/Google Chrome" || missing="$missing chromium"
	have python3 || missing="$missing python3"
fi
have node || missing="$missing nodejs"
have npm || missing="$missing npm"

if [ -n "$missing" ]; then
	if can_install; then
		# shellcheck disable=SC2086 # a list of words
		install $missing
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
