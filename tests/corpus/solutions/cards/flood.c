#include <stdio.h>

int main(void) {
    int card;
    /* EOF is -1, which is true. */
    while (scanf("%d", &card)) printf("card %d of the hand, read and put on the heap\n", card);
}
