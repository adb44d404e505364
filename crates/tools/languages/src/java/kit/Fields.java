package hanoi_kit;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;

/** Looks inside the program's own objects, and runs none of its code. */
final class Fields {
    private static final ClassValue<List<Field>> OF = new ClassValue<>() {
        @Override
        protected List<Field> computeValue(Class<?> type) {
            List<Field> fields = new ArrayList<>();
            if (isOwn(type)) {
                fields.addAll(of(type.getSuperclass()));
                fields.addAll(declared(type, false));
            }
            return fields;
        }
    };

    private Fields() {}

    /** Whether it is the program's, and not the JDK's. */
    static boolean isOwn(Class<?> type) {
        return type != null && !type.isArray() && !type.getModule().isNamed();
    }

    /** Those of each object of the type, in the order of the source. */
    static List<Field> of(Class<?> type) {
        return type == null ? List.of() : OF.get(type);
    }

    static List<Field> declared(Class<?> type, boolean isStatic) {
        List<Field> fields = new ArrayList<>();
        for (Field field : type.getDeclaredFields()) {
            if (Modifier.isStatic(field.getModifiers()) == isStatic && field.trySetAccessible()) {
                fields.add(field);
            }
        }
        return fields;
    }

    static List<Object> values(Object owner) {
        List<Object> values = new ArrayList<>();
        for (Field field : of(owner.getClass())) {
            values.add(read(field, owner));
        }
        return values;
    }

    static Object read(Field field, Object owner) {
        try {
            return field.get(owner);
        } catch (IllegalAccessException impossible) {
            throw new AssertionError(impossible);
        }
    }
}
