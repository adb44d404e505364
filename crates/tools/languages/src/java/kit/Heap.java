package hanoi_kit;

import java.io.File;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Records each object when it is first seen, and again whenever it has changed. */
final class Heap {
    private static final String GAP = "\u2026";
    private static final int MAX_TEXT = 1000;
    private static final int MAX_ITEMS = 500;
    private static final int MAX_OBJECTS = 5000;
    /** Once variables are no longer followed, this much of a value is enough for a label. */
    private static final int FEW_ITEMS = 30;
    private static final int FEW_OBJECTS = 10;

    /** A unit of work is one item. */
    long work;
    boolean isFollowed = true;

    private final Map<Object, Seen> seen = new IdentityHashMap<>();
    private int round;

    private enum Shape { PLAIN, FUNCTION, CLOSED, LIST, SET, MAP, TUPLE, FIELDS }

    /** An object, and what it held when it was last recorded. */
    private static final class Seen {
        int number;
        int round;
        List<Object> contents;
    }

    private static final ClassValue<Shape> SHAPES = new ClassValue<>() {
        @Override
        protected Shape computeValue(Class<?> type) {
            if (type.isHidden() || Proxy.isProxyClass(type)) {
                return Shape.FUNCTION;
            } else if (is(type, Enum.class, Throwable.class, Path.class, File.class, Class.class)) {
                return Shape.PLAIN;
            } else if (Fields.isOwn(type)) {
                Class<?> base = type;
                while (Fields.isOwn(base)) {
                    base = base.getSuperclass();
                }
                return base == Object.class || base == Record.class ? Shape.FIELDS : Shape.CLOSED;
            } else if (type.isArray() || is(type, Collection.class)) {
                return is(type, Set.class) ? Shape.SET : Shape.LIST;
            } else if (is(type, Map.class)) {
                return Shape.MAP;
            } else if (is(type, String.class, Character.class, Boolean.class)
                    || is(type, Number.class) && !type.getName().contains(".atomic.")) {
                return Shape.PLAIN;
            }
            boolean isBox =
                    is(type, StringBuilder.class, Number.class, Optional.class, Map.Entry.class);
            return isBox ? Shape.TUPLE : Shape.CLOSED;
        }
    };

    private static boolean is(Class<?> type, Class<?>... kinds) {
        for (Class<?> kind : kinds) {
            if (kind.isAssignableFrom(type)) {
                return true;
            }
        }
        return false;
    }

    private static Shape shape(Object value) {
        return value == null ? Shape.PLAIN : SHAPES.get(value.getClass());
    }

    static boolean isBlank(Object value) {
        return shape(value) == Shape.FIELDS && Fields.of(value.getClass()).isEmpty();
    }

    /** A value as a record has it. */
    String field(Object value) {
        return switch (shape(value)) {
            case PLAIN, FUNCTION -> "'" + text(value, 0);
            case CLOSED -> "@at" + seen(value).number + "?" + text(value, 0);
            default -> "#" + seen(value).number;
        };
    }

    private Seen seen(Object value) {
        Seen known = seen.get(value);
        if (known == null) {
            known = new Seen();
            known.number = seen.size();
            seen.put(value, known);
        }
        return known;
    }

    /** Records what is new in `roots` and below. Returns whether a change could be missed. */
    boolean refresh(Collection<Object> roots) {
        int most = isFollowed ? MAX_ITEMS : FEW_ITEMS;
        int room = roots.size() + (isFollowed ? MAX_OBJECTS : FEW_OBJECTS);
        List<Object> waiting = new ArrayList<>(roots);
        List<String> records = new ArrayList<>();
        boolean isPartial = false;
        round++;
        for (int place = 0; place < waiting.size(); place++) {
            Object value = waiting.get(place);
            Shape shape = shape(value);
            if (shape == Shape.PLAIN || shape == Shape.FUNCTION || shape == Shape.CLOSED) {
                // A lambda is not traced. The judge's `visit`, which is a proxy, changes nothing.
                isPartial |= shape != Shape.PLAIN && !(value instanceof Proxy);
                continue;
            }
            Seen known = seen(value);
            if (known.round == round) {
                continue;
            }
            known.round = round;
            List<Object> contents = room-- > 0 ? contents(value, most + 1) : null;
            if (contents == null) {
                isPartial = true;
                continue;
            }
            work += 10 + contents.size();
            isPartial |= contents.size() > (shape == Shape.MAP ? 2 * most : most);
            if (!isSame(known.contents, contents)) {
                known.contents = contents;
                records.add(describe(value, contents, most));
            }
            waiting.addAll(contents);
        }
        for (int place = records.size() - 1; place >= 0; place--) {
            Tracer.record(records.get(place));
        }
        return isPartial;
    }

