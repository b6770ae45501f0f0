# The built-in languages. docs/languages.md explains the keys, and how to add to them.
java:
  name: Java
  extensions: [.java, .java.txt]

c:
  name: C
  extensions: [.c]
  headers: [.h]
  compile: [gcc, -O2, -std=gnu17, -pipe, -w, -fmax-errors=10, -pthread, -DONLINE_JUDGE,
            -o, .program, -x, c, "{files}", -lm]
  run: ["{folder}/.program"]
  install: Install GCC (apt-get install gcc libc6-dev).
  probe: |
    #include <stdio.h>
    int main(void) { return 0; }

cpp:
  name: C++
  extensions: [.cpp, .cc, .cxx, .c++, .C]
  headers: [.h, .hpp, .hh, .hxx]
  compile: [g++, -O2, -std=gnu++20, -pipe, -w, -fmax-errors=10, -pthread, -DONLINE_JUDGE,
            -o, .program, -x, c++, "{files}"]
  run: ["{folder}/.program"]
  install: Install G++ 10 or later (apt-get install g++).
  probe: |
    #include <cstdio>
    int main() {}

# This comes before python3, which takes its files where it is not installed.
pypy3:
  name: PyPy 3
  extensions: [.py, .py3]
  first_line: "^#!.*pypy(?!2)"
  compile: [pypy3, -I, -m, py_compile, "{files}"]
  run: [pypy3, -s, -B, "{main}"]
  locate: [-I, -c, "import sys; print(sys.executable)"]
  environment: [PYTHONHASHSEED=0]
  install: Install PyPy 3 (apt-get install pypy3).
  probe: pass

python3:
  name: Python 3
  extensions: [.py, .py3]
  first_line: "^(?!#!.*python2)"
  compile: [python3, -I, -m, py_compile, "{files}"]
  run: [python3, -s, -B, "{main}"]
  locate: [-I, -c, "import sys; print(sys.executable)"]
  environment: [PYTHONHASHSEED=0]
  install: Install Python 3 (apt-get install python3).
  probe: pass

# Given a bare name for the linker, rustc would start it in a way that a box does not allow.
rust:
  name: Rust
  extensions: [.rs]
  compile: [rustc, --edition=2021, -O, -Awarnings, --crate-name=main, -Clinker=/usr/bin/gcc,
            -Cstrip=symbols, -o, .program, "{main}"]
  run: ["{folder}/.program"]
  locate: [--print, sysroot]
  install: Install Rust 1.59 or later, and GCC (apt-get install rustc gcc).
  probe: fn main() {}
