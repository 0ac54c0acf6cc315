/* The compiler's own reasons for stopping, in a designer's words. */
#include "rules/scripts/syntax/syntax.h"

static dcl_theory say(const dcl_diagnosis *d, uint32_t token, const char *problem,
                      const char *advice)
{
    return (dcl_theory){.place = dcl_token_span(d, token), .problem = problem, .advice = advice};
}

static const char *how_to_call(const dcl_diagnosis *d)
{
    const dcl_function *function = dcl_word_function(dcl_token_word(d, d->stop->callee));
    return function ? dcl_phrase(d->check, "write it as `%s`",
                                 dcl_function_signature(d->check->scratch, function))
                    : "give it one for each name in the brackets of its `$FUNC`";
}

static uint32_t count_arguments(const dcl_diagnosis *d)
{
    uint32_t count = d->stop->argument + 1, depth = 0;
    for (uint32_t token = d->at; token < d->end; token++) {
        dcl_lex type = dcl_token_lex(d, token);
        if (type == DCL_LEX_CLOSE && depth-- == 0)
            break;
        depth += type == DCL_LEX_OPEN;
        count +=
            type == DCL_LEX_COMMA && depth == 0 && dcl_token_lex(d, token + 1) != DCL_LEX_CLOSE;
    }
    return count;
}

static dcl_theory wrong_count(const dcl_diagnosis *d, uint32_t given)
{
    uint32_t arity = d->stop->arity;
    return say(d, d->stop->callee,
               dcl_phrase(d->check, "%s takes %s argument%s, but has %s",
                          dcl_token_words(d, d->stop->callee),
                          arity ? dcl_phrase(d->check, "%u", arity) : "no", arity == 1 ? "" : "s",
                          given ? dcl_phrase(d->check, "%u", given) : "none"),
               how_to_call(d));
}

static dcl_theory actor_wanted(const dcl_diagnosis *d)
{
    return say(d, d->at,
               dcl_phrase(d->check, "argument %u of %s must be an actor, and %s is not one",
                          d->stop->argument + 1, dcl_token_words(d, d->stop->callee),
                          dcl_token_words(d, d->at)),
               dcl_phrase(d->check,
                          "%s, where an actor is a call such as `$CharacterContext()` or "
                          "`$IndexToActor(number)`",
                          how_to_call(d)));
}

static dcl_theory actor_unwanted(const dcl_diagnosis *d)
{
    const dcl_function *callee = dcl_word_function(dcl_token_word(d, d->stop->callee));
    dcl_holds wanted = dcl_function_argument(callee, d->stop->argument);
    const char *found = dcl_token_words(d, d->at);
    if (wanted >= DCL_HOLDS_FIRST_NAME)
        return say(d, d->at,
                   dcl_phrase(d->check, "%s gives an actor, where the %s's name belongs", found,
                              dcl_holds_noun(wanted)),
                   how_to_call(d));
    return say(d, d->at,
               dcl_phrase(d->check, "%s gives an actor, and only a text or a number can stand here",
                          found),
               "put it inside `$IndexOf(...)`, which gives the actor's number");
}

static dcl_theory unknown_name(const dcl_diagnosis *d)
{
    const char *name = dcl_token_words(d, d->at);
    uint16_t word = dcl_token_word(d, d->at);
    if (word == DCL_KEYWORD_ELSE)
        return say(d, d->at, "this `$ELSE` has no `$IF`",
                   "put it directly after the `}` of one, with no `;` between");
    if (word >= DCL_KEYWORD_CASE && word < DCL_KEYWORD_COUNT)
        return say(d, d->at, dcl_phrase(d->check, "%s is not directly in a `$SWITCH`", name),
                   "write it as in `$SWITCH (a) {$CASE 1: ...} $ENDSWITCH;`");
    if (word != DCL_KEYWORD_NONE)
        return say(d, d->at, dcl_phrase(d->check, "%s stands where a value belongs", name),
                   "finish the statement before it");
    if (dcl_script_text(d->script, d->at).bytes[0] == '$' ||
        dcl_token_lex(d, d->at + 1) == DCL_LEX_OPEN)
        return say(d, d->at, dcl_phrase(d->check, "there is no keyword or function %s", name),
                   "check its spelling; a `$FUNC` of your own must stand above its first use");
    if (d->at == d->start)
        return say(d, d->at, dcl_phrase(d->check, "%s is not declared", name),
                   "declare it with `$VAR`, or put `//` before it if this is a comment");
    return say(d, d->at, dcl_phrase(d->check, "%s is not declared", name),
               "if it is a variable, declare it with `$VAR` and give it a value; if it is a text, "
               "put it between quotes");
}

