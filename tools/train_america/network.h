/* The value network and its gradient. See bots/america/network.py, which it must match. */
#pragma once
#include "position.h"

enum { LANES = WIDTH / 8, KINDS = 16 }; /* The driver defines WIDTH. */

typedef struct { __m256 lane[LANES]; } Row;
#define LANE _Pragma("GCC unroll 32") for (int l = 0; l < LANES; l++)
#define INLINE static inline __attribute__((always_inline))

typedef struct {
    Row own[STATES][KINDS], near[2][STATES][KINDS], when[ROLLS + 1];
    Row to_region[WIDTH], size[REGIONS][10], pace[ROLLS + 1][2][10], wild[ROLLS + 1][2];
    Row fits[2][64], region_powers[64];
    Row to_map[WIDTH], map_powers[64], timing[ROLLS + 1][POWERS][4];
    Row out[2];
    Row to_risk[WIDTH], risk_when[ROLLS + 1], risk_out[2], luck[4][6];
} Weights;

/* Every layer for one position, from which similar positions are valued cheaply. */
typedef struct {
    Row state[STATES], pool[REGIONS], region[REGIONS], output[REGIONS], regions, whole;
    Position position;
    float value;
} Layers;

/* How the loss changes with each layer's output. */
typedef struct { Row state[STATES], output[REGIONS], regions, whole; } Slopes;

INLINE void add(Row *a, const Row *b) { LANE a->lane[l] += b->lane[l]; }
INLINE void add_scaled(Row *a, const Row *b, float k) { LANE a->lane[l] += b->lane[l] * k; }
INLINE void relu(Row *a) { LANE a->lane[l] = _mm256_max_ps(a->lane[l], (__m256){0}); }
INLINE float at(const Row *a, int i) { return ((const float *)a)[i]; }

INLINE void gate(Row *a, const Row *by) {
    LANE a->lane[l] = _mm256_and_ps(a->lane[l], _mm256_cmp_ps(by->lane[l], (__m256){0}, _CMP_GT_OQ));
}

INLINE float dot(const Row *a, const Row *b) {
    __m256 s = {0};
    LANE s += a->lane[l] * b->lane[l];
    return ((s[0] + s[4]) + (s[1] + s[5])) + ((s[2] + s[6]) + (s[3] + s[7]));
}

/* Lists the units that are above zero, without a branch that would be mispredicted. */
INLINE int list_active(const Row *a, uint8_t *units) {
    int count = 0;
    LANE {
        int mask = _mm256_movemask_ps(_mm256_cmp_ps(a->lane[l], (__m256){0}, _CMP_GT_OQ));
        uint64_t bytes = _pdep_u64(mask, 0x0101010101010101) * 255;
        uint64_t listed = _pext_u64(0x0706050403020100 + 0x0808080808080808u * l, bytes);
        __builtin_memcpy(units + count, &listed, 8);
        count += __builtin_popcount(mask);
    }
    return count;
}

#define EACH_ACTIVE(i, x) \
    uint8_t units_[WIDTH + 8]; \
    for (int n_ = list_active(x, units_), k_ = 0, i; k_ < n_ && (i = units_[k_], 1); k_++)

INLINE void add_product(Row *sum, const Row *x, const Row *matrix) {
    EACH_ACTIVE(i, x) add_scaled(sum, &matrix[i], at(x, i));
}

INLINE int powers_index(const Position *p) {
    return p->powers[0] * 16 + p->powers[1] * 4 + p->powers[2];
}

INLINE Row *message(Weights *w, const Position *p, int from, int to) {
    return &w->near[map.region[from] == map.region[to]][from][map.kind[p->cell[from]]];
}

enum { REGION_INPUTS = 5, MAP_INPUTS = 4 };

INLINE void region_inputs(Weights *w, const Position *p, int r, Row **rows) {
    Set open = blanks(p) & map.area[r];
    int count = __builtin_popcountll(open), once = 0, twice = 0;
    EACH(s, open) twice |= once & p->cell[s], once |= p->cell[s];
    rows[0] = &w->size[r][count];
    rows[1] = &w->pace[p->rolls_left][p->bag >> r & 1][count];
    rows[2] = &w->wild[p->rolls_left][p->bag >> WILD & 1];
    rows[3] = &w->fits[0][once & 63];
    rows[4] = &w->fits[1][twice & 63];
}

INLINE void map_inputs(Weights *w, const Position *p, Row **rows) {
    for (int k = 0; k < POWERS; k++) rows[k] = &w->timing[p->rolls_left][k][p->powers[k]];
    rows[POWERS] = &w->map_powers[powers_index(p)];
}

INLINE Row state_layer(Weights *w, const Position *p, Set open, int s) {
    Row sum = w->own[s][map.kind[p->cell[s]]];
    add(&sum, &w->when[p->rolls_left]);
    EACH(n, map.neighbours[p->board][s] & open) add(&sum, message(w, p, n, s));
    relu(&sum);
    return sum;
}

