/* One core's float32 peak: twelve independent chains of fused multiply-adds on its widest vectors. */
#include <stdio.h>
#include <time.h>

#ifdef __AVX512F__
#define LANES 16
#elif defined __AVX__
#define LANES 8
#else
#define LANES 4
#endif
#define CHAINS 12

typedef float vector __attribute__((vector_size(4 * LANES)));

int main(void) {
    const long steps = 300000000;
    volatile float seed = 0.999f;
    double best = 0;
    for (int window = 0; window < 3; window++) {
        vector factor = (vector){0} + seed, sums[CHAINS];
        for (int c = 0; c < CHAINS; c++) sums[c] = factor + (float) c;
        clock_t start = clock();
        for (long k = 0; k < steps; k++) {
#pragma GCC unroll 12
            for (int c = 0; c < CHAINS; c++) sums[c] = sums[c] * factor + factor;
        }
        double flops = 2.0 * LANES * CHAINS * steps * CLOCKS_PER_SEC / (clock() - start);
        for (int c = 1; c < CHAINS; c++) sums[0] += sums[c];
        for (int lane = 0; lane < LANES; lane++) seed += 0 * sums[0][lane];
        if (flops > best) best = flops;
    }
    printf("%.0f\n", best);
    return 0;
}
