// Preloaded into a database's process, this makes its disk seem full, with no need to mount one. While the symbolic link
// named by FULL_DISK exists, no file can grow whose path contains the link's target. Writes within a file still succeed.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/uio.h>
#include <unistd.h>

static int lacks_room(int fd, off_t end) {
  char part[PATH_MAX] = "", path[PATH_MAX] = "", link[32];
  struct stat file;
  if (readlink(getenv("FULL_DISK"), part, PATH_MAX - 1) < 0) return 0;
  snprintf(link, sizeof link, "/proc/self/fd/%d", fd);
  return readlink(link, path, PATH_MAX - 1) > 0 && strstr(path, part) && fstat(fd, &file) == 0 && end > file.st_size;
}

static size_t total(const struct iovec *parts, int count) {
  return count == 0 ? 0 : parts->iov_len + total(parts + 1, count - 1);
}

#define REFUSE(type, name, parameters, arguments, length, refusal)        \
  type name parameters {                                                  \
    if (lacks_room(fd, at + (length))) return refusal;                    \
    return ((type(*) parameters)dlsym(RTLD_NEXT, #name))arguments;        \
  }

#define REFUSE_ALL(suffix)                                                                                      \
  REFUSE(ssize_t, pwrite##suffix, (int fd, const void *bytes, size_t size, off_t at), (fd, bytes, size, at),    \
         size, (errno = ENOSPC, -1))                                                                            \
  REFUSE(ssize_t, pwritev##suffix, (int fd, const struct iovec *parts, int count, off_t at),                    \
         (fd, parts, count, at), total(parts, count), (errno = ENOSPC, -1))                                     \
  REFUSE(int, posix_fallocate##suffix, (int fd, off_t at, off_t size), (fd, at, size), size, ENOSPC)

REFUSE_ALL()
REFUSE_ALL(64)
