/* Documents, findings, records and renames. */
#include "../fuzz/packing.h"
#include "unit.h"

static size_t count_findings(dcl_linter *linter)
{
    dcl_result *result = NULL;
    assert_ok(dcl_linter_check(linter, &result));
    size_t count = 0;
    while (dcl_result_finding(result, count))
        count++;
    dcl_result_free(result);
    return count;
}

TEST(replacing_one_document_changes_the_findings_of_another)
{
    dcl_linter *linter = dcl_linter_new(NULL);
    add(linter, DCL_KIND_CLASS, CLASSES RECORD("name = A" SOUND "\nStarting Equipment = Spear"));
    assert_int_equal(count_findings(linter), 0);
    add(linter, DCL_KIND_ITEM, ITEMS RECORD("name = Pike"));
    assert_int_equal(count_findings(linter), 1);

    dcl_source renamed = source_of(DCL_KIND_ITEM, ITEMS RECORD("name = Spear\ncost = x"));
    renamed.name = "other";
    renamed.reference_only = true;
    assert_ok(dcl_linter_set_document(linter, &renamed));
    assert_null(dcl_linter_find_document(linter, "items"));
    assert_int_equal(count_findings(linter), 0);
    dcl_linter_free(linter);
}

TEST(a_list_of_names_stands_in_for_a_database)
{
    dcl_linter *linter = dcl_linter_new(NULL);
    add(linter, DCL_KIND_CLASS, CLASSES RECORD("name = A" SOUND "\nStarting Equipment = Spaer"));
    assert_ok(dcl_linter_set_names(linter, DCL_KIND_ITEM, (const char *[]){"Pike", "Spear"}, 2));
    dcl_result *result = NULL;
    assert_ok(dcl_linter_check(linter, &result));
    const dcl_finding *finding = dcl_result_finding(result, 0);
    assert_string_equal(finding->advice, "did you mean `Spear`?");
    assert_false(dcl_result_skipped(result, DCL_KIND_ITEM));
    assert_true(dcl_result_skipped(result, DCL_KIND_BASECLASS));
    assert_ok(dcl_linter_apply(linter, finding->fix));
    assert_int_equal(count_findings(linter), 0);

    assert_ok(dcl_linter_set_names(linter, DCL_KIND_ITEM, NULL, 0));
    assert_int_equal(count_findings(linter), 1);
    dcl_linter_free(linter);
    dcl_result_free(result);
}

TEST(findings_carry_facts)
{
    dcl_linter *linter = dcl_linter_new(NULL);
    add(linter, DCL_KIND_ITEM,
        ITEMS RECORD("name = Pike") RECORD("name = Pike") RECORD("name = Bow")
            RECORD("name = Bow\ncost = Bow"));
    dcl_result *result = NULL;
    assert_ok(dcl_linter_check(linter, &result));
    const dcl_finding *pike = dcl_result_finding(result, 0), *bow = dcl_result_finding(result, 1);
    const dcl_finding *cost = dcl_result_finding(result, 2);
    assert_non_null(strstr(bow->message, "named `Bow`"));
    assert_true(pike->mistake == bow->mistake && bow->mistake != cost->mistake);
    assert_true(bow->names_record);
    assert_false(cost->names_record); /* its `Bow` is only a value */
    assert_int_equal(cost->kind, DCL_KIND_ITEM);
    assert_int_equal(cost->renamed_kind, DCL_KIND_NONE);
    dcl_result_free(result);
    dcl_linter_free(linter);
}

TEST(a_finding_says_what_its_fix_renames)
{
    dcl_linter *linter = dcl_linter_new(NULL);
    assert_ok(load_demo(linter));
    dcl_result *result = NULL;
    assert_ok(dcl_linter_check(linter, &result));
    size_t renames = 0;
    const dcl_finding *finding = NULL;
    for (size_t i = 0; (finding = dcl_result_finding(result, i)); i++) {
        if (finding->renamed_kind == DCL_KIND_CLASS) {
            assert_text(finding->old_name, "Cleric/Ranger");
            assert_text(finding->new_name, "Cleric / Ranger");
            renames++;
        }
    }
    assert_int_equal(renames, 1);
    dcl_result_free(result);
    dcl_linter_free(linter);
}

static bool is_of_rule(void *id, const dcl_finding *finding)
{
    return strcmp(finding->rule->id, id) == 0;
}

