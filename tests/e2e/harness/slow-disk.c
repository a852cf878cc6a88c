/* Preloaded into the game, it holds up the writing of any file in a folder named "slow". It makes the file
 * "held" in the working folder, and waits for "succeed" or "fail" to appear there. */

#undef _GNU_SOURCE
#define _GNU_SOURCE

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

#define POLL_US 20000
#define MAX_POLLS 3000

int
fsync (int fd) /* NOLINT(readability-inconsistent-declaration-parameter-name) */
{
  char link[32];
  char path[PATH_MAX] = "";

  (void) snprintf (link, sizeof link, "/proc/self/fd/%d", fd);
  if (readlink (link, path, sizeof path - 1) < 0 || strstr (path, "/slow/") == NULL)
    return (int) syscall (SYS_fsync, fd);
  close (creat ("held", 0600));
  for (int i = 0; i < MAX_POLLS && access ("fail", F_OK) != 0; i++)
    {
      if (access ("succeed", F_OK) == 0)
        return 0;
      usleep (POLL_US);
    }
  errno = ENOSPC;
  return -1;
}
