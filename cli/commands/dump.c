/* `dclint dump FILE`: the records as the editor would store them, as JSON. */
#include "commands/commands.h"
#include "commands/records.h"
#include "games.h"
#include "present/record_json.h"

int command_dump(const options *chosen, char **words, size_t count)
{
    (void)count;
    if (game_kind_of_path(chosen, words[0]))
        return game_file_dump(chosen, words[0]) ? EXIT_CLEAN : EXIT_TROUBLE;
    records read;
    bool is_open = records_open(&read, chosen, words[0]) &&
                   print_records_json(&read.opened.page, read.opened.linter, read.document);
    records_close(&read);
    return is_open ? EXIT_CLEAN : EXIT_TROUBLE;
}
