/* Writing to the harness, and keeping the end of the program's standard error for it. */
#include "box.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

int fault_fd = REPORT_FD;

/* Holds the 1,024 frames that a JVM prints for a stack overflow. */
static char ring[1 << 17];
static size_t seen;

_Noreturn void fail(const char *what, const char *subject) {
  dprintf(fault_fd, "%s %.700s: %s\n", what, subject, strerror(errno));
  _exit(1);
}

void write_all(int fd, const void *bytes, size_t size) {
  for (const char *next = bytes; size > 0;) {
    ssize_t done = write(fd, next, size);
    if (done < 0) fail("write", fd == REPORT_FD ? "report" : "input");
    next += done;
    size -= (size_t)done;
  }
}

/* Bounded, so that a flood cannot keep the launcher from its watch. */
size_t drain_errors(int fd) {
  size_t before = seen;
  while (seen - before < 8 * sizeof ring) {
    size_t at = seen % sizeof ring;
    ssize_t got = read(fd, ring + at, sizeof ring - at);
    if (got <= 0) break;
    seen += (size_t)got;
  }
  return seen - before;
}

void report_errors(void) {
  size_t at = seen % sizeof ring;
  bool wrapped = seen >= sizeof ring;
  dprintf(REPORT_FD, "errors %zu\n", wrapped ? sizeof ring : at);
  if (wrapped) write_all(REPORT_FD, ring + at, sizeof ring - at);
  write_all(REPORT_FD, ring, at);
}
