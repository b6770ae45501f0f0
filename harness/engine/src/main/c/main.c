/*
 * Runs one program in a box and reports how it ended.
 *
 *   launcher [KEY=VALUE | WORD]... -- PROGRAM [ARGUMENT]...
 *
 *   harness -- launcher -+- guard      leads the box's process group; kills it if the launcher dies
 *                        +- program    no capabilities; rlimits, Landlock and seccomp
 *
 * The launcher's standard error is the report channel, which the program never holds. It is the
 * lifeline too: when its reader goes away, however that happens, the box is killed.
 *
 * For a run, the launcher first copies its standard input into a sealed memory file, and gives the
 * program another one for its output, which is sent on after the report. So the program sees plain
 * files that have no name, and neither a slow harness nor a full disk can change what it does.
 * With "serve" the program inherits both pipes and talks to the harness itself.
 *
 * Lines on the report channel:
 *   pulse CPU_US                       from a server, about 20 times a second
 *   end STOP EXIT SIGNAL CPU_US WALL_US MEMORY_KB
 *   errors N                           then the last N bytes of the program's standard error
 * Any other line says why the launcher failed, and it then exits with a status other than 0.
 */
#include "box.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/sendfile.h>
#include <sys/signalfd.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

static char *value_of(char *word, const char *key) {
  size_t length = strlen(key);
  return strncmp(word, key, length) == 0 && word[length] == '=' ? word + length + 1 : NULL;
}

static bool take_number(char *word, const char *key, int64_t *number) {
  char *value = value_of(word, key);
  if (value) *number = strtoll(value, NULL, 10);
  return value != NULL;
}

static bool take_item(char *word, const char *key, struct list *list) {
  char *value = value_of(word, key);
  if (value) list->items[list->count++] = value;
  return value != NULL;
}

static bool take_flag(const char *word, const char *key, bool *flag) {
  if (strcmp(word, key) != 0) return false;
  return *flag = true;
}

static bool take(char *word, struct box *box) {
  if (value_of(word, "folder")) return (box->folder = value_of(word, "folder")) != NULL;
  if (value_of(word, "home")) return (box->home = value_of(word, "home")) != NULL;
  return take_item(word, "env", &box->environment) || take_item(word, "read", &box->readable) ||
         take_flag(word, "fork", &box->may_fork) || take_flag(word, "serve", &box->serve) ||
         take_flag(word, "landlock", &box->landlock) || take_number(word, "cpu_us", &box->cpu_us) ||
         take_number(word, "wall_us", &box->wall_us) ||
         take_number(word, "memory_kb", &box->memory_kb) ||
         take_number(word, "request_kb", &box->request_kb) ||
         take_number(word, "stack_kb", &box->stack_kb) ||
         take_number(word, "output_bytes", &box->output_bytes) ||
         take_number(word, "folder_bytes", &box->folder_bytes) ||
         take_number(word, "threads", &box->threads);
}

static struct box parse(int argc, char **argv) {
  struct box box = {0};
  box.environment.items = calloc((size_t)argc, sizeof(char *));
  box.readable.items = calloc((size_t)argc, sizeof(char *));
  if (!box.environment.items || !box.readable.items) fail("calloc", "options");
  errno = EINVAL;
  int i = 1;
  for (; i < argc && strcmp(argv[i], "--") != 0; i++) {
    if (!take(argv[i], &box)) fail("option", argv[i]);
  }
  if (i + 1 >= argc) fail("usage", "no program");
  box.command = argv + i + 1;
  return box;
}

static int sealed_input(void) {
  static char buffer[1 << 16];
  int fd = memfd_create("input", MFD_CLOEXEC | MFD_ALLOW_SEALING);
  if (fd < 0) fail("memfd_create", "input");
  for (ssize_t got; (got = read(0, buffer, sizeof buffer)) != 0;) {
    if (got < 0) fail("read", "input");
    write_all(fd, buffer, (size_t)got);
  }
  int seals = F_SEAL_SEAL | F_SEAL_SHRINK | F_SEAL_GROW | F_SEAL_WRITE;
  if (fcntl(fd, F_ADD_SEALS, seals) < 0 || lseek(fd, 0, SEEK_SET) < 0) fail("seal", "input");
  return fd;
}

static void send_output(int fd, int64_t most) {
  struct stat file;
  if (fstat(fd, &file) < 0) fail("fstat", "output");
  off_t size = file.st_size < most ? file.st_size : most;
  for (off_t sent = 0; sent < size;) {
    if (sendfile(1, fd, &sent, (size_t)(size - sent)) <= 0) _exit(1);
  }
}

/* PDEATHSIG alone would miss a compiler's children, and a program that execs from a thread. */
static pid_t start_guard(void) {
  int alive[2];
  if (pipe2(alive, O_CLOEXEC) < 0) fail("pipe2", "guard");
  pid_t guard = fork();
  if (guard < 0) fail("fork", "guard");
  if (guard == 0) {
    char byte;
    if (setpgid(0, 0) < 0) _exit(1);
    for (int fd = 0; fd <= REPORT_FD; fd++) close(fd);
    close(alive[1]);
    while (read(alive[0], &byte, 1) < 0 && errno == EINTR) continue;
    kill(0, SIGKILL);
    _exit(1);
  }
  if (setpgid(guard, guard) < 0) fail("setpgid", "guard");
  close(alive[0]);
  return guard;
}

