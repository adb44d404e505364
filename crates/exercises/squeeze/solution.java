public class Squeeze {
    /** The word, with only one letter wherever the same letter comes several times in a row. */
    static String squeeze(String word) {
        if (word.length() < 2) {
            return word;
        }
        String rest = squeeze(word.substring(1));
        if (word.charAt(0) == word.charAt(1)) {
            return rest;
        }
        return word.charAt(0) + rest;
    }

    public static void main(String[] args) {
        System.out.println(squeeze("balloon"));
    }
}
