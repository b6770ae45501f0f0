/*
 * Drops capabilities and applies rlimits and Landlock. The child does this between fork and exec.
 */
#include "box.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/capability.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

/* Defined here, because the running kernel may be newer than the headers of the build. */
enum { CREATE_RULESET = 444, ADD_RULE = 445, RESTRICT_SELF = 446, RULE_PATH_BENEATH = 1 };
enum {
  EXECUTE = 1 << 0,
  WRITE_FILE = 1 << 1,
  READ_FILE = 1 << 2,
  READ_DIR = 1 << 3,
  REMOVE_DIR = 1 << 4,
  REMOVE_FILE = 1 << 5,
  MAKE_DIR = 1 << 7,
  MAKE_REGULAR = 1 << 8,
  ALL_OF_VERSION_1 = (1 << 13) - 1,
  REFER = 1 << 13,
  TRUNCATE = 1 << 14,
  IOCTL_DEVICE = 1 << 15,
  TCP_BIND_AND_CONNECT = 3,
  SCOPE_SOCKETS_AND_SIGNALS = 3,
};

struct ruleset {
  uint64_t files, network, scoped;
};

struct __attribute__((packed)) path_rule {
  uint64_t access;
  int32_t fd;
};

int landlock_version(void) {
  long version = syscall(CREATE_RULESET, NULL, 0, 1);
  return version < 0 ? 0 : (int)version;
}

static void allow(int ruleset, const char *path, uint64_t access) {
  struct stat file;
  int fd = open(path, O_PATH | O_CLOEXEC);
  if (fd < 0 || fstat(fd, &file) < 0) fail("open", path);
  if (!S_ISDIR(file.st_mode)) access &= EXECUTE | WRITE_FILE | READ_FILE | TRUNCATE;
  struct path_rule rule = {access, fd};
  if (syscall(ADD_RULE, ruleset, RULE_PATH_BENEATH, &rule, 0) < 0) fail("landlock_add_rule", path);
  close(fd);
}

void apply_landlock(const struct box *box) {
  int version = landlock_version();
  struct ruleset handled = {
      .files = ALL_OF_VERSION_1 | (version >= 2 ? REFER : 0) | (version >= 3 ? TRUNCATE : 0) |
               (version >= 5 ? IOCTL_DEVICE : 0),
      .network = version >= 4 ? TCP_BIND_AND_CONNECT : 0,
      .scoped = version >= 6 ? SCOPE_SOCKETS_AND_SIGNALS : 0,
  };
  int ruleset = (int)syscall(CREATE_RULESET, &handled, sizeof handled, 0);
  if (ruleset < 0) fail("landlock_create_ruleset", "program");
  for (char **path = box->readable.items; *path; path++) {
    allow(ruleset, *path, EXECUTE | READ_FILE | READ_DIR);
  }
  /* A JVM closes a standard stream by replacing it with /dev/null. */
  allow(ruleset, "/dev/null", (READ_FILE | WRITE_FILE | TRUNCATE) & handled.files);
  allow(ruleset, "/dev/random", READ_FILE);
  allow(ruleset, "/dev/urandom", READ_FILE);
  if (box->folder) {
    uint64_t change = WRITE_FILE | REMOVE_DIR | REMOVE_FILE | MAKE_DIR | MAKE_REGULAR | TRUNCATE;
    allow(ruleset, box->folder, (READ_FILE | READ_DIR | REFER | change) & handled.files);
  }
  if (syscall(RESTRICT_SELF, ruleset, 0) < 0) fail("landlock_restrict_self", "program");
  close(ruleset);
}

/* NO_NEW_PRIVS is set, so even root regains no capability at the exec. */
void drop_capabilities(void) {
  for (int cap = 0; prctl(PR_CAPBSET_DROP, cap, 0, 0, 0) == 0; cap++) continue;
  if (errno != EINVAL && errno != EPERM) fail("prctl", "CAPBSET_DROP");
  struct __user_cap_header_struct header = {_LINUX_CAPABILITY_VERSION_3, 0};
  struct __user_cap_data_struct none[2] = {{0}};
  if (syscall(SYS_capset, &header, none) < 0) fail("capset", "program");
}

static void limit(int resource, const char *name, rlim_t max) {
  struct rlimit now;
  if (getrlimit(resource, &now) < 0) fail("getrlimit", name);
  now.rlim_cur = now.rlim_max = max < now.rlim_max ? max : now.rlim_max;
  if (setrlimit(resource, &now) < 0) fail("setrlimit", name);
}

/* Fails if a lower limit was inherited, because a correct program could then fail. */
static void require(int resource, const char *name, rlim_t max) {
  struct rlimit exactly = {max, max};
  if (setrlimit(resource, &exactly) < 0) fail("setrlimit", name);
}

void apply_rlimits(const struct box *box) {
  /* If core dumps are piped to a crash reporter, the kernel ignores a limit of 0 but obeys 1. */
  limit(RLIMIT_CORE, "CORE", 1);
  limit(RLIMIT_NOFILE, "NOFILE", 64);
  limit(RLIMIT_MEMLOCK, "MEMLOCK", 0);
  limit(RLIMIT_STACK, "STACK", (rlim_t)box->stack_kb * 1024);
  /* One byte more than is allowed, so that the launcher can see that the limit was exceeded. */
  int64_t largest = box->output_bytes > box->folder_bytes ? box->output_bytes : box->folder_bytes;
  require(RLIMIT_FSIZE, "FSIZE (raise 'ulimit -f')", (rlim_t)largest + 1);
  /*
   * This ends the program even if the launcher has been suspended. The kernel checks it by a coarse
   * clock that can run well ahead of the launcher's in a virtual machine, so it gets a wide margin.
   */
  rlim_t cpu_seconds = 2 * (rlim_t)box->cpu_us / 1000000 + 3;
  if (box->cpu_us) require(RLIMIT_CPU, "CPU (raise 'ulimit -t')", cpu_seconds);
}

/* Some hosts have a hard limit on the stack. If a crash may be due to it, the host is at fault. */
void require_stack_was_enough(const struct box *box, int64_t memory_kb) {
  struct rlimit stack;
  if (getrlimit(RLIMIT_STACK, &stack) < 0) fail("getrlimit", "STACK");
  errno = ENOMEM;
  if (stack.rlim_max / 1024 < (rlim_t)box->stack_kb && (rlim_t)memory_kb >= stack.rlim_max / 1024) {
    fail("the host's limit on the stack", "may have been reached (raise 'ulimit -H -s')");
  }
}
