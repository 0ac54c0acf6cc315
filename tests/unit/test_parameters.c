/* Parameters that name records: what is inferred, and what an editor is told. */
#include <dclint/editing.h>
#include <dclint/parameters.h>
#include <dclint/workspace.h>
#include <jansson.h>
#include <stdio.h>
#include <unistd.h>

#include "api/linter.h"
#include "design/parameters.h"
#include "unit.h"

#define STOCK TESTDATA "/../../shared/stock/"
#define SPELLS "// Spell database file\n//\n" RECORD("name = Mend") RECORD("name = Oak Heart")
#define TEACHES(name, parameter) RECORD("name = " name "\nSpecial Ability = teaches," parameter)

static bool is_listed(const json_t *names, dcl_text name)
{
    for (size_t i = 0; i < json_array_size(names); i++)
        if (dcl_text_equal(text(json_string_value(json_array_get(names, i))), name))
            return true;
    return false;
}

/* Gives how many words are names that a rename leaves. */
static size_t compare_words(dcl_design *design, dcl_parameters *all, const dcl_database *database,
                            const json_t *kinds, json_t *seen)
{
    size_t left = 0;
    const dcl_parameter_words *words = dcl_database_parameters(database);
    for (uint32_t i = 0; i < words->all.count; i++) {
        const dcl_parameter_word *word = &words->all.items[i];
        dcl_text ability = words->abilities.list.items[word->ability];
        dcl_text name = words->spellings.list.items[word->spelling];
        const dcl_parameter_tally *tally = dcl_parameters_of(all, ability);
        const json_t *listed = json_object_getn(kinds, ability.bytes, ability.length);
        assert_int_equal(listed != NULL, tally->kind != DCL_KIND_NONE);
        if (!listed)
            continue;
        json_object_setn(seen, ability.bytes, ability.length, json_true());
        assert_string_equal(dcl_kind_describe(tally->kind)->id,
                            json_string_value(json_object_get(listed, "kind")));
        assert_int_equal(tally->words, json_integer_value(json_object_get(listed, "words")));
        assert_int_equal(tally->names[tally->kind].count,
                         json_integer_value(json_object_get(listed, "exact")));
        if (dcl_design_look_up(design, tally->kind, name) != DCL_FOUND)
            continue;
        bool is_left = !dcl_parameter_is_use(all, database, word, tally->kind);
        assert_int_equal(is_left, is_listed(json_object_get(listed, "not_renamed"), name));
        left += is_left;
    }
    return left;
}

static dcl_status compare_kinds(dcl_linter *linter, const json_t *kinds, json_t *seen)
{
    DCL_ENTER(&linter->heap);
    dcl_design *design = &linter->design;
    dcl_parameters *all = dcl_design_parameters(design, dcl_arena_new(&linter->heap));
    size_t left = 0;
    for (dcl_kind kind = DCL_KIND_CLASS; kind <= DCL_KIND_MONSTER; kind++)
        left += compare_words(design, all, dcl_design_database(design, kind), kinds, seen);
    assert_int_equal(left, 9);
    return dcl_heap_leave(&linter->heap);
}

TEST(the_stock_design_has_the_listed_kinds_in_every_form)
{
    static const char *const forms[] = {STOCK "2023", STOCK "2023-fragments", STOCK "2023-dat"};
    json_t *listed = json_load_file(STOCK "2023-contracts.json", 0, NULL);
    const json_t *kinds = json_object_get(listed, "parameter_kinds");
    for (size_t i = 0; i < DCL_COUNT(forms); i++) {
        dcl_workspace *workspace = dcl_workspace_new(NULL);
        dcl_project *project = NULL;
        const dcl_outcome *outcome = NULL;
        assert_ok(dcl_workspace_add(workspace, forms[i], DCL_SCOPE_ONE_DESIGN, &project));
        assert_ok(dcl_project_load(project, &outcome));
        json_t *seen = json_object();
        assert_ok(compare_kinds(outcome->linter, kinds, seen));
        assert_int_equal(json_object_size(seen), json_object_size(kinds));
        json_decref(seen);
        dcl_workspace_free(workspace);
    }
    json_decref(listed);
}

/* The cursor is at the end of the last item's last line. */
static const dcl_document *add_items(dcl_linter *linter, const char *items, uint32_t *offset)
{
    add(linter, DCL_KIND_SPELL, SPELLS);
    *offset = (uint32_t)(strlen(items) - strlen("\n\\(END)\n"));
    return add(linter, DCL_KIND_ITEM, items);
}

