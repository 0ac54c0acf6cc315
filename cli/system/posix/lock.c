/* Keeping other writers and interrupts out. */
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/file.h>
#include <unistd.h>

#include "system/system.h"

struct system_lock {
    int folder;
};

bool system_lock_take(const char *folder, unsigned milliseconds, system_lock **lock)
{
    enum { PAUSE = 5 };
    /* Locking the folder itself needs no file, and ends however the program does. */
    system_lock taken = {open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC)};
    *lock = NULL;
    if (taken.folder < 0)
        return true;
    for (unsigned waited = 0; flock(taken.folder, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
         waited += PAUSE) {
        if (waited >= milliseconds) {
            close(taken.folder);
            return false;
        }
        usleep(PAUSE * 1000);
    }
    *lock = memcpy(allocate(sizeof taken), &taken, sizeof taken);
    return true;
}

void system_lock_release(system_lock *lock)
{
    if (lock)
        close(lock->folder);
    free(lock);
}

static sigset_t held_before;

void system_hold_interrupts(void)
{
    static const int interrupts[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};
    sigset_t held;
    sigemptyset(&held);
    for (size_t i = 0; i < COUNT(interrupts); i++)
        sigaddset(&held, interrupts[i]);
    sigprocmask(SIG_BLOCK, &held, &held_before);
}

void system_allow_interrupts(void)
{
    sigprocmask(SIG_SETMASK, &held_before, NULL);
}
