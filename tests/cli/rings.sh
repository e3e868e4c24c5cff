#!/usr/bin/env bash
# The files of these folders must not call each other in a ring, so that each can be read after
# those that it uses. If there is a ring, tsort names its files.
# shellcheck source=tests/cli/harness.sh
. "$(dirname "$0")/harness.sh"
set -o pipefail

# sort_by_calls FOLDER: lists its object files so that each comes before those that it calls.
sort_by_calls() (
    cd "$SOURCE_DIR/src/$1" && sources=(*.c) && cd "$(dirname "$GAVEL")/src/$1" || exit
    nm -APg "${sources[@]/%.c/.o}" | awk '
        $3 == "U" { users[NR] = $1; symbols[NR] = $2; next }
        { home[$2] = $1 }
        END { for (i in users) if (symbols[i] in home) print users[i], home[symbols[i]] }' | tsort
)

for folder in api hunt judge; do
    expect "$folder/ has no ring" 0 '?*' sort_by_calls "$folder"
done
