#include <stdio.h>

int *hand;

int main(void) {
    int goal, n, q;
    scanf("%d %d %d", &goal, &n, &q);
    for (int i = 0; i < n; i++) scanf("%d", &hand[i]);
    printf("%d\n", hand[0] >= goal ? 1 : -1);
}
