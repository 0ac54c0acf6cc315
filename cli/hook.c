#include "commands.h"

int command_hook(const options *chosen, char **words, size_t count)
{
    (void)chosen;
    (void)words;
    (void)count;
    complain("`hook` is not built yet");
    return EXIT_TROUBLE;
}
