#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

int count[1000001];

bool holds(long long n, int k, int enemy[], int rounds) {
    int largest = 0;
    for (int i = 0; i < rounds; i++) {
        count[enemy[i]]++;
        n -= enemy[i];
        if (enemy[i] > largest) largest = enemy[i];
    }
    for (int wave = largest; wave > 0 && k > 0; wave--)
        for (; count[wave] > 0 && k > 0; count[wave]--, k--) n += wave;
    for (int i = 0; i < rounds; i++) count[enemy[i]] = 0;
    return n >= 0;
}

// enemy_len은 배열 enemy의 길이입니다.
int solution(int n, int k, int enemy[], size_t enemy_len) {
    int low = 0, high = enemy_len;
    while (low < high) {
        int middle = (low + high + 1) / 2;
        if (holds(n, k, enemy, middle)) low = middle;
        else high = middle - 1;
    }
    return low;
}
