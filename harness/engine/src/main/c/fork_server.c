/*
 * The fork server, which starts one program many times inside one box. A run then costs a fork and
 * an exec, and no new launcher, Landlock ruleset or large seccomp filter.
 *
 *   harness -- launcher -+- guard
 *                        +- server -- run
 *
 * The server is restricted like any program, except that it may fork and make memory files. It never
 * holds code of the program. Each run gets new files for its three streams and a second seccomp
 * filter, and only then executes the program. Python has a server of its own, fork_server.py, which
 * follows the same steps and uses the same messages.
 *
 * A run has fewer rights than a fresh process, so nothing has to watch it. It is killed if it starts
 * a thread or sends a signal, and the box's memory limit caps its address space. A timer ends it
 * when its CPU time is up. If it sleeps or stops that timer, the harness kills the whole box.
 *
 * Requests arrive on standard input, and replies leave on standard output. All numbers have 32 bits
 * and are big-endian. A request is the struct below, then the arguments, each ended by a zero byte,
 * and then the input. A reply is the run's wait status, its CPU time in ms and its memory in KB, and
 * then the output and the start of standard error, each after its size.
 */
#include "box.h"

#include <arpa/inet.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MAX_ARGUMENT_BYTES = 1 << 12, MAX_ERROR_BYTES = 1 << 12, NEEDS_FRESH_PROCESS = 127 };

struct request {
  uint32_t cpu_ms, address_space_kb, argument_bytes, input_bytes;
};

/* The server ends when the harness closes its input. */
static void read_exactly(void *bytes, size_t size) {
  for (char *next = bytes; size > 0;) {
    ssize_t got = read(0, next, size);
    if (got <= 0) _exit(0);
    next += got;
    size -= (size_t)got;
  }
}

/* Reads a request's arguments into the slots that follow the box's own command. */
static void read_arguments(char **slots, size_t size) {
  static char text[MAX_ARGUMENT_BYTES + 1];
  errno = E2BIG;
  if (size > MAX_ARGUMENT_BYTES) fail("read", "arguments");
  read_exactly(text, size);
  text[size] = '\0';
  for (char *word = text; word < text + size; word += strlen(word) + 1) *slots++ = word;
  *slots = NULL;
}

/* This runs after vfork, in the server's memory, so it only makes system calls. */
static _Noreturn void exec_run(const struct box *box, char **command, const struct request *request,
                               const int streams[3]) {
  uint32_t cpu_ms = ntohl(request->cpu_ms);
  struct itimerval timer = {.it_value = {cpu_ms / 1000, cpu_ms % 1000 * 1000}};
  rlim_t bytes = (rlim_t)ntohl(request->address_space_kb) * 1024;
  bool ready = dup2(streams[0], 0) == 0 && dup2(streams[1], 1) == 1 && dup2(streams[2], 2) == 2 &&
               setrlimit(RLIMIT_AS, &(struct rlimit){bytes, bytes}) == 0 &&
               setitimer(ITIMER_PROF, &timer, NULL) == 0 && apply_run_filter();
  if (ready) execve(command[0], command, box->environment.items);
  _exit(NEEDS_FRESH_PROCESS);
}

static pid_t start_run(const struct box *box, char **command, const struct request *request,
                       const int streams[3]) {
  pid_t run = vfork();
  if (run == 0) exec_run(box, command, request, streams);
  return run;
}

/* A small reply leaves in one write, because each write may wake the harness. */
static char unsent[1 << 16];
static size_t unsent_bytes;

static void flush_reply(void) {
  write_all(1, unsent, unsent_bytes);
  unsent_bytes = 0;
}

static void add_number(uint32_t number) {
  if (sizeof number > sizeof unsent - unsent_bytes) flush_reply();
  memcpy(unsent + unsent_bytes, &(uint32_t){htonl(number)}, sizeof number);
  unsent_bytes += sizeof number;
}

static void add_file(int fd, off_t max) {
  struct stat file;
  if (fstat(fd, &file) < 0) fail("fstat", "output");
  size_t size = (size_t)(file.st_size < max ? file.st_size : max);
  add_number((uint32_t)size);
  if (size > sizeof unsent - unsent_bytes) {
    flush_reply();
    send_output(fd, (int64_t)size);
  } else if (size > 0) {
    if (pread(fd, unsent + unsent_bytes, size, 0) != (ssize_t)size) fail("pread", "output");
    unsent_bytes += size;
  }
}

static void wait_and_reply(pid_t run, const int streams[3]) {
  int status;
  struct rusage usage;
  if (wait4(run, &status, 0, &usage) < 0) fail("wait4", "run");
  add_number((uint32_t)status);
  add_number((uint32_t)(cpu_time_of(&usage) / 1000));
  add_number((uint32_t)usage.ru_maxrss);
  add_file(streams[1], INT32_MAX);
  add_file(streams[2], MAX_ERROR_BYTES);
  flush_reply();
}

_Noreturn void serve_forks(const struct box *box) {
  size_t words = 0;
  while (box->command[words]) words++;
  char **command = calloc(words + MAX_ARGUMENT_BYTES + 1, sizeof *command);
  if (!command) fail("calloc", "command");
  memcpy(command, box->command, words * sizeof *command);
  for (;;) {
    struct request request;
    read_exactly(&request, sizeof request);
    read_arguments(command + words, ntohl(request.argument_bytes));
    int streams[3] = {sealed_input(ntohl(request.input_bytes)), output_file(), output_file()};
    pid_t run = start_run(box, command, &request, streams);
    if (run < 0) fail("vfork", "run");
    wait_and_reply(run, streams);
    for (int i = 0; i < 3; i++) close(streams[i]);
  }
}
