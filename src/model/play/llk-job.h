#pragma once

#include "core/llk-budget.h"

/* Work for another thread, on data of its own. */
typedef struct _LlkJob LlkJob;

typedef struct
{
  void (*work) (gpointer data, LlkBudget *budget); /* in a thread; the budget ends only on cancellation */
  void (*done) (gpointer data, gpointer owner);    /* in the caller's main context, unless cancelled */
  GDestroyNotify free;                             /* always, last */
} LlkJobSteps;

/* Cancels the job in @slot and starts a new one there. The slot is emptied before done() is called. */
void llk_job_start (LlkJob **slot, const LlkJobSteps *steps, gpointer data, gpointer owner);

/* Empties @slot. The work stops at its next look at the budget, and its answer is dropped. */
void llk_job_cancel (LlkJob **slot);
