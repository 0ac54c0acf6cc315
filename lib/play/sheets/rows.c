#include <inttypes.h>

#include "play/sheets/sheets.h"

static const struct {
    const char *id, *label;
} types[] = {
#define ROW(constant, id, label) {id, label},
#include "play/sheets/rows.def"
#undef ROW
};

dcl_figure dcl_roll_of(int64_t count, int64_t sides, int64_t bonus)
{
    if (count < 1 || sides < 1)
        count = 0;
    return (dcl_figure){dcl_at_least(1, count + bonus), dcl_at_least(1, count * sides + bonus)};
}

const char *dcl_figure_words(dcl_sheet_writer *writer, dcl_figure figure)
{
    if (figure.least == figure.most)
        return DCL_WORDS(writer, "%" PRId64, figure.least);
    return DCL_WORDS(writer, "%" PRId64 " to %" PRId64, figure.least, figure.most);
}

const char *dcl_dice_words(dcl_sheet_writer *writer, int32_t count, int32_t sides, int32_t bonus)
{
    return bonus ? DCL_WORDS(writer, "%dd%d%+d", (int)count, (int)sides, (int)bonus)
                 : DCL_WORDS(writer, "%dd%d", (int)count, (int)sides);
}

dcl_sheet_row *dcl_add_row(dcl_sheet_writer *writer, dcl_row_type type, const char *format, ...)
{
    dcl_sheet_row *row = DCL_NEW(writer->arena, dcl_sheet_row, 1);
    DCL_PUSH(writer->arena, writer->rows, row);
    va_list arguments;
    va_start(arguments, format);
    *row = (dcl_sheet_row){.id = types[type].id,
                           .label = types[type].label,
                           .text = dcl_arena_vformat(writer->arena, format, arguments),
                           .kind = DCL_KIND_NONE,
                           .unseen = DCL_KIND_NONE};
    va_end(arguments);
    return row;
}

dcl_sheet_row *dcl_add_figure(dcl_sheet_writer *writer, dcl_row_type type, dcl_figure figure,
                              const char *rest)
{
    dcl_sheet_row *row = dcl_add_row(writer, type, "%s%s", dcl_figure_words(writer, figure), rest);
    row->has_figure = true;
    row->least = figure.least;
    row->most = figure.most;
    return row;
}

bool dcl_row_sees(dcl_sheet_writer *writer, dcl_row_type type, dcl_kind kind)
{
    if (dcl_sheet_database(writer, kind))
        return true;
    dcl_add_row(writer, type, "unknown without %s%s.txt",
                dcl_design_has(writer->design, kind) ? "a readable " : "",
                dcl_kind_describe(kind)->stem)
        ->unseen = kind;
    return false;
}

void dcl_roll_call_add(dcl_sheet_writer *writer, dcl_roll_call *call, const dcl_text *name)
{
    if (call->count++ < DCL_MAX_SHEET_NAMES)
        DCL_PUSH(writer->arena, call->names, name);
}

void dcl_row_name(dcl_sheet_row *row, dcl_kind kind, const dcl_roll_call *call)
{
    row->kind = kind;
    row->names = call->names.items;
    row->name_count = call->names.count;
    row->unnamed_count = call->count - call->names.count;
}
