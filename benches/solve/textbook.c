/* The recursion as textbooks print it, for `hanoi solve` to be measured against. */

#include <stdio.h>
#include <stdlib.h>

static void hanoi(int plates, char from, char to, char through)
{
    if (plates == 0)
        return;
    hanoi(plates - 1, from, through, to);
    printf("Move plate %d from %c to %c\n", plates, from, to);
    hanoi(plates - 1, through, to, from);
}

int main(int argc, char **argv)
{
    if (argc != 2)
        return EXIT_FAILURE;
    hanoi(atoi(argv[1]), 'A', 'C', 'B');
    return EXIT_SUCCESS;
}
