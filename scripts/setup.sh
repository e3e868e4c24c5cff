# shellcheck shell=sh
# What the other scripts share: installing packages, and building. Source it from the top of the
# source tree.

BUILD_PACKAGES='gcc libc6-dev make autoconf automake pkg-config libmicrohttpd-dev libcjson-dev'
BUILD_PACKAGES="$BUILD_PACKAGES libseccomp-dev libyaml-dev libhiredis-dev nettle-dev"
# shellcheck disable=SC2034 # for the scripts that run the tests
TEST_PACKAGES="$BUILD_PACKAGES libcmocka-dev libcurl4-openssl-dev zlib1g-dev curl jq procps"
# shellcheck disable=SC2034 # for `make deb`
PACKAGING_PACKAGES='build-essential debhelper lintian libjs-codemirror libjs-katex libjs-markdown-it'
# shellcheck disable=SC2034 # for the runner image
TOOLCHAIN_PACKAGES='gcc libc6-dev g++ default-jdk-headless python3 pypy3 nodejs'
# shellcheck disable=SC2034 # likewise, if it is built with MORE_LANGUAGES
MORE_TOOLCHAIN_PACKAGES='rustc golang-go mono-mcs mono-runtime libmono-system-numerics4.0-cil'

say() {
    printf 'gavel: %s\n' "$*" >&2
}

# Whether what a Debian package provides is here, however it was installed.
have() {
    case $1 in
    gcc) command -v "${CC:-cc}" || command -v gcc ;;
    libc6-dev) echo '#include <stdio.h>' | ${CC:-cc} -E - ;;
    libmicrohttpd-dev) pkg-config --exists libmicrohttpd ;;
    libcjson-dev) pkg-config --exists libcjson ;;
    libseccomp-dev) pkg-config --exists libseccomp ;;
    libyaml-dev) pkg-config --exists yaml-0.1 ;;
    libhiredis-dev) pkg-config --exists hiredis ;;
    nettle-dev) pkg-config --exists nettle ;;
    libcmocka-dev) pkg-config --exists cmocka ;;
    libcurl4-openssl-dev) pkg-config --exists libcurl ;;
    zlib1g-dev) pkg-config --exists zlib ;;
    default-jdk-headless) command -v javac ;;
    python3) PATH=/usr/bin:/usr/local/bin command -v python3 ;; # the sandbox sees no other
    nodejs) command -v node ;;
    procps) command -v ps ;;
    prometheus) command -v promtool ;;
    systemd) command -v systemd-analyze ;;
    *) command -v "$1" || dpkg-query -W -f '${Status}' "$1" | grep 'ok installed' ;;
    esac >/dev/null 2>&1
}

# Installs those of the named Debian packages that are missing.
install_missing() {
    missing=
    for package in "$@"; do
        have "$package" || missing="$missing $package"
    done
    [ -n "$missing" ] || return 0

    if ! command -v apt-get >/dev/null; then
        say "please install these, then run this again (Debian's names; yours may differ):$missing"
        exit 2
    fi
    sudo=
    if [ "$(id -u)" -ne 0 ]; then
        if ! command -v sudo >/dev/null; then
            say "there is no sudo here; please run this as root: apt-get install$missing"
            exit 2
        fi
        sudo=sudo
    fi
    say "installing${sudo:+ with sudo}:$missing"
    # A broken third-party source fails the update, but need not stop the install.
    $sudo apt-get -qq update || true
    # shellcheck disable=SC2086 # a list of words
    $sudo env DEBIAN_FRONTEND=noninteractive apt-get -qq install -y --no-install-recommends \
        $missing >/dev/null
}

# build FOLDER [CONFIGURE OPTIONS]: configures there unless that is done, and builds.
build() {
    folder=$1
    shift
    say "building in $folder/"
    [ -x configure ] || autoreconf -i 2>&1 | sed '/installing/d' >&2
    mkdir -p "$folder"
    [ -f "$folder/Makefile" ] || (cd "$folder" && ../configure --quiet "$@")
    if lacks_installed_libraries "$folder"; then
        (cd "$folder" && ./config.status --quiet --recheck && ./config.status --quiet)
    fi
    make_in "$folder" >/dev/null
}

# Whether a folder was configured, as by scripts/serve, before the tests' libraries were installed.
lacks_installed_libraries() {
    grep -q '^missing-test-libraries:' "$1/Makefile" && pkg-config --exists cmocka libcurl zlib
}

# make_in FOLDER [TARGETS]
make_in() {
    folder=$1
    shift
    make -C "$folder" -s --no-print-directory -j "$(getconf _NPROCESSORS_ONLN)" "$@"
}

# Autoconf refuses a second build folder once the source tree itself is configured.
default_folder() {
    if [ -f config.status ]; then echo .; else echo build; fi
}

# run_tests FOLDER [VARIABLES OF MAKE]: `make check`, then what the tests inside each program came to.
run_tests() {
    say "testing in $1/"
    make_in "$1" check-programs >/dev/null
    check_status=0
    make_in "$@" check VERBOSE=1 || check_status=$?
    count_tests "$1/tests"
    return "$check_status"
}

# count_tests FOLDER: sums up the logs that Automake left there. Each ends with its program's result,
# so a program that failed without naming a test, as in a crash, counts as one failure.
count_tests() {
    find "$1" -name '*.log' -exec cat {} + | awk '
        /^skipped:/ && !said[$0]++ { print }
        /^\[       OK \]|^ok / { passed++ }
        /^\[  SKIPPED \] [a-z_]/ && !listing { skipped++ }
        /^\[  FAILED  \] [a-z_]/ && !listing || /^not ok / { named++ }
        /^\[==========\]/ { listing = /run\.$/ }
        /(PASS|FAIL|SKIP|ERROR) [^ ]+ \(exit status: [0-9]+\)$/ {
            if (/(FAIL|ERROR) [^ ]+ \(exit/)
                failed += named ? named : 1
            named = listing = 0
        }
        END { printf "%d passed, %d failed, %d skipped\n", passed, failed, skipped }'
}

# bootstrap_debian TARGET: a minimal Debian 12 as a folder or a tar file, from this machine's mirror.
bootstrap_debian() {
    apt-get -qq update
    # shellcheck disable=SC2016 # apt's own syntax
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Origin: Debian' 'Codename: bookworm' | sed 1q)
    say 'making a minimal Debian'
    mmdebstrap --quiet --variant=apt bookworm "$1" ${mirror:+"$mirror"}
}
