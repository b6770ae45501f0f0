version: 1
reference: reference/Main.java
input:
  format: |
    a: int 0..100, b: int 0..100
groups:
  - name: small
    score: 30
    tests:
      - {name: zeros, input: "0 0\n"}
  - name: large
    score: 70
    scoring: per-test
    tests:
      - {name: middle, input: "20 22\n"}
      - {name: largest, input: "100 100\n"}
