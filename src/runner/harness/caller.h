/* Calls a C or C++ solution's function. BANRYE_SOLUTION names its file and BANRYE_CALL is the call.
 * All but the last lines come before the solution, out of reach of `#define int long long`. */
#include <stdio.h>
#ifdef __cplusplus
#include <vector>
#else
#include <stdlib.h>
#endif

typedef int banrye_int;
static long long *banrye_numbers;
static size_t banrye_count;

#ifdef __cplusplus
#define BANRYE_NEW(type, count) (new type[count])
#else
#define BANRYE_NEW(type, count) ((type *)malloc(sizeof(type) * (count)))
#endif

static void banrye_read(void) {
    FILE *input = fopen("banrye.in", "rb");
    fseek(input, 0, SEEK_END);
    size_t length = (size_t)ftell(input);
    rewind(input);
    char *text = BANRYE_NEW(char, length + 1);
    text[fread(text, 1, length, input)] = 0;
    fclose(input);
    banrye_numbers = BANRYE_NEW(long long, length / 2 + 1);
    for (const char *next = text; *next; next += *next != 0) {
        if (*next <= ' ') continue;
        long long sign = *next == '-' ? -1 : 1, number = 0;
        for (next += sign < 0; *next > ' '; next++) number = number * 10 + (*next - '0');
        banrye_numbers[banrye_count++] = sign * number;
    }
}

static void banrye_answer(long long answer) {
    FILE *result = fopen("banrye.result", "w");
    fprintf(result, "%lld\n", answer);
    fclose(result);
}

#ifdef __cplusplus
/* Becomes whichever kind of list the parameter is. */
struct banrye_list {
    size_t start;
    explicit banrye_list(size_t first) : start(first) {}
    template <class Number> operator std::vector<Number> &() const {
        return *new std::vector<Number>(banrye_numbers + start, banrye_numbers + banrye_count);
    }
    template <class Number> operator Number *() const {
        Number *list = new Number[banrye_count - start];
        for (size_t index = start; index < banrye_count; index++) list[index - start] = banrye_numbers[index];
        return list;
    }
};
#define banrye_wide_list(start) banrye_list(start)
#else
static void *banrye_list(size_t start) {
    int *list = BANRYE_NEW(int, banrye_count - start);
    for (size_t index = start; index < banrye_count; index++) list[index - start] = (int)banrye_numbers[index];
    return list;
}
#define banrye_wide_list(start) ((void *)(banrye_numbers + (start)))
#endif

#define main banrye_their_main
#include BANRYE_SOLUTION
#undef main

banrye_int main(void) {
    banrye_read();
    banrye_answer(BANRYE_CALL);
    return 0;
}
