version: 1
java:
  time_factor: 2
python3:
  time_factor: 3
bash:
  name: Bash
  extensions: [.sh]
  first_line: bash
  run: [bash, "{main}"]
  probe: exit 0
  environment: [OFFSET=0]
  read: [/usr/share/doc]
  install: Install bash.
c89:
  name: ANSI C
  extensions: [.c89]
  headers: [.h89]
  compile: [cc, -std=c89, -x, c, -o, .program, "{files}"]
  run: ["{folder}/.program"]
  probe: int main(void) { return 0; }