    private static boolean isSame(List<Object> old, List<Object> now) {
        boolean isSame = old != null && old.size() == now.size();
        for (int place = 0; isSame && place < now.size(); place++) {
            Object item = now.get(place);
            boolean isBoxed = item instanceof Comparable && shape(item) == Shape.PLAIN;
            isSame = item == old.get(place) || isBoxed && item.equals(old.get(place));
        }
        return isSame;
    }

    /** The first items, each after its key if it has one. Null if they cannot be read just now. */
    private static List<Object> contents(Object value, int most) {
        List<Object> items = new ArrayList<>();
        try {
            if (shape(value) == Shape.FIELDS) {
                return Fields.values(value);
            } else if (value.getClass().isArray()) {
                for (int place = 0; place < Math.min(Array.getLength(value), most); place++) {
                    items.add(Array.get(value, place));
                }
            } else if (value instanceof Collection<?> collection) {
                Iterator<?> rest = collection.iterator();
                while (rest.hasNext() && items.size() < most) {
                    items.add(rest.next());
                }
            } else if (value instanceof Map<?, ?> map) {
                for (Object entry : contents(map.entrySet(), most)) {
                    items.addAll(contents(entry, most));
                }
            } else if (value instanceof Map.Entry<?, ?> entry) {
                items.add(entry.getKey());
                items.add(entry.getValue());
            } else if (value instanceof Optional<?> optional) {
                items.addAll(optional.isPresent() ? List.of(optional.get()) : List.of());
            } else if (value instanceof Number atomic) {
                items.add(atomic.longValue());
            } else {
                items.add(value.toString());
            }
            return items;
        } catch (RuntimeException spoilt) {
            // Such as a `subList` whose list has changed.
            return null;
        }
    }

    private String describe(Object value, List<Object> contents, int most) {
        work += 20L * contents.size();
        Shape shape = shape(value);
        int width = shape == Shape.MAP ? 2 : 1;
        int count = contents.size() / width;
        String kind = shape.name().toLowerCase(Locale.ROOT);
        String name = shape == Shape.FIELDS || shape == Shape.TUPLE ? name(value) : "";
        StringBuilder fields = new StringBuilder("object\t" + seen(value).number + "\t" + kind);
        fields.append('\t').append(name).append("\t\t").append(count > most ? "cut" : "whole");
        for (int place = 0; place < Math.min(count, most); place++) {
            String key = shape == Shape.MAP ? text(contents.get(2 * place), 0)
                    : shape == Shape.FIELDS ? name(Fields.of(value.getClass()).get(place)) : "";
            Object item = contents.get(width * (place + 1) - 1);
            fields.append('\t').append(key).append('\t').append(field(item));
        }
        return fields.toString();
    }

    /** The compiler gives an inner class fields for what it uses of the code around it. */
    private static String name(Field field) {
        return field.getName().startsWith("this$") ? "outer" : field.getName().replace("val$", "");
    }

    private static String name(Object value) {
        if (value instanceof Map.Entry && !Fields.isOwn(value.getClass())) {
            return "Entry";
        }
        return value.getClass().isAnonymousClass() ? "Object" : value.getClass().getSimpleName();
    }

    /** It never asks the program's own `toString`, which could do anything. */
    private static String text(Object value, int depth) {
        String text = switch (shape(value)) {
            case PLAIN -> plain(value);
            case FUNCTION -> value instanceof Proxy ? "<function visit>" : "<function lambda>";
            case CLOSED -> name(value);
            default -> {
                List<String> parts = new ArrayList<>();
                List<Object> contents = depth < 3 ? contents(value, FEW_ITEMS) : null;
                for (Object item : contents == null ? List.of() : contents) {
                    parts.add(text(item, depth + 1));
                }
                String inside = contents == null ? GAP : String.join(", ", parts);
                boolean hasName = shape(value) == Shape.FIELDS;
                yield hasName ? name(value) + "(" + inside + ")" : "[" + inside + "]";
            }
        };
        return oneField(text);
    }

    private static String plain(Object value) {
        if (value instanceof String text) {
            return Results.quoted(text.substring(0, Math.min(text.length(), MAX_TEXT)), '"');
        } else if (value instanceof Character letter) {
            return letter == 0 ? "'\\0'" : Results.quoted(letter.toString(), '\'');
        } else if (value instanceof Enum<?> constant) {
            return constant.name();
        }
        return value instanceof Throwable ? name(value) : String.valueOf(value);
    }

    static String oneField(String text) {
        String shown = text.length() > MAX_TEXT ? text.substring(0, MAX_TEXT) + GAP : text;
        char[] letters = shown.toCharArray();
        for (int place = 0; place < letters.length; place++) {
            letters[place] = letters[place] < ' ' ? ' ' : letters[place];
        }
        return new String(letters);
    }
}
