package hanoi_kit;

import java.lang.invoke.MethodType;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.WildcardType;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Optional;

/** Turns a case's arguments into whatever types a method takes. */
final class Arguments {
    private static final Term NULL = Term.parse("null");
    private static final Term EMPTY = Term.parse("[]");

    /** All of the answer's classes. */
    private final List<Class<?>> classes;

    Arguments(List<Class<?>> classes) {
        this.classes = classes;
    }

    /** Throws an IllegalArgumentException if the value is not of that type. */
    Object read(Term term, Type type) throws ReflectiveOperationException {
        Class<?> raw = raw(type);
        if (raw == Optional.class) {
            return Optional.ofNullable(read(term, item(type)));
        } else if (Fields.isOwn(raw) && !raw.isEnum()) {
            return own(term, raw);
        } else if (term.is("null") && !raw.isPrimitive()) {
            return null;
        } else if (term.isList()) {
            return list(term, type);
        } else if (term.items() != null) {
            return own(term, raw);
        }
        Class<?> boxed = MethodType.methodType(raw).wrap().returnType();
        try {
            Object value = term.isText() ? text(term.word(), boxed) : word(term.word(), boxed);
            if (boxed.isInstance(value)) {
                return value;
            }
        } catch (NumberFormatException tooLarge) {
            // It is refused below, like any other value that does not fit.
        }
        throw refusal(term, raw);
    }

    private static Object text(String text, Class<?> type) {
        if (type.isEnum()) {
            for (Object constant : type.getEnumConstants()) {
                if (((Enum<?>) constant).name().equals(text)) {
                    return constant;
                }
            }
        }
        if (type == Character.class && text.length() == 1) {
            return text.charAt(0);
        }
        return type == char[].class ? text.toCharArray() : text;
    }

    private static Object word(String word, Class<?> type) {
        if (word.equals("true") || word.equals("false")) {
            return Boolean.valueOf(word);
        } else if (type == Double.class || word.contains(".") || word.contains("e")) {
            return Double.valueOf(word);
        } else if (type == BigInteger.class) {
            return new BigInteger(word);
        }
        long number = Long.parseLong(word);
        if (type == Long.class || number != (int) number) {
            return number;
        }
        return (int) number;
    }

    private Object list(Term term, Type type) throws ReflectiveOperationException {
        Class<?> raw = raw(type);
        List<Object> items = new ArrayList<>();
        for (Term item : term.items()) {
            items.add(read(item, item(type)));
        }
        if (raw.isArray()) {
            Object array = Array.newInstance(raw.getComponentType(), items.size());
            for (int place = 0; place < items.size(); place++) {
                Array.set(array, place, items.get(place));
            }
            return array;
        }
        if (raw.isAssignableFrom(ArrayList.class)) {
            return items;
        } else if (raw.isAssignableFrom(LinkedList.class)) {
            return new LinkedList<>(items);
        } else if (raw.isAssignableFrom(LinkedHashSet.class)) {
            return new LinkedHashSet<>(items);
        }
        throw refusal(term, raw);
    }

    /** `Node(1, null)` by its name, a tuple by its type, or else a record that is written bare. */
    private Object own(Term term, Class<?> type) throws ReflectiveOperationException {
        boolean isAbstract = Modifier.isAbstract(type.getModifiers());
        if (term.isList() && !isAbstract) {
            return build(type, term.items());
        }
        for (Class<?> kind : classes) {
            if (!type.isAssignableFrom(kind) || Modifier.isAbstract(kind.getModifiers())) {
                continue;
            }
            List<Field> fields = Fields.of(kind);
            if (term.items() != null && !term.isList()) {
                if (term.is(kind.getSimpleName())) {
                    return build(kind, term.items());
                }
            } else if (isAbstract && Results.mayBeBare(kind)
                    && term.is("null") == fields.isEmpty()) {
                if (fields.isEmpty() || term.isList() == isList(fields.get(0).getType())) {
                    return build(kind, fields.isEmpty() ? List.of() : List.of(term));
                }
            }
        }
        if (term.is("null")) {
            return null;
        }
        throw refusal(term, type);
    }

    /** A case may leave out the last fields, if they are empty. */
    private Object build(Class<?> type, List<Term> given) throws ReflectiveOperationException {
        List<Field> fields = Fields.of(type);
        if (given.size() > fields.size()) {
            throw new IllegalArgumentException(
                    type.getSimpleName() + " needs " + given.size() + " fields");
        }
        Class<?>[] types = new Class<?>[fields.size()];
        Object[] values = new Object[fields.size()];
        for (int place = 0; place < types.length; place++) {
            types[place] = fields.get(place).getType();
            Term term =
                    place < given.size() ? given.get(place) : isList(types[place]) ? EMPTY : NULL;
            values[place] = read(term, fields.get(place).getGenericType());
        }
        if (type.isRecord()) {
            Constructor<?> canonical = type.getDeclaredConstructor(types);
            canonical.setAccessible(true);
            return canonical.newInstance(values);
        }
        Object object = blank(type);
        for (int place = 0; place < values.length; place++) {
            fields.get(place).set(object, values[place]);
        }
        return object;
    }

    /** A class need not have a constructor for all its fields, so we give zeros to its shortest. */
    private static Object blank(Class<?> type) throws ReflectiveOperationException {
        Constructor<?> shortest = type.getDeclaredConstructors()[0];
        for (Constructor<?> other : type.getDeclaredConstructors()) {
            shortest = other.getParameterCount() < shortest.getParameterCount() ? other : shortest;
        }
        List<Object> zeros = new ArrayList<>();
        for (Class<?> parameter : shortest.getParameterTypes()) {
            boolean takesList = parameter.isAssignableFrom(ArrayList.class);
            zeros.add(takesList ? new ArrayList<>() : zero(parameter));
        }
        shortest.setAccessible(true);
        return shortest.newInstance(zeros.toArray());
    }

    static Object zero(Class<?> type) {
        return type == void.class ? null : Array.get(Array.newInstance(type, 1), 0);
    }

    private static boolean isList(Class<?> type) {
        return type.isArray() || Collection.class.isAssignableFrom(type);
    }

    private static Class<?> raw(Type type) {
        if (type instanceof ParameterizedType generic) {
            return raw(generic.getRawType());
        } else if (type instanceof GenericArrayType array) {
            return raw(array.getGenericComponentType()).arrayType();
        }
        return type instanceof Class<?> plain ? plain : Object.class;
    }

    /** The type of what is in an array, a collection or an `Optional`. */
    private static Type item(Type type) {
        if (type instanceof ParameterizedType generic) {
            Type item = generic.getActualTypeArguments()[0];
            return item instanceof WildcardType bounded ? bounded.getUpperBounds()[0] : item;
        } else if (type instanceof GenericArrayType array) {
            return array.getGenericComponentType();
        }
        return raw(type).isArray() ? raw(type).getComponentType() : Object.class;
    }

    private static IllegalArgumentException refusal(Term term, Class<?> type) {
        String value = term.isText() ? "a text" : term.isList() ? "a list" : term.word();
        return new IllegalArgumentException(
                value + " does not fit the type " + type.getSimpleName());
    }
}
