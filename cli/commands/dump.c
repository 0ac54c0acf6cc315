/* `dclint dump FILE`: the records as the editor would store them, as JSON. */
#include "commands/commands.h"
#include "games.h"
#include "present/present.h"

int command_dump(const options *chosen, char **words, size_t count)
{
    (void)count;
    if (game_kind_of_path(chosen, words[0]))
        return game_file_dump(chosen, words[0]) ? EXIT_CLEAN : EXIT_TROUBLE;
    opened_project opened;
    const dcl_document *document = project_open_database(&opened, chosen, words[0]);
    const dcl_level_file *level = document ? dcl_document_level_file(document) : NULL;
    if (level)
        print_level_json(&opened.code_page, level);
    bool is_open =
        level || (document && print_records_json(&opened.code_page, opened.outcome->linter,
                                                 document, opened.folder));
    project_close(&opened);
    return is_open ? EXIT_CLEAN : EXIT_TROUBLE;
}
