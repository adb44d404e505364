public class RemoveLetter {
    /** The word, with every copy of the letter left out. */
    static String without(char letter, String word) {
        throw new UnsupportedOperationException("not written yet");
    }

    public static void main(String[] args) {
        System.out.println(without('a', "banana"));
    }
}
