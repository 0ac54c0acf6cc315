/* A linter's life, settings and documents, and the calls that check and fix them. */
#include "api/linter.h"

#include "binary/level.h"
#include "binary/saved.h"
#include "dclint/parameters.h"
#include "design/parameters.h"

const char *dcl_version(void)
{
    return DCL_VERSION;
}

static dcl_status set_up(dcl_linter *linter)
{
    DCL_ENTER(&linter->heap);
    linter->design.arena = linter->design.display.arena = dcl_arena_new(&linter->heap);
    dcl_arena_keep(linter->design.arena);
    for (size_t rule = 0; rule < DCL_RULE_COUNT; rule++)
        linter->settings.severities[rule] = dcl_rule_at(rule)->severity;
    return dcl_heap_leave(&linter->heap);
}

dcl_linter *dcl_linter_new(const dcl_options *options)
{
    dcl_options known;
    dcl_sized_copy(&known, sizeof known, options);
    dcl_allocator allocator = dcl_allocator_or_default(known.allocator);
    dcl_linter *linter = allocator.resize(allocator.context, NULL, sizeof *linter);
    if (!linter)
        return NULL;
    *linter = (dcl_linter){.heap.allocator = allocator, .design.utf8 = known.utf8};
    if (set_up(linter) == DCL_OK)
        return linter;
    dcl_linter_free(linter);
    return NULL;
}

void dcl_linter_free(dcl_linter *linter)
{
    if (!linter)
        return;
    for (uint32_t i = 0; i < linter->settings.house_rules.count; i++)
        dcl_pattern_free(linter->settings.house_rules.items[i].pattern);
    dcl_arena_free(linter->left_out_arena);
    dcl_design_release(&linter->design);
    dcl_arena_free(linter->design.arena);
    dcl_allocator allocator = linter->heap.allocator;
    allocator.resize(allocator.context, linter, 0);
}

const dcl_error *dcl_linter_error(const dcl_linter *linter)
{
    return &linter->heap.error;
}

void dcl_require_kind(dcl_linter *linter, dcl_kind kind)
{
    if (!dcl_kind_describe(kind))
        dcl_fail(&linter->heap, DCL_BAD_ARGUMENT, "that is not a kind of database");
}

const dcl_database *dcl_require_text(dcl_linter *linter, const dcl_document *document)
{
    if (!document || dcl_design_document(&linter->design, document->source.name) != document ||
        document->source.role == DCL_ROLE_SAVED)
        dcl_fail(&linter->heap, DCL_BAD_ARGUMENT, "that is not a text document of this linter");
    return dcl_design_database_of(&linter->design, document);
}

dcl_status dcl_linter_set_severity(dcl_linter *linter, const char *rule, dcl_severity severity)
{
    DCL_ENTER(&linter->heap);
    dcl_rule_id id = dcl_rule_named(dcl_text_of(rule));
    if (id == DCL_RULE_COUNT || (unsigned)severity > DCL_SEVERITY_ERROR)
        dcl_fail(&linter->heap, DCL_BAD_ARGUMENT, "there is no such rule or severity");
    linter->settings.severities[id] = severity;
    return dcl_heap_leave(&linter->heap);
}

dcl_status dcl_linter_set_parameter_kind(dcl_linter *linter, dcl_text ability, dcl_kind kind)
{
    DCL_ENTER(&linter->heap);
    if (kind != DCL_KIND_NONE && !dcl_parameters_may_name(kind))
        dcl_fail(&linter->heap, DCL_BAD_ARGUMENT, "a parameter cannot name that kind of record");
    dcl_design *design = &linter->design;
    DCL_PUSH(design->arena, design->stated_kinds,
             (dcl_stated_kind){dcl_arena_copy(design->arena, ability), kind});
    return dcl_heap_leave(&linter->heap);
}

static const char *copy_as_one_line(dcl_arena *arena, const char *text)
{
    char *copy = dcl_arena_format(arena, "%s", text);
    for (char *at = copy; *at; at++)
        if (dcl_is_control(*at))
            *at = ' ';
    return copy;
}

