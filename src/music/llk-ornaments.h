#pragma once

#include "core/llk-random.h"
#include "music/llk-note.h"

/* Varies a melody by “adding flowers”: with this probability, a note gives its end to one that leads to the
 * next. */
void llk_ornaments_add_flowers (GArray *melody, double probability, LlkRandom *random);

/* Gives some long notes of a melody, whose touch is set, a vibrato, a slide or a grace note. */
void llk_ornaments_add_graces (GArray *notes, LlkRandom *random);

/* Doubles the strong beats an octave below, and may sweep up to the highest of them, or sustain the last note
 * with a tremolo. */
void llk_ornaments_add_climax (GArray *notes, LlkRandom *random);

/* May sweep down to the last note. */
void llk_ornaments_add_close (GArray *notes, LlkRandom *random);
