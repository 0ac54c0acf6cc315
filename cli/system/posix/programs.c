/* This program, and others. */
#include "path.h"

char *system_program_path(void)
{
    return path_real("/proc/self/exe");
}

FILE *system_open_command(const char *command)
{
    return popen(command, "r");
}

bool system_close_command(FILE *output)
{
    return pclose(output) == 0;
}
