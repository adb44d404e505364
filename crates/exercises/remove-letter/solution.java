public class RemoveLetter {
    /** The word, with every copy of the letter left out. */
    static String without(char letter, String word) {
        if (word.isEmpty()) {
            return "";
        }
        String rest = without(letter, word.substring(1));
        if (word.charAt(0) == letter) {
            return rest;
        }
        return word.charAt(0) + rest;
    }

    public static void main(String[] args) {
        System.out.println(without('a', "banana"));
    }
}
