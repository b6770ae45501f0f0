problem_format_version: 2025-09
type: scoring
name: Sum
uuid: 5e1f0c1a-7b0e-4c58-9d55-0d2f6f3c9a11
limits:
  time_limit: 2.0
