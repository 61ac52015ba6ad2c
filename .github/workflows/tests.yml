name: Tests

on: [push, pull_request]

permissions:
  contents: read

jobs:
  tests:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest, ubuntu-latest]
        python: ["3.11", "3.13"]
    runs-on: ${{ matrix.os }}
    env:
      PIP_CONSTRAINT: ${{ github.workspace }}/.ci/constraints.txt
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: ${{ matrix.python }}
      - run: python -m pip install -e ".[test,lint,ocr]"
      # Tests that need LibreOffice, Chromium or the reference files skip where the runner lacks them.
      - run: python -m pytest -q -n auto
      - run: python .ci/installed.py wheel
      - if: matrix.python == '3.11'
        run: python .ci/installed.py lowest
      - if: runner.os == 'Linux'
        run: ruff check . && ruff format --check . && mypy
