#pragma once

#include "room/llk-json.h"
#include "server/llk-http.h"

/* The protocol's replies in JSON. A refusal is sent in English, and marked so that a client can translate it.
 */

/* Takes @object. */
void llk_reply_json (LlkRequest *request, guint status, JsonObject *object);

/* A browser that will show the answer gets the sentence alone. */
void llk_reply_error (LlkRequest *request, guint status, const char *sentence);

/* 405, naming the method that the path takes. */
void llk_reply_wrong_method (LlkRequest *request, const char *method);
