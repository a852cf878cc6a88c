#pragma once

#include "paint/llk-draw.h"

/* Finds what must be redrawn, by comparing notes on where a frame's things lie and how they look with the
 * notes of the frame before. */
typedef struct _LlkSurvey LlkSurvey;

LlkSurvey *llk_survey_new (int width, int height);
void llk_survey_free (LlkSurvey *survey);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LlkSurvey, llk_survey_free)

void llk_survey_add (LlkSurvey *survey, LlkRect area, const double *values, gsize n_values);

/* Notes a thing that is drawn within @area, with every number that its looks depend on. */
#define LLK_SURVEY_NOTE(survey, area, ...)                                                                   \
  llk_survey_add (survey, area, (const double[]){ __VA_ARGS__ },                                             \
                  sizeof ((const double[]){ __VA_ARGS__ }) / sizeof (double))

/* Ends a frame, and returns where it differs from the one before. The first differs everywhere. */
cairo_region_t *llk_survey_finish (LlkSurvey *survey);
