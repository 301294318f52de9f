name: Test and deploy

on:
  pull_request:
  push:
    branches: [main]
  workflow_dispatch:

permissions: {}

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  test:
    runs-on: ubuntu-latest
    # Debian supplies Chromium, so the site is built on the runtime and in the system that were tested.
    container:
      image: debian:12
      options: --shm-size=1g
    timeout-minutes: 45
    permissions:
      contents: read
    env:
      SINGULARITY_CACHE: /var/cache/singularity
      SINGULARITY_FIRESTORE_JAR: /opt/firestore.jar # once this is set, the rules' tests cannot skip
    steps:
      - name: Install git and Python
        run: apt-get update && apt-get install --yes --no-install-recommends ca-certificates curl git python3
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Let git read the checkout, which belongs to the runner's user
        run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/cache@v5
        with:
          path: /var/cache/singularity
          key: runtime-${{ hashFiles('web/runtime/*.*', 'web/emulators.py', 'requirements.txt') }}
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 21
      - name: Fetch the Firestore emulator that firebase-tools names
        run: |
          curl --fail --silent --show-error --retry 3 --output "$SINGULARITY_FIRESTORE_JAR" "$URL"
          echo "$SHA256  $SINGULARITY_FIRESTORE_JAR" | sha256sum --check
        env:
          URL: https://storage.googleapis.com/firebase-preview-drop/emulator/cloud-firestore-emulator-v1.22.0.jar
          SHA256: 9b6498b7f62714d67f48f59b3818883cd682dbcd46b9f59511de81c97bb5166c
      - run: ./dev test
      - name: Build the site
        if: github.ref == 'refs/heads/main'
        run: ./dev build --out dist/singularity
        env:
          SINGULARITY_FIREBASE_API_KEY: ${{ vars.FIREBASE_API_KEY }}
          SINGULARITY_GOOGLE_CLIENT_ID: ${{ vars.GOOGLE_CLIENT_ID }}
      - name: Upload the site
        if: github.ref == 'refs/heads/main'
        uses: actions/upload-artifact@v7
        with:
          name: singularity-site
          path: dist/singularity
          if-no-files-found: error

  browsers:
    runs-on: ubuntu-latest
    container:
      image: debian:12
      options: --shm-size=1g
    timeout-minutes: 30
    permissions:
      contents: read
    env:
      SINGULARITY_CACHE: /var/cache/singularity
    steps:
      - name: Install git and Python
        run: apt-get update && apt-get install --yes --no-install-recommends ca-certificates git python3
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/cache/restore@v5
        with:
          path: /var/cache/singularity
          key: runtime-${{ hashFiles('web/runtime/*.*', 'web/emulators.py', 'requirements.txt') }}
      - run: ./dev test tests/browsers

  # From a fresh clone, with no cache: set up, build, and play from the title to a gate in the runner's Chrome.
  systems:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-latest, pygame: source }
          - { os: ubuntu-latest, pygame: prebuilt }
          - { os: macos-latest, pygame: source }
          - { os: windows-latest, pygame: source }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    permissions:
      contents: read
    env:
      SINGULARITY_PYGAME: ${{ matrix.pygame }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.14"
      - run: python dev test tests/cabinet/test_browser_play.py -k from_the_title_to_a_gate

  publish:
    needs: test
    if: github.ref == 'refs/heads/main'
    runs-on: ubuntu-latest
    timeout-minutes: 5
    permissions:
      contents: write
      pages: write
    env:
      GH_TOKEN: ${{ github.token }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
          sparse-checkout: .github
      - uses: actions/download-artifact@v8
        with:
          name: singularity-site
          path: dist/singularity
      - name: Replace the site branch
        run: |
          gh auth setup-git
          .github/publish-site dist/singularity "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY" "Build $GITHUB_SHA"
      - name: Ask Pages to serve it, since a workflow's own push need not start that
        if: github.event.repository.has_pages
        run: gh api --method POST "repos/$GITHUB_REPOSITORY/pages/builds"

  dispatch:
    needs: [test, publish]
    # A hub that reads the artifact is served even if the branch could not be pushed.
    if: ${{ !cancelled() && needs.test.result == 'success' && github.ref == 'refs/heads/main' }}
    runs-on: ubuntu-latest
    timeout-minutes: 5
    env:
      HAS_APP: ${{ secrets.APP_ID != '' }}
    steps:
      - name: Say that the hub is not connected
        if: env.HAS_APP != 'true'
        run: echo "::notice::APP_ID is not set, so the hub was not asked to deploy."
      - id: app
        if: env.HAS_APP == 'true'
        uses: actions/create-github-app-token@v3
        with:
          app-id: ${{ secrets.APP_ID }}
          private-key: ${{ secrets.APP_PRIVATE_KEY }}
          owner: TomWesley
          repositories: WesleyArcadeSite
          permission-contents: write # what a repository dispatch needs
      - name: Ask the hub to deploy
        if: env.HAS_APP == 'true'
        run: gh api repos/TomWesley/WesleyArcadeSite/dispatches --raw-field event_type=deploy
        env:
          GH_TOKEN: ${{ steps.app.outputs.token }}
