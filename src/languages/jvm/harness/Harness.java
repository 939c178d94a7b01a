package banrye;

import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.lang.reflect.Field;
import java.util.Arrays;
import java.util.Properties;

/**
 * Inspects a Java or Kotlin solution, runs it once, or runs it for each
 * request. Written for Java 8, and without lambdas, which slow a JVM's start.
 */
public final class Harness {
    private static volatile Attempt attempt;
    private static volatile Sink out;

    private Harness() {}

    /** Takes the mode, the entry, the folder or jar of the classes, and then the program's arguments. */
    public static void main(String[] arguments) throws InterruptedException {
        Attempt.inMainThread(new Runnable() {
            @Override
            public void run() {
                try {
                    start(arguments);
                } catch (Exception | LinkageError error) {
                    error.printStackTrace();
                    Runtime.getRuntime().halt(1);
                }
            }
        });
    }

    private static void start(String[] arguments) throws Exception {
        boolean serves = arguments[0].equals("serve");
        Classes classes = new Classes(new File(arguments[2]), serves);
        Entry entry = Entry.find(classes, arguments[1]);
        if (arguments[0].equals("inspect")) {
            Workspace.writeResult(entry == null ? "no-entry" : entry.describe());
        } else if (serves) {
            serve(classes, entry);
        } else {
            String[] theirs = Arrays.copyOfRange(arguments, 3, arguments.length);
            Attempt only = new Attempt(entry, theirs, classes, null);
            only.finish();
            System.exit(only.status());
        }
    }

    /** What a warm solution calls in place of {@code System.exit}. */
    public static void exit(int status) throws IOException {
        out.seal();
        attempt.exit(status);
    }

    private static void serve(Classes classes, Entry entry) throws Exception {
        InputStream requests = System.in;
        PrintStream replies = System.out;
        OutputStream stdout = new FileOutputStream("banrye.stdout", true);
        OutputStream stderr = new FileOutputStream("banrye.stderr", true);
        Properties properties = System.getProperties();
        ThreadMXBean clock = ManagementFactory.getThreadMXBean();
        Field lineReader = readerOfReadln();
        replies.println("ready");
        while (requests.read() >= 0) {
            byte[] input = entry.isFunction() ? new byte[0] : Workspace.read(Workspace.INPUT);
            out = new Sink(stdout, !entry.isFunction());
            Sink err = new Sink(stderr, true);
            System.setIn(new ByteArrayInputStream(input));
            if (lineReader != null) lineReader.set(null, null);
            System.setOut(new PrintStream(out, false, "UTF-8"));
            System.setErr(new PrintStream(err, true, "UTF-8"));
            System.setProperties((Properties) properties.clone());
            attempt = new Attempt(entry, new String[0], classes, clock);
            boolean isClean = attempt.finish();
            out.seal();
            err.seal();
            String done = "done " + attempt.status() + " " + attempt.cpuMicroseconds() + " 0";
            replies.println(isClean ? done : "unfit");
        }
        Runtime.getRuntime().halt(0);
    }

    /** Where JDK 25's {@code IO.readln} keeps a reader of the first run's input; else null. */
    private static Field readerOfReadln() {
        try {
            Field reader = Class.forName("java.lang.IO").getDeclaredField("br");
            reader.setAccessible(true);
            return reader;
        } catch (ReflectiveOperationException | RuntimeException olderOrUnused) {
            return null;
        }
    }

    /** One run's view of a file that stays open. It drops what comes after the run's end. */
    private static final class Sink extends OutputStream {
        private final OutputStream buffer;
        private boolean isOpen;

        Sink(OutputStream file, boolean isOpen) {
            this.buffer = new BufferedOutputStream(file);
            this.isOpen = isOpen;
        }

        @Override
        public synchronized void write(int oneByte) throws IOException {
            if (isOpen) buffer.write(oneByte);
        }

        @Override
        public synchronized void write(byte[] bytes, int start, int length) throws IOException {
            if (isOpen) buffer.write(bytes, start, length);
        }

        synchronized void seal() throws IOException {
            isOpen = false;
            buffer.flush();
        }
    }
}
