package hanoi_kit;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The student's classes. Each one of these has its own copy, with fresh static fields. */
final class Answer extends ClassLoader {
    static final String NAME = "answer";

    final List<Class<?>> classes = new ArrayList<>();
    private final File folder;

    Answer(File folder) throws ClassNotFoundException {
        super(NAME, Answer.class.getClassLoader());
        this.folder = folder;
        loadAll(folder, "");
    }

    private void loadAll(File inside, String prefix) throws ClassNotFoundException {
        File[] files = inside.listFiles();
        Arrays.sort(files);
        for (File file : files) {
            if (file.isDirectory()) {
                loadAll(file, prefix + file.getName() + ".");
            } else {
                classes.add(loadClass(prefix + file.getName().replace(".class", "")));
            }
        }
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        File path = new File(folder, name.replace('.', '/') + ".class");
        try (InputStream file = new FileInputStream(path)) {
            byte[] bytes = file.readAllBytes();
            return defineClass(name, bytes, 0, bytes.length);
        } catch (IOException error) {
            throw new ClassNotFoundException(name, error);
        }
    }

    /** The outer classes' methods of this name. Those of the class `preferred` come first. */
    List<Method> methods(String name, String preferred) {
        List<Method> found = new ArrayList<>();
        for (Class<?> type : classes) {
            for (Method method : type.getDeclaredMethods()) {
                if (method.getName().equals(name) && type.getEnclosingClass() == null) {
                    found.add(type.getSimpleName().equals(preferred) ? 0 : found.size(), method);
                }
            }
        }
        return found;
    }
}
