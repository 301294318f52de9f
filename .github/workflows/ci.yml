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
    # Debian supplies Chromium and SDL's sources, so the site is built on the runtime that was tested.
    container:
      image: debian:12
      options: --shm-size=1g
    timeout-minutes: 45
    permissions:
      contents: read
    env:
      SINGULARITY_PYGAME: source
      SINGULARITY_CACHE: /var/cache/singularity
    steps:
      - name: Install git and Python
        run: apt-get update && apt-get install --yes --no-install-recommends ca-certificates git python3
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Let git read the checkout, which belongs to the runner's user
        run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/cache@v4
        with:
          path: /var/cache/singularity
          key: runtime-${{ hashFiles('web/runtime/*.*', 'web/emulators.py', 'requirements.txt') }}
      - run: ./dev test
      - name: Build the site
        if: github.ref == 'refs/heads/main'
        run: ./dev build --out dist/singularity
        env:
          SINGULARITY_FIREBASE_API_KEY: ${{ vars.FIREBASE_API_KEY }}
          SINGULARITY_GOOGLE_CLIENT_ID: ${{ vars.GOOGLE_CLIENT_ID }}
      - name: Publish the site
        if: github.ref == 'refs/heads/main'
        uses: actions/upload-artifact@v4
        with:
          name: singularity-site
          path: dist/singularity
          if-no-files-found: error

  dispatch:
    needs: test
    if: github.ref == 'refs/heads/main'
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
        uses: actions/create-github-app-token@v2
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
