/* The .dat files: the export, and the comparison with a text. */
#include <dclint/saved.h>
#include <stdio.h>

#include "unit.h"

static const dcl_document *add_saved(dcl_linter *linter, const char *folder, dcl_kind kind,
                                     bool reference_only)
{
    char name[128];
    snprintf(name, sizeof name, "conformance/%s/%s.dat", folder, dcl_kind_describe(kind)->stem);
    dcl_source source = {.size = sizeof source,
                         .name = name,
                         .content = read_test_file(name),
                         .kind = kind,
                         .role = DCL_ROLE_SAVED,
                         .reference_only = reference_only};
    assert_ok(dcl_linter_set_document(linter, &source));
    free((void *)source.content.bytes);
    return dcl_linter_find_document(linter, name);
}

/* To free. */
static char *export_text(dcl_linter *linter, const dcl_document *saved)
{
    dcl_result *result = NULL;
    assert_ok(dcl_linter_export(linter, saved, &result));
    assert_null(dcl_result_name(result, 0));
    dcl_text exported = dcl_result_text(result);
    char *copy = calloc(exported.length + 1, 1);
    assert_non_null(copy);
    memcpy(copy, exported.bytes, exported.length);
    dcl_result_free(result);
    return copy;
}

static size_t count_findings(dcl_linter *linter, const char *rule)
{
    dcl_result *result = NULL;
    size_t count = 0;
    assert_ok(dcl_linter_check(linter, &result));
    for (size_t i = 0; dcl_result_finding(result, i); i++)
        count += dcl_result_finding(result, i)->rule == dcl_rule_find(rule);
    dcl_result_free(result);
    return count;
}

TEST(an_export_compares_equal)
{
    static const char *const folders[] = {"saved-design", "saved-design/save-5", "quirks/save-1",
                                          "quirks/save-5"};
    for (size_t i = 0; i < sizeof folders / sizeof *folders; i++) {
        for (dcl_kind kind = DCL_KIND_CLASS; kind <= DCL_KIND_SPECIAL_ABILITY; kind++) {
            char folder[64];
            bool is_of_world = kind >= DCL_KIND_ITEM && kind <= DCL_KIND_MONSTER;
            snprintf(folder, sizeof folder, "%s%s%s", i > 0 ? "resaved/" : "",
                     i > 1 && is_of_world ? "world-" : "", folders[i]);
            dcl_linter *linter = dcl_linter_new(NULL);
            char *exported = export_text(linter, add_saved(linter, folder, kind, true));
            add(linter, kind, exported);
            assert_int_equal(count_findings(linter, "not-imported"), 0);
            free(exported);
            dcl_linter_free(linter);
        }
    }
}

/* The zero that closes a row of spells reaches only the rows below, which have their own lines. */
static bool closes_a_spell_row(const char *line, const char *digit)
{
    return digit[1] == '\r' && strncmp(line, "Base Spell Levels", strlen("Base Spell Levels")) == 0;
}

/* An effect's number, a picture's ninth term, and the quantity of what is no bundle. */
static bool is_not_stored(const char *line, const char *digit)
{
    size_t commas = 0;
    for (const char *at = line; at < digit; at++)
        commas += *at == ',';
    const char *picture = strstr(line, ".png,");
    return (commas == 8 && picture && picture < digit) ||
           strncmp(line, "item = Boar Sword", strlen("item = Boar Sword")) == 0 ||
           (digit[2] == '=' && strncmp(line, "spell effect", strlen("spell effect")) == 0);
}

TEST(no_digit_of_an_export_can_change_unnoticed)
{
    size_t tried = 0;
    for (dcl_kind kind = DCL_KIND_CLASS; kind <= DCL_KIND_SPECIAL_ABILITY; kind++) {
        dcl_linter *linter = dcl_linter_new(NULL);
        add_saved(linter, "saved-design", DCL_KIND_ITEM, true);
        char *exported = export_text(linter, add_saved(linter, "saved-design", kind, true));
        const char *line = exported;
        for (char *at = exported; *at; at++) {
            char original = *at;
            line = original == '\n' ? at + 1 : line;
            if (original < '0' || original > '9' || closes_a_spell_row(line, at) ||
                is_not_stored(line, at))
                continue;
            *at = original == '2' ? '3' : '2';
            add(linter, kind, exported);
            if (count_findings(linter, "not-imported") != 1)
                fail_msg("missed in %.*s", (int)strcspn(line, "\r"), line);
            *at = original;
            tried++;
        }
        free(exported);
        dcl_linter_free(linter);
    }
    assert_true(tried > 2000);
}

TEST(a_finding_lies_in_the_export_and_has_no_fix)
{
    dcl_linter *linter = dcl_linter_new(NULL);
    const dcl_document *saved = add_saved(linter, "saved-design", DCL_KIND_CLASS, false);
    char *exported = export_text(linter, saved);
    dcl_result *result = NULL;
    assert_ok(dcl_linter_check(linter, &result));
    const dcl_finding *finding = dcl_result_finding(result, 0);
    assert_string_equal(finding->rule->id, "colour-code");
    assert_text(finding->record_name, "Warden/Cutpurse");
    assert_null(finding->fix);
    assert_text(text_at(finding->location.document, finding->location.span), "/C");
    const dcl_source *source = dcl_document_source(finding->location.document);
    assert_text(source->content, exported);
    assert_string_equal(source->name, dcl_document_source(saved)->name);
    assert_null(dcl_linter_document(linter, 1));
    dcl_result_free(result);

    size_t fixed = 1;
    assert_ok(dcl_linter_fix(linter, true, &fixed));
    assert_int_equal(fixed, 0);
    free(exported);
    dcl_linter_free(linter);
}

TEST(a_dat_file_is_reported_on_only_while_it_stands_in)
{
    dcl_linter *linter = dcl_linter_new(NULL);
    add_saved(linter, "saved-design", DCL_KIND_CLASS, true);
    assert_int_equal(count_findings(linter, "colour-code"), 0);
    add_saved(linter, "saved-design", DCL_KIND_CLASS, false);
    assert_int_equal(count_findings(linter, "colour-code"), 1);
    add(linter, DCL_KIND_CLASS, CLASSES RECORD("name = Warden" SOUND));
    assert_int_equal(count_findings(linter, "colour-code"), 0);
    dcl_linter_remove_document(linter, "classes");
    assert_int_equal(count_findings(linter, "colour-code"), 1);
    dcl_linter_free(linter);
}

TEST(only_a_dat_file_has_an_export)
{
    dcl_linter *linter = dcl_linter_new(NULL);
    const dcl_document *refused[] = {NULL, add(linter, DCL_KIND_CLASS, CLASSES)};
    for (size_t i = 0; i < sizeof refused / sizeof(dcl_document *); i++) {
        dcl_result *result = NULL;
        assert_int_equal(dcl_linter_export(linter, refused[i], &result), DCL_BAD_ARGUMENT);
        assert_null(result);
    }
    dcl_linter_free(linter);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_export_compares_equal),
        cmocka_unit_test(no_digit_of_an_export_can_change_unnoticed),
        cmocka_unit_test(a_finding_lies_in_the_export_and_has_no_fix),
        cmocka_unit_test(a_dat_file_is_reported_on_only_while_it_stands_in),
        cmocka_unit_test(only_a_dat_file_has_an_export),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
