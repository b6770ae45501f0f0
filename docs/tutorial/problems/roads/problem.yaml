# yaml-language-server: $schema=../../../../schemas/problem.schema.json
problem_format_version: 2025-09
type: scoring
name: Toll roads
uuid: ff57e222-37b7-48b9-ab6c-90cab291e58a
limits:
  time_limit: 2.0
  memory: 256
