// Runs a command, then prints its peak resident memory in KiB to stderr (Linux).
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

int main(int, char **argv) {
    pid_t child = fork();
    if (child == 0) execvp(argv[1], argv + 1), _exit(127);
    int status;
    rusage usage;
    if (wait4(child, &status, 0, &usage) < 0) return 1;
    fprintf(stderr, "\n%ld\n", usage.ru_maxrss);
    return status != 0;
}
