// The published method: the k largest waves so far in a min-heap.
#include <algorithm>
#include <functional>

#include "fast_io.h"

static int enemy[10000000], heap[5000001];

// Like the judge, main reads the whole list and then calls this.
static int solution(long long n, int k, int rounds) {
    int size = 0;
    for (int round = 0; round < rounds; round++) {
        int cost = enemy[round];
        if (size < k || cost > heap[0]) {
            heap[size++] = cost;
            std::push_heap(heap, heap + size, std::greater<int>());
            if (size <= k) continue;
            std::pop_heap(heap, heap + size, std::greater<int>());
            cost = heap[--size];
        }
        if ((n -= cost) < 0) return round;
    }
    return rounds;
}

int main() {
    long long n = read_number();
    int k = read_number(), rounds = 0;
    for (int wave; (wave = read_number()) >= 0;) enemy[rounds++] = wave;
    write_number(solution(n, k, rounds), '\n');
    flush_output();
}
