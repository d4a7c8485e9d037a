name: Release

# Publishes each package whose version is not yet on npm. npm knows this workflow by the name of its file, and no token is
# stored. docs/releasing.md has the steps.
on:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  check:
    uses: ./.github/workflows/ci.yml

  publish:
    needs: check
    if: github.ref == 'refs/heads/main'
    runs-on: ubuntu-latest
    permissions:
      contents: read
      id-token: write
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - name: Take pnpm, and an npm that knows trusted publishing
        run: npm install --global npm@11 pnpm@10
      - run: pnpm install --frozen-lockfile
      - run: pnpm build
      - name: Name this repository in each package, as trusted publishing requires
        run: pnpm -r --filter "./packages/*" exec npm pkg set repository.type=git "repository.url=git+$GITHUB_SERVER_URL/$GITHUB_REPOSITORY.git"
      - run: pnpm publish-packages
