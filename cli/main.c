#include <errno.h>
#include <jansson.h>

#include "commands/commands.h"
#include "file.h"
#include "system/change.h"

typedef struct {
    const char *name, *usage;
    size_t fewest, most;
    int (*run)(const options *chosen, char **words, size_t count);
} command;

static const command commands[] = {
    {"accept", "[PATH]", 0, 1, command_accept},
    {"check", "[PATH...]", 0, SIZE_MAX, command_check},
    {"compare", "OLD NEW", 2, 2, command_compare},
    {"copy", "KIND OLD NEW [PATH]", 3, 4, command_copy},
    {"dump", "FILE", 1, 1, command_dump},
    {"explain", "[RULE]", 0, 1, command_explain},
    {"export", "[FOLDER | FILE.dat]", 0, 1, command_export},
    {"help", "[RULE]", 0, SIZE_MAX, command_help},
    {"/?", "", 0, SIZE_MAX, command_help},
    {"hook", "install", 1, 1, command_hook},
    {"join", "[PATH]", 0, 1, command_join},
    {"lsp", "", 0, 0, command_lsp},
    {"rename", "KIND OLD NEW [PATH]", 3, 4, command_rename},
    {"show", "FILE [NAME]", 1, 2, command_show},
    {"table", "[PATH]", 0, 1, command_table},
    {"undo", "[PATH]", 0, 1, command_undo},
    {"unused", "KIND [PATH]", 1, 2, command_unused},
    {"uses", "KIND NAME [PATH]", 2, 3, command_uses},
};

/* NULL if the first word is a path, or if there is none. */
static const command *command_of(const options *chosen)
{
    for (size_t i = 0; i < COUNT(commands) && chosen->word_count > 0; i++)
        if (strcmp(chosen->words[0], commands[i].name) == 0)
            return &commands[i];
    return NULL;
}

/* `dclint fix` is a natural guess, beside `dclint undo`. */
static bool lacks_its_dashes(const options *chosen)
{
    static const char *const guesses[] = {"fix", "diff", "version"};
    for (size_t i = 0; i < COUNT(guesses) && chosen->word_count > 0; i++)
        if (strcmp(chosen->words[0], guesses[i]) == 0 && file_type(guesses[i]) == DCL_ENTRY_MISSING)
            return true;
    return false;
}

static int run(const options *chosen, bool has_only_paths)
{
    if (chosen->help)
        return command_help(chosen, NULL, 0);
    if (chosen->version) {
        printf("dclint %s\n", dcl_version());
        return EXIT_CLEAN;
    }
    if (lacks_its_dashes(chosen)) {
        complain("there is no command, file or folder named `%s`; did you mean `--%s`?",
                 chosen->words[0], chosen->words[0]);
        return EXIT_TROUBLE;
    }
    const command *named = command_of(chosen);
    if (chosen->list && (!named || named->run != command_undo)) {
        complain("--list goes with undo: write `dclint undo --list`");
        return EXIT_TROUBLE;
    }
    if (chosen->from && (!named || named->run != command_accept)) {
        complain("--from goes with accept: write `dclint accept --from=%s`", chosen->from);
        return EXIT_TROUBLE;
    }
    if (chosen->with_baseclass && (!named || named->run != command_copy)) {
        complain("--with-baseclass goes with copy: write `dclint copy class OLD NEW "
                 "--with-baseclass=%s`",
                 chosen->with_baseclass);
        return EXIT_TROUBLE;
    }
    if (!named && has_only_paths && system_window_is_own())
        return command_drop(chosen, chosen->words, chosen->word_count);
    if (!named)
        return command_check(chosen, chosen->words, chosen->word_count);
    size_t count = chosen->word_count - 1;
    if (count >= named->fewest && count <= named->most)
        return named->run(chosen, chosen->words + 1, count);
    if (named->most == 0)
        complain("write `dclint %s`, without `%s`", named->name, chosen->words[1]);
    else
        complain("write `dclint %s %s`%s", named->name, named->usage,
                 count > named->most ? ", with quotes around anything that has a space" : "");
    return EXIT_TROUBLE;
}

int main(int count, char **arguments)
{
    system_start(&count, &arguments);
    json_set_alloc_funcs(allocate, free);
    change_set_command(arguments + 1, (size_t)count - 1);
    options chosen;
    int status = options_read(count, arguments, &chosen)
                     ? run(&chosen, chosen.word_count + 1 == (size_t)count)
                     : EXIT_TROUBLE;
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