/* Before the powers and the ReLU, so that spending a power needn't redo it. */
INLINE Row region_layer(Weights *w, const Position *p, int r, const Row *pool) {
    Row sum = {0}, *rows[REGION_INPUTS];
    region_inputs(w, p, r, rows);
    for (int i = 0; i < REGION_INPUTS; i++) add(&sum, rows[i]);
    add_product(&sum, pool, w->to_region);
    return sum;
}

INLINE Row region_output(Weights *w, const Position *p, const Row *region) {
    Row sum = *region;
    add(&sum, &w->region_powers[powers_index(p)]);
    relu(&sum);
    return sum;
}

INLINE float map_layer(Weights *w, const Position *p, const Row *regions, Row *whole) {
    Row sum = {0}, *rows[MAP_INPUTS];
    map_inputs(w, p, rows);
    for (int i = 0; i < MAP_INPUTS; i++) add(&sum, rows[i]);
    add_product(&sum, regions, w->to_map);
    relu(&sum);
    *whole = sum;
    float rough = 1.5f * p->rolls_left + 0.75f * (p->powers[0] + p->powers[1] + p->powers[2]);
    return rough + dot(regions, &w->out[0]) + dot(&sum, &w->out[1]);
}

/* Values a position as the numbers still to be written. */
static void forward(Weights *w, const Position *p, Layers *c) {
    Set open = blanks(p);
    c->position = *p;
    c->regions = (Row){0};
    for (int r = 0; r < REGIONS; r++) {
        c->pool[r] = (Row){0};
        EACH(s, open & map.area[r]) {
            c->state[s] = state_layer(w, p, open, s);
            add(&c->pool[r], &c->state[s]);
        }
        c->region[r] = region_layer(w, p, r, &c->pool[r]);
        c->output[r] = region_output(w, p, &c->region[r]);
        add(&c->regions, &c->output[r]);
    }
    c->value = p->rolls_left ? map_layer(w, p, &c->regions, &c->whole) : 0;
}

/* The same value, for a position that is a move or two on from `c`. */
static float value_near(Weights *w, const Layers *c, const Position *p) {
    if (!p->rolls_left) return 0;
    Set open = blanks(p), changed = differing(p, &c->position), touched = changed;
    EACH(s, changed) touched |= map.neighbours[p->board][s] & open;
    Row regions = {0}, whole;
    for (int r = 0; r < REGIONS; r++) {
        Row region = c->region[r];
        if (touched & map.area[r]) {
            Row pool = {0};
            EACH(s, open & map.area[r] & ~touched) add(&pool, &c->state[s]);
            EACH(s, open & map.area[r] & touched) {
                Row state = state_layer(w, p, open, s);
                add(&pool, &state);
            }
            region = region_layer(w, p, r, &pool);
        }
        region = region_output(w, p, &region);
        add(&regions, &region);
    }
    return map_layer(w, p, &regions, &whole);
}

/* Backward through `x` times `matrix`. Inputs at zero get nothing: their ReLUs are all shut. */
INLINE Row back_product(const Row *x, const Row *matrix, Row *gradient, const Row *slope) {
    Row back = {0};
    EACH_ACTIVE(i, x) {
        add_scaled(&gradient[i], slope, at(x, i));
        ((float *)&back)[i] = dot(&matrix[i], slope);
    }
    return back;
}

INLINE void back_dot(const Row *x, const Row *weights, float error, Row *slope, Row *gradient) {
    add_scaled(slope, weights, error);
    add_scaled(gradient, x, error);
}

/* `slopes` already has the other heads' part. */
static void backward(Weights *w, const Layers *c, float error, Slopes *slopes, Weights *g) {
    const Position *p = &c->position;
    Set open = blanks(p);
    Row *rows[REGION_INPUTS];
    back_dot(&c->regions, &w->out[0], error, &slopes->regions, &g->out[0]);
    back_dot(&c->whole, &w->out[1], error, &slopes->whole, &g->out[1]);
    Row whole = slopes->whole;
    gate(&whole, &c->whole);
    map_inputs(g, p, rows);
    for (int i = 0; i < MAP_INPUTS; i++) add(rows[i], &whole);
    Row regions = back_product(&c->regions, w->to_map, g->to_map, &whole);
    add(&regions, &slopes->regions);
    for (int r = 0; r < REGIONS; r++) {
        Row region = regions;
        add(&region, &slopes->output[r]);
        gate(&region, &c->output[r]);
        add(&g->region_powers[powers_index(p)], &region);
        region_inputs(g, p, r, rows);
        for (int i = 0; i < REGION_INPUTS; i++) add(rows[i], &region);
        Row pool = back_product(&c->pool[r], w->to_region, g->to_region, &region);
        EACH(s, open & map.area[r]) {
            Row state = pool;
            add(&state, &slopes->state[s]);
            gate(&state, &c->state[s]);
            add(&g->own[s][map.kind[p->cell[s]]], &state);
            add(&g->when[p->rolls_left], &state);
            EACH(n, map.neighbours[p->board][s] & open) add(message(g, p, n, s), &state);
        }
    }
}
