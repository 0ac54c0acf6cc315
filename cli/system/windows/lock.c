/* Keeping other writers and interrupts out. */
#include <inttypes.h>

#include "base/hash.h"
#include "path.h"
#include "system/windows/native.h"

struct system_lock {
    HANDLE mutex;
};

bool system_lock_take(const char *folder, unsigned milliseconds, system_lock **lock)
{
    /* A mutex is no file, and Windows lets go of it however the program ends. */
    char *real = path_real(folder);
    char *name = format("dclint-%016" PRIx64, dcl_hash(dcl_text_of(real ? real : folder)));
    system_lock taken = {CreateMutexA(NULL, FALSE, name)};
    free(name);
    free(real);
    *lock = NULL;
    if (!taken.mutex)
        return true;
    if (WaitForSingleObject(taken.mutex, milliseconds) == WAIT_TIMEOUT) {
        CloseHandle(taken.mutex);
        return false;
    }
    *lock = memcpy(allocate(sizeof taken), &taken, sizeof taken);
    return true;
}

void system_lock_release(system_lock *lock)
{
    if (!lock)
        return;
    ReleaseMutex(lock->mutex);
    CloseHandle(lock->mutex);
    free(lock);
}

static SRWLOCK writing = SRWLOCK_INIT;

/* Windows runs this on a thread of its own, and ends the program when it returns. */
static BOOL WINAPI wait_for_writing(DWORD event)
{
    (void)event;
    AcquireSRWLockExclusive(&writing);
    return FALSE;
}

void system_hold_interrupts(void)
{
    AcquireSRWLockExclusive(&writing);
    SetConsoleCtrlHandler(wait_for_writing, TRUE);
}

void system_allow_interrupts(void)
{
    ReleaseSRWLockExclusive(&writing);
}
