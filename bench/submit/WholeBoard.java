import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.PriorityQueue;
import java.util.StringTokenizer;

/** Searches the whole board for each meal, as most learners' programs do. */
public class WholeBoard {
    static final int[] DOWN = {-1, 0, 0, 1};
    static final int[] RIGHT = {0, -1, 1, 0};
    static int n, shark, eaten, seconds, size = 2;
    static int[] board;

    /** A place in the queue is its distance times the number of cells, plus its cell. */
    static boolean eatNearest() {
        int nearest = -1;
        boolean[] seen = new boolean[n * n];
        PriorityQueue<Integer> queue = new PriorityQueue<>();
        queue.add(shark);
        while (!queue.isEmpty()) {
            int place = queue.poll(), distance = place / (n * n), cell = place % (n * n);
            if (nearest < 0 && board[cell] > 0 && board[cell] < size) {
                nearest = place;
            }
            for (int way = 0; way < 4; way++) {
                int r = cell / n + DOWN[way], c = cell % n + RIGHT[way], next = r * n + c;
                if (r >= 0 && r < n && c >= 0 && c < n && !seen[next] && board[next] <= size) {
                    seen[next] = true;
                    queue.add((distance + 1) * n * n + next);
                }
            }
        }
        if (nearest < 0) {
            return false;
        }
        shark = nearest % (n * n);
        board[shark] = 0;
        seconds += nearest / (n * n);
        return true;
    }

    public static void main(String[] arguments) throws IOException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        n = Integer.parseInt(reader.readLine());
        board = new int[n * n];
        for (int r = 0; r < n; r++) {
            StringTokenizer row = new StringTokenizer(reader.readLine());
            for (int c = 0; c < n; c++) {
                board[r * n + c] = Integer.parseInt(row.nextToken());
                shark = board[r * n + c] == 9 ? r * n + c : shark;
            }
        }
        board[shark] = 0;
        while (eatNearest()) {
            if (++eaten == size) {
                size++;
                eaten = 0;
            }
        }
        System.out.println(seconds);
    }
}
