package banrye;

import java.io.DataInputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** A solution's class files, in memory, so that each run can start them anew. */
final class Classes {
    private final List<ClassFile> found = new ArrayList<>();
    private final Map<String, byte[]> files = new TreeMap<>();
    /** For classes that can stay loaded from run to run; else null. */
    private final ClassLoader keptLoader;
    private final Statics statics;

    Classes(File folderOrJar, boolean serves) throws IOException, ClassNotFoundException {
        if (folderOrJar.isDirectory()) {
            addFolder(folderOrJar);
        } else {
            addJar(folderOrJar);
        }
        List<ClassFile> changing = new ArrayList<>();
        for (ClassFile file : found) {
            if (serves && !file.isConstant()) changing.add(file);
        }
        boolean keeps = serves && Statics.canBeReset(changing);
        List<String> names = new ArrayList<>();
        for (ClassFile file : changing) {
            if (keeps) file.freeInitializer();
            names.add(file.name());
        }
        for (ClassFile file : found) files.put(file.name(), serves ? file.withExitTrapped() : file.bytes());
        keptLoader = keeps ? newLoader() : null;
        statics = keeps ? new Statics(keptLoader, names) : null;
    }

    /** With every static field as a new JVM would have it. Call it in the thread of the run. */
    ClassLoader forRun() throws ReflectiveOperationException {
        ClassLoader loader = statics == null ? newLoader() : keptLoader;
        Thread.currentThread().setContextClassLoader(loader);
        if (statics != null) statics.reset();
        return loader;
    }

    Set<String> names() {
        return files.keySet();
    }

    /** New classes have new static fields. Libraries come from the parent, and stay warm. */
    ClassLoader newLoader() {
        return new ClassLoader(Classes.class.getClassLoader()) {
            @Override
            protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
                byte[] file = files.get(name);
                if (file == null) return getParent().loadClass(name);
                Class<?> loaded = findLoadedClass(name);
                return loaded != null ? loaded : defineClass(name, file, 0, file.length);
            }

            /** An input kept beside the class, whose name banrye has replaced. */
            @Override
            public InputStream getResourceAsStream(String name) {
                if (!name.endsWith(Workspace.INPUT.getName())) return super.getResourceAsStream(name);
                try {
                    return new FileInputStream(Workspace.INPUT);
                } catch (IOException missing) {
                    return null;
                }
            }
        };
    }

    private void addFolder(File folder) throws IOException {
        for (File file : folder.listFiles()) {
            if (file.isDirectory()) {
                addFolder(file);
            } else if (file.getName().endsWith(".class")) {
                found.add(new ClassFile(Workspace.read(file)));
            }
        }
    }

    private void addJar(File file) throws IOException {
        try (ZipFile jar = new ZipFile(file)) {
            for (ZipEntry entry : Collections.list(jar.entries())) {
                String name = entry.getName();
                boolean isRuntime = name.startsWith("kotlin/") || name.startsWith("META-INF/");
                if (name.endsWith(".class") && !isRuntime) {
                    byte[] bytes = new byte[(int) entry.getSize()];
                    new DataInputStream(jar.getInputStream(entry)).readFully(bytes);
                    found.add(new ClassFile(bytes));
                }
            }
        }
    }
}
