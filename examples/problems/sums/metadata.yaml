title: Sums
timeLimitMs: 1000