TEST(fixes_can_be_chosen)
{
    dcl_linter *linter = dcl_linter_new(NULL);
    add(linter, DCL_KIND_ITEM, ITEMS RECORD("name = A\ncost = +5\n // note"));
    size_t fixed = 0;
    assert_ok(dcl_linter_fix_some(linter, false, is_of_rule, (char[]){"bad-value"}, &fixed));
    assert_int_equal(fixed, 1);
    assert_text(dcl_document_source(dcl_linter_document(linter, 0))->content,
                ITEMS RECORD("name = A\ncost = 5\n // note"));
    dcl_linter_free(linter);
}

TEST(positions_come_in_three_units)
{
    dcl_linter *linter = dcl_linter_new(&(dcl_options){.size = sizeof(dcl_options), .utf8 = true});
    const dcl_document *document = add(linter, DCL_KIND_ITEM, "x\r\n\xC3\xA4\xF0\x9F\x90\x89!\n");
    assert_int_equal(dcl_document_locate(document, 9, DCL_UNIT_BYTE).column, 7);
    assert_int_equal(dcl_document_locate(document, 9, DCL_UNIT_CHARACTER).column, 3);
    assert_int_equal(dcl_document_locate(document, 9, DCL_UNIT_UTF16).column, 4);
    assert_int_equal(dcl_document_locate(document, 9, DCL_UNIT_UTF16).line, 2);
    assert_int_equal(dcl_document_locate(document, 999, DCL_UNIT_BYTE).line, 3);
    dcl_linter_free(linter);
}

TEST(a_class_has_typed_values_and_places)
{
    dcl_linter *linter = dcl_linter_new(NULL);
    const dcl_document *document =
        add(linter, DCL_KIND_CLASS,
            CLASSES RECORD("name = \"A\\=/Rb\"\nHitDiceBonus = Wisdom,1,2" SOUND
                           "\nStrengthBonusDice = 2 d 50") RECORD("name = template"));
    dcl_result *result = NULL;
    assert_ok(dcl_linter_read(linter, document, &result));
    const dcl_record *class = dcl_result_record(result, 0);
    assert_text(dcl_record_name(class), "A=/Rb");
    assert_text(dcl_record_shown_name(class), "A=b");
    assert_text(text_at(document, dcl_record_name_location(class).span), "A\\=/Rb");
    assert_text(dcl_class_bonus(class, 0)->baseclass, "warden");
    assert_int_equal(dcl_class_bonus(class, 0)->values[24], 2);
    assert_text(dcl_class_strength_dice(class), "2d50");
    assert_int_equal(dcl_class_strength_range(class)->max, 100);
    assert_false(dcl_record_is_stored(dcl_result_record(result, 1)));
    assert_null(dcl_result_record(result, 2));
    dcl_result_free(result);
    dcl_linter_free(linter);
}

TEST(a_name_is_found_in_every_document)
{
    dcl_linter *linter = dcl_linter_new(NULL);
    assert_ok(load_demo(linter));
    dcl_result *result = NULL;
    assert_ok(dcl_linter_find(linter, DCL_KIND_RACE, text("Human"), &result));
    size_t counts[DCL_MENTION_SCRIPT + 1] = {0};
    const dcl_mention *mention = NULL;
    for (size_t i = 0; (mention = dcl_result_mention(result, i)); i++) {
        assert_text(text_at(mention->location.document, mention->location.span), "Human");
        counts[mention->type]++;
    }
    assert_int_equal(counts[DCL_MENTION_DEFINITION], 1);
    assert_int_equal(counts[DCL_MENTION_REFERENCE], 3);
    dcl_result_free(result);
    dcl_linter_free(linter);
}

TEST(an_older_host_passes_a_shorter_struct)
{
    dcl_linter *linter = dcl_linter_new(NULL);
    dcl_source source = source_of(DCL_KIND_ITEM, ITEMS RECORD("name = A\ncost = x"));
    source.size = offsetof(dcl_source, reference_only);
    source.reference_only = true;
    assert_ok(dcl_linter_set_document(linter, &source));
    assert_int_equal(count_findings(linter), 1);
    dcl_linter_free(linter);
}

