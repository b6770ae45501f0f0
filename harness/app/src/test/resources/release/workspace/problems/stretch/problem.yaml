# yaml-language-server: $schema=/opt/gauntlet/schemas/problem.schema.json
# This file holds only keys of the ICPC problem package format. The rest is in tests.yaml.
problem_format_version: 2025-09
type: scoring
name: Best stretch
uuid: 19af8803-bbac-400e-aead-d822379228d3
limits:
  time_limit: 1.0 # seconds of CPU time for each test; 'gauntlet verify' suggests one
  memory: 256 # MiB
