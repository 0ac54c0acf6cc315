/* `dclint show FILE [NAME]`: the records as the game will have them, for a person. */
#include "commands/commands.h"
#include "commands/records.h"
#include "games.h"
#include "present/record_text.h"

int command_show(const options *chosen, char **words, size_t count)
{
    const char *wanted = count > 1 ? words[1] : NULL;
    if (game_kind_of_path(chosen, words[0]))
        return game_file_show(chosen, words[0], wanted) ? EXIT_CLEAN : EXIT_TROUBLE;
    records read;
    bool is_shown = records_open(&read, chosen, words[0]) &&
                    print_records(&read.opened.page, read.opened.linter, read.document, wanted);
    records_close(&read);
    return is_shown ? EXIT_CLEAN : EXIT_TROUBLE;
}
