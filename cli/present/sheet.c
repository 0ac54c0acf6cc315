/* For `dclint show`: what an item, spell, monster or class comes to in play. */
#include "present/layout.h"
#include "present/present.h"

static void print_row(encoding *code_page, const dcl_sheet_row *row)
{
    char *text = encoding_decode_string(code_page, row->text);
    char *sentence = format("%s%s", text, row->name_count ? ":" : "");
    print_sentence(row->label, sentence);
    free(sentence);
    free(text);

    string_list names = {0};
    for (size_t i = 0; i < row->name_count; i++)
        APPEND(names, encoding_decode(code_page, *row->names[i], NULL));
    if (row->unnamed_count > 0)
        APPEND(names, format("and %u more", (unsigned)row->unnamed_count));
    if (names.count > 0)
        print_list("", &names, "");
}

void print_sheet(encoding *code_page, const dcl_sheet *sheet)
{
    if (sheet->row_count > 0)
        putchar('\n');
    for (size_t i = 0; i < sheet->row_count; i++)
        print_row(code_page, sheet->rows[i]);
}
