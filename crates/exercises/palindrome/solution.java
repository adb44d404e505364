public class Palindrome {
    /** Whether `word` is the same backwards. It has only the letters a to z. */
    static boolean isPalindrome(String word) {
        if (word.length() < 2) {
            return true;
        }
        int end = word.length() - 1;
        if (word.charAt(0) != word.charAt(end)) {
            return false;
        }
        return isPalindrome(word.substring(1, end));
    }

    public static void main(String[] args) {
        System.out.println(isPalindrome("level"));
    }
}
