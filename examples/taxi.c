/* For Baekjoon 19238. It passes the samples, and is wrong: ask gavel why. */
#include <stdio.h>
#include <string.h>

int n, m, fuel, wall[22][22], waiting[22][22], goal_row[401], goal_col[401];
int row, col;

/* Drives to the nearest passenger or, with one aboard, to that one's goal. Returns the distance. */
int drive(int aboard)
{
    int dr[] = {-1, 0, 0, 1}, dc[] = {0, -1, 1, 0};
    int rows[400] = {row}, cols[400] = {col}, distance[22][22];

    memset(distance, -1, sizeof distance);
    distance[row][col] = 0;
    for (int head = 0, tail = 1; head < tail; head++) {
        row = rows[head], col = cols[head];
        if (aboard ? row == goal_row[aboard] && col == goal_col[aboard] : waiting[row][col])
            return distance[row][col];
        for (int d = 0; d < 4; d++) {
            int r = row + dr[d], c = col + dc[d];

            if (r < 1 || r > n || c < 1 || c > n || wall[r][c] || distance[r][c] >= 0)
                continue;
            distance[r][c] = distance[row][col] + 1;
            rows[tail] = r, cols[tail++] = c;
        }
    }
    return fuel + 1;
}

int main(void)
{
    scanf("%d %d %d", &n, &m, &fuel);
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= n; c++)
            scanf("%d", &wall[r][c]);
    scanf("%d %d", &row, &col);
    for (int p = 1, r, c; p <= m; p++) {
        scanf("%d %d %d %d", &r, &c, &goal_row[p], &goal_col[p]);
        waiting[r][c] = p;
    }
    while (m-- && fuel >= 0) {
        fuel -= drive(0);
        if (fuel < 0)
            break;

        int aboard = waiting[row][col];
        waiting[row][col] = 0;

        int used = drive(aboard);
        fuel = used > fuel ? -1 : fuel + used;
    }
    printf("%d\n", fuel < 0 ? -1 : fuel);
}
