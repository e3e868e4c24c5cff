// Prints the sum of each range of a list.
#include <bits/stdc++.h>
using namespace std;

int main()
{
    int n, queries;

    cin >> n >> queries;
    vector<long long> before(n + 1);
    for (int i = 1; i <= n; i++) {
        cin >> before[i];
        before[i] += before[i - 1];
    }
    for (int first, last; queries-- && cin >> first >> last;)
        cout << before[last] - before[first - 1] << '\n';
}