/* A JVM closes these for its children, but the boundary should not rest on who started us. */
static void close_inherited_descriptors(void) {
  enum { CLOSE_RANGE = 436 };
  if (syscall(CLOSE_RANGE, REPORT_FD + 1, ~0U, 0) == 0) return;
  for (int fd = REPORT_FD + 1; fd < 4096; fd++) close(fd);
}

static _Noreturn void become_program(const struct box *box, pid_t group, const int streams[3]) {
  sigset_t none;
  sigemptyset(&none);
  if (setpgid(0, group) < 0) fail("setpgid", "program");
  if (prctl(PR_SET_PDEATHSIG, SIGKILL) < 0) fail("prctl", "PDEATHSIG");
  for (int number = 1; number < NSIG; number++) signal(number, SIG_DFL);
  if (sigprocmask(SIG_SETMASK, &none, NULL) < 0) fail("sigprocmask", "program");
  for (int fd = 0; fd < 3; fd++) {
    if (streams[fd] != fd && dup2(streams[fd], fd) < 0) fail("dup2", "program");
  }
  const char *folder = box->folder ? box->folder : box->home ? box->home : "/";
  if (chdir(folder) < 0) fail("chdir", folder);
  if (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) < 0) fail("prctl", "NO_NEW_PRIVS");
  if (box->landlock) apply_landlock(box);
  apply_rlimits(box);
  drop_capabilities();
  apply_seccomp(box);
  /* A child that the harness is starting may briefly hold a new program open for writing. */
  for (int tries = 0; tries < 100; tries++) {
    execve(box->command[0], box->command, box->environment.items);
    if (errno != ETXTBSY) break;
    usleep(10000);
  }
  fail("execve", box->command[0]);
}

/* Until the exec, the child's faults come over a pipe that the exec itself closes. */
static pid_t start_program(const struct box *box, pid_t group, const int streams[3]) {
  int faults[2];
  char fault[1024];
  if (pipe2(faults, O_CLOEXEC) < 0) fail("pipe2", "faults");
  pid_t program = fork();
  if (program < 0) fail("fork", "program");
  if (program == 0) {
    fault_fd = faults[1];
    become_program(box, group, streams);
  }
  close(faults[1]);
  ssize_t got = read(faults[0], fault, sizeof fault);
  if (got < 0) fail("read", "faults");
  if (got > 0) {
    write_all(REPORT_FD, fault, (size_t)got);
    _exit(1);
  }
  close(faults[0]);
  return program;
}

static int notice_exits(void) {
  sigset_t child;
  sigemptyset(&child);
  sigaddset(&child, SIGCHLD);
  signal(SIGCHLD, SIG_DFL);
  if (sigprocmask(SIG_BLOCK, &child, NULL) < 0) fail("sigprocmask", "SIGCHLD");
  int fd = signalfd(-1, &child, SFD_CLOEXEC | SFD_NONBLOCK);
  if (fd < 0) fail("signalfd", "SIGCHLD");
  return fd;
}

int main(int argc, char **argv) {
  if (argc == 2 && strcmp(argv[1], "landlock-version") == 0) {
    return printf("%d\n", landlock_version()) < 0;
  }
  /* Bubblewrap runs outside the launcher, and must not take the terminal's Ctrl-C either. */
  if (argc > 2 && strcmp(argv[1], "detached") == 0) {
    setsid();
    execv(argv[2], argv + 2);
    fail("execv", argv[2]);
  }
  struct box box = parse(argc, argv);
  /* Leaving the terminal's session keeps Ctrl-C for the harness, and the terminal from the box. */
  if (setsid() < 0 && errno != EPERM) fail("setsid", "launcher");
  if (prctl(PR_SET_DUMPABLE, 0) < 0) fail("prctl", "DUMPABLE");
  if (prctl(PR_SET_CHILD_SUBREAPER, 1) < 0) fail("prctl", "CHILD_SUBREAPER");
  signal(SIGPIPE, SIG_IGN);
  close_inherited_descriptors();

  struct processes running = {.exits = notice_exits(), .output = -1};
  running.group = start_guard();
  int errors[2];
  if (pipe2(errors, O_CLOEXEC) < 0) fail("pipe2", "errors");
  if (fcntl(errors[0], F_SETFL, O_NONBLOCK) < 0) fail("fcntl", "errors");
  fcntl(errors[0], F_SETPIPE_SZ, 1 << 18); /* only an economy */
  running.errors = errors[0];
  int streams[3] = {0, 1, errors[1]};
  if (!box.serve) {
    streams[0] = sealed_input();
    streams[1] = running.output = memfd_create("output", MFD_CLOEXEC);
    if (running.output < 0) fail("memfd_create", "output");
  }
  running.program = start_program(&box, running.group, streams);
  close(streams[0]);
  if (box.serve) close(streams[1]);

  watch_and_report(&box, &running);
  if (!box.serve) send_output(running.output, box.output_bytes);
  return 0;
}
