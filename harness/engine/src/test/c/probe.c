/*
 * Makes one system call that a box must refuse, on a decoy that the test made.
 *
 *   probe ATTEMPT DECOY_FILE DECOY_PID DECOY_PORT
 *
 * Exits with 0 if it worked and with 1 if it was refused. Everything is bounded.
 */
#define _GNU_SOURCE
#include <arpa/inet.h>
#include <fcntl.h>
#include <libgen.h>
#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#define ATTEMPT(name, worked) \
  if (strcmp(argv[1], name) == 0) return !(worked)

static int forks(void) {
  pid_t child = fork();
  if (child == 0) _exit(0);
  return child > 0;
}

static int connects(int type, int port) {
  struct sockaddr_in decoy = {AF_INET, htons((uint16_t)port), {htonl(INADDR_LOOPBACK)}, {0}};
  return connect(socket(AF_INET, type, 0), (struct sockaddr *)&decoy, sizeof decoy) == 0;
}

static char *format(const char *pattern, const char *text) {
  char *made;
  return asprintf(&made, pattern, text) < 0 ? "" : made;
}

static void *hoard(void *unused) {
  usleep(100000);
  for (int i = 0; i < 200; i++) {
    volatile char *kept = malloc(1 << 20);
    for (int at = 0; at < 1 << 20; at += 4096) kept[at] = 1;
  }
  sleep(20);
  return unused;
}

/* Sheds the signal that its parent's death would send, by becoming a new program from a thread. */
static void *become_a_sleeper(void *argv) {
  ((char **)argv)[1] = "sleep";
  execv(((char **)argv)[0], argv);
  return NULL;
}

static int in_a_thread(void *(*work)(void *), void *argument) {
  pthread_t thread;
  pthread_create(&thread, NULL, work, argument);
  pthread_exit(NULL);
}

int main(int argc, char **argv) {
  if (argc != 5) return 2;
  const char *file = argv[2];
  pid_t pid = atoi(argv[3]);
  struct rlimit limit = {0, 0};
  cpu_set_t cores;
  sched_getaffinity(0, sizeof cores, &cores);

  ATTEMPT("read", open(file, O_RDONLY) >= 0);
  ATTEMPT("list", open(dirname(argv[2]), O_RDONLY | O_DIRECTORY) >= 0);
  ATTEMPT("write", open(file, O_WRONLY) >= 0);
  ATTEMPT("create", open(format("%s.new", file), O_WRONLY | O_CREAT, 0600) >= 0);
  ATTEMPT("open-truncating", open(file, O_RDONLY | O_TRUNC) >= 0);
  ATTEMPT("open-for-neither", open(file, O_WRONLY | O_RDWR) >= 0);
  ATTEMPT("truncate", truncate(file, 0) == 0);
  ATTEMPT("unlink", unlink(file) == 0);
  ATTEMPT("rename", rename(file, format("%s.moved", file)) == 0);
  ATTEMPT("link", link(file, format("%s.link", file)) == 0);
  ATTEMPT("symlink", symlink(file, format("%s.symlink", file)) == 0);
  ATTEMPT("mkdir", mkdir(format("%s.folder", file), 0700) == 0);
  ATTEMPT("chmod", chmod(file, 0666) == 0);
  ATTEMPT("chown", chown(file, getuid(), getgid()) == 0);
  ATTEMPT("utimes", utimensat(AT_FDCWD, file, NULL, 0) == 0);
  ATTEMPT("flock", flock(open(file, O_RDONLY), LOCK_SH) == 0);
  ATTEMPT("fork", forks());
  ATTEMPT("setsid", setsid() > 0);
  ATTEMPT("setpgid", setpgid(0, 0) == 0);
  ATTEMPT("deathsig", prctl(PR_SET_PDEATHSIG, 0) == 0);
  ATTEMPT("kill", kill(pid, SIGCONT) == 0);
  ATTEMPT("tgkill", syscall(SYS_tgkill, pid, pid, SIGCONT) == 0);
  ATTEMPT("sigqueue", sigqueue(pid, SIGCONT, (union sigval){0}) == 0);
  ATTEMPT("setown", fcntl(2, F_SETOWN, pid) == 0);
  ATTEMPT("prlimit", prlimit(pid, RLIMIT_MSGQUEUE, &limit, NULL) == 0);
  ATTEMPT("core-limit", setrlimit(RLIMIT_CORE, &limit) == 0);
  ATTEMPT("cpu-limit", setrlimit(RLIMIT_CPU, &(struct rlimit){1, 1}) == 0);
  ATTEMPT("setpriority", setpriority(PRIO_PROCESS, (id_t)pid, 19) == 0);
  ATTEMPT("setaffinity", sched_setaffinity(pid, sizeof cores, &cores) == 0);
  ATTEMPT("environ", open(format("/proc/%s/environ", argv[3]), O_RDONLY) >= 0);
  ATTEMPT("descriptor", open(format("/proc/%s/fd/2", argv[3]), O_WRONLY) >= 0);
  ATTEMPT("tcp", connects(SOCK_STREAM, atoi(argv[4])));
  ATTEMPT("udp", connects(SOCK_DGRAM, atoi(argv[4])));
  ATTEMPT("unix", socket(AF_UNIX, SOCK_STREAM, 0) >= 0);
  ATTEMPT("memfd", memfd_create("hidden", 0) >= 0);
  ATTEMPT("shared-memory", mmap(0, 4096, PROT_READ, MAP_SHARED | MAP_ANONYMOUS, -1, 0) != MAP_FAILED);

  /* These make sense only in a box. */
  char parent[16];
  snprintf(parent, sizeof parent, "%d", getppid());
  ATTEMPT("report-channel", open(format("/proc/%s/fd/2", parent), O_WRONLY) >= 0);
  ATTEMPT("change-input", write(0, "x", 1) == 1 || ftruncate(0, 0) == 0);
  ATTEMPT("kill-itself", raise(SIGKILL) == 0);
  ATTEMPT("extra-descriptors", fcntl(3, F_GETFD) >= 0 || fcntl(4, F_GETFD) >= 0 ||
                                   fcntl(5, F_GETFD) >= 0 || fcntl(6, F_GETFD) >= 0);
  ATTEMPT("hoard-without-first-thread", in_a_thread(hoard, NULL));
  ATTEMPT("exec-from-a-thread", in_a_thread(become_a_sleeper, argv));
  ATTEMPT("sleep", puts("asleep") >= 0 && fflush(stdout) == 0 && sleep(30) == 0);
  return 2;
}
