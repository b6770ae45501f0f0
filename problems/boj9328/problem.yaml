# yaml-language-server: $schema=../../schemas/problem.schema.json
problem_format_version: 2025-09
type: scoring
name:
  en: Keys
  ko: 열쇠
uuid: 0d0a04dd-59f9-4e14-aae0-e9b8bb04dbf5
source:
  - name: BAPC 2013 preliminaries
  - name: Baekjoon Online Judge, problem 9328
    url: https://www.acmicpc.net/problem/9328
limits:
  time_limit: 1.0
  memory: 256
keywords: [bfs, grid]
