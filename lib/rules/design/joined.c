/* A joined file that has drifted from its fragments. */
#include "rules/design/design.h"

#include "rules/lines/lines.h"
#include "rules/report.h"

static bool is_read(const dcl_file_record *record)
{
    return record->fate != DCL_FATE_LOST && record->name.length > 0;
}

static bool are_alike(const dcl_database *a, const dcl_field *x, const dcl_database *b,
                      const dcl_field *y)
{
    dcl_text left = dcl_field_value(x), right = dcl_field_value(y);
    if (x->key != y->key)
        return false;
    if (a->kind != DCL_KIND_SPECIAL_ABILITY)
        return dcl_text_equal(dcl_text_trim(left), dcl_text_trim(right));
    if (!dcl_text_equal(dcl_location_text(dcl_field_key_location(a, x)),
                        dcl_location_text(dcl_field_key_location(b, y))))
        return false;
    /* Line by line, so that the kind of line ending does not count. */
    while (left.length > 0 || right.length > 0)
        if (!dcl_text_equal(dcl_text_trim_space(dcl_text_take(&left, '\n')),
                            dcl_text_trim_space(dcl_text_take(&right, '\n'))))
            return false;
    return true;
}

typedef struct {
    const dcl_database *joined, *fragments;
    unsigned count;
    const char *first; /* what the first difference is */
    dcl_location in_joined, in_fragment;
} differences;

static void add_difference(dcl_check *check, differences *found, const char *name, const char *how,
                           dcl_location in_joined, dcl_location in_fragment)
{
    if (found->count++ > 0)
        return;
    found->first = dcl_phrase(check, "`%s` %s", name, how);
    found->in_joined = in_joined;
    found->in_fragment = in_fragment;
}

static dcl_location line_or_end(const dcl_database *database, const dcl_file_record *record,
                                const dcl_field *field)
{
    return dcl_database_line(database, field ? field->line : record->last_line);
}

static void compare_records(dcl_check *check, differences *found, const dcl_file_record *joined,
                            const dcl_file_record *fragment)
{
    /* A lost record has its own finding, and no lines to compare. */
    if (fragment->fate == DCL_FATE_LOST)
        return;
    for (uint32_t i = 0; i < joined->field_count || i < fragment->field_count; i++) {
        const dcl_field *x = dcl_file_record_field(found->joined, joined, i);
        const dcl_field *y = dcl_file_record_field(found->fragments, fragment, i);
        if (!x || !y || !are_alike(found->joined, x, found->fragments, y)) {
            add_difference(check, found, DCL_OWN_NAME, "differs from its fragment",
                           line_or_end(found->joined, joined, x),
                           line_or_end(found->fragments, fragment, y));
            return;
        }
    }
}

void dcl_check_joined(dcl_check *check)
{
    const dcl_database *joined = check->database;
    const dcl_database *fragments = dcl_design_text(check->design, joined->kind);
    if (!fragments->is_legible)
        return;

    /* Namesakes pair up in order: the table holds the first of each name that is still unpaired. */
    dcl_table unpaired = {0};
    uint32_t *next_namesake = DCL_NEW(check->work, uint32_t, fragments->records.count);
    for (uint32_t i = fragments->records.count; i-- > 0;) {
        if (fragments->records.items[i].name.length > 0) {
            uint32_t *first =
                dcl_table_place(check->work, &unpaired, fragments->records.items[i].name);
            next_namesake[i] = *first;
            *first = i;
        }
    }

    differences found = {.joined = joined, .fragments = fragments};
    DCL_EACH_RECORD (record, joined) {
        if (!is_read(record))
            continue;
        uint32_t *first = dcl_table_place(check->work, &unpaired, record->name);
        if (*first == DCL_NONE) {
            add_difference(check, &found, DCL_OWN_NAME, "is in no fragment",
                           dcl_file_record_name_location(joined, record), (dcl_location){0});
        } else {
            compare_records(check, &found, record, &fragments->records.items[*first]);
            *first = next_namesake[*first];
        }
    }
    for (uint32_t i = 0; i < fragments->records.count; i++) {
        const dcl_file_record *record = &fragments->records.items[i];
        if (is_read(record) && record->namesake == DCL_NONE &&
            dcl_table_get(&unpaired, record->name) <= i)
            add_difference(check, &found, dcl_show(check, record->name),
                           "is missing from this file", dcl_database_line(joined, 0),
                           dcl_file_record_name_location(fragments, record));
    }
    if (found.count == 0 && joined->header != DCL_HEADER_EXACT &&
        fragments->header == DCL_HEADER_EXACT)
        found = (differences){.count = 1,
                              .first = "the first line is not the fragments' exact header",
                              .in_joined = dcl_database_line(joined, 0)};
    /* A fragment needs no header, but the file that is imported does. */
    if (found.count == 0 && joined->header != DCL_HEADER_EXACT &&
        fragments->header == DCL_HEADER_MISSING)
        dcl_check_header(check);
    if (found.count == 0)
        return;

    dcl_finding *finding = dcl_report(
        check, DCL_RULE_STALE_BUILD, found.in_joined,
        "%s%s, and the editor imports this file, not the fragments\nmove any change that you made "
        "here into the fragments, then join them again with `dclint join`",
        found.first,
        found.count > 1 ? dcl_phrase(check, " (one of %u records that differ)", found.count) : "");
    dcl_stand_for(finding, found.count);
    dcl_relate(finding, found.in_fragment, "the fragment");
}
