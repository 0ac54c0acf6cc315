/* `dclint table`: which race can take which class. */
#include "present/layout.h"
#include "present/present.h"

typedef struct {
    const in_play *design;
    position_list races, classes; /* that are not hidden */
} table;

static position_list list_visible(const in_play *design, dcl_kind kind, string_list *hidden)
{
    position_list visible = {0};
    const dcl_playable *playable = NULL;
    for (size_t i = 0; (playable = in_play_playable(design, kind, i)); i++) {
        if (playable->hidden)
            APPEND(*hidden, encoding_decode(design->code_page, playable->name, NULL));
        else
            APPEND(visible, i);
    }
    return visible;
}

static char *table_cell(const void *context, size_t row, size_t column)
{
    const table *shown = context;
    const in_play *design = shown->design;
    if (row == 0 && column == 0)
        return copy_string("");
    if (row == 0)
        return encoding_decode(
            design->code_page,
            in_play_playable(design, DCL_KIND_RACE, shown->races.items[column - 1])->name, NULL);
    size_t class = shown->classes.items[row - 1];
    if (column == 0)
        return encoding_decode(design->code_page,
                               in_play_playable(design, DCL_KIND_CLASS, class)->name, NULL);
    return in_play_cell(design, shown->races.items[column - 1], class);
}

static void print_table_text(const in_play *design)
{
    string_list hidden_races = {0}, hidden_classes = {0};
    table shown = {design, list_visible(design, DCL_KIND_RACE, &hidden_races),
                   list_visible(design, DCL_KIND_CLASS, &hidden_classes)};
    if (shown.races.count == 0 || shown.classes.count == 0) {
        printf("Players have no %s to choose from.\n", shown.races.count ? "class" : "race");
    } else {
        print_grid(&(grid){.rows = shown.classes.count + 1,
                           .columns = shown.races.count + 1,
                           .cell = table_cell,
                           .context = &shown});
        puts("\nA cell has the level cap with the best scores, for each baseclass in the order\n"
             "of the class's lines. `any` is no cap. `-` is not offered, and other words are\n"
             "offered but cannot be played: `dclint show classes.txt CLASS` says why.");
    }
    if (hidden_races.count + hidden_classes.count > 0)
        putchar('\n');
    if (hidden_races.count > 0)
        print_list("Hidden races", &hidden_races, "");
    if (hidden_classes.count > 0)
        print_list("Hidden classes", &hidden_classes, "");
    free(shown.races.items);
    free(shown.classes.items);
}

bool print_table(encoding *code_page, dcl_linter *linter, const char *folder, bool as_json)
{
    in_play design;
    bool is_known = in_play_open(&design, code_page, linter, NULL, NULL);
    const dcl_kind_info *lacking = is_known ? dcl_kind_describe(in_play_lacks(&design)) : NULL;
    if (lacking)
        is_known = complain("the table needs classes, baseclasses and races, and %s has no "
                            "readable %s.txt or %s.dat; save the design in a current editor",
                            folder, lacking->stem, lacking->stem);
    if (is_known)
        (as_json ? print_table_json : print_table_text)(&design);
    in_play_close(&design);
    return is_known;
}
