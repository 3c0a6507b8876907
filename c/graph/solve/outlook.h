// How a game with chance ends from a state, which is what decides between equally good moves.
#ifndef PARLOUR_GRAPH_OUTLOOK_H
#define PARLOUR_GRAPH_OUTLOOK_H

#include "graph/store/real.h"

// Values and chances that differ by less are taken to be equal, and the bound allows for that.
#define TIE 1e-21
// So are lengths that differ by less than this share.
#define LENGTH_TIE 1e-18
// No loop counts as longer than this many plies, so that lengths never overflow.
#define LONGEST 1e100

typedef struct {
    // The chance that play ends, and the mean number of plies until it ends or no longer can.
    real ends, plies;
} outlook;

// Whether one is likelier to end than the other, or as likely and shorter, if length counts.
static inline bool ends_sooner(outlook one, outlook other, bool length_counts) {
    double likelier = real_excess(one.ends, other.ends);
    if (fabs(likelier) > TIE)
        return likelier > 0;
    return length_counts && real_excess(other.plies, one.plies) > LENGTH_TIE * other.plies.high;
}

#endif
