#pragma once

#include "server/llk-http.h"

/* The guest's page and its files, from the program's resources. */

/* Whether the request comes from a browser that will show the answer. */
gboolean llk_page_is_wanted (const LlkRequest *request);

/* The page is the same for every room. */
void llk_page_send (LlkRequest *request, guint status);

gboolean llk_page_has_file (const char *name);
void llk_page_send_file (LlkRequest *request, const char *name);
