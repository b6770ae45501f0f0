# yaml-language-server: $schema=../../../../schemas/tests.schema.json
version: 1
reference: reference/Dijkstra.java

input:
  format: |
    n: int 2..10^5, m: int 0..10^5
    edges m of 1..n simple, toll: int 1..10^9

groups:
  - name: small
    score: 40
    tests:
      - {name: no-roads, generate: Roads n=2 m=0}
      - name: dearest-road
        input: |
          2 1
          2 1 1000000000
      - {name: random, generate: Roads n=8 m=12 toll=20, count: 3}
  - name: large
    score: 60
    tests:
      - {name: sparse, generate: Roads n=100000 m=100000}
      - {name: dense, generate: Roads n=1000 m=100000}
      - {name: path, generate: Roads n=100000 shape=path}

stress:
  - Roads n={2..100000} m={0..100000} toll={3|20|1000000000} shape={random|path}
