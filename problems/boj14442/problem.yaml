# yaml-language-server: $schema=../../schemas/problem.schema.json
problem_format_version: 2025-09
type: scoring
name:
  en: Break walls and move 2
  ko: 벽 부수고 이동하기 2
uuid: b9c4f1da-f083-4642-9e56-d1ffac15c6bd
source:
  - name: Baekjoon Online Judge, problem 14442
    url: https://www.acmicpc.net/problem/14442
limits:
  time_limit: 1.0
  memory: 256
keywords: [bfs, grid]