TEST(bad_arguments_change_nothing)
{
    dcl_linter *linter = dcl_linter_new(NULL), *other = dcl_linter_new(NULL);
    const dcl_document *document = add(linter, DCL_KIND_ITEM, ITEMS);
    dcl_result *result = NULL;
    dcl_source source = source_of(DCL_KIND_ITEM, "");
    source.name = NULL;
    assert_int_equal(dcl_linter_set_document(linter, &source), DCL_BAD_ARGUMENT);
    assert_int_equal(dcl_linter_names(linter, DCL_KIND_NONE, &result), DCL_BAD_ARGUMENT);
    assert_int_equal(dcl_linter_set_severity(linter, "nonsense", DCL_SEVERITY_OFF),
                     DCL_BAD_ARGUMENT);
    assert_int_equal(dcl_linter_tokenize(other, document, &result), DCL_BAD_ARGUMENT);
    assert_int_equal(dcl_linter_inspect(linter, document, 999, &result), DCL_BAD_ARGUMENT);
    dcl_house_rule rule = {.size = sizeof rule, .kind = DCL_KIND_ITEM};
    assert_int_equal(dcl_linter_add_house_rule(linter, &rule), DCL_BAD_ARGUMENT);
    dcl_edit edit = {{document, {5, 999}}, text("x")};
    assert_int_equal(dcl_linter_apply(linter, &(dcl_fix){"", true, 1, &edit}), DCL_BAD_ARGUMENT);
    assert_null(result);

    source = source_of(DCL_KIND_ITEM, "");
    source.content.length = (size_t)DCL_MAX_FILE_SIZE + 1;
    assert_int_equal(dcl_linter_set_document(linter, &source), DCL_OVER_LIMIT);
    assert_ptr_equal(dcl_linter_document(linter, 0), document);
    dcl_linter_free(other);
    dcl_linter_free(linter);
}

static dcl_source saved_source(dcl_kind kind, const char *bytes, size_t length)
{
    return (dcl_source){.size = sizeof(dcl_source),
                        .name = "saved",
                        .content = {bytes, length},
                        .kind = kind,
                        .role = DCL_ROLE_SAVED};
}

TEST(a_dat_file_cannot_unpack_without_bound)
{
    enum { CODES = 30000 };
    static uint8_t bomb[CODES * 2] = "\x07"
                                     "ClassV1\x02";
    size_t length = 0;
    for (unsigned i = 0; i < CODES; i++) {
        unsigned code = i == 0 ? 0 : i + 255;
        length = 9 + put_code(bomb + 9, i, code < CODE_RESET ? code : CODE_RESET - 1);
    }
    dcl_linter *linter = dcl_linter_new(NULL);
    dcl_source source = saved_source(DCL_KIND_CLASS, (const char *)bomb, length);
    assert_int_equal(dcl_linter_set_document(linter, &source), DCL_OVER_LIMIT);
    assert_non_null(strstr(dcl_linter_error(linter)->message, "decompressed size limit"));
    dcl_linter_free(linter);
}

TEST(every_cut_of_a_dat_file_is_refused_or_whole)
{
    dcl_text whole = read_test_file("conformance/saved-design/races.dat");
    dcl_linter *linter = dcl_linter_new(NULL);
    size_t refused = 0;
    for (size_t length = 0; length <= whole.length; length++) {
        dcl_source source = saved_source(DCL_KIND_RACE, whole.bytes, length);
        refused += dcl_linter_set_document(linter, &source) == DCL_UNREADABLE;
        dcl_result *names = NULL;
        assert_ok(dcl_linter_names(linter, DCL_KIND_RACE, &names));
        assert_true(refused == length + 1 ? !dcl_result_name(names, 0)
                                          : dcl_result_name(names, 2) != NULL);
        dcl_result_free(names);
    }
    /* Only the padding of the last 52-byte block can be spared. */
    assert_in_range(refused, whole.length - 52, whole.length);
    dcl_linter_free(linter);
    free((void *)whole.bytes);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(replacing_one_document_changes_the_findings_of_another),
        cmocka_unit_test(a_list_of_names_stands_in_for_a_database),
        cmocka_unit_test(findings_carry_facts),
        cmocka_unit_test(a_finding_says_what_its_fix_renames),
        cmocka_unit_test(fixes_can_be_chosen),
        cmocka_unit_test(positions_come_in_three_units),
        cmocka_unit_test(a_class_has_typed_values_and_places),
        cmocka_unit_test(a_name_is_found_in_every_document),
        cmocka_unit_test(an_older_host_passes_a_shorter_struct),
        cmocka_unit_test(bad_arguments_change_nothing),
        cmocka_unit_test(a_dat_file_cannot_unpack_without_bound),
        cmocka_unit_test(every_cut_of_a_dat_file_is_refused_or_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
