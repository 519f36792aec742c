/* The least that a round trip through `cat` can cost. Arguments: the line, the warm-up, the timed requests.
   Prints the median in nanoseconds. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

static long long now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec * 1000000000LL + time.tv_nsec;
}

static int ascending(const void *left, const void *right) {
    long long a = *(const long long *)left, b = *(const long long *)right;
    return (a > b) - (a < b);
}

int main(int count, char **arguments) {
    static char answer[65536];
    int to[2], from[2];
    if (count != 4 || pipe(to) || pipe(from)) return 1;
    if (!fork()) {
        setsid(); /* as agentbench does; the scheduler treats a session as a group */
        dup2(to[0], 0), dup2(from[1], 1), close(to[1]);
        execlp("cat", "cat", (char *)NULL);
        return 1;
    }
    close(to[0]), close(from[1]);
    ssize_t size = strlen(arguments[1]);
    int warmup = atoi(arguments[2]), timed = atoi(arguments[3]);
    long long *samples = malloc(timed * sizeof *samples);
    for (int index = -1 - warmup; index < timed; index++) {
        long long began = now();
        if (write(to[1], arguments[1], size) != size || read(from[0], answer, sizeof answer) != size) return 1;
        if (index >= 0) samples[index] = now() - began;
    }
    close(to[1]);
    wait(NULL);
    qsort(samples, timed, sizeof *samples, ascending);
    printf("%lld\n", samples[(timed - 1) / 2]);
    return 0;
}
