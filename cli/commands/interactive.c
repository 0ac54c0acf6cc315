#include "commands/interactive.h"

#include <ctype.h>
#include <inttypes.h>

#include "base/hash.h"
#include "commands/write_plan.h"
#include "diff.h"
#include "rules.h"

/* In small letters and without blanks; cut short if it is long. False at the end of the input. */
static bool read_word(char *word, size_t room)
{
    size_t length = 0;
    int c = 0;
    while ((c = getchar()) != EOF && c != '\n')
        if (!isspace(c) && length + 1 < room)
            word[length++] = (char)tolower(c);
    word[length] = '\0';
    return c != EOF || length > 0;
}

char ask(const char *question, const char *answers, char usual)
{
    static const char *const words[] = {"yes", "no", "all", "quit", "undo", "accept"};
    for (;;) {
        char word[sizeof "quit?"];
        printf("%s ", question);
        system_show_output();
        bool has_answer = read_word(word, sizeof word);
        /* A terminal has shown the Enter key. */
        if (!has_answer || !system_is_terminal(stdin))
            putchar('\n');
        if (!has_answer)
            return 0;
        if (!word[0] && usual)
            return usual;
        for (size_t i = 0; i < COUNT(words) && word[0]; i++)
            if (strchr(answers, word[0]) && strncmp(words[i], word, strlen(word)) == 0)
                return word[0];
    }
}

typedef struct {
    dialogue *talk;
    const options *chosen;
    opened_project *opened;
    json_t *declined; /* fixes, and the lines that they are for */
    dcl_fix offered;
    const dcl_plan *plan;
    size_t fix_count;
} asking;

static const char *path_of(const dcl_finding *finding)
{
    return dcl_document_source(finding->location.document)->name;
}

static char *key_of_fix(const dcl_finding *finding)
{
    return format("fix %016" PRIx64 " %s %s", finding->fingerprint, path_of(finding),
                  finding->fix->title);
}

/* Lines move as fixes are made, so one is known by its text and by its record's name, in UTF-8. */
static char *key_of_line(const dcl_finding *finding, dcl_text record_name)
{
    const dcl_document *document = finding->location.document;
    dcl_span span = dcl_document_line(document, line_of(finding->location));
    dcl_text line = {dcl_document_source(document)->content.bytes + span.start,
                     span.end - span.start};
    return format("line %016" PRIx64 " %016" PRIx64 " %s", dcl_hash(line), dcl_hash(record_name),
                  path_of(finding));
}

static void decline(asking *a, const dcl_finding *finding)
{
    char *keys[] = {key_of_fix(finding), key_of_line(finding, finding->record_name)};
    for (size_t i = 0; i < COUNT(keys); i++) {
        json_object_set_new_nocheck(a->declined, keys[i], json_true());
        free(keys[i]);
    }
}

/* It frees the key. */
static bool is_declined(const asking *a, char *key)
{
    bool is = json_object_get(a->declined, key) != NULL;
    free(key);
    return is;
}

static bool is_on_an_undecided_line(void *context, const dcl_finding *finding)
{
    asking *a = context;
    size_t length = 0;
    char *name = encoding_decode(&a->opened->code_page, finding->record_name, &length);
    bool is = !is_declined(a, key_of_line(finding, (dcl_text){name, length}));
    free(name);
    return is;
}

static void show_changes(asking *a, const dcl_finding *finding, const dcl_plan *preview)
{
    for (size_t i = 0; i < preview->change_count; i++) {
        const dcl_change *change = preview->changes[i];
        const dcl_document *now =
            dcl_linter_find_document(a->opened->outcome->linter, change->path);
        /* A joined file would only repeat its fragment. */
        if (now == finding->location.document ||
            !dcl_project_file(a->opened->project, change->path)->is_joined)
            diff_show(&(dcl_change){change->path, dcl_document_source(now)->content, change->after},
                      &a->opened->code_page, options_want_colour(a->chosen, stdout));
    }
}

