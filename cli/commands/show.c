/* `dclint show FILE [NAME]`: the records as the game will have them, for a person. */
#include "commands/commands.h"
#include "file.h"
#include "games.h"
#include "present/present.h"
#include "report/report.h"

int command_show(const options *chosen, char **words, size_t count)
{
    const char *wanted = count > 1 ? words[1] : NULL;
    if (game_kind_of_path(chosen, words[0]))
        return game_file_show(chosen, words[0], wanted) ? EXIT_CLEAN : EXIT_TROUBLE;
    if (!wanted && !strpbrk(words[0], "./\\-") && file_type(words[0]) == DCL_ENTRY_MISSING) {
        complain("there is no file named %s; for one record, name its file first, as in "
                 "`dclint show classes.txt \"%s\"`",
                 words[0], words[0]);
        return EXIT_TROUBLE;
    }
    opened_project opened;
    const dcl_document *document = project_open_database(&opened, chosen, words[0]);
    const dcl_level_file *level = document ? dcl_document_level_file(document) : NULL;
    if (level)
        print_level(&opened.code_page, level, wanted);
    bool is_shown =
        level || (document &&
                  print_records(&opened.code_page, opened.outcome->linter, document, opened.folder,
                                wanted, chosen->format == report_format_named("json")));
    project_close(&opened);
    return is_shown ? EXIT_CLEAN : EXIT_TROUBLE;
}
