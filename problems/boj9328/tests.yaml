# yaml-language-server: $schema=../../schemas/tests.schema.json
version: 1
reference: reference/Keys.java
compare: {case_sensitive: true}

input:
  format: |
    T: int 1..100
    repeat T
      h: int 2..100, w: int 2..100
      map: grid h x w of [.*$A-Za-z]
      keys: string 1..26 of [a-z] distinct or "0"

groups:
  - name: small
    score: 30
    scoring: all-or-nothing
    tests:
      - name: only-walls
        input: |
          1
          2 2
          **
          **
          0
      - name: corners-count-once
        input: |
          1
          2 2
          $$
          $$
          0
      - name: one-entrance-on-each-side
        input: |
          4
          3 3
          *.*
          *$*
          ***
          0
          3 3
          ***
          *$.
          ***
          0
          3 3
          ***
          *$*
          *.*
          0
          3 3
          ***
          .$*
          ***
          0
      - name: no-diagonal-steps
        input: |
          1
          3 3
          .*.
          *$*
          .*.
          0
      - name: border-door
        input: |
          3
          3 3
          *A*
          *$*
          ***
          0
          3 3
          *A*
          *$*
          ***
          a
          3 3
          *A*
          *$*
          ***
          b
      - name: border-key
        input: |
          2
          3 3
          *Z*
          *$*
          **z
          0
          3 3
          z**
          *$*
          *Z*
          0
      - name: out-and-in-again
        input: |
          2
          3 5
          *.*A*
          *a*$*
          *****
          0
          3 5
          *A*.*
          *$*a*
          *****
          0
      - name: key-behind-its-own-door
        input: |
          2
          3 4
          *A**
          *a$*
          ****
          0
          4 5
          *A*B*
          *b*a*
          *$*$*
          *****
          0
      - name: one-key-many-doors
        input: |
          1
          4 7
          *A*A*A*
          *$*$*A*
          *****$*
          a******
          0
      - name: back-to-a-door
        input: |
          1
          5 7
          *******
          *$A...*
          ***.*.*
          ***.*a*
          ***.***
          0
      - name: a-door-is-no-key
        input: |
          2
          4 5
          *A*a*
          *B***
          *$***
          *****
          0
          3 5
          *****
          *A$**
          *****
          a
      - name: nothing-carries-over
        input: |
          4
          2 2
          a$
          $$
          b
          3 5
          *A*B*
          *$*$*
          *****
          0
          3 5
          *****
          *$*$*
          ***ab
          0
          2 2
          ..
          ..
          0
      - name: all-keys-held
        input: |
          1
          3 53
          *A*B*C*D*E*F*G*H*I*J*K*L*M*N*O*P*Q*R*S*T*U*V*W*X*Y*Z*
          *$*$*$*$*$*$*$*$*$*$*$*$*$*$*$*$*$*$*$*$*$*$*$*$*$*$*
          *****************************************************
          zyxwvutsrqponmlkjihgfedcba
      - name: a-new-pass-for-every-key
        input: |
          2
          3 54
          .*A*B*C*D*E*F*G*H*I*J*K*L*M*N*O*P*Q*R*S*T*U*V*W*X*Y*Z*
          a*b*c*d*e*f*g*h*i*j*k*l*m*n*o*p*q*r*s*t*u*v*w*x*y*z*$*
          ******************************************************
          0
          3 54
          *Z*Y*X*W*V*U*T*S*R*Q*P*O*N*M*L*K*J*I*H*G*F*E*D*C*B*A*.
          *$*z*y*x*w*v*u*t*s*r*q*p*o*n*m*l*k*j*i*h*g*f*e*d*c*b*a
          ******************************************************
          0
      - {name: tiny, generate: RandomMap t=100 h=4 w=4 sizes=mixed letters=2}
      - name: random
        generate: RandomMap t=100 h=8 w=8 sizes=mixed walls=0.35 doors=0.3 keys=0.07
        count: 2
      - name: fenced
        generate: RandomMap t=50 h=10 w=10 sizes=mixed walls=0.15 letters=5 fence=0.8
        count: 2
      - {name: chains, generate: KeyChain t=30 h=9 w=11 letters=6 lost=0.1}
  - name: shapes
    score: 30
    scoring: per-test
    tests:
      - name: keys-in-any-order
        generate: RandomMap t=3 h=20 w=20 walls=0.1 doors=0.2 keys=0.4 letters=26 held=0
      - {name: two-rows, generate: RandomMap t=5 h=2 w=100}
      - {name: two-columns, generate: RandomMap t=5 h=100 w=2}
      - {name: wide, generate: RandomMap t=5 h=5 w=100 walls=0.3 doors=0.3 keys=0.02 letters=10 fence=0.5}
      - {name: tall, generate: RandomMap t=5 h=100 w=5 walls=0.3 doors=0.3 keys=0.02 letters=10 fence=0.5}
      - {name: only-documents, generate: RandomMap h=100 w=100 walls=0 doors=0 keys=0 documents=1}
      - name: thousands-of-locked-doors
        generate: RandomMap t=2 h=100 w=100 walls=0 doors=0.35 keys=0 letters=1 held=0
      - {name: maze, generate: KeyChain t=4 h=31 w=45 lost=0.02}
      - {name: corridor, generate: KeyChain t=4 h=41 w=23 shape=corridor}
      - {name: hall, generate: KeyChain t=4 h=60 w=50 shape=hall lost=0.02}
      - {name: one-late-key, generate: KeyChain t=2 h=100 w=100 shape=hall letters=1}
  - name: large
    score: 40
    scoring: per-test
    tests:
      - name: most-cases
        generate: RandomMap t=100 h=100 w=100 walls=0.25 doors=0.2 keys=0.002 letters=26 held=0.3
      - {name: mixed-sizes, generate: RandomMap t=60 h=100 w=100 sizes=mixed keys=0.005 letters=26 fence=0.7}
      - name: many-keys
        generate: RandomMap t=5 h=100 w=100 walls=0.05 doors=0.05 keys=0.7 letters=26 held=0
      - {name: maze, generate: KeyChain t=10 h=100 w=100 lost=0.01}
      - {name: spiral, generate: KeyChain t=10 h=99 w=100 shape=spiral}
      - {name: corridor, generate: KeyChain t=5 h=100 w=99 shape=corridor}
      - {name: hall, generate: KeyChain t=3 h=100 w=100 shape=hall}
      - {name: spare-keys, generate: KeyChain t=10 h=100 w=100 copies=0.5 lost=0.02}

stress:
  - >-
    RandomMap t={1..100} h={2..100} w={2..100} sizes={exact|mixed} walls={0.0..0.6} doors={0.0..0.4}
    keys={0.0..0.2} documents={0.05..0.4} letters={1..26} held={0.0..0.5} fence={0.0..1.0}
  - >-
    KeyChain t={1..100} h={3..100} w={3..100} shape={maze|corridor|spiral|hall} letters={1..26}
    lost={0.0..0.2} copies={0.0..0.3}
