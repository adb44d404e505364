public class Palindrome {
    /** Whether `word` is the same backwards. It has only the letters a to z. */
    static boolean isPalindrome(String word) {
        throw new UnsupportedOperationException("not written yet");
    }

    public static void main(String[] args) {
        System.out.println(isPalindrome("level"));
    }
}
