package gavel;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.concurrent.locks.LockSupport;

/**
 * Runs a program, and tells where it is when something happens, as runner/tracing.h describes.
 * Usage: gavel.Tracer MAIN_CLASS.
 */
public final class Tracer {
    private static final int MOST_FRAMES = 32;
    private static final long TICK_NS = 10_000_000;
    private static final PrintStream ERRORS =
        new PrintStream(new FileOutputStream(FileDescriptor.err), true);

    private Tracer() {}

    public static void main(String[] arguments) throws ReflectiveOperationException {
        Thread sampler = new Thread(Tracer::takeSamples);
        sampler.setDaemon(true);
        sampler.start();
        Runtime.getRuntime().addShutdownHook(new Thread(Tracer::tellExit));
        try {
            Method main = Class.forName(arguments[0]).getMethod("main", String[].class);
            main.setAccessible(true);
            main.invoke(null, (Object) new String[0]);
        } catch (InvocationTargetException | ExceptionInInitializerError wrapped) {
            Throwable error = wrapped;
            while (error.getCause() != null) {
                error = error.getCause();
            }
            tell("crash", ownLines(error.getStackTrace()),
                error.getClass().getSimpleName() + ": " + error.getMessage());
            Runtime.getRuntime().halt(1);
        }
    }

    private static void tell(String kind, String lines, String text) {
        ERRORS.print("\ngavel: " + kind + lines + " | " + text.replace('\n', ' ') + "\n");
    }

    private static String ownLines(StackTraceElement[] frames) {
        StringBuilder lines = new StringBuilder();
        for (int i = 0; i < frames.length && i < MOST_FRAMES; i++) {
            if (frames[i].getModuleName() == null && frames[i].getLineNumber() > 0
                && !frames[i].getClassName().equals(Tracer.class.getName())) {
                lines.append(' ').append(frames[i].getLineNumber());
            }
        }
        return lines.toString();
    }

    private static void takeSamples() {
        while (true) {
            LockSupport.parkNanos(TICK_NS);
            for (Thread thread : Thread.getAllStackTraces().keySet()) {
                if (!thread.isDaemon() && thread.getState() == Thread.State.RUNNABLE) {
                    tell("sample", ownLines(thread.getStackTrace()), "");
                }
            }
        }
    }

    private static void tellExit() {
        for (StackTraceElement[] frames : Thread.getAllStackTraces().values()) {
            for (StackTraceElement frame : frames) {
                if (frame.getClassName().equals("java.lang.System")
                    && frame.getMethodName().equals("exit")) {
                    tell("crash", ownLines(frames), "exit status");
                }
            }
        }
    }
}
