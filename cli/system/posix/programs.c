/* This program, and others. */
#include "system/system.h"

char *system_program_path(void)
{
    return system_real_path("/proc/self/exe");
}

FILE *system_open_command(const char *command)
{
    return popen(command, "r");
}

bool system_close_command(FILE *output)
{
    return pclose(output) == 0;
}