static dcl_theory bad_statement(const dcl_diagnosis *d)
{
    dcl_lex type = dcl_token_lex(d, d->at);
    const char *advice = "start it with a keyword, a function, or a variable and `=`";
    if (type == DCL_LEX_OPEN_BLOCK)
        advice = "a block belongs after `$IF (...)`, `$ELSE` or `$WHILE (...)`";
    else if (d->at == 0 &&
             (type == DCL_LEX_STRING || type == DCL_LEX_INTEGER || type == DCL_LEX_MINUS))
        advice = "to give the game a value, write it as in `$RETURN 1;`";
    if (dcl_token_lex(d, d->at - 1) == DCL_LEX_STRAY)
        return say(d, d->at - 1,
                   dcl_phrase(d->check, "%s does not belong here", dcl_token_words(d, d->at - 1)),
                   "delete it");
    return say(d, d->at,
               dcl_phrase(d->check, "a statement cannot start with %s", dcl_token_words(d, d->at)),
               advice);
}

static dcl_theory missing_value(const dcl_diagnosis *d)
{
    if (dcl_token_lex(d, d->at) == DCL_LEX_NOT)
        return say(d, d->at, "`!` can stand only at the start of a value or just inside a bracket",
                   "put brackets around it and what it denies, as in `a && (!b)`");
    return say(d, d->at,
               dcl_phrase(d->check, "a value is missing before %s", dcl_token_words(d, d->at)),
               "put a number, a text in quotes, a variable or a call there");
}

static dcl_theory missing_mark(const dcl_diagnosis *d)
{
    dcl_lex wanted = d->stop->wanted, type = dcl_token_lex(d, d->at);
    const char *before = dcl_token_words(d, d->at - 1), *found = dcl_token_words(d, d->at);
    if (d->stop->callee != DCL_NONE && (wanted == DCL_LEX_OPEN || type >= DCL_LEX_FIRST_OPERATOR))
        return say(d, d->at, dcl_phrase(d->check, "%s cannot follow %s here", found, before),
                   how_to_call(d));
    if (dcl_token_word(d, d->stop->statement) == DCL_KEYWORD_RESPOND && wanted != DCL_LEX_SEMICOLON)
        return say(d, d->at, "`$RESPOND` takes 2 arguments",
                   "write it as `$RESPOND(value, value)`");
    if (wanted == DCL_LEX_ASSIGN)
        return say(d, d->at - 1, dcl_phrase(d->check, "this statement does not set %s", before),
                   "follow the variable with `=` and a value");

    bool may_end = wanted == DCL_LEX_SEMICOLON && dcl_token_starts_line(d, d->at);
    dcl_lex previous = dcl_token_lex(d, d->at - 1);
    if (wanted != DCL_LEX_OPEN && wanted != DCL_LEX_OPEN_BLOCK && !may_end && type != DCL_LEX_END &&
        (type <= DCL_LEX_STRING || type == DCL_LEX_OPEN) &&
        (previous <= DCL_LEX_STRING || previous == DCL_LEX_CLOSE) &&
        dcl_token_word(d, d->at - 2) != DCL_KEYWORD_VAR && d->at > d->start + 1)
        return say(d, d->at,
                   dcl_phrase(d->check, "something is missing between %s and %s", before, found),
                   "put an operator there, such as `+` to join texts or `==` to compare, or else "
                   "a `,` or `;`");
    char mark = "(){},;:"[wanted - DCL_LEX_OPEN];
    return say(
        d, may_end ? d->at - 1 : d->at,
        dcl_phrase(d->check, "%s is followed by %s, where a `%c` belongs", before, found, mark),
        dcl_phrase(d->check, "add the `%c`, or take out what is too much", mark));
}

