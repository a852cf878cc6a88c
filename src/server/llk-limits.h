#pragma once

#include "server/llk-rate-limit.h"

/* The limits that an operator can set. docs/server.md gives the reasons for the defaults. */
typedef struct
{
  int max_rooms;
  int max_watchers; /* in a room */
  int max_connections;
  int max_header_size;
  LlkQuota rooms_per_address;
  LlkQuota connections_per_address;

  LlkRate actions;
  LlkRate new_rooms;
  LlkRate wrong_codes;

  /* In seconds. */
  int request_timeout;
  int idle_timeout;
  int send_timeout;
  int room_timeout;
} LlkLimits;

/* So many connections are taken beyond the limits, to be told why they are refused. */
#define LLK_SPARE_CONNECTIONS 256

LlkLimits llk_limits_default (void);

/* Makes @context's parsing change @limits. */
void llk_limits_add_options (LlkLimits *limits, GOptionContext *context);

/* The most sockets that connections hold at once, with the spare ones and those that are being closed. */
int llk_limits_count_sockets (const LlkLimits *limits);

/* Raises the process's limit on open files. Returns FALSE, and lowers max_connections to fit, if the system
 * allows too few. */
gboolean llk_limits_reserve_files (LlkLimits *limits);
