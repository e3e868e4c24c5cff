#!/usr/bin/env bash
# Checks each deployment file with its own tool. Nothing is deployed.
# shellcheck source=tests/cli/harness.sh
. "$(dirname "$0")/../cli/harness.sh"
cd "$SOURCE_DIR" || exit

# Sets `tool` to the first of the commands that works here. Docker prints its own help for a plugin
# that it lacks.
find_tool() {
    for candidate in "$@"; do
        read -ra tool <<<"$candidate"
        "${tool[@]}" --help 2>&1 | grep -q "^Usage.*${candidate##*[- ]}\|^ .* ${candidate##*[- ]} " && return
    done
    echo "skipped: none of these is installed: $*"
    return 1
}

kubernetes_kinds() { "${tool[@]}" deploy/kubernetes | node tests/deploy/kubernetes.js | sort -u | xargs; }

version=$("$GAVEL" --version | grep -o '[0-9][0-9.]*')
expect 'the version is the same everywhere' 0 '*' eval "grep '^gavel ($version)' deploy/debian/changelog &&
    grep '^## $version' CHANGELOG.md && grep 'newTag: $version' deploy/kubernetes/kustomization.yaml"
expect 'the Dockerfile' 0 '' npx --no dockerfile-utils lint Dockerfile
expect 'the HAProxy configuration' 0 '*' env REPLICA_1=127.0.0.1:1 REPLICA_2=127.0.0.1:2 \
    REPLICA_3=127.0.0.1:3 RUNNER_1=127.0.0.1:4 RUNNER_2=127.0.0.1:5 \
    haproxy -c -dW -f deploy/compose/haproxy.cfg

sed "s|/usr/local/bin/gavel|$GAVEL|" deploy/systemd/gavel.service >"$scratch/gavel.service"
expect 'the systemd unit' 0 '' \
    systemd-analyze verify --man=no --recursive-errors=no "$scratch/gavel.service"
expect "the systemd unit's exposure" 0 '*' \
    systemd-analyze security --offline=true --threshold=15 "$scratch/gavel.service"
cat deploy/systemd/runners.conf >>"$scratch/gavel.service"
expect 'the systemd unit with runners' 0 '' \
    systemd-analyze verify --man=no --recursive-errors=no "$scratch/gavel.service"

if find_tool docker-compose 'docker compose'; then
    expect 'the Compose file' 0 '' "${tool[@]}" -f deploy/compose/compose.yaml config -q
fi
if find_tool 'kustomize build' 'kubectl kustomize'; then
    expect 'the Kubernetes objects' 0 \
        'Deployment HorizontalPodAutoscaler Ingress NetworkPolicy PodDisruptionBudget Service StatefulSet' \
        kubernetes_kinds
fi
