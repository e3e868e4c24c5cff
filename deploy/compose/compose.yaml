# Three replicas, two runner replicas and their store behind HAProxy, on port 8080:
# docker compose up --build
# They are separate services so that they can be restarted one at a time.
name: gavel

x-locked-down: &locked-down
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  restart: unless-stopped

x-replica: &replica
  <<: *locked-down
  build: ../..
  mem_limit: 512m
  pids_limit: 128 # at most 64 workers by default; raise it with GAVEL_WORKERS
  stop_grace_period: 45s
  environment: &environment
    GAVEL_DRAIN_DELAY: "2" # long enough for HAProxy to see /readyz fail
    GAVEL_TRUSTED_PROXY: 172.30.80.0/24
    GAVEL_LOG_FORMAT: json

# These run strangers' code, so they hold nothing else, and their networks lead nowhere.
x-runner: &runner
  <<: *locked-down
  build: { context: ../.., target: runner }
  tmpfs: ["/tmp:exec,size=512m,mode=1777"]
  networks: [runners, results]
  depends_on: [results]
  mem_limit: 4g
  pids_limit: 1024
  stop_grace_period: 600s # to finish those that wait: a class, or 20 that take the whole 60 s
  environment:
    <<: *environment
    GAVEL_TRUSTED_PROXY: 172.30.81.0/24
    GAVEL_RUNNERS: "2"
    GAVEL_RATE_LIMIT: "5"
    GAVEL_RATE_BURST: "300" # a whole class may share one address
    GAVEL_RESULTS: redis://results

services:
  gavel-1: *replica
  gavel-2: *replica
  gavel-3: *replica
  runner-1: *runner
  runner-2: *runner

  # Where Judge0's clients find their results, whichever replica they ask. When it is full it
  # refuses new work, and drops nothing.
  results:
    <<: *locked-down
    image: valkey/valkey:8-alpine
    user: valkey
    command: [valkey-server, --appendonly, "yes", --maxmemory, 384mb, --maxmemory-policy, noeviction]
    volumes: ["results:/data"]
    networks: [results]
    mem_limit: 1g

  haproxy:
    <<: *locked-down
    image: haproxy:lts-alpine
    ports: ["8080:8080"]
    networks: [default, runners]
    volumes: ["./haproxy.cfg:/usr/local/etc/haproxy/haproxy.cfg:ro"]
    depends_on:
      gavel-1: { condition: service_healthy }
      gavel-2: { condition: service_healthy }
      gavel-3: { condition: service_healthy }

networks:
  default:
    ipam:
      config: [{ subnet: 172.30.80.0/24 }]
  runners:
    internal: true
    ipam:
      config: [{ subnet: 172.30.81.0/24 }]
  results:
    internal: true

volumes:
  results:
