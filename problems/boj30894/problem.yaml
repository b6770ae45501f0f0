# yaml-language-server: $schema=../../schemas/problem.schema.json
problem_format_version: 2025-09
type: scoring
name:
  en: Escape the haunted house
  ko: 유령의 집 탈출하기
uuid: 32190e32-5937-44a1-99cf-6de42e72cd95
source:
  - name: INU Code Festival 2023
  - name: Baekjoon Online Judge, problem 30894
    url: https://www.acmicpc.net/problem/30894
limits:
  time_limit: 1.0
  memory: 256
keywords: [bfs, grid]