static void show(asking *a, const dcl_finding *finding, const dcl_plan *preview, size_t left)
{
    if (!a->talk->has_begun)
        puts("For each fix, type a letter and press Enter.\nNothing is written until a design's "
             "last answer.");
    a->talk->has_begun = true;
    printf("\n---- %zu fix%s left ----\n", left, left == 1 ? "" : "es");
    say(stdout, "%s: %.*s [%s]", severity_name(finding->severity), (int)finding->problem_length,
        finding->message, finding->rule->id);
    putchar('\n');
    show_changes(a, finding, preview);
    putchar('\n');
    plan_print_notes(stdout, plan_notes(preview->notices, preview->notice_count));
    say(stdout, "Fix: %s. %s", finding->fix->title,
        a->offered.safe ? "This is safe."
                        : "This is a guess, or changes the game: look before you agree.");
}

static bool is_open(const asking *a, const dcl_finding *finding)
{
    return finding->fix && !is_declined(a, key_of_fix(finding));
}

/* Asks until one is agreed to, and gives it in `*agreed`; or until there is no more to ask. */
static bool choose(asking *a, const dcl_fix **agreed)
{
    opened_project *opened = a->opened;
    size_t left = 0;
    for (size_t i = 0; i < opened->outcome->finding_count; i++)
        left += is_open(a, opened->outcome->findings[i]);
    for (size_t i = 0; i < opened->outcome->finding_count; i++) {
        const dcl_finding *finding = opened->outcome->findings[i];
        const dcl_plan *preview = NULL;
        if (!is_open(a, finding))
            continue;
        a->offered = *finding->fix;
        dcl_status status = host_preview(opened->project, &a->offered, &preview);
        if (status == DCL_REFUSED) {
            say(stdout, "Note: %s:%u: %s.", path_of(finding), (unsigned)line_of(finding->location),
                dcl_workspace_error(opened->workspace));
            decline(a, finding);
            left--;
            continue;
        }
        if (!host_succeeds(opened->workspace, status))
            return false;
        show(a, finding, preview, left--);
        char answer =
            ask(a->chosen->unsafe_fixes
                    ? "Make it? y = yes, n = no, a = all that are left, q = stop here:"
                    : "Make it? y = yes, n = no, a = all safe ones that are left, q = stop here:",
                "ynaq", 0);
        if (answer != 'n') {
            *agreed = answer == 'y' ? &a->offered : NULL;
            a->talk->takes_the_rest = answer == 'a';
            a->talk->has_stopped = answer == 'q' || answer == 0;
            return true;
        }
        decline(a, finding);
    }
    return true;
}

static bool go_one_by_one(asking *a)
{
    opened_project *opened = a->opened;
    while (!a->talk->takes_the_rest && !a->talk->has_stopped) {
        const dcl_fix *agreed = NULL;
        if (!host_succeeds(opened->workspace,
                           dcl_project_check(opened->project, &opened->outcome)) ||
            !choose(a, &agreed))
            return false;
        if (!agreed)
            break;
        if (!host_succeeds(opened->workspace, dcl_project_apply(opened->project, agreed, &a->plan)))
            return false;
        a->fix_count++;
    }
    return true;
}

static bool take_the_rest(asking *a)
{
    dcl_fix_choice choice = {sizeof choice, a->chosen->unsafe_fixes, is_on_an_undecided_line, a};
    if (!host_succeeds(a->opened->workspace,
                       dcl_project_fix(a->opened->project, &choice, &a->plan)))
        return false;
    a->fix_count += a->plan->fix_count;
    plan_print_notes(stdout, plan_notes(a->plan->notices, a->plan->notice_count));
    return true;
}

bool ask_about_fixes(dialogue *talk, const options *chosen, opened_project *opened,
                     const dcl_plan **plan, size_t *fix_count)
{
    asking a = {.talk = talk, .chosen = chosen, .opened = opened, .declined = json_object()};
    bool succeeds = go_one_by_one(&a) && (!talk->takes_the_rest || take_the_rest(&a));
    json_decref(a.declined);
    *plan = a.plan;
    *fix_count = a.fix_count;
    return succeeds;
}
