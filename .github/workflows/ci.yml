name: CI

on:
  pull_request:
  workflow_call: # Release runs this on each push to main

permissions:
  contents: read

env:
  TURBO_TELEMETRY_DISABLED: 1

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
      # The oldest Node that a fresh clone needs. The workspace brings its own for the tools.
      - uses: actions/setup-node@v5
        with:
          node-version: 20
          package-manager-cache: false
      # Claude Code's managed settings are tested in a private mount namespace, which Ubuntu restricts.
      - run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - run: .ci/run
