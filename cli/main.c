#include <errno.h>
#include <jansson.h>

#include "commands/commands.h"
#include "system/system.h"

static const struct {
    const char *name, *usage;
    size_t fewest, most;
    int (*run)(const options *chosen, char **words, size_t count);
} commands[] = {
    {"dump", "FILE", 1, 1, command_dump},
    {"show", "FILE [NAME]", 1, 2, command_show},
    {"table", "[PATH]", 0, 1, command_table},
    {"explain", "[RULE]", 0, 1, command_explain},
    {"rename", "KIND OLD NEW [PATH]", 3, 4, command_rename},
    {"hook", "install", 1, 1, command_hook},
    {"lsp", "", 0, 0, command_lsp},
};

static int run(const options *chosen)
{
    if (chosen->help) {
        options_print_help();
        return EXIT_CLEAN;
    }
    if (chosen->version) {
        printf("dclint %s\n", dcl_version());
        return EXIT_CLEAN;
    }
    for (size_t i = 0; i < COUNT(commands) && chosen->word_count > 0; i++) {
        size_t count = chosen->word_count - 1;
        if (strcmp(chosen->words[0], commands[i].name) != 0)
            continue;
        if (count >= commands[i].fewest && count <= commands[i].most)
            return commands[i].run(chosen, chosen->words + 1, count);
        complain("write `dclint %s %s`%s", commands[i].name, commands[i].usage,
                 count > commands[i].most ? ", with quotes around anything that has a space" : "");
        return EXIT_TROUBLE;
    }
    return command_check(chosen, chosen->words, chosen->word_count);
}

int main(int count, char **arguments)
{
    system_start(&count, &arguments);
    json_set_alloc_funcs(allocate, free);
    options chosen;
    int status = options_read(count, arguments, &chosen) ? run(&chosen) : EXIT_TROUBLE;
    options_free(&chosen);

    errno = 0;
    if (fflush(stdout) != 0 || ferror(stdout)) {
        complain("cannot write the output: %s",
                 errno ? strerror(errno) : "the disk is full or the pipe is closed");
        status = EXIT_TROUBLE;
    }
    system_finish();
    return status;
}
