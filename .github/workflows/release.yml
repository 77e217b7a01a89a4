name: Release

on:
  workflow_run:
    workflows: [Test]
    types: [completed]
    branches: [main]

permissions: {}

concurrency: release

jobs:
  release:
    # A fork's pull request can come from a branch called main too.
    if: >-
      github.event.workflow_run.conclusion == 'success' &&
      github.event.workflow_run.event == 'push' &&
      github.event.workflow_run.head_sha == github.sha
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      contents: write
      pull-requests: write
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          package-manager-cache: false
      - run: npm run build
      - name: Open the version pull request, or publish once it is merged
        uses: changesets/action@v1
        with:
          version: npm run changeset -- version
          # Without a token it keeps the pull request current and publishes nothing.
          publish: ${{ secrets.NPM_TOKEN != '' && 'npm run release' || '' }}
          title: Release the packages
          commit: Release the packages
        env:
          GITHUB_TOKEN: ${{ secrets.GITHUB_TOKEN }}
          NPM_TOKEN: ${{ secrets.NPM_TOKEN }}
