#pragma once

#include "model/store/llk-records.h"

/* The text of a records file: a first line that names the format, then a line for each result. */

#define LLK_RECORDS_HEADER "lianliankan-records 1"

/* Returns @bytes as this program writes them: the same, or without the padding and quotes of a spreadsheet.
 * Fails if they are not records of this version. Damaged lines are kept. */
GBytes *llk_records_format_clean (GBytes *bytes, GError **error);

/* Adds the results in clean @bytes to @records. @path is for naming a damaged line. */
void llk_records_format_parse (LlkRecords *records, GBytes *bytes, const char *path);

/* Clean @bytes, which may be NULL for a new file, with @line after them. */
GBytes *llk_records_format_append (GBytes *bytes, const char *line);

/* The result in the last line of clean @bytes, or NULL. */
LlkRecord *llk_records_format_parse_last (GBytes *bytes);
