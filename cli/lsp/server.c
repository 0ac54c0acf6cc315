#include "commands.h"

int command_lsp(const options *chosen, char **words, size_t count)
{
    (void)chosen;
    (void)words;
    (void)count;
    complain("`lsp` is not built yet");
    return EXIT_TROUBLE;
}
