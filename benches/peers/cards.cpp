// The published method: the kept cards in a min-heap.
#include <algorithm>
#include <functional>

#include "fast_io.h"

static int heap[6000000], size;
static long long health, sum;

static inline void take(int card) {
    if (sum >= health && card <= heap[0]) return;
    heap[size++] = card;
    std::push_heap(heap, heap + size, std::greater<int>());
    sum += card;
    while (sum - heap[0] >= health) {
        sum -= heap[0];
        std::pop_heap(heap, heap + size--, std::greater<int>());
    }
}

int main() {
    health = read_number();
    int n = read_number(), q = read_number();
    while (n--) take(read_number());
    write_number(sum >= health ? size : -1, '\n');
    while (q--) {
        take(read_number());
        write_number(sum >= health ? size : -1, '\n');
    }
    flush_output();
}
