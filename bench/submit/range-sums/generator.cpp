#include "testlib.h"

int main(int argc, char **argv)
{
    registerGen(argc, argv, 1);

    int n = rnd.next(1, 10), queries = rnd.next(1, 10);
    println(n, queries);
    for (int i = 1; i <= n; i++)
        std::cout << rnd.next(-1000, 1000) << (i < n ? ' ' : '\n');
    while (queries--) {
        int first = rnd.next(1, n);
        println(first, rnd.next(first, n));
    }
}
