#include "rules/dropped.h"

/* The text's record that a saved name may have become, or NULL. */
static const dcl_file_record *successor_of(dcl_check *check, const dcl_database *text,
                                           const dcl_document *saved, dcl_text name)
{
    if (check->suggestion_budget < text->records.count)
        return NULL;
    check->suggestion_budget -= text->records.count;
    dcl_nearest nearest = DCL_NEAREST(name);
    for (uint32_t i = 0; i < text->records.count; i++)
        if (!dcl_table_has(&saved->saved.table, text->records.items[i].name))
            dcl_nearest_offer_name(&nearest, text->records.items[i].name, i);
    return nearest.index == DCL_NONE ? NULL : &text->records.items[nearest.index];
}

void dcl_check_survives_import(dcl_check *check, dcl_kind kind, dcl_text name, dcl_location place)
{
    const dcl_kind_files *files = &check->design->files[kind];
    const dcl_database *text = files->saved ? dcl_design_names(check->design, kind) : NULL;
    if (!text || dcl_table_has(&text->stored, name) || dcl_table_has(&files->listed.table, name) ||
        !dcl_table_has(&files->saved->saved.table, name) ||
        !dcl_is_on(check, DCL_RULE_DROPPED_BY_IMPORT))
        return;
    if (dcl_hint_is_explained(dcl_catalog_mistake(dcl_design_catalog(check->design, kind), name)))
        return;

    const char *stem = dcl_kind_describe(kind)->stem, *noun = dcl_kind_noun(kind);
    const dcl_file_record *near = successor_of(check, text, files->saved, name);
    dcl_finding *finding = dcl_report(
        check, DCL_RULE_DROPPED_BY_IMPORT, place,
        "the %s `%s` is in %s.dat but not in the text, so this stops working once %s.txt is "
        "imported\n%s",
        noun, dcl_show(check, name), stem, stem,
        near ? dcl_phrase(check,
                          "the text has `%s`: if that is a slip, mend it there, and if it is the "
                          "new name, %s",
                          dcl_show(check, near->name),
                          place.document->level_file ? "choose it there in the editor"
                                                     : "write it here")
             : dcl_phrase(check, "put that %s back in the text, or name another here", noun));
    if (near)
        dcl_relate(finding, dcl_file_record_name_location(text, near), "the name in the text");
}
