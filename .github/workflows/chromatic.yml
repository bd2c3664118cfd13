name: Chromatic

on: push

permissions:
  contents: read

jobs:
  # A job's condition cannot read a secret, so this job reads it for the next.
  token:
    runs-on: ubuntu-latest
    outputs:
      is-set: ${{ steps.check.outputs.is-set }}
    steps:
      - id: check
        run: echo "is-set=${{ secrets.CHROMATIC_PROJECT_TOKEN != '' }}" >> "$GITHUB_OUTPUT"

  chromatic:
    needs: token
    if: needs.token.outputs.is-set == 'true'
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          # Chromatic finds its baselines in the history.
          fetch-depth: 0
      - uses: actions/setup-node@v4
        with:
          node-version: 20
          cache: npm
      # The stories need neither the SQLite addon nor the built product.
      - run: npm ci --ignore-scripts
      - run: npm run chromatic
        env:
          CHROMATIC_PROJECT_TOKEN: ${{ secrets.CHROMATIC_PROJECT_TOKEN }}
