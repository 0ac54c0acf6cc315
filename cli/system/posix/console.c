/* The terminal. */
#include <signal.h>
#include <sys/stat.h>
#include <unistd.h>

#include "system/system.h"

void system_start(int *count, char ***arguments)
{
    (void)count;
    (void)arguments;
    /* A closed pipe or a size limit must come back as an error, so that it can be reported. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
}

void system_finish(void)
{
}

void system_show_output(void)
{
    fflush(stdout);
}

bool system_is_terminal(FILE *stream)
{
    return isatty(fileno(stream));
}

bool system_is_file(FILE *stream)
{
    struct stat status;
    return fstat(fileno(stream), &status) == 0 && S_ISREG(status.st_mode);
}

bool system_has_colour(FILE *stream)
{
    const char *terminal = getenv("TERM");
    return system_is_terminal(stream) && !(terminal && strcmp(terminal, "dumb") == 0);
}

bool system_window_is_own(void)
{
    return false;
}

void system_let_window_close(void)
{
}
