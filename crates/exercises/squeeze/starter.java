public class Squeeze {
    /** The word, with only one letter wherever the same letter comes several times in a row. */
    static String squeeze(String word) {
        throw new UnsupportedOperationException("not written yet");
    }

    public static void main(String[] args) {
        System.out.println(squeeze("balloon"));
    }
}
