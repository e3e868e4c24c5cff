package gavel;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.FileReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;

/**
 * Keeps the JVM warm. Usage: gavel.Host MAIN_CLASS. The protocol is in runner/supervisor.h.
 *
 * <p>Each run has its own class loader, so that static fields start afresh, its own standard
 * streams, which it may close, and its own group of threads. It is over when those threads are, or
 * when one calls System.exit(). The loader points those calls at {@link #exit}, which never
 * returns: an exception in its place would run the program's catch and finally blocks. A thread
 * cannot be killed, so the host quits if one is left running, or once many are left waiting.
 *
 * <p>A run counts as failed if a new process might print more as it ends: if the program can add a
 * shutdown hook, or leaves output unflushed.
 */
public final class Host {
    private static final int MOST_THREADS_LEFT = 100;

    private static final Thread HOST = Thread.currentThread();
    private static final InputStream INPUT = new FileInputStream(FileDescriptor.in) {
        @Override
        public void close() {}
    };
    private static final OutputStream OUTPUT = unclosable(FileDescriptor.out);
    private static final OutputStream ERRORS = unclosable(FileDescriptor.err);

    private static volatile boolean failed;
    private static volatile boolean canAddHook;
    private static volatile Thread exiting;
    private static volatile String[] lastArguments;
    private static int threadsLeft;

    private Host() {}

    public static void main(String[] arguments) throws IOException {
        try (BufferedReader requests = new BufferedReader(new FileReader("/dev/fd/3"));
             OutputStream replies = new FileOutputStream("/dev/fd/4")) {
            boolean reusable = true;
            for (String words; reusable && (words = requests.readLine()) != null;) {
                ThreadGroup threads = new ThreadGroup("main");
                run(arguments[0], words.isEmpty() ? new String[0] : words.split(" "), threads);
                reusable = isReusable(threads);
                replies.write(failed || canAddHook ? 'n' : 'y');
            }
        }
        Runtime.getRuntime().halt(0);
    }

    /** This run's, for the code that gavel adds to a switched program. */
    public static String[] arguments() {
        return lastArguments;
    }

    /** Stands in for System.exit(). */
    public static void exit(int status) {
        failed |= status != 0;
        exiting = Thread.currentThread();
        HOST.interrupt();
        while (true) {
            LockSupport.park();
        }
    }

    private static OutputStream unclosable(FileDescriptor descriptor) {
        return new FileOutputStream(descriptor) {
            @Override
            public void close() {}
        };
    }

    private static void run(String mainClass, String[] arguments, ThreadGroup threads) {
        failed = false;
        lastArguments = arguments;
        System.setIn(new BufferedInputStream(INPUT));
        Output output = new Output();
        System.setOut(new PrintStream(output, true));
        System.setErr(new PrintStream(new BufferedOutputStream(ERRORS), true));
        new Thread(threads, () -> callMain(mainClass, arguments), "main").start();
        try {
            for (Thread thread; (thread = anyButDaemons(threads)) != null;) {
                thread.join();
            }
        } catch (InterruptedException exited) {
            // The program has called exit().
        }
        failed |= !output.isFlushed();
    }

    private static final class Output extends BufferedOutputStream {
        Output() {
            super(OUTPUT);
        }

        boolean isFlushed() {
            return count == 0;
        }
    }

    private static void callMain(String mainClass, String[] arguments) {
        try {
            Method main = new Loader().loadClass(mainClass).getMethod("main", String[].class);
            failed |= !Modifier.isStatic(main.getModifiers());
            main.setAccessible(true);
            main.invoke(null, (Object) arguments);
        } catch (Throwable uncaught) {
            failed = true;
        }
    }

    /** The living threads of a group, with nulls after them. */
    private static Thread[] members(ThreadGroup threads) {
        Thread[] members = new Thread[threads.activeCount() + 8];
        threads.enumerate(members);
        return members;
    }

    private static Thread anyButDaemons(ThreadGroup threads) {
        for (Thread thread : members(threads)) {
            if (thread != null && !thread.isDaemon()) {
                return thread;
            }
        }
        return null;
    }

