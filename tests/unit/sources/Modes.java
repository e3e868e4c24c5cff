package 연습.week1;

import java.io.BufferedReader;
import java.io.FileReader;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.nio.file.Files;

/** Does what its input names. See ../runner.c. Not this one: public class Decoy { */
class 상어 {
    static final String ANSWER = "Case #1: 1";
    static int runs;

    static int descend(int depth) {
        return depth == 0 ? 0 : descend(depth - 1) + 1;
    }

    static void deep() {
        System.out.println(descend(1_000_000) > 0 ? ANSWER : "}");
    }

    static String read(String path) throws Exception {
        try (BufferedReader reader = new BufferedReader(new FileReader(path))) {
            return reader.readLine();
        }
    }

    public static void main(String[] arguments) throws Exception {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        PrintWriter writer = new PrintWriter(System.out);
        String mode = reader.readLine();

        switch (mode) {
            case "state" -> System.out.println(runs++ > 0 ? "stale" : ANSWER);
            case "exit", "exit-3" -> {
                System.out.println(ANSWER);
                System.exit(mode.equals("exit") ? 0 : 3);
            }
            case "exit-unflushed" -> {
                try (writer) {
                    writer.println(ANSWER);
                    System.exit(0);
                }
            }
            case "late-crash" -> {
                System.out.println(ANSWER);
                throw new IllegalStateException();
            }
            case "late-output" -> {
                System.out.println(ANSWER);
                new java.util.Timer().schedule(new java.util.TimerTask() {
                    @Override
                    public void run() {
                        System.out.println("more");
                        System.exit(0);
                    }
                }, 30);
            }
            case "close" -> {
                writer.println(ANSWER);
                writer.close();
                reader.close();
            }
            case "deep" -> deep();
            case "thread" -> new Thread(null, 상어::deep, "deep", 1 << 27).start();
            case "by-name" ->
                System.out.println(read("/dev/stdin").equals(read("input.txt")) ? ANSWER : "");
            case "unusual" -> Hook.print(ANSWER);
            case "hook" -> {
                System.out.println(ANSWER);
                Hook.print("more");
            }
            case "seen" -> System.out.println(new java.io.File("seen").createNewFile() ? ANSWER : "");
            case "temporary" -> {
                Files.delete(Files.createTempFile("modes", ""));
                System.out.println(ANSWER);
            }
            case "spin" -> {
                System.out.println(ANSWER);
                while (true) {
                    runs++;
                }
            }
            case "hoard" -> System.out.println(new byte[400][1 << 20].length > 0 ? ANSWER : "");
            case "refused" -> System.out.println(new long[Integer.MAX_VALUE - 8].length);
            default -> throw new IllegalArgumentException(mode);
        }
    }

    /** A class of its own, since a host gives up on a program once it has loaded one like this. */
    private static final class Hook {
        static void print(String line) {
            Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.println(line)));
        }
    }
}