static void add_house_rule(dcl_linter *linter, const dcl_house_rule *given)
{
    dcl_arena *arena = linter->design.arena;
    dcl_require_kind(linter, given->kind);
    if (!given->pattern)
        dcl_fail(&linter->heap, DCL_BAD_ARGUMENT, "a rule needs a pattern");
    dcl_compiled_house_rule rule = {
        .kind = given->kind, .key = DCL_NO_KEY, .forbidden = given->forbidden};
    if (given->key) {
        const dcl_key_table *table = dcl_keys_of(given->kind);
        dcl_text key = dcl_text_of(given->key);
        rule.key = dcl_key_find(table, key, 0);
        uint8_t meant = dcl_key_guess(table, key);
        if (rule.key == DCL_NO_KEY)
            dcl_fail(&linter->heap, DCL_BAD_ARGUMENT, "the %s database has no key `%s`%s",
                     dcl_kind_noun(given->kind), dcl_text_show(arena, key),
                     meant == DCL_NO_KEY ? ""
                                         : dcl_arena_format(arena, "; did you mean `%s`?",
                                                            table->keys[meant].info.name));
    }
    rule.source = dcl_arena_format(arena, "%s", given->pattern);
    rule.message = given->message ? copy_as_one_line(arena, given->message) : NULL;
    DCL_RESERVE(arena, linter->settings.house_rules, 1);
    rule.pattern = dcl_pattern_new(arena, given->pattern, linter->design.utf8);
    DCL_PUSH(arena, linter->settings.house_rules, rule);
}

dcl_status dcl_linter_add_house_rule(dcl_linter *linter, const dcl_house_rule *rule)
{
    DCL_ENTER(&linter->heap);
    dcl_house_rule known;
    dcl_sized_copy(&known, sizeof known, rule);
    add_house_rule(linter, &known);
    return dcl_heap_leave(&linter->heap);
}

dcl_status dcl_linter_set_document(dcl_linter *linter, const dcl_source *source)
{
    DCL_ENTER(&linter->heap);
    dcl_source known;
    dcl_sized_copy(&known, sizeof known, source);
    known.size = sizeof known;
    if (!known.name || (unsigned)known.role > DCL_ROLE_SAVED)
        dcl_fail(&linter->heap, DCL_BAD_ARGUMENT, "a document needs a name and a role");
    bool is_level = known.kind == DCL_KIND_NONE && known.role == DCL_ROLE_SAVED &&
                    dcl_level_of_path(known.name) != DCL_NOT_A_LEVEL;
    if (!is_level)
        dcl_require_kind(linter, known.kind);
    dcl_document *document = dcl_document_new(&linter->heap, &known, linter->design.utf8);
    if (is_level)
        dcl_level_read(document);
    else if (known.role == DCL_ROLE_SAVED)
        dcl_saved_read(document);
    dcl_design_add(&linter->design, document);
    return dcl_heap_leave(&linter->heap);
}

void dcl_linter_remove_document(dcl_linter *linter, const char *name)
{
    dcl_design_remove(&linter->design, name);
}

dcl_status dcl_linter_set_names(dcl_linter *linter, dcl_kind kind, const char *const *names,
                                size_t count)
{
    DCL_ENTER(&linter->heap);
    dcl_require_kind(linter, kind);
    dcl_design_list_names(&linter->design, kind, names, count);
    return dcl_heap_leave(&linter->heap);
}

void dcl_linter_set_unreadable(dcl_linter *linter, dcl_kind kind, bool is_unreadable)
{
    if ((unsigned)kind < DCL_KIND_COUNT)
        linter->design.files[kind].is_unreadable = is_unreadable;
}

const dcl_document *dcl_linter_document(const dcl_linter *linter, size_t index)
{
    return index < linter->design.documents.count ? linter->design.documents.items[index] : NULL;
}

const dcl_document *dcl_linter_find_document(const dcl_linter *linter, const char *name)
{
    return dcl_design_document(&linter->design, name);
}

dcl_status dcl_linter_check(dcl_linter *linter, dcl_result **result)
{
    *result = NULL;
    DCL_ENTER(&linter->heap);
    dcl_result *made = dcl_result_new(linter);
    dcl_check check = dcl_check_design(&linter->design, &linter->settings, made->arena);
    made->findings = check.findings;
    made->omissions = check.omissions;
    memcpy(made->skipped, check.skipped, sizeof made->skipped);
    return dcl_result_hand_over(made, result);
}
