name: CI

on:
  push:
    # A tag is tested by the release workflow, which calls this one.
    branches: ["**"]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    # .ci/run expects to be root on Debian.
    container:
      image: node:20-bookworm
      options: --init --shm-size=1g
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: .ci/run
