/*
 * All that differs between operating systems, but for reading: either posix/ or windows/ is built.
 * Paths and arguments are UTF-8. A function that fails leaves the cause in errno.
 */
#pragma once

#include <dclint/workspace.h>

#include "support.h"

/* May replace the arguments. Standard input and output carry bytes unchanged from here on. */
void system_start(int *count, char ***arguments);

/* The last call before exiting. It keeps a window open that would vanish with the program. */
void system_finish(void);

/* Whether the window was opened for this program alone, as it is after a drop on its icon. */
bool system_window_is_own(void);

/* The user has asked for that already, so system_finish() is not to wait. */
void system_let_window_close(void);

/* For the libraries, in a run that ends soon: it trades some memory for speed. NULL means malloc.
 */
const dcl_allocator *system_allocator(void);

/* Returns once all that was printed can be seen, as a question must be before its answer is read.
 */
void system_show_output(void);

bool system_is_terminal(FILE *stream);

/* Whether standard output or standard error goes to a file on disk. */
bool system_is_file(FILE *stream);

/* Whether the stream is a terminal that obeys colour codes, once it has been asked to. */
bool system_has_colour(FILE *stream);

/* A file can be moved in one step only within its disk. */
uint64_t system_disk_of(const char *path);

/* Whether it is a file that may be written, or there is nothing of that name. */
bool system_may_replace(const char *path);

/* The higher, the more people may read the file. */
unsigned system_openness(const char *path);

/*
 * Makes a new file with the permissions of `like`, if that exists. It is complete and on disk; or,
 * as one of many, it will be once any of them is given to system_flush_disk(). After a failure the
 * new file may still have to be removed.
 */
bool system_stage(const char *path, const char *like, dcl_text content, bool is_one_of_many);
bool system_flush_disk(const char *staged);

/* In one step, over whatever is there. */
bool system_move(const char *path, const char *target);

bool system_remove(const char *path);
void system_remove_empty_folder(const char *path);

/* Makes the moves into a folder last through a power cut. */
void system_settle(const char *folder);

bool system_make_folder(const char *path);
void system_hide(const char *path);
bool system_make_executable(const char *path);

typedef struct system_lock system_lock;

/* False if another program holds it all that time. Where there are no locks, `*lock` is NULL. */
bool system_lock_take(const char *folder, unsigned milliseconds, system_lock **lock);
void system_lock_release(system_lock *lock);

/* Ctrl-C, a closed window and the like take effect only after the second call. */
void system_hold_interrupts(void);
void system_allow_interrupts(void);

/* The real path of the running program, to free; or NULL. */
char *system_program_path(void);

/* Runs a fixed command line in the system's shell. Closing tells whether the command succeeded. */
FILE *system_open_command(const char *command);
bool system_close_command(FILE *output);