    private static boolean isReusable(ThreadGroup threads) {
        for (Thread thread : members(threads)) {
            if (thread == null || !thread.isAlive()) {
                continue;
            }
            if (thread != exiting && thread.getState() != Thread.State.WAITING) {
                return false;
            }
            threadsLeft++;
        }
        return threadsLeft < MOST_THREADS_LEFT && FileDescriptor.in.valid()
            && FileDescriptor.out.valid() && FileDescriptor.err.valid();
    }

    /** Defines the program's classes anew, from files that are read only once. */
    private static final class Loader extends ClassLoader {
        private static final String CLASSES = System.getProperty("java.class.path");
        private static final Map<String, byte[]> FILES = new HashMap<>();

        Loader() {
            super(ClassLoader.getSystemClassLoader().getParent());
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            if (name.equals(Host.class.getName())) {
                return Host.class;
            }
            try {
                byte[] file = read(name);
                return defineClass(name, file, 0, file.length);
            } catch (IOException missing) {
                throw new ClassNotFoundException(name, missing);
            }
        }

        private static synchronized byte[] read(String name) throws IOException {
            if (!FILES.containsKey(name)) {
                String path = name.replace('.', '/') + ".class";
                byte[] file = Files.readAllBytes(Paths.get(CLASSES, path));
                FILES.put(name, new ClassFile(file).withOurExit());
            }
            return FILES.get(name);
        }
    }

    /** A class file's constant pool, as in section 4.4 of the JVM specification. */
    private static final class ClassFile {
        private static final int COUNT_OFFSET = 8;
        private static final int UTF8 = 1, LONG = 5, DOUBLE = 6, CLASS = 7, METHOD = 10;

        /** The size of a constant, by its tag. A UTF8 constant's text comes on top. */
        private static final int[] SIZES = {
            0, 3, 0, 5, 5, 9, 9, 3, 3, 5, 5, 5, 5, 0, 0, 4, 3, 5, 5, 3, 3};

        private final ByteBuffer bytes;
        private final int[] offsets; // by index; 0 where there is no constant
        private final int poolEnd;

        ClassFile(byte[] file) {
            bytes = ByteBuffer.wrap(file);
            offsets = new int[bytes.getChar(COUNT_OFFSET)];
            int offset = COUNT_OFFSET + 2;
            for (int index = 1; index < offsets.length; index++) {
                int tag = file[offset];
                offsets[index] = offset;
                offset += SIZES[tag] + (tag == UTF8 ? bytes.getChar(offset + 1) : 0);
                index += tag == LONG || tag == DOUBLE ? 1 : 0;
            }
            poolEnd = offset;
        }

        /** The name in the constant whose index stands at this offset. */
        private String nameAt(int offset) {
            int text = offsets[bytes.getChar(offsets[bytes.getChar(offset)] + 1)];
            return new String(
                bytes.array(), text + 3, bytes.getChar(text + 1), StandardCharsets.UTF_8);
        }

        /** Adds Host to the pool, and makes it the class of every reference to System.exit. */
        byte[] withOurExit() throws IOException {
            int hostName = offsets.length, hostClass = hostName + 1;
            for (int offset : offsets) {
                if (offset == 0 || bytes.get(offset) != METHOD) {
                    continue;
                }
                canAddHook |= nameAt(offset + 3).equals("addShutdownHook");
                if (nameAt(offset + 1).equals("java/lang/System")
                    && nameAt(offset + 3).equals("exit")) {
                    bytes.putChar(offset + 1, (char) hostClass);
                }
            }
            bytes.putChar(COUNT_OFFSET, (char) (hostClass + 1));

            ByteArrayOutputStream file = new ByteArrayOutputStream();
            DataOutputStream out = new DataOutputStream(file);
            out.write(bytes.array(), 0, poolEnd);
            out.writeByte(UTF8);
            out.writeUTF("gavel/Host");
            out.writeByte(CLASS);
            out.writeShort(hostName);
            out.write(bytes.array(), poolEnd, bytes.limit() - poolEnd);
            return file.toByteArray();
        }
    }
}
