package hanoi_kit;

import java.text.CharacterIterator;
import java.text.StringCharacterIterator;
import java.util.ArrayList;
import java.util.List;

/**
 * A piece of a case or of a signature: a word such as {@code 7}, a text, or a group such as
 * {@code [1, 2]} or {@code Node(1, null)}. Only a group has items, and its word may be empty.
 */
record Term(String word, boolean isText, List<Term> items) {
    private static final String ENDS = "[]()," + CharacterIterator.DONE;

    /** `hanoi` wrote the text, so it has no mistakes. */
    static Term parse(String text) {
        return read(new StringCharacterIterator(text));
    }

    boolean is(String name) {
        return !isText && word.equals(name);
    }

    boolean isList() {
        return items != null && word.isEmpty();
    }

    private static Term read(CharacterIterator rest) {
        StringBuilder word = new StringBuilder();
        char first = rest.current();
        if (first == '"' || first == '\'') {
            for (char c = rest.next(); c != first; c = rest.next()) {
                word.append(c == '\\' ? ("\\" + rest.next()).translateEscapes().charAt(0) : c);
            }
            rest.next();
            return new Term(word.toString(), true, null);
        }
        for (char c = first; ENDS.indexOf(c) < 0; c = rest.next()) {
            word.append(c);
        }
        if (rest.current() != '(' && rest.current() != '[') {
            return new Term(word.toString(), false, null);
        }
        List<Term> items = new ArrayList<>();
        rest.next();
        while (rest.current() != ')' && rest.current() != ']') {
            items.add(read(rest));
            while (rest.current() == ',' || rest.current() == ' ') {
                rest.next();
            }
        }
        rest.next();
        return new Term(word.toString(), false, items);
    }
}
