/*
 * Runs a command under a 1 GiB cap, and prints its seconds, peak bytes and exit status. A child
 * starts with its parent's peak, so the parent has to be as small as this.
 */
#include <fcntl.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

static double now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

int main(int count, char **arguments)
{
    int nowhere = open("/dev/null", O_WRONLY);
    if (count < 2 || nowhere < 0 || setrlimit(RLIMIT_AS, &(struct rlimit){1 << 30, 1 << 30}) != 0)
        return 2;
    double start = now();
    pid_t child = fork();
    if (child == 0) {
        dup2(nowhere, STDOUT_FILENO);
        dup2(nowhere, STDERR_FILENO);
        execv(arguments[1], arguments + 1);
        _exit(127);
    }
    int status = 0;
    struct rusage usage;
    if (child < 0 || wait4(child, &status, 0, &usage) < 0)
        return 2;
    printf("%f %ld %d\n", now() - start, usage.ru_maxrss * 1024,
           WIFEXITED(status) ? WEXITSTATUS(status) : -1);
    return 0;
}
