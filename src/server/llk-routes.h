#pragma once

#include "server/llk-room-table.h"

/* The protocol's requests, and the order in which they are refused. docs/server.md describes both. */
typedef struct _LlkRoutes LlkRoutes;

/* @table and @limits must outlive the routes. @host_names ends with NULL. */
LlkRoutes *llk_routes_new (LlkRoomTable *table, const LlkLimits *limits, const char *const *host_names,
                           gboolean can_make_rooms);
void llk_routes_free (LlkRoutes *routes);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LlkRoutes, llk_routes_free)

/* An LlkHttpHandler, whose @data is the routes. */
void llk_routes_handle (LlkRequest *request, gpointer data);

/* Forgets the addresses that have used none of their rates lately. */
void llk_routes_prune (LlkRoutes *routes, gint64 now_ms);
