#include <algorithm>
#include <cstdio>
#include <vector>

int main() {
    long long goal;
    int n, q, card;
    scanf("%lld %d %d", &goal, &n, &q);
    std::vector<int> hand;
    for (int i = 1; i <= n + q; i++) {
        scanf("%d", &card);
        hand.push_back(card);
        if (i < n) continue;
        std::sort(hand.rbegin(), hand.rend());
        long long total = 0;
        int used = 0;
        while (used < i && total < goal) total += hand[used++];
        printf("%d\n", total >= goal ? used : -1);
    }
}
