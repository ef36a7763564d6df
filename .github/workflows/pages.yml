# Publishes the site from main, if every test passes. In the repository's
# settings, set the source of Pages to "GitHub Actions". For live play, set the
# repository variable RELAY to the address of a relay: wss://…
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency: pages

jobs:
  test:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-go@v7
        with:
          go-version-file: go.mod
      # The runner comes with Chrome, Firefox and geckodriver.
      - run: sudo apt-get update && sudo apt-get install -y webkit2gtk-driver xvfb mosquitto
      - run: .ci/run
        env:
          CHROMIUM: google-chrome

  publish:
    needs: test
    permissions:
      contents: read
      pages: write
      id-token: write
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-go@v7
        with:
          go-version-file: go.mod
      - id: pages
        uses: actions/configure-pages@v6
      # Pages compresses files itself, and has no use for precompressed ones.
      - run: go run ./web/build -fast -url "$URL" -relay "$RELAY"
        env:
          URL: ${{ steps.pages.outputs.base_url }}
          RELAY: ${{ vars.RELAY }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist
      - id: deploy
        uses: actions/deploy-pages@v5
