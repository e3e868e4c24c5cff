#include "testlib.h"

int main(int argc, char **argv)
{
    registerValidation(argc, argv);

    int n = inf.readInt(1, 100000, "n");
    inf.readSpace();
    int queries = inf.readInt(1, 100000, "queries");
    inf.readEoln();
    inf.readInts(n, -1000, 1000, "value");
    inf.readEoln();
    while (queries--) {
        int first = inf.readInt(1, n, "first");
        inf.readSpace();
        inf.readInt(first, n, "last");
        inf.readEoln();
    }
    inf.readEof();
}
