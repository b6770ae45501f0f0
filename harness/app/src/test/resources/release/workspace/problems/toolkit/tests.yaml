version: 1
reference: reference/Zero.java
groups:
  - name: calls
    score: 100
    tests:
      - {name: derived-seeds, generate: Everything n=9, count: 2}
      - {name: own-seed, generate: Everything n=20 seed=-7 share=0.25 limit=5000000000 word=x kind=second}