static dcl_theory wrong_closing_name(const dcl_diagnosis *d)
{
    if (d->stop->function == DCL_NONE)
        return say(d, d->stop->script_end, "this `}` is one too many",
                   "delete it, or add the `{` that it should close");
    return say(d, d->at, "a function must repeat its name after its `}`",
               dcl_phrase(d->check, "end it with `} %s;`",
                          dcl_show(d->check, dcl_script_text(d->script, d->stop->function))));
}

dcl_theory dcl_plain_theory(dcl_diagnosis *d)
{
    const char *found = dcl_token_words(d, d->at);
    switch (d->stop->reason) {
    case DCL_STOP_STATEMENT:
        return bad_statement(d);
    case DCL_STOP_VALUE:
        return missing_value(d);
    case DCL_STOP_TOKEN:
        return missing_mark(d);
    case DCL_STOP_NEW_NAME:
        return say(d, d->at,
                   dcl_phrase(d->check, "%s needs a name, and not %s",
                              dcl_token_words(d, d->at - 1), found),
                   "start the name with a letter, and go on with letters, digits or `_`");
    case DCL_STOP_UNKNOWN_NAME:
        return unknown_name(d);
    case DCL_STOP_LATE_VARIABLE:
        return say(d, d->at, "this `$VAR` comes after another statement",
                   "move it up to the start, where all of them must stand");
    case DCL_STOP_TOO_FEW:
        return wrong_count(d, d->stop->argument);
    case DCL_STOP_TOO_MANY:
        return wrong_count(d, count_arguments(d));
    case DCL_STOP_ACTOR_WANTED:
        return actor_wanted(d);
    case DCL_STOP_ACTOR_UNWANTED:
        return actor_unwanted(d);
    case DCL_STOP_BEFORE_CASE:
        return say(d, d->at, "this stands before the first `$CASE` of its `$SWITCH`",
                   "begin the switch with a `$CASE`, or move this out of it");
    case DCL_STOP_AFTER_DEFAULT:
        return say(d, d->at, dcl_phrase(d->check, "this %s comes after `$DEFAULT`", found),
                   "make `$DEFAULT` the last label of the switch");
    case DCL_STOP_ENDSWITCH:
        return say(d, d->at - 1, "`$ENDSWITCH` is missing after this block",
                   "end the switch with `} $ENDSWITCH;`");
    case DCL_STOP_FUNC:
        return say(d, d->at, "`$PUBLIC` is not followed by `$FUNC`",
                   "write `$PUBLIC $FUNC name()`");
    case DCL_STOP_NAME_TAKEN:
        return say(d, d->at, dcl_phrase(d->check, "the name %s is already taken", found),
                   "give the function another");
    case DCL_STOP_PARAMETER:
        return say(d, d->at,
                   dcl_phrase(d->check, "%s cannot stand among a function's parameters", found),
                   "list only their names, as in `$FUNC f(a, b)`");
    case DCL_STOP_CLOSING_NAME:
        return wrong_closing_name(d);
    case DCL_STOP_GLOBAL_SET:
        return say(
            d, d->at,
            dcl_phrase(d->check,
                       "%s is declared outside any function, and setting it crashes the compiler",
                       found),
            "declare it inside the function that sets it");
    default:
        return say(d, d->stop->script_end, "this `}` ends the script before the rest of its text",
                   "delete it, with the name and `;` after it");
    }
}
