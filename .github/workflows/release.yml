name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  package:
    runs-on: ubuntu-latest
    container: debian:bookworm
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v4
      - name: Build the package and the tarball
        run: |
          . scripts/setup.sh
          # shellcheck disable=SC2086
          install_missing $BUILD_PACKAGES $PACKAGING_PACKAGES
          build build
          make_in build deb
          test -e "build/gavel-${GITHUB_REF_NAME#v}.tar.gz"
          lintian --fail-on error build/*.deb
          mkdir release
          mv build/*.deb build/*.tar.gz release
      - uses: actions/upload-artifact@v4
        with:
          name: package
          path: release

  publish:
    needs: package
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: package
          path: release
      - name: Build the images, as files for docker load
        run: |
          version=${GITHUB_REF_NAME#v}
          docker build -t "gavel:$version" .
          docker build -t "gavel-runner:$version" --target runner .
          for image in gavel gavel-runner; do
            docker save "$image:$version" | gzip >"release/$image-$version-image.tar.gz"
          done
      - name: Publish them, with this release's part of the changelog
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          awk '/^## / { part++ } part == 1' CHANGELOG.md >notes.md
          gh release create "$GITHUB_REF_NAME" --notes-file notes.md release/*