/* What the first completion would replace, or NULL. */
static void assert_completes(dcl_linter *linter, const char *items, const char *typed)
{
    uint32_t offset = 0;
    const dcl_document *document = add_items(linter, items, &offset);
    dcl_result *result = NULL;
    assert_ok(dcl_linter_complete(linter, document, offset, &result));
    const dcl_completion *item = dcl_result_completion(result, 0);
    assert_int_equal(item != NULL, typed != NULL);
    if (item && typed) {
        assert_text(item->text, "Mend");
        assert_text(text_at(document, item->span), typed);
    }
    dcl_result_free(result);
}

TEST(a_half_typed_name_is_completed)
{
    dcl_linter *linter = dcl_linter_new(NULL);
    assert_completes(linter, ITEMS TEACHES("A", "Oak Heart") TEACHES("B", "Me"), "Me");
    assert_completes(linter, ITEMS TEACHES("A", "Oak Heart") TEACHES("B", ""), "");
    assert_completes(linter, ITEMS TEACHES("A", "$Oak Heart$3$Me"), "Me");
    assert_completes(linter, ITEMS TEACHES("A", "patience") TEACHES("B", "Me"), NULL);
    dcl_linter_free(linter);
}

TEST(a_host_may_state_a_kind_or_deny_it)
{
    dcl_linter *linter = dcl_linter_new(NULL);
    assert_ok(dcl_linter_set_parameter_kind(linter, text("teaches"), DCL_KIND_SPELL));
    assert_completes(linter, ITEMS TEACHES("A", "patience") TEACHES("B", "Me"), "Me");
    assert_ok(dcl_linter_set_parameter_kind(linter, text("teaches"), DCL_KIND_NONE));
    assert_completes(linter, ITEMS TEACHES("A", "Oak Heart") TEACHES("B", "Me"), NULL);
    assert_int_equal(dcl_linter_set_parameter_kind(linter, text("teaches"), DCL_KIND_ABILITY),
                     DCL_BAD_ARGUMENT);
    dcl_linter_free(linter);
}

TEST(a_name_in_a_parameter_leads_to_its_record)
{
    dcl_linter *linter = dcl_linter_new(NULL);
    uint32_t offset = 0;
    const dcl_document *document =
        add_items(linter, ITEMS TEACHES("A", "$Mend$2$Oak Heart"), &offset);
    dcl_result *inspected = NULL, *found = NULL, *hover = NULL;
    assert_ok(dcl_linter_inspect(linter, document, offset, &inspected));
    const dcl_mention *mention = dcl_result_cursor(inspected)->mention;
    assert_int_equal(mention->kind, DCL_KIND_SPELL);
    assert_text(text_at(document, mention->location.span), "Oak Heart");

    assert_ok(dcl_linter_find(linter, mention->kind, mention->name, &found));
    assert_int_equal(dcl_result_mention(found, 0)->type, DCL_MENTION_REFERENCE);
    assert_int_equal(dcl_result_mention(found, 1)->type, DCL_MENTION_DEFINITION);
    assert_null(dcl_result_mention(found, 2));

    assert_ok(dcl_linter_hover(linter, document, offset, &hover));
    assert_text(
        dcl_result_hover_line(hover, 2)->pieces[0].text,
        "This ability's parameters are spell names, going by 2 of their 2 words in this design.");
    dcl_result_free(inspected);
    dcl_result_free(found);
    dcl_result_free(hover);
    dcl_linter_free(linter);
}

/* Meson takes the TAP of cmocka's own skip() for a failure, so the stock design has its own run. */
static int run_on_stock(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_stock_design_has_the_listed_kinds_in_every_form),
    };
    if (access(STOCK, R_OK) == 0)
        return cmocka_run_group_tests(tests, NULL, NULL);
    puts("1..0 # SKIP the stock design is not here");
    return 0;
}

int main(int argc, char **argv)
{
    if (argc > 1 && strcmp(argv[1], "stock") == 0)
        return run_on_stock();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_half_typed_name_is_completed),
        cmocka_unit_test(a_host_may_state_a_kind_or_deny_it),
        cmocka_unit_test(a_name_in_a_parameter_leads_to_its_record),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
