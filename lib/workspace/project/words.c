#include "workspace/project/project.h"

const char *dcl_project_encode(dcl_project *project, const char *name)
{
    dcl_workspace *workspace = project->workspace;
    const char *bytes =
        dcl_code_page_encode(workspace, project->loaded.code_page, workspace->scratch, name);
    if (!bytes)
        dcl_call_fail(workspace, DCL_REFUSED,
                      "`%s` has a character that the design's code page, %s, lacks", name,
                      project->loaded.code_page->name);
    return bytes;
}

const char *dcl_project_decode(dcl_project *project, dcl_text text)
{
    dcl_workspace *workspace = project->workspace;
    return dcl_code_page_decode(workspace, project->loaded.code_page, workspace->scratch, text)
        .bytes;
}

const char *dcl_project_show(dcl_project *project, dcl_text text)
{
    return dcl_project_decode(project,
                              dcl_text_of(dcl_text_show(project->workspace->scratch, text)));
}

const char *dcl_project_place(dcl_project *project, dcl_location place)
{
    return dcl_call_format(project->workspace, "%s:%u", dcl_document_source(place.document)->name,
                           (unsigned)dcl_location_line(place));
}

const char *dcl_project_error_words(dcl_project *project, const dcl_error *error)
{
    const char *message = dcl_project_decode(project, dcl_text_of(error->message));
    if (!error->location.document)
        return message;
    return dcl_call_format(project->workspace, "%s: %s",
                           dcl_project_place(project, error->location), message);
}

const char *dcl_project_linter_error(dcl_project *project)
{
    return dcl_project_error_words(project, dcl_linter_error(project->loaded.linter));
}

const char *dcl_project_line_text(dcl_project *project, dcl_location place)
{
    enum { AROUND = 100 };
    dcl_text content = dcl_document_source(place.document)->content;
    dcl_span line = dcl_document_line(
        place.document, dcl_document_locate(place.document, place.span.start, DCL_UNIT_BYTE).line);
    size_t start = place.span.start - line.start > AROUND ? place.span.start - AROUND : line.start;
    size_t end = line.end > place.span.end + AROUND ? place.span.end + AROUND : line.end;
    start = dcl_code_page_letter_start(project->loaded.code_page, content, start);
    end = dcl_code_page_letter_start(project->loaded.code_page,
                                     dcl_text_slice(content, 0, line.end), end);
    return dcl_call_format(
        project->workspace, "%s%s%s", start > line.start ? "..." : "",
        dcl_project_decode(project, dcl_text_trim(dcl_text_slice(content, start, end))),
        end < line.end ? "..." : "");
}
