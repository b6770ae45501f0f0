# yaml-language-server: $schema=/opt/gauntlet/schemas/tests.schema.json
version: 1

# Answers every test that has no .ans file, and must reproduce those that have one.
reference: reference/Reference.java

# Outputs are compared word by word. For decimals, add float_tolerance: 1e-6.
compare: {case_sensitive: true}

input:
  # One line here describes one line of the input. Every test must fit, and some test must reach
  # each bound. Stress testing also uses it to make new inputs and to shrink failing ones.
  format: |
    n: int 1..3*10^5
    a: array n of int -10^9..10^9

# data/sample/ is the group "sample", which scores 0.
# Files in data/secret/GROUP/ join the group of that name.
groups:
  - name: small
    score: 40 # all or nothing, unless 'scoring' says otherwise
    tests:
      # A test written out.
      - name: one-number
        input: |
          1
          -1000000000
      - name: all-negative
        input: |
          3
          -5 -2 -7
      # A call of generators/Numbers.java, to which Gauntlet adds seed=N.
      - Numbers n=10 low=-9 high=9
      # A call with a name of its own, made three times with different seeds.
      - {name: random, generate: Numbers n=50 low=-100 high=100, count: 3}
  - name: large
    score: 60
    scoring: per-test
    tests:
      - {name: random, generate: Numbers n=300000}
      - {name: largest-sum, generate: Numbers n=300000 low=1000000000}

# Calls whose parameters 'stress' and 'verify' vary: {a..b} is a size, and {x|y} a choice.
stress:
  - Numbers n={1..300000} low={-1000000000|-9|-1} high={0|9|1000000000}
