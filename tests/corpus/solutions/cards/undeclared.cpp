#include <cstdio>

int main() {
    scanf("%d", &goal);
}
