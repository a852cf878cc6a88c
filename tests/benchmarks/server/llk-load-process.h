#pragma once

#include <gio/gio.h>

/* A server under load: a child on a free port of 127.0.0.1, with all its threads on one core. */
typedef struct
{
  GSubprocess *child;
  int pid;
  guint16 port;
} LlkLoadProcess;

/* Raises the limit of descriptors, and moves this process off the servers' core if there is another. */
void llk_load_process_prepare (void);

/* @argv must print `listening: http://127.0.0.1:PORT`. */
LlkLoadProcess llk_load_process_start (const char *const *argv);

/* The same for lianliankan-server, which ends a room that is unused for @room_timeout seconds. */
#define LLK_LOAD_ROOM_TIMEOUT 600 /* its default */
LlkLoadProcess llk_load_process_start_server (const char *program, int room_timeout);

/* It must exit with 0. */
void llk_load_process_stop (LlkLoadProcess *process);

/* The processor time of all its threads, in the program and in the kernel. */
double llk_load_process_get_seconds (const LlkLoadProcess *process);

/* @name is that of a line of /proc/PID/status, such as "VmRSS". */
double llk_load_process_get_megabytes (const LlkLoadProcess *process, const char *name);

int llk_load_process_count_descriptors (const LlkLoadProcess *process);
