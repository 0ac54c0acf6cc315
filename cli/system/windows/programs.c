/* This program, and others. */
#include "path.h"
#include "system/windows/native.h"

char *system_program_path(void)
{
    dcl_wide_path module;
    if (!succeeded(GetModuleFileNameW(NULL, module.text, DCL_LONGEST_PATH) > 0))
        return NULL;
    char *path = narrow(module.text), *real = path_real(path);
    free(path);
    return real;
}

FILE *system_open_command(const char *command)
{
    /* Otherwise a git.bat that came with a downloaded design would be run in place of git. */
    _putenv("NoDefaultCurrentDirectoryInExePath=1");
    return _popen(command, "rt");
}

bool system_close_command(FILE *output)
{
    return _pclose(output) == 0;
}
